"""Armoury: characters, gear, matchups and fights. Its Python names are internal and may change."""

__version__ = "0.2.0"
