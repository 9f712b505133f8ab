"""What the players may know of a fight. Their screen is drawn from this, and from nothing else."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from armoury.core.combat.events import Acted, Hit, Missed
from armoury.core.combat.rules import CombatRules
from armoury.core.combat.state import Fight, Fighter, Status
from armoury.core.ground import Map
from armoury.core.hexes import Hex
from armoury.core.records import Character, LogLine

_BADLY_HURT_FROM = 0.5
_RESULTS = {Hit.__name__: "A hit.", Missed.__name__: "A miss."}


class SeenFighter(NamedTuple):
    id: str
    name: str
    side: int
    likeness: Character
    """A sheet with nothing on it but what draws their portrait."""
    is_acting: bool
    is_fighting: bool
    statuses: tuple[Status, ...]
    """A player character's own. Anyone else has one, which is a word for their state."""
    resources: str
    """Only a player character's."""
    at: Hex | None
    """Their place on the map, if there is one."""
    number: int
    is_mount: bool
    riding: str
    """The id of the mount that they are on, if they are."""


class PlayersView(NamedTuple):
    heading: str
    fighters: tuple[SeenFighter, ...]
    """In turn order."""
    log: tuple[LogLine, ...]
    map: Map | None = None


def players_view(
    rules: CombatRules[Any], fight: Fight[Any], log: Iterable[LogLine], picture: str | None = None
) -> PlayersView:
    """`picture` goes under the map."""
    unseen = fight.unseen
    return PlayersView(
        "The fight is over" if fight.decided else f"Round {fight.round}",
        tuple(_as_seen(rules, fight, each) for each in fight.fighters if each.id not in unseen),
        _as_told(line for line in log if line.public and unseen.isdisjoint(line.fighters)),
        fight.map and fight.map.with_picture(picture),
    )


def _as_told(log: Iterable[LogLine]) -> tuple[LogLine, ...]:
    """An attack and its result share a line, since a screen that is read from afar has few."""
    told: list[LogLine] = []
    before = None
    for line in log:
        result = _RESULTS.get(line.event)
        if result and before and (before.event, before.fighters) == (Acted.__name__, line.fighters):
            told[-1] = LogLine(text=f"{before.public} {result}", style=before.style)
        else:
            told.append(LogLine(text=line.public, style=line.style))
        before = line
    return tuple(told)


def _state_of(rules: CombatRules[Any], fighter: Fighter) -> Status:
    """What anyone can see at a glance."""
    if not fighter.fighting:
        return Status("Dead" if fighter.dead else "Down", 1.0)
    severity = rules.harm.severity(fighter)
    if severity >= _BADLY_HURT_FROM:
        return Status("Badly hurt", 0.7)
    return Status("Hurt", 0.35) if severity else Status("Unhurt", 0.0)


def _as_seen(rules: CombatRules[Any], fight: Fight[Any], fighter: Fighter) -> SeenFighter:
    character = fighter.profile.character
    return SeenFighter(
        fighter.id,
        fighter.name,
        fighter.side,
        Character(**character.model_dump(include={"id", "name", "portrait", "portrait_crop"})),
        fighter.id == fight.acting and not fight.decided,
        fighter.fighting,
        tuple(fighter.statuses()) if character.player else (_state_of(rules, fighter),),
        fighter.resources() if character.player else "",
        fighter.at if fight.map else None,
        fighter.number,
        fighter.is_mount,
        fighter.mount if fighter.mounted else "",
    )
