"""Mythmaster fights."""
