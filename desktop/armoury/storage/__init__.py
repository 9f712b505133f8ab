"""Files on disk. This is the only layer that speaks SQL."""
