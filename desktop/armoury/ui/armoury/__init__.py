"""The Armoury page."""
