"""A Mythmaster character's attacks and defences, on their card and in their stat block."""

from collections.abc import Iterable, Iterator, Sequence

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Cell, Heading, Paragraph, Row, Table, dotted
from armoury.core.card_set import heat
from armoury.core.wording import percent
from armoury.systems.mythmaster import chart
from armoury.systems.mythmaster.entries import Kind
from armoury.systems.mythmaster.fighter import Fighter
from armoury.systems.mythmaster.matchup import Matchup
from armoury.systems.mythmaster.options import Situation
from armoury.systems.mythmaster.profile import Profile, Strike
from armoury.systems.mythmaster.sheet import grip, hexes, through

_PAIRS = (Kind.FAST, Kind.STRONG), (Kind.SNAP, Kind.READY)


def attacks(campaign: Campaign, profile: Profile, foes: Sequence[Profile]) -> list[Block]:
    levels = list(chart.levels(campaign))

    def results(strikes: Sequence[Strike]) -> list[Cell]:
        if not foes:
            return [through([each.damage for each in strikes], protect) for protect in levels]
        attacker, defenders = Fighter.fresh(profile), map(Fighter.fresh, foes)
        by_foe = [[Matchup.of(attacker, each, foe, Situation()) for each in strikes] for foe in defenders]
        return [
            Cell(
                _slashed(each.damage.text for each in matchups),
                _slashed(percent(each.hit) for each in matchups),
                heat(campaign, max(matchups, key=lambda each: each.harm)),
            )
            for matchups in by_foe
        ]

    def row(name: str, strikes: Sequence[Strike]) -> Row:
        first = strikes[0]
        only = first.kind.label if len(strikes) == 1 else ""
        reach = _slashed(map(hexes, strikes)) + " hex" if first.hexes else ""
        remarks = dotted(only, reach, first.weapon.stats.effect, grip(profile.skill_list, first.use, name))
        rolls = _slashed(each.roll.text for each in strikes)
        return [Cell(name, remarks), Cell(rolls, strong=True), *results(strikes)]

    rows: list[Row] = []
    for kinds in _PAIRS:
        if found := [row(*each) for each in _strikes_by_use(profile, kinds)]:
            aside = "damage, and chance to hit" if foes else "damage through Protect"
            rows += [Heading(_slashed(kind.label for kind in kinds), aside), *found]
    defences: list[Row] = [
        [name, *(Cell(str(rolls[kind]), strong=True) if kind in rolls else "–" for kind in Kind)]
        for name, rolls in _defences(profile).items()
    ]
    columns = [foe.label for foe in foes] or list(map(str, levels))
    return [
        Table(["Attack", "2d10+", *columns], rows, labels=2),
        Table(["Defence, 2d10+", *Kind.labels()], defences),
    ]


def attack_lines(profile: Profile) -> Iterator[Paragraph]:
    for name, strikes in _strikes_by_use(profile, list(Kind)):
        weapon = strikes[0].weapon
        facts = [
            f"{each.kind.label} {each.roll.text} for {each.damage.text} damage"
            + (f" at {hexes(each)} hexes" if each.hexes else "")
            for each in strikes
        ]
        facts += [f"or {weapon.stats.effect}"] if weapon.stats.effect else []
        remarks = dotted(grip(profile.skill_list, strikes[0].use, name), weapon.stowed and "stowed")
        yield Paragraph(", ".join(facts) + (f" ({remarks})" if remarks else ""), name)
    for name, rolls in _defences(profile).items():
        yield Paragraph(", ".join(f"{kind.label} {roll}" for kind, roll in rolls.items()), name)


def _strikes_by_use(profile: Profile, kinds: Sequence[Kind]) -> Iterator[tuple[str, list[Strike]]]:
    """Each use that has such attacks, named "Spear, Two-Hand", or just "Sword" if it is the only one."""
    for weapon in profile.weapons:
        strikes = [each for each in profile.strikes_with(weapon) if each.kind in kinds]
        for use in weapon.stats.uses:
            is_plain = len(weapon.stats.uses) == 1 or use.skill == "Weapon"
            name = weapon.label if is_plain else f"{weapon.label}, {use.skill.removesuffix(' Weapon')}"
            if own := [each for each in strikes if each.use is use]:
                yield name, own


def _defences(profile: Profile) -> dict[str, dict[Kind, int]]:
    """The dodge, and each weapon's best block, against each kind of attack that it can stop."""
    found: dict[str, dict[Kind, int]] = {}
    for kind in Kind:
        for defence in profile.defences[kind]:
            rolls = found.setdefault(defence.name, {})
            rolls[kind] = max(defence.roll.value, rolls.get(kind, defence.roll.value))
    return found


def _slashed(parts: Iterable[str]) -> str:
    return "/".join(parts)
