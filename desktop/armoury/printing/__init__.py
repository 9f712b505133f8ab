"""Lays cards and sheets out on pages, for the preview, a PDF and a printer alike. Lengths are in points."""
