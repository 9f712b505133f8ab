"""Mythmaster on paper."""

from armoury.core.card import Look, Motif
from armoury.core.stationery import Stationery
from armoury.systems.mythmaster.cards import stat_block

STATIONERY = Stationery(
    look=Look(dark="#1f2f52", accent="#96701a", pale="#e9edf5", motif=Motif.HEXES),
    billing=stat_block.billing,
    stat_block=stat_block.stat_block,
)
