"""What the very first start offers: a game, and a way in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from armoury.campaign import editing
from armoury.core.bundle import game_facts
from armoury.core.campaign import Campaign
from armoury.core.records import Character
from armoury.exchange.starters import new_campaign
from armoury.systems import GAMES
from armoury.ui.files import Files
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.layout import STRETCH, button, column, label, row, rule
from armoury.ui.workspace import Workspace


class WelcomeDialog(Dialog):
    """It stays open until a campaign does, so that cancelling a choice of file comes back here."""

    def __init__(self, window: QWidget, files: Files, workspace: Callable[[], Workspace]) -> None:
        super().__init__(window, "Welcome to Armoury", "tour.md")
        self.delete_when_closed()
        self._files = files
        self._workspace = workspace
        self._about = label(role="muted", wrap=True)
        games = QButtonGroup(self)
        for game in GAMES:
            option = button(game_facts(game).title, lambda: None, "option")
            option.setCheckable(True)
            option.setChecked(game == workspace().document.campaign.system.id)
            option.toggled.connect(partial(self._choose, game))
            games.addButton(option)
        self._choose(workspace().document.campaign.system.id)

        ways = QGridLayout()
        ways.setSpacing(12)
        ways.setColumnStretch(1, 1)
        for line, (title, outcome, go) in enumerate(
            (
                ("Keep a Character Sheet", "A blank sheet, in a file of your own.", self._keep_a_sheet),
                (
                    "Prepare a Fight",
                    "A sample to change, forecast and play. File > New starts your own campaign.",
                    self._prepare_a_fight,
                ),
                ("Print a Deck of Cards", "The sample's characters, weapons and armour.", self._print_a_deck),
            )
        ):
            ways.addWidget(button(title, go, "primary"), line, 0)
            ways.addWidget(label(outcome, wrap=True), line, 1)
        layout = column(
            column(label("Which game?", "figure"), row(*games.buttons(), spacing=6), self._about),
            column(label("What would you like to do?", "figure"), ways),
            rule(),
            row(button("Open a File…", self._open), STRETCH, button("Just Look Around", self._open_sample)),
            spacing=16,
            margins=22,
        )
        self.lay_out(layout, 560)

    def _choose(self, game: str, is_chosen: bool = True) -> None:
        if is_chosen:
            self._game = game
            self._about.setText(game_facts(game).about)

    def _keep_a_sheet(self) -> None:
        def with_a_blank_sheet(name: str) -> Campaign:
            campaign = new_campaign(self._game, name)
            return editing.add(campaign, Character.kind, {"player": True}).applied_to(campaign)

        if self._files.create_named("Choose Where to Keep Your Sheet", "My characters", with_a_blank_sheet):
            self.accept()
            self._workspace().show_page("Characters")
            self._workspace().characters.subject.naming.emit()

    def _prepare_a_fight(self) -> None:
        if self._open_sample():
            self._workspace().show_page("Encounters")

    def _print_a_deck(self) -> None:
        if self._open_sample():
            self._workspace().open_print_dialog(kinds=("cards", "weapons"))

    def _open_sample(self) -> bool:
        is_open = self._files.open_sample(self._game)
        if is_open:
            self.accept()
        return is_open

    def _open(self) -> None:
        if self._files.choose_and_open():
            self.accept()
