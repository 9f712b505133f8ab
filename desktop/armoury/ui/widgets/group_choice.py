"""Choosing characters: a whole group, or any by name."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton

from armoury.campaign.groups import Group, Who, tag_groups
from armoury.core.campaign import Campaign
from armoury.core.records import Character
from armoury.core.wording import dotted
from armoury.ui.document import Document
from armoury.ui.widgets.layout import literal, styled
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px

_WIDTH = 170


def standing(character: Character) -> str:
    """A few words that tell a character from others in a list."""
    state = "Dead" if character.is_dead else character.is_injured and "Injured"
    return dotted(state, "Player" if character.player else "NPC", *character.tags)


def character_options(campaign: Campaign, leaving_out: Iterable[str] = ()) -> list[Option]:
    unwanted = set(leaving_out)
    everyone = Group(Who.EVERYONE).members(campaign, with_dead=True)
    return [
        Option(campaign.label(each), each.id, standing(each)) for each in everyone if each.id not in unwanted
    ]


class GroupChoice(QPushButton):
    """Remembers its choice for the campaign. The first of `groups` is the default."""

    changed = Signal()

    def __init__(self, document: Document, name: str, groups: Sequence[Who]) -> None:
        super().__init__()
        styled(self, "choice").setAccessibleName(name)
        self.setAutoDefault(False)  # Or in a dialog, Enter would open it.
        self.setMinimumWidth(px(_WIDTH))
        self._document = document
        self._groups = groups
        self.chosen = document.place.group(name, Group(groups[0]))
        self.clicked.connect(self._open)
        document.changed.connect(self._show_title)
        self._show_title()

    def choose(self, group: Group) -> None:
        self.chosen = group
        self._document.place.remember_group(self.accessibleName(), group)
        self._show_title()
        self.changed.emit()

    def _show_title(self) -> None:
        title = self.chosen.title(self._document.campaign)
        self.setText(
            literal(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, px(_WIDTH - 24)))
        )

    def _open(self) -> None:
        Picker(self, self._options, self._picked)

    def _options(self) -> list[Option]:
        campaign = self._document.campaign
        groups = [*map(Group, self._groups), *tag_groups(campaign)]
        chosen = set(self._chosen_ids)
        return [
            *(Option(each.title(campaign), each, "tag" if each.keys else "") for each in groups),
            *(each._replace(ticked=each.value in chosen) for each in character_options(campaign)),
        ]

    def _picked(self, value: Group | str) -> None:
        if isinstance(value, Group):
            self.choose(value)
        else:
            others = tuple(id_ for id_ in self._chosen_ids if id_ != value)
            self.choose(Group(Who.CHOSEN, others if value in self._chosen_ids else (*others, value)))

    @property
    def _chosen_ids(self) -> tuple[str, ...]:
        return self.chosen.keys if self.chosen.who is Who.CHOSEN else ()
