"""The Matchups page, and the views of a matchup that other pages share."""
