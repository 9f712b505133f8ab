"""Importing, exporting and restoring, in the window."""
