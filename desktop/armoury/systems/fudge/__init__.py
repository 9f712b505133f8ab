"""Plain Fudge. `resources/manual/fudge.md` gives the rules and our rulings."""
