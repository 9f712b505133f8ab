"""A Primal Dawn character's weapons, on their card and in their stat block."""

from collections.abc import Iterator, Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Cell, Heading, Paragraph, Row, Table, dotted
from armoury.core.card_set import against_foes, heat
from armoury.core.wording import percent
from armoury.systems.primal_dawn import chart
from armoury.systems.primal_dawn.matchup import Matchup
from armoury.systems.primal_dawn.profile import Profile, Wielded
from armoury.systems.primal_dawn.sheet import LEGEND, against_armour, attack_dice, cost, penalty, qualities


def attacks(campaign: Campaign, profile: Profile, foes: Sequence[Profile]) -> list[Block]:
    def result(matchup: Matchup) -> Cell:
        numbers = f"{matchup.difficulty.text} / {matchup.defender.toughness.text}"
        return Cell(
            numbers, f"{percent(matchup.hit)} / {percent(matchup.threat)}", heat(campaign, matchup), True
        )

    if not profile.weapons:
        return []
    if foes:
        return [
            against_foes(campaign, profile, foes, lambda each: _name(each.wielded), result),
            Paragraph("Difficulty / Toughness; below, chance to hit / wound.", small_print=True),
        ]
    rows: list[Row] = []
    for weapon in profile.wielded:
        rows += [_name(weapon), against_armour(campaign, profile, weapon.item)]
    armours = [f"+{bonus}" if bonus else "No armour" for bonus in chart.levels(campaign)]
    return [Table(armours, rows, labels=0), Paragraph(LEGEND, small_print=True)]


def attack_lines(profile: Profile) -> Iterator[Paragraph]:
    for weapon in profile.wielded:
        item = weapon.item
        facts = [f"attack {attack_dice(weapon)}", f"damage {weapon.damage}", cost(weapon)]
        yield Paragraph(", ".join(facts + qualities(item.stats, weapon.role, stowed=item.stowed)), item.label)
    yield Paragraph(penalty(profile).working(), "Penalties")


def _name(weapon: Wielded) -> Heading:
    return Heading(weapon.item.label, dotted(cost(weapon), attack_dice(weapon), f"dmg {weapon.damage}"))
