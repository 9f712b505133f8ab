"""Campaigns in and out of other formats."""
