"""Primal Dawn's sheet."""
