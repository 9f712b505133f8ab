"""One order laid out as pages, a page at a time, so that a long job can show progress and be stopped."""

import unicodedata
from collections.abc import Iterator
from datetime import date

from armoury.core.campaign import Campaign
from armoury.core.card import Card, texts
from armoury.core.wording import listed, quoted
from armoury.printing.calibration import calibration_pages
from armoury.printing.contents import Contents
from armoury.printing.deck import Leaf, leaves
from armoury.printing.imposition import card_pages
from armoury.printing.inks import Inks
from armoury.printing.lettering import is_printable
from armoury.printing.order import Form, Order, Pick
from armoury.printing.page import Page, Press
from armoury.printing.pages import screen_pages, stat_block_pages, whole_pages
from armoury.printing.setup import Setup, Sides
from armoury.printing.versus import matchups_card, pairings

_MOST_NAMED = 12


class Job:
    def __init__(self, campaign: Campaign, order: Order, setup: Setup, today: date) -> None:
        self.campaign = campaign
        self.setup = setup
        self._order = order
        self._game = campaign.system.cards
        self._contents = Contents(campaign, order)
        inks = Inks.of(self._game.look, save_ink=setup.save_ink)
        self._press = Press(setup, inks, campaign.system.title, today.isoformat())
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
        backed = any(pick.form.is_card or pick.form is Form.TEST_PAGE for pick in self._order.copies)
        return backed and self.setup.sides is Sides.BOTH

    @property
    def warning(self) -> str:
        """About the pages laid out so far."""
        named = [f"{_named(each)} on {quoted(title)}" for each, title in self._unprintable.items()]
        if not named:
            return ""
        return f"No installed font has {listed(named, 'or', _MOST_NAMED)}. A box is printed instead."

    def pages(self) -> Iterator[Page]:
        """What has a back comes first, so that every back falls behind its front."""
        self._done = self.card_count = 0
        for _ in self._each(Form.TEST_PAGE):
            yield from calibration_pages(self._press)
        yield from card_pages(self._deck(), self.setup)
        if not (self.card_count and self.setup.sides is Sides.BACKS):
            yield from self._one_sided()

    def leaves(self, pick: Pick) -> list[Leaf]:
        card = self._checked(self._contents.card(pick))
        return list(leaves(card, self._contents.injuries, self._press))

    def _deck(self) -> Iterator[Leaf]:
        for pick, copies in self._order.copies.items():
            if pick.form.is_card:
                made = self.leaves(pick) * copies
                self._done += copies
                self.card_count += len(made)
                yield from made

    def _one_sided(self) -> Iterator[Page]:
        contents, press = self._contents, self._press
        yield from stat_block_pages(
            map(self._checked, map(contents.card, self._each(Form.STAT_BLOCK))), press
        )
        for pick in self._each(Form.SHEET):
            yield from whole_pages(self._checked(contents.card(pick)), press)
        for sides in self._pairings:
            party, foes = ([contents.profile(each) for each in side] for side in sides)
            self._done += 1
            yield from whole_pages(self._checked(matchups_card(self.campaign, party, foes)), press)
        for _ in self._each(Form.SCREEN):
            yield from screen_pages(list(map(self._checked, self._game.screen(self.campaign))), press)

    def _each(self, form: Form) -> Iterator[Pick]:
        for pick, copies in self._order.copies.items():
            for _ in range(copies if pick.form is form else 0):
                self._done += 1
                yield pick

    def _checked(self, card: Card) -> Card:
        for text in texts(card):
            for character in () if text.isascii() else text:
                if not is_printable(character):
                    self._unprintable.setdefault(character, card.title)
        return card


def _named(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"{character} ({code})" if character.isprintable() else code
