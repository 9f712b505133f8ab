"""Fighters on a map, as the GM sees them and as the players do."""

from typing import Any

from armoury.core.combat.players_view import PlayersView
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight
from armoury.ui.hex_map.drawing import Token


def tokens_of(rules: CombatRules[Any], fight: Fight[Any]) -> list[Token]:
    """A mount that is being ridden is part of its rider's."""
    ridden, unseen = {each.mount for each in fight.fighters if each.mounted}, fight.unseen
    return [
        Token(
            each.id,
            each.name,
            each.at,
            each.side,
            each.profile.character,
            each.number,
            mount=None if (steed := fight.steed(each)) is each else steed.profile.character,
            is_standing=each.fighting and not each.is_mount,
            is_down=not each.fighting,
            is_hidden=each.id in unseen,
            is_acting=each.id == fight.acting,
            hurt=rules.harm.severity(each),
            detail=", ".join([*(["Hidden"] if each.hidden else []), *(own.text for own in each.statuses())]),
        )
        for each in fight.fighters
        if each.id not in ridden
    ]


def tokens_seen(view: PlayersView) -> list[Token]:
    likenesses = {each.id: each.likeness for each in view.fighters}
    ridden = {each.riding for each in view.fighters}
    return [
        Token(
            each.id,
            each.name,
            each.at,
            each.side,
            each.likeness,
            each.number,
            mount=likenesses.get(each.riding),
            is_standing=each.is_fighting and not each.is_mount,
            is_down=not each.is_fighting,
            is_acting=each.is_acting,
        )
        for each in view.fighters
        if each.at and each.id not in ridden
    ]
