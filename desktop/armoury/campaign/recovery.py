"""Damage, healing and rest between fights. Each can be seen before it is made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from armoury.campaign.editing import naming, save
from armoury.campaign.groups import Group, Who
from armoury.campaign.journal import noted
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat import harm
from armoury.core.combat.log import log_of
from armoury.core.combat.questions import Answerer, Blanks, Choice
from armoury.core.combat.scene import Scene
from armoury.core.dice import Throw
from armoury.core.errors import InputError
from armoury.core.records import LAST_DAY, Character, LogLine
from armoury.core.source import Roll
from armoury.core.wording import counted, listed

MOST_DAYS = 3650
_MOST_HEALERS = 50
Roller = Callable[[Roll], Throw]
"""Throws the dice, or asks someone who has."""


class Proposal(NamedTuple):
    change: Change
    """With its lines in the journal."""
    log: Sequence[LogLine]


def as_a_fighter(campaign: Campaign, character: Character) -> Any:
    """Fresh, and with the sheet's id. The rules for harm and for rolls work on fighters."""
    fighter = campaign.system.combat.fighter_type.fresh(campaign.profile(character.id))
    return replace(fighter, id=character.id)


def scene_for(campaign: Campaign, characters: Sequence[Character], answerer: Answerer) -> Scene[Any]:
    fighters = [as_a_fighter(campaign, each) for each in characters]
    return Scene(campaign.system.combat.fight_type(fighters=fighters), answerer)


def sheets_after(scene: Scene[Any]) -> list[Character]:
    return [each.written_on(each.profile.character) for each in scene.fight.fighters]


def damage(
    campaign: Campaign, characters: Sequence[Character], values: harm.Values, roller: Roller
) -> Proposal:
    """`values` are those of the game's `damage_blanks`. Any lasting injury that it brings is rolled."""
    rules = campaign.system.combat.harm

    def hurt(scene: Scene[Any], fighters: Sequence[Any]) -> None:
        harm.deal_damage(rules, fighters, scene)
        for fighter in fighters:
            rules.roll_lasting(scene, fighter)

    accounts = _play_on_each_side(campaign, characters, hurt, _Answers(roller, values))
    return _proposal(campaign, f"Damage {naming(characters)}", "Took damage", accounts)


def heal(
    campaign: Campaign, characters: Sequence[Character], values: harm.Values, roller: Roller
) -> Proposal:
    """`values` are those of the game's `healing_blanks`."""
    rules = campaign.system.combat.harm
    accounts = _play_on_each_side(
        campaign,
        characters,
        lambda scene, fighters: harm.heal(rules, fighters, scene),
        _Answers(roller, values),
    )
    return _proposal(campaign, f"Heal {naming(characters)}", "Healed", accounts)


def healers(campaign: Campaign, patient: Character) -> list[tuple[Character, float]]:
    """Those on the patient's side with their chances of doing any good, the likeliest first."""
    side = Group(Who.PLAYERS if patient.player else Who.NPCS).members(campaign)
    able = sorted(
        (each for each in side if each.usable_hands), key=lambda each: harm.HEALING not in each.skills
    )
    chances = []
    for each in able[:_MOST_HEALERS]:
        roll, least = campaign.system.combat.harm.healers_roll(as_a_fighter(campaign, each))
        chances.append((each, roll.dice.at_least(least - roll.modifier)))
    return sorted(chances, key=lambda each: -each[1])


def tend(campaign: Campaign, healer: Character, characters: Sequence[Character], roller: Roller) -> Proposal:
    """The healer rolls for each who is hurt. That one has been `tended` already is for the GM to mind."""
    rules = campaign.system.combat.harm
    patients = [
        each for each in characters if not each.is_dead and rules.is_hurt(as_a_fighter(campaign, each))
    ]
    if not patients:
        raise InputError(
            f"A healer can do nothing for {listed([each.name for each in characters], 'or', 3)}."
        )

    def roll(scene: Scene[Any], fighters: Sequence[Any]) -> None:
        harm.tend(rules, scene.fight.find(healer.id), fighters, scene)

    accounts = _play_on_each_side(
        campaign, patients, roll, _Answers(roller), healer, lambda _: {"tended": True}
    )
    return _proposal(campaign, f"Tend {naming(patients)}", f"Tended by {healer.name}", accounts)


def roll_lasting(campaign: Campaign, characters: Sequence[Character], roller: Roller) -> Proposal:
    """Roll the lasting injuries that their sheets list as due."""
    rules = campaign.system.combat.harm

    def roll(scene: Scene[Any], fighters: Sequence[Any]) -> None:
        for fighter in fighters:
            rules.roll_lasting(scene, fighter)

    accounts = _play_on_each_side(campaign, characters, roll, _Answers(roller))
    return _proposal(campaign, f"Roll injuries for {naming(characters)}", "A lasting injury", accounts)


def rest(campaign: Campaign, characters: Sequence[Character], days: int, roller: Roller) -> Proposal:
    """The days pass for the whole campaign, and these characters spend them resting."""
    if not 1 <= days <= MOST_DAYS:
        raise InputError(f"From 1 to {MOST_DAYS:,} days can pass at a time, not {days}.")
    rules = campaign.system.combat.harm

    def let_rest(scene: Scene[Any], fighters: Sequence[Any]) -> None:
        for fighter in fighters:
            rules.rest(scene, fighter, days)

    def rested(character: Character) -> dict[str, object]:
        return {
            "days_rested": min(character.days_rested + days, LAST_DAY) if character.harm_taken else 0,
            "conditions": [each for each in character.conditions if each.rounds is None],
        }

    resting = [
        each
        for each in characters
        if not each.is_dead and (each.needs_rest or any(condition.rounds for condition in each.conditions))
    ]
    accounts = _play_on_each_side(campaign, resting, let_rest, _Answers(roller), afterwards=rested)
    settings = campaign.settings.edited({"day": campaign.settings.day + days})
    change = save(campaign, f"Let {counted(days, 'day')} pass", settings)
    title = f"{counted(days, 'day')} of rest"
    if not any(each.log and each.sheets[0].player for each in accounts):
        change = noted(campaign, change, title)
    return _proposal(campaign, change.label, title, accounts, change)


class _Answers:
    """Every form is filled in with the same values, and every choice is left at its default."""

    def __init__(self, roller: Roller, values: harm.Values | None = None) -> None:
        self._roller = roller
        self._values = values or {}

    def roll(self, roll: Roll) -> tuple[Throw, int]:
        return self._roller(roll), 0

    def choose(self, choice: Choice) -> int:
        return 0

    def fill(self, blanks: Blanks) -> Mapping[str, Any]:
        return {**blanks.as_they_stand(), **self._values}


class _Account(NamedTuple):
    sheets: Sequence[Character]
    log: Sequence[LogLine]


def _play_on_each_side(
    campaign: Campaign,
    characters: Sequence[Character],
    play: Callable[[Scene[Any], Sequence[Any]], None],
    answers: _Answers,
    helper: Character | None = None,
    afterwards: Callable[[Character], Mapping[str, object]] = lambda _: {},
) -> list[_Account]:
    """The players' characters and the NPCs apart, so that the journal can keep the NPCs to the GM."""
    accounts = []
    for is_player in (True, False):
        if side := [each for each in characters if each.player == is_player]:
            helpers = [helper] if helper and all(each.id != helper.id for each in side) else []
            scene = scene_for(campaign, [*side, *helpers], answers)
            play(scene, scene.fight.fighters[: len(side)])
            sheets = [each.edited(afterwards(each)) for each in sheets_after(scene)[: len(side)]]
            accounts.append(_Account(sheets, log_of(scene.fight, scene.events)))
    return accounts


def _proposal(
    campaign: Campaign, label: str, title: str, accounts: Sequence[_Account], begun: Change | None = None
) -> Proposal:
    change = save(campaign, label, *(sheet for each in accounts for sheet in each.sheets))
    change = begun.then(change) if begun else change
    if change.edits:
        for sheets, log in (each for each in accounts if each.log):
            change = noted(campaign, change, title, sheets, "\n".join(line.text for line in log))
    return Proposal(change, [line for each in accounts for line in each.log])
