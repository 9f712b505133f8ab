"""Primal Dawn on paper."""

from armoury.core.card import Look, Motif
from armoury.core.stationery import Stationery
from armoury.systems.primal_dawn.cards import stat_block

STATIONERY = Stationery(
    look=Look(dark="#46231c", accent="#c2561a", pale="#f8ebdc", motif=Motif.SUNRISE),
    billing=stat_block.billing,
    stat_block=stat_block.stat_block,
)
