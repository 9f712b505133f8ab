"""Fights: their state, whose turn it is, and playing one step with live or typed dice."""
