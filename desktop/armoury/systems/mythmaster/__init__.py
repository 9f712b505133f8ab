"""Mythmaster. `resources/manual/mythmaster.md` gives the rules and our rulings."""
