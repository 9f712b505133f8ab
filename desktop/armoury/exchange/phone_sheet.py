"""Characters' sheets as one HTML file for a phone. It has no script, and loads nothing from anywhere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from jinja2 import Environment, StrictUndefined

from armoury.core import icons
from armoury.core.bundle import bundled
from armoury.core.campaign import Campaign
from armoury.core.card import Beside, Block, Card, Heading, Paragraph, Ruled, Table, Tiles, Traits, as_cell
from armoury.core.errors import InputError
from armoury.core.items import items
from armoury.core.look import heat_colour
from armoury.core.printed_sheet import PrintedSheet
from armoury.core.records import Armour, Character, Entry, Gear
from armoury.core.wording import dotted

MOST_SHEETS = 200
_MOST_COLUMNS = 7


def phone_sheets(campaign: Campaign, characters: Sequence[Character]) -> str:
    """As they stand, with their injuries, and without GM-only notes."""
    if len(characters) > MOST_SHEETS:
        raise InputError(
            f"An HTML file holds up to {MOST_SHEETS} sheets, and this would have {len(characters):,}. "
            "Choose fewer characters."
        )
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "kind": lambda block: type(block).__name__,
        "cell": as_cell,
        "heat": heat_colour,
        "icon_path": icons.icon_path,
    }
    sheets = [PrintedSheet(campaign, campaign.profile(each.id)).whole() for each in characters]
    return environment.from_string(bundled("phone-sheet.html").read_text("utf-8")).render(
        title=sheets[0].title if len(sheets) == 1 else campaign.settings.name,
        sheets=[replace(each, blocks=_without_blanks(each.blocks)) for each in sheets],
        things=[list(_things(campaign, each)) for each in characters],
        look=campaign.system.cards.look,
        game=campaign.system.title,
        date=date.today().isoformat(),
        credit=icons.CREDIT,
    )


def _without_blanks(blocks: Sequence[Block]) -> list[Block]:
    """In one column, without the room for pencil, or the headings that had nothing else beneath them."""
    kept: list[Block] = []
    for block in blocks:
        match block:
            case Beside():
                kept += _without_blanks([*block.left, *block.right])
            case Table(title=None) if len(block.header) > _MOST_COLUMNS:
                kept += _row_by_row(block)
            case Table():
                if rows := [row for row in block.rows if isinstance(row, Heading) or any(row)]:
                    kept += [*filter(None, [block.title]), replace(block, rows=rows)]
            case Ruled() | Tiles(pairs=[]) | Traits(pairs=[]):
                pass
            case _:
                kept.append(block)
    following = [*kept[1:], Heading("")]
    return [
        block
        for block, after in zip(kept, following, strict=False)
        if not (isinstance(block, Heading) and isinstance(after, Heading))
    ]


def _row_by_row(table: Table) -> Iterator[Block]:
    """A table that is too wide for a phone, as a name and some tiles for each row."""
    titles = [f"{each.text} {each.note}".strip() for each in map(as_cell, table.header[1:])]
    for row in table.rows:
        if isinstance(row, Heading):
            yield Paragraph(dotted(row.aside, row.note), row.text)
            continue
        name, *cells = map(as_cell, row)
        yield Paragraph(name.note, name.text)
        filled = ((title, cell) for title, cell in zip(titles, cells, strict=False) if cell.text)
        yield Tiles([(", ".join(filter(None, (title, cell.note))), cell.text) for title, cell in filled])


def _things(campaign: Campaign, character: Character) -> Iterator[Card]:
    """Each weapon and armour, and whatever else they have that has a picture of the user's."""
    profile = campaign.profile(character.id)
    armour = items(campaign.of(Armour), [*filter(None, [character.armour]), *character.spare_armour])
    for item in (*profile.weapons, *armour):
        yield Card(item.label, picture=item.stats.picture, icon=icons.icon_for(item.stats, item.entry))
    others: list[Entry] = [item.stats for item in profile.abilities]
    others += [entry for stack in character.gear for entry in campaign.named(Gear, stack.name)]
    yield from (Card(each.name, picture=each.picture) for each in others if each.picture)
