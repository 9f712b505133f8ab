"""Orkworld on paper."""

from armoury.core.card import Look, Motif
from armoury.core.stationery import Stationery
from armoury.systems.orkworld.cards import stat_block

STATIONERY = Stationery(
    look=Look(dark="#2c3b26", accent="#a8431f", pale="#efecdc", motif=Motif.TEETH),
    billing=stat_block.billing,
    stat_block=stat_block.stat_block,
)
