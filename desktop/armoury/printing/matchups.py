"""The matchups page: the party against the opposition, and the opposition against the party."""

from collections.abc import Sequence

from armoury.campaign.comparing import best
from armoury.core.campaign import Campaign
from armoury.core.card import Card, Cell, Heading, Paragraph, Table
from armoury.core.card_set import heat
from armoury.core.profile import Profile
from armoury.core.wording import percent

_MOST_ON_A_SIDE = 12
_MOST_ACROSS, _MOST_WIDE_COLUMNS = 7, 5
_DOWN, _ACROSS = "Attackers down, defenders across", "Attackers across, defenders down"

Sides = tuple[Sequence[str], Sequence[str]]


def pairings(campaign: Campaign, party: Sequence[str], foes: Sequence[str]) -> list[Sides]:
    """The ids for each page. With no foes named, the opposition is the other side, or else everyone else."""
    if not party:
        return []
    if foes:
        party = [each for each in party if each not in foes] or party
    else:
        sides = {campaign.characters[each].player for each in party}
        others = [each for each in campaign.characters.values() if each.id not in party and not each.is_dead]
        foes = [each.id for each in [each for each in others if each.player not in sides] or others] or party
    pages = [(ours, theirs) for ours in _batches(party) for theirs in _batches(foes)]
    # A page shows both ways, so a group against itself needs each pair of batches only once.
    return [(ours, theirs) for ours, theirs in pages if foes != party or ours <= theirs]


def matchups_card(campaign: Campaign, party: Sequence[Profile], foes: Sequence[Profile]) -> Card:
    threat = campaign.system.threat
    if [each.character.id for each in party] == [each.character.id for each in foes]:
        tables = [_table(campaign, "Each against each", party, foes)]
    else:
        tables = [
            _table(campaign, "The party attacks", party, foes),
            _table(campaign, "The opposition attacks", foes, party),
        ]
    meaning = threat.legend[0].lower() + threat.legend[1:]
    key = (
        "Each cell is the attacker's best attack: what a hit does, and "
        f"the chance to hit. “{threat.short[0].upper()}{threat.short[1:]}” is the {meaning}."
    )
    return Card("Matchups", campaign.settings.name, [*tables, Paragraph(key, small_print=True)])


def _batches(ids: Sequence[str]) -> list[list[str]]:
    count = -(-len(ids) // _MOST_ON_A_SIDE)
    return [list(ids[len(ids) * n // count : len(ids) * (n + 1) // count]) for n in range(count)]


def _table(
    campaign: Campaign, title: str, attackers: Sequence[Profile], defenders: Sequence[Profile]
) -> Table:
    """Many defenders go down the page, where there is room for them."""
    turned = len(defenders) > max(_MOST_ACROSS, len(attackers))
    between = ", " if len(attackers if turned else defenders) <= _MOST_WIDE_COLUMNS else "\n"
    cells = [[_best_attack(campaign, one, other, between) for other in defenders] for one in attackers]
    down = [Cell(each.label, strong=True) for each in attackers]
    across = [Cell(each.label, campaign.worn_by(each.character), strong=True) for each in defenders]
    if turned:
        down, across, cells = across, down, list(map(list, zip(*cells, strict=True)))
    rows = [[name, *row] for name, row in zip(down, cells, strict=True)]
    return Table([Cell(""), *across], rows, title=Heading(title, _ACROSS if turned else _DOWN))


def _best_attack(campaign: Campaign, attacker: Profile, defender: Profile, between: str) -> Cell:
    """`between` separates its two chances."""
    system = campaign.system
    matchup = best(system.matchups(attacker, defender, system.situation()))
    if not matchup:
        return Cell("–", "no weapon")
    note = f"{matchup.title}\nhits {percent(matchup.hit)}"
    if matchup.harm:
        note += f"{between}{percent(matchup.threat)} {system.threat.short}"
    return Cell(matchup.headline, note, heat(campaign, matchup), strong=bool(matchup.harm))
