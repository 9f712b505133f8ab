"""Mythmaster's sheet, editors and artillery panel."""
