"""Orkworld's prices: the ladder's, and zhoosha."""

from collections.abc import Iterator

from armoury.core.ladder.prices import LadderPrices
from armoury.core.prices import Advance
from armoury.systems.orkworld.profile import Profile
from armoury.systems.orkworld.records import LEGENDARY_RANK, rank_name

_EXPERIENCE_FOR_EACH_RANK = 10


class OrkworldPrices(LadderPrices[Profile]):
    def other_advances(self, profile: Profile) -> Iterator[Advance]:
        rank = profile.character.rank
        if profile.character.zhoosha != "none" and rank < LEGENDARY_RANK:
            detail = f"rank {rank} to {rank_name(rank + 1)}"
            yield Advance("Zhoosha", detail, _EXPERIENCE_FOR_EACH_RANK * (rank + 1), {"rank": rank + 1})
