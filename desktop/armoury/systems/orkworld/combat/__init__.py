"""Orkworld fights."""
