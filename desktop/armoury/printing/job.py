"""One order laid out as pages, a page at a time, so that a long job can show progress and be stopped."""

import unicodedata
from collections.abc import Iterator
from datetime import date

from armoury.core.campaign import Campaign
from armoury.core.card import Card, texts
from armoury.core.wording import listed, quoted
from armoury.printing.calibration import calibration_pages
from armoury.printing.card_pages import card_pages
from armoury.printing.cards import CardLayout, PrintedCard
from armoury.printing.colours import COLOURS, group_colours
from armoury.printing.contents import Contents
from armoury.printing.fonts import is_printable
from armoury.printing.matchups import matchups_card, pairings
from armoury.printing.order import Form, Order, Pick
from armoury.printing.pages import PrintedPage, screen_pages, stat_block_pages, whole_pages
from armoury.printing.setup import MM, Setup, Sides
from armoury.printing.style import PrintRun
from armoury.printing.tokens import Cutout, Miniature, cutout_pages, standee, token

_MOST_NAMED = 12


class PrintJob:
    def __init__(self, campaign: Campaign, order: Order, setup: Setup, today: date) -> None:
        self.campaign = campaign
        self.setup = setup
        self.order = order
        self._contents = Contents(campaign, order)
        self._run = PrintRun(setup, campaign.system.cards.look, campaign.system.title, today.isoformat())
        self.colours = group_colours(campaign, setup.colour_by, order.encounter, order.colours)
        party = [pick.key for pick in order.copies if pick.form is Form.MATCHUP]
        self._pairings = pairings(campaign, party, order.foes)
        self._to_do = sum(order.copies.values()) - len(party) + len(self._pairings)
        self._done = 0
        self._unprintable: dict[str, str] = {}
        self.card_count = 0

    @property
    def progress(self) -> float:
        return min(1.0, self._done / max(1, self._to_do))

    @property
    def has_backs(self) -> bool:
        """Whether the printer should turn the paper over."""
        backed = any(pick.form.is_card or pick.form is Form.TEST_PAGE for pick in self.order.copies)
        return backed and self.setup.sides is Sides.BOTH

    @property
    def warning(self) -> str:
        """About the pages laid out so far."""
        named = [f"{_named(each)} on {quoted(title)}" for each, title in self._unprintable.items()]
        if not named:
            return ""
        return f"No installed font has {listed(named, 'or', _MOST_NAMED)}. A box is printed instead."

    def pages(self) -> Iterator[PrintedPage]:
        """What has a back comes first, so that every back falls behind its front."""
        self._done = self.card_count = 0
        for _ in self._each(Form.TEST_PAGE):
            yield from calibration_pages(self._run)
        yield from card_pages(self._deck(), self.setup)
        if not (self.card_count and self.setup.sides is Sides.BACKS):
            yield from self._one_sided()

    def cards(self) -> Iterator[tuple[list[PrintedCard], int]]:
        """Each pick's card with its continuations, and how many copies are wanted."""
        contents, setup = self._contents, self.setup
        for pick, copies in self.order.copies.items():
            if pick.form.is_card:
                card, is_character = self._checked(contents.card(pick)), pick.form is Form.CHARACTER
                group, colour = self.colours.get(pick.character, ("", ""))
                size = setup.smallest_type * setup.card_size.scale
                style = self._run.style(size, COLOURS.get(colour, ""), large_prose=not is_character)
                cover = None if is_character else contents.cover(pick, card)
                self._done += copies
                yield CardLayout(self._run, style, group).cards(card, contents.injuries, cover), copies

    def cutouts(self, form: Form) -> Iterator[Cutout]:
        """The tokens, or the standees. Copies are numbered."""
        draw = token if form is Form.TOKEN else standee
        for pick, copies in self.order.copies.items():
            if pick.form is form:
                character = self.campaign.characters[pick.key]
                name = self._checked(Card(self.campaign.label(character))).title
                _, colour = self.colours.get(pick.key, ("", ""))
                style = self._run.style(self.setup.smallest_type, COLOURS.get(colour, ""))
                for number in range(1, copies + 1):
                    self._done += 1
                    miniature = Miniature(
                        name, character.cropped_portrait, number if copies > 1 else None, style
                    )
                    yield draw(miniature, self.setup.token_size * MM)

    def _deck(self) -> Iterator[PrintedCard]:
        for cards, copies in self.cards():
            self.card_count += len(cards) * copies
            yield from cards * copies

    def _one_sided(self) -> Iterator[PrintedPage]:
        contents, run = self._contents, self._run
        yield from cutout_pages(self.cutouts(Form.TOKEN), "Tokens", run)
        yield from cutout_pages(self.cutouts(Form.STANDEE), "Standees: fold on the dashes", run)
        yield from stat_block_pages(map(self._checked, map(contents.card, self._each(Form.STAT_BLOCK))), run)
        for pick in self._each(Form.SHEET):
            yield from whole_pages(self._checked(contents.card(pick)), run)
        for sides in self._pairings:
            party, foes = ([contents.profile(each) for each in side] for side in sides)
            self._done += 1
            yield from whole_pages(self._checked(matchups_card(self.campaign, party, foes)), run)
        for _ in self._each(Form.SCREEN):
            yield from screen_pages(list(map(self._checked, contents.screen())), run)

    def _each(self, form: Form) -> Iterator[Pick]:
        for pick, copies in self.order.copies.items():
            for _ in range(copies if pick.form is form else 0):
                self._done += 1
                yield pick

    def _checked(self, card: Card) -> Card:
        for character in sorted(set("".join(texts(card)))):
            if not is_printable(character):
                self._unprintable.setdefault(character, card.title)
        return card


def _named(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"{character} ({code})" if character.isprintable() else code
