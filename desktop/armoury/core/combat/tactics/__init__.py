"""Choosing what a fighter does next. Tactics know no game: they try its actions out on stand-ins."""

from armoury.core.combat.tactics.advice import Advice
from armoury.core.combat.tactics.basic import Basic
from armoury.core.combat.tactics.smart import Smart

__all__ = ["Advice", "Basic", "Smart"]
