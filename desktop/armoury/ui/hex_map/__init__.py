"""The hex map, as the encounter editor, the combat dialog and the players' screen all show it."""
