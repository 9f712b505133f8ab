"""What users do to a campaign. A use case takes a campaign and returns a `Change`; a `Session` makes it."""
