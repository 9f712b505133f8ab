"""Primal Dawn. `resources/manual/primal-dawn.md` gives the rules and our rulings."""
