"""Primal Dawn fights."""
