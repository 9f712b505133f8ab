"""Splitting stat blocks, as people type or copy them, before any game interprets them.

`blocks.blocks_in` cuts a text into named blocks of labelled fields, given the game's `Labels`.
`lists` then splits a field's text into items. Where a line happens to wrap changes neither.
"""
