"""Orkworld's sheet."""
