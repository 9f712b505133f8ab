"""Orkworld, played with Fudge dice. `resources/manual/orkworld.md` gives the rules and our rulings."""
