"""The ladder, which Orkworld shares with other games."""

from armoury.core.ladder import *  # noqa: F403
