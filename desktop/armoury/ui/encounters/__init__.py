"""The Encounters page."""
