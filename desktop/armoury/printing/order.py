"""What to print, and the usual ways of choosing it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, cast

from armoury.core.campaign import Campaign
from armoury.core.encounter import Encounter
from armoury.core.items import Item, items, unowned
from armoury.core.printed_sheet import Section
from armoury.core.records import Ability, Armour, Character, Entry, Gear, Weapon
from armoury.core.wording import name_order

MOST_COPIES = 99


class Kind(StrEnum):
    """As `armoury print --what` spells them."""

    CARDS = "cards"
    WEAPONS = "weapons"
    ABILITIES = "abilities"
    GEAR = "gear"
    TOKENS = "tokens"
    STANDEES = "standees"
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
    TOKEN = "token"
    STANDEE = "standee"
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

    @property
    def is_miniature(self) -> bool:
        return self in (Form.TOKEN, Form.STANDEE)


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
    sections: frozenset[Section] | None = None
    """Of characters' cards. Without, each has those for a player or for an NPC."""
    encounter: Encounter | None = None
    """Whose sides have colours."""
    colours: Mapping[str, str] = field(default_factory=dict)
    """Those that the user chose, by the folded name of a tag or side."""


_FOR_EACH_CHARACTER = {
    Kind.CARDS: Form.CHARACTER,
    Kind.TOKENS: Form.TOKEN,
    Kind.STANDEES: Form.STANDEE,
    Kind.STAT_BLOCKS: Form.STAT_BLOCK,
    Kind.SHEETS: Form.SHEET,
}


def picks_of(campaign: Campaign, kind: Kind, chosen: Sequence[Character]) -> list[Pick]:
    """With no one chosen: everyone, the whole armoury, or for matchups the players."""
    everyone = list(campaign.characters.values())
    match kind:
        case Kind.WEAPONS | Kind.ABILITIES | Kind.GEAR:
            kinds = _arms(campaign) if kind is Kind.WEAPONS else [kind.value]
            if chosen:
                return [pick for each in chosen for pick in carried(each, kinds)]
            return [*entries(campaign, kinds), *_one_of_a_kind(campaign, kinds)]
        case Kind.MATCHUPS:
            players = [each for each in everyone if each.player and not each.is_dead]
            return [Pick(Form.MATCHUP, each.id) for each in chosen or players or everyone]
        case Kind.RULES:
            return [*rules(campaign), Pick(Form.SCREEN)]
        case Kind.BLANK_SHEET:
            return [Pick(Form.SHEET)]
        case Kind.TEST_PAGE:
            return [Pick(Form.TEST_PAGE)]
        case _:
            return [Pick(_FOR_EACH_CHARACTER[kind], each.id) for each in chosen or everyone]


def head_counts(campaign: Campaign, encounter: Encounter) -> Counter[str]:
    """How many there are of each character and mount, by id."""
    counts: Counter[str] = Counter()
    for member in (each for side in encounter.sides for each in side.members):
        counts[member.character] += member.count
        if member.mounted and (mount := campaign.characters[member.character].mount):
            counts[mount] += member.count
    return counts


def with_copies(picks: Iterable[Pick], counts: Mapping[str, int], copies: int = 1) -> dict[Pick, int]:
    """Each head in `counts` gets a token or standee of its own."""
    return {pick: copies * (counts.get(pick.key, 1) if pick.form.is_miniature else 1) for pick in picks}


def kit(campaign: Campaign, character: Character) -> list[Pick]:
    """The character's card, and those for their arms and abilities, what they ride and what they can do."""
    suited = campaign.system.cards.rules_for
    titles = suited(campaign.profile(character.id)) if suited else [each.key for each in rules(campaign)]
    return [
        Pick(Form.CHARACTER, character.id),
        *carried(character, [*_arms(campaign), Ability.kind]),
        *([Pick(Form.CHARACTER, character.mount)] if character.mount else []),
        *(Pick(Form.RULE, title) for title in titles),
    ]


def carried(character: Character, kinds: Collection[str]) -> list[Pick]:
    ids = [item.id for kind, item in character.carried() if kind in kinds]
    ids += [stack.id for stack in character.gear] if Gear.kind in kinds else []
    return [Pick(Form.CARRIED, character.id, each) for each in ids]


def item_of(campaign: Campaign, pick: Pick) -> Item[Entry]:
    """What an `ENTRY` or `CARRIED` pick is of. Gear that the armoury does not list has only its name."""
    if pick.form is Form.ENTRY:
        return unowned(cast(Entry, campaign.records[pick.key][pick.item]))
    character = campaign.characters[pick.key]
    for kind, thing in character.carried():
        if thing.id == pick.item:
            return items(cast("Mapping[str, Entry]", campaign.records[kind]), [thing])[0]
    name = next(stack.name for stack in character.gear if stack.id == pick.item)
    return unowned(next(iter(campaign.named(Gear, name)), None) or Gear(name=name))


def entries(campaign: Campaign, kinds: Iterable[str] = ()) -> list[Pick]:
    """Of these kinds, or of every kind that has cards."""
    return [
        Pick(Form.ENTRY, kind, entry.id)
        for kind in kinds or (*_arms(campaign), Ability.kind, Gear.kind)
        for entry in sorted(campaign.records[kind].values(), key=lambda each: name_order(each.name))
        if not getattr(entry, "retired", False)
    ]


def rules(campaign: Campaign) -> list[Pick]:
    return [Pick(Form.RULE, card.title) for card in campaign.system.cards.rule_cards(campaign)]


def _arms(campaign: Campaign) -> list[str]:
    return list(filter(None, (Weapon.kind, Armour.kind, campaign.system.piece_kind)))


def _one_of_a_kind(campaign: Campaign, kinds: Collection[str]) -> list[Pick]:
    return [
        Pick(Form.CARRIED, character.id, item.id)
        for character in campaign.characters.values()
        for kind, item in character.carried()
        if item.changes and kind in kinds
    ]
