"""What to print, and the usual ways of choosing it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, cast

from armoury.core.campaign import Campaign
from armoury.core.items import Item, items
from armoury.core.records import Ability, Character, Entry
from armoury.core.wording import name_order

MOST_COPIES = 99


class Kind(StrEnum):
    """As `armoury print --what` spells them."""

    CARDS = "cards"
    WEAPONS = "weapons"
    STAT_BLOCKS = "stat-blocks"
    SHEETS = "sheets"
    MATCHUPS = "matchups"
    RULES = "rules"
    BLANK_SHEET = "blank-sheet"
    TEST_PAGE = "test-page"


class Form(StrEnum):
    """What a pick is printed as. Its `key` is a character's id unless said otherwise."""

    CHARACTER = "character"
    CARRIED = "carried"
    """Its `item` is the id of something that the character carries."""
    ENTRY = "entry"
    """Its `key` is a kind of entry, and its `item` an entry's id."""
    RULE = "rule"
    """Its `key` is the card's title."""
    STAT_BLOCK = "stat block"
    SHEET = "sheet"
    """With no `key`, a blank one."""
    MATCHUP = "matchup"
    """One member of the party."""
    SCREEN = "screen"
    TEST_PAGE = "test page"

    @property
    def is_card(self) -> bool:
        return self in (Form.CHARACTER, Form.CARRIED, Form.ENTRY, Form.RULE)


class Pick(NamedTuple):
    form: Form
    key: str = ""
    item: str = ""

    @property
    def character(self) -> str:
        """The id of the character that it is about, if any."""
        return "" if self.form in (Form.ENTRY, Form.RULE) else self.key


@dataclass(frozen=True)
class Order:
    copies: Mapping[Pick, int]
    foes: Sequence[str] = ()
    injured: bool = False
    notes: bool = True
    gm_notes: bool = False


def picks_of(campaign: Campaign, kind: Kind, chosen: Sequence[Character]) -> list[Pick]:
    """With no one chosen: everyone, the whole armoury, or for matchups the players."""
    everyone = list(campaign.characters.values())
    match kind:
        case Kind.CARDS | Kind.STAT_BLOCKS | Kind.SHEETS:
            form = {Kind.CARDS: Form.CHARACTER, Kind.STAT_BLOCKS: Form.STAT_BLOCK}.get(kind, Form.SHEET)
            return [Pick(form, each.id) for each in chosen or everyone]
        case Kind.WEAPONS if chosen:
            return [pick for each in chosen for pick in carried(each)]
        case Kind.WEAPONS:
            return [*entries(campaign), *(pick for each in everyone for pick in _one_of_a_kind(each))]
        case Kind.MATCHUPS:
            players = [each for each in everyone if each.player and not each.is_dead]
            return [Pick(Form.MATCHUP, each.id) for each in chosen or players or everyone]
        case Kind.RULES:
            return [*rules(campaign), Pick(Form.SCREEN)]
        case Kind.BLANK_SHEET:
            return [Pick(Form.SHEET)]
        case Kind.TEST_PAGE:
            return [Pick(Form.TEST_PAGE)]


def kit(campaign: Campaign, character: Character) -> list[Pick]:
    """The character's card, and those for what they carry, what they ride and what they can do."""
    game = campaign.system.cards
    titles = game.rules_for(campaign.profile(character.id))
    return [
        Pick(Form.CHARACTER, character.id),
        *carried(character),
        *([Pick(Form.CHARACTER, character.mount)] if character.mount else []),
        *(Pick(Form.RULE, title) for title in titles),
    ]


def carried(character: Character) -> list[Pick]:
    return [
        Pick(Form.CARRIED, character.id, item.id)
        for kind, item in character.carried()
        if kind != Ability.kind
    ]


def carried_item(campaign: Campaign, pick: Pick) -> tuple[str, Item[Entry]]:
    """The kind of entry that a `CARRIED` pick is, and the item."""
    kind, found = next(each for each in campaign.characters[pick.key].carried() if each[1].id == pick.item)
    return kind, items(cast("Mapping[str, Entry]", campaign.records[kind]), [found])[0]


def entries(campaign: Campaign) -> list[Pick]:
    return [
        Pick(Form.ENTRY, kind, entry.id)
        for kind in campaign.system.cards.item_cards
        for entry in sorted(campaign.records[kind].values(), key=lambda each: name_order(each.name))
        if not getattr(entry, "retired", False)
    ]


def rules(campaign: Campaign) -> list[Pick]:
    return [Pick(Form.RULE, card.title) for card in campaign.system.cards.rule_cards(campaign)]


def _one_of_a_kind(character: Character) -> Iterator[Pick]:
    changed = {item.id for _, item in character.carried() if item.changes}
    return (pick for pick in carried(character) if pick.item in changed)
