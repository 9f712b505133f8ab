"""Orkworld's tables, for the GM screen and the backs of cards."""

from armoury.core.campaign import Campaign
from armoury.core.card import Card, Cell, Paragraph, Row, Table
from armoury.core.ladder.cards import LADDER_IN_FULL
from armoury.core.ladder.fighter import PRONE
from armoury.core.wording import counted, signed, spans_from
from armoury.systems.orkworld import chart, tables
from armoury.systems.orkworld.combat.rules import MANEUVERS
from armoury.systems.orkworld.impact import fixed_impact
from armoury.systems.orkworld.injuries import effects
from armoury.systems.orkworld.options import HouseRules
from armoury.systems.orkworld.records import rank_name
from armoury.systems.orkworld.scales import ArmourEffect, Injury, Location, Potential
from armoury.systems.orkworld.sheet import OLD_INJURIES

_ZONES = {"Head": Location.HEAD, "Body": Location.BODY, "Limb": Location.RIGHT_ARM}
_IN_SHORT = {"cannot hold anything": "unusable", "bleeds to death unless treated": "bleeds"}
_ARMOUR_IS = {-2: "2+ classes lighter", -1: "1 lighter", 0: "The same", 1: "1 heavier", 2: "2+ heavier"}
INJURIES = [each for each in Injury if each is not Injury.NONE]
LOCATIONS = Table(
    ["Win by", *spans_from(list(tables.ZONE_FROM_DEGREE))],
    [["To hit", *(each.label for each in tables.ZONE_FROM_DEGREE.values())]],
)


def injury_table(campaign: Campaign) -> Card:
    rules = campaign.rules_as(HouseRules)
    rows: list[Row] = []
    for injury in INJURIES:
        zones: dict[str, list[str]] = {}
        for name, location in _ZONES.items():
            zones.setdefault(_effects(location, injury), []).append(name)
        lines = (f"{', '.join(names).capitalize()}: {text}" for text, names in zones.items() if text)
        rows.append([Cell(injury.state, severity=injury.severity), "\n".join(lines)])
    remark = (
        f"Penalties wait until the fight ends; take the worst that applies. Bleeding kills in "
        f"{counted(rules.bleed_rounds, 'round')} unless an ally spends an action on it."
    )
    return Card("Injuries", "", [Table((), rows, prose=True), Paragraph(remark, small_print=True)])


def screen(campaign: Campaign) -> list[Card]:
    rules = campaign.rules_as(HouseRules)
    return [
        _attack(),
        _armour(campaign, rules),
        _damage(rules),
        injury_table(campaign),
        _zhoosha(),
        _maneuvers(rules),
    ]


def _effects(location: Location, injury: Injury) -> str:
    """What is new at this level of injury."""
    found, lesser = effects(location, injury), effects(location, list(Injury)[injury.step - 1])
    if found == ["no penalty"]:
        return ""
    new = [_IN_SHORT.get(each, each) for each in found if each not in lesser]
    if not new:
        return found[0]
    return "; ".join(new) + (", and as above" if len(new) < len(found) else "")


def _attack() -> Card:
    blocks = (
        Paragraph("Each rolls skill + 4dF. The attack must be higher, and at least Poor."),
        LOCATIONS,
        Paragraph(
            f"{signed(PRONE)} to attack and defence. "
            "Standing takes an action, or two in Heavy or Very heavy armour.",
            "Prone",
        ),
        LADDER_IN_FULL,
    )
    return Card("Attack and defence", "", blocks)


def _armour(campaign: Campaign, rules: HouseRules) -> Card:
    def effect(each: ArmourEffect) -> str:
        shift = tables.ARMOUR_SHIFT.get(each)
        return "Stopped" if shift is None else f"{each.label} {signed(shift)}" if shift else each.label

    names = {**_ARMOUR_IS, -2: _ARMOUR_IS[-2] + (", or none" if rules.unarmoured_always_increases else "")}
    rows: list[Row] = [[names[step], *map(effect, both)] for step, both in tables.ARMOUR_EFFECT.items()]
    ranges = ", ".join(f"{each} {signed(shift)}" for each, shift in tables.RANGE_SHIFT.items() if shift)
    blocks = (
        Table(["The armour is", "Normal weapon", "Piercing"], rows),
        Paragraph("−1 for each class that the target is larger, +1 for each smaller.", "Size"),
        Paragraph(f"{ranges}, for missiles.", "Range"),
        Table(
            (),
            [[Cell(each.title, strong=True), each.examples] for each in chart.columns(campaign)[1:]],
            prose=True,
        ),
    )
    return Card("Shifts to potential", "", blocks)


def _damage(rules: HouseRules) -> Card:
    faces = {potential.label: fixed_impact(potential, rules).faces() for potential in Potential}
    rows: list[Row] = [
        [name, *(Cell(spans[each], "", each.severity) if each in spans else "" for each in Injury)]
        for name, spans in faces.items()
    ]
    blocks = (
        Table(["d8", *(each.label for each in Injury)], rows),
        Paragraph(f"{OLD_INJURIES}.", "On an old injury"),
    )
    return Card("Damage", "", blocks)


def _zhoosha() -> Card:
    ranks = tables.ATTACKS_BY_RANK
    blocks = (
        Table(["Rank", *map(rank_name, ranks)], [["Attacks", *map(str, ranks.values())]]),
        Paragraph(
            "A Thraka or Dowmgaday has a point and a free defence for each rank, each round. An attack costs "
            "1 point. Each further defence is another −1, unless paid for with a point. Anyone else has one "
            "attack and one free defence."
        ),
    )
    return Card("Zhoosha", "", blocks)


def _maneuvers(rules: HouseRules) -> Card:
    named = {f"{each.name}*" if each.uses_attack else each.name: each for each in MANEUVERS}
    rows = [
        (Cell(name, strong=True), str(each.points), each.text(rules).gist) for name, each in named.items()
    ]
    return Card("Maneuvers", "", [Table(["* uses an attack", "Pool", ""], rows, prose=True)])
