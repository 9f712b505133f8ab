"""The rules core: what every game shares. It imports neither Qt nor SQL."""
