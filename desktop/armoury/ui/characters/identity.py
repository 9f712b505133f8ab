"""The head of a sheet: who the character is, and the figures that matter most."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from armoury.core.explained import Figure
from armoury.ui.characters.portrait import PortraitButton
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.fields import ChoiceField, FlagField, LineField, ListField
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, literal, row, styled, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px


class Identity(Section):
    def __init__(self, subject: Subject, game_fields: Sequence[QLayout]) -> None:
        """`game_fields` go under the name, before the mount."""
        super().__init__(subject, "mount")
        document = subject.document
        self.name = styled(LineField(document, "Name", subject.setter("name")), "title")
        self.player = ChoiceField(
            "Player or NPC", [("Player", True), ("NPC", False)], subject.setter("player", "side")
        )
        self.dead = FlagField("Dead", subject.setter("dead", "fate"))
        self.tags = styled(ListField(document, "Tags", subject.setter("tags")), "quiet")
        self.tags.setPlaceholderText("Add tags, with commas between")
        self.mount = button("", self._choose_mount, "choice")
        self.mount.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.mount.setMinimumWidth(px(70))
        self.mount.setMaximumWidth(px(220))
        details = column(
            row((self.name, 1), self.player, self.dead),
            self.tags,
            row(*game_fields, (captioned("Mount", self.mount), 100), STRETCH, margins=(4, 0, 0, 0)),
            spacing=0,
        )
        self.arrange(row(PortraitButton(subject), (details, 1)))
        subject.naming.connect(self.name.start_typing)

    def refresh(self) -> None:
        character, campaign = self.subject.character, self.subject.campaign
        self.name.show_value(character.name)
        self.player.show_value(character.player)
        self.tags.show_value(character.tags)
        self.dead.show_value(character.is_dead)
        of_injuries = character.is_dead and not character.dead
        self.dead.setEnabled(not of_injuries)
        self.dead.setToolTip("Dead of an injury. Heal that injury to bring them back." if of_injuries else "")
        self.mount.setText(
            literal(campaign.label(campaign.characters[character.mount])) if character.mount else "None"
        )

    def _choose_mount(self) -> None:
        options = [Option("None", None), *character_options(self.subject.campaign, [self.subject.id])]
        Picker(self.mount, lambda: options, self.subject.setter("mount"))


class Figures(Section):
    """Worked-out figures as tiles, each with its reason as a tooltip."""

    def __init__(self, subject: Subject, figures: Callable[[], Sequence[Figure]]) -> None:
        super().__init__(subject)
        self._figures = figures
        self._row = row(spacing=6)
        self.tiles: dict[str, _Tile] = {}
        self.arrange(self._row)

    def refresh(self) -> None:
        for figure in self._figures():
            if figure.label not in self.tiles:
                self.tiles[figure.label] = _Tile(figure.label)
                self._row.addWidget(self.tiles[figure.label], 1)
            self.tiles[figure.label].value.setText(figure.value)
            self.tiles[figure.label].setToolTip(tip(figure.reason))


class _Tile(QFrame):
    def __init__(self, caption: str) -> None:
        super().__init__()
        self.value = label(role="figure")
        lines = self.value, label(caption, "small")
        for each in lines:
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        styled(self, "tile").setLayout(column(*lines, spacing=0, margins=(4, 2, 4, 4)))
