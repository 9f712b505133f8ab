"""The head of a sheet: who the character is, and the figures that matter most."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from armoury.core.explained import Explained
from armoury.core.records import Body
from armoury.core.sheet import Derived, figure_text
from armoury.ui.characters.parts import part_views
from armoury.ui.characters.portrait import PortraitButton
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, FlagField, LineField, ListField, OptionalField
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, literal, row, styled, tip
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.zoom import px


class Identity(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, "body", "mount", *(each.key for each in subject.sheet.details))
        document = subject.document
        self.name = styled(LineField(document, "Name", subject.setter("name")), "title")
        self.player = ChoiceField(
            "Player or NPC", [("Player", True), ("NPC", False)], subject.setter("player", "side")
        )
        self.dead = FlagField("Dead", subject.setter("dead", "fate"))
        self.tags = styled(ListField(document, "Tags", subject.setter("tags")), "quiet")
        self.tags.setPlaceholderText("Add tags, with commas between")
        bodies = [(each.label, each) for each in Body]
        self.body = styled(ChoiceField("Body", bodies, subject.setter("body")), "quiet")
        self.body.setToolTip("A quadruped has four legs and no hands")
        move = [each for each in subject.sheet.details if each.key == "move"]
        others = [each for each in subject.sheet.details if each not in move]
        game_fields = part_views(subject, others, in_a_row=True)
        self.mount = button("", self._choose_mount, "choice")
        self.mount.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.mount.setMinimumWidth(px(70))
        self.mount.setMaximumWidth(px(220))
        details = column(
            row((self.name, 1), self.player, self.dead),
            row((self.tags, 1), *part_views(subject, move), self.body),
            row(*game_fields, (captioned("Mount", self.mount), 100), STRETCH, margins=(4, 0, 0, 0)),
            spacing=0,
        )
        self.arrange(row(PortraitButton(subject), (details, 1)))
        subject.naming.connect(self.name.start_typing)

    def refresh(self) -> None:
        character, campaign = self.subject.character, self.subject.campaign
        self.name.show_value(character.name)
        self.player.show_value(character.player)
        self.body.show_value(character.body)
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

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._tiles = [_Tile(subject, each) for each in subject.sheet.figures if each.in_window]
        self.arrange(row(*((tile, 1) for tile in self._tiles), spacing=6))

    def refresh(self) -> None:
        for tile in self._tiles:
            tile.refresh()


class _Tile(QFrame):
    """A figure that can be typed over also shows its working, so that the user can see which is in force."""

    def __init__(self, subject: Subject, figure: Derived[Any]) -> None:
        super().__init__()
        self._subject = subject
        self._figure = figure
        self._value = label(role="title" if figure.typed_over else "figure")
        if figure.typed_over:
            self._working = ElidedLabel(role="small")
            on_edit = subject.setter(figure.typed_over, figure.title)
            self._typed = OptionalField(subject.document, f"Typed {figure.title}", on_edit)
            self._typed.setPlaceholderText("type over")
            self._typed.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._typed.setFixedWidth(px(72))
            top = row(self._value, label(figure.title, "strong"), STRETCH, self._typed, spacing=6)
            layout = column(top, self._working, spacing=0, margins=(10, 4, 6, 4))
        else:
            lines = self._value, label(figure.title, "small")
            for each in lines:
                each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout = column(*lines, spacing=0, margins=(4, 2, 4, 4))
        styled(self, "tile").setLayout(layout)

    def refresh(self) -> None:
        figure, profile = self._figure, self._subject.profile
        value = figure.value(profile)
        working, why = (value.working(), value.why()) if isinstance(value, Explained) else ("", "")
        self._value.setText(figure_text(value))
        self.setToolTip(tip(f"{figure.reason(profile)} {why}".strip()))
        if figure.typed_over:
            self._working.setText(working)
            self._typed.show_value(getattr(profile.character, figure.typed_over))
