"""Asks what a new campaign should be."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from armoury.core.bundle import game_facts
from armoury.core.campaign import Campaign
from armoury.core.errors import ArmouryError
from armoury.core.values import LONGEST_NAME
from armoury.exchange.starters import campaign_in_setting, new_campaign, sample_campaign
from armoury.systems import GAMES
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, row

CAMPAIGNS_AND_JSON = "Campaigns, character files and players’ packs (*.armoury *.json);;All files (*)"
_STARTER, _SAMPLE, _SETTING = "starter", "sample", "setting"
_STARTS = (
    ("The starter armoury", _STARTER),
    ("The sample characters", _SAMPLE),
    ("Another campaign’s armoury and house rules…", _SETTING),
)


class NewCampaignDialog(Dialog):
    def __init__(self, parent: QWidget, folder: Path, game: str) -> None:
        """`folder` is where to look for another campaign, and `game` is the one to propose."""
        super().__init__(parent, "New Campaign", "window.md")
        self._folder = folder
        self._setting: Campaign | None = None
        self.name = QLineEdit("New campaign", maxLength=LONGEST_NAME)
        self.name.selectAll()
        self.game = ChoiceField("Game", [(game_facts(each).title, each) for each in GAMES], lambda _: None)
        self.game.show_value(game)
        self.start = ChoiceField("Start with", _STARTS, self._start_with)
        self.remark = label(role="muted", wrap=True)
        go_on = button("Choose Where to Keep It…", self.accept, "primary")
        go_on.setDefault(True)
        self.name.textChanged.connect(lambda text: go_on.setEnabled(bool(text.strip())))
        foot = row(STRETCH, button("Cancel", self.reject), go_on)
        fields = (
            captioned("Name", self.name),
            captioned("Game", self.game),
            captioned("Start with", self.start),
        )
        self.lay_out(column(*fields, self.remark, STRETCH, foot, spacing=12, margins=18), 420, 310)

    def campaign(self) -> Campaign:
        system_id, name = self.game.value, self.name.text()
        if self._setting:
            return campaign_in_setting(self._setting, name)
        return (sample_campaign if self.start.value == _SAMPLE else new_campaign)(system_id, name)

    def _start_with(self, start: str) -> None:
        self.remark.clear()
        self._setting = self._choose_setting() if start == _SETTING else None
        self.game.setEnabled(not self._setting)
        if self._setting:
            self.game.show_value(self._setting.system.id)
            self.remark.setText(
                f"From {self._setting.settings.name}. Its characters and journal stay behind."
            )
        elif start == _SETTING:
            self.start.show_value(_STARTER)

    def _choose_setting(self) -> Campaign | None:
        from armoury.exchange.importing import campaign_at

        name = QFileDialog.getOpenFileName(self, "Start From", str(self._folder), CAMPAIGNS_AND_JSON)[0]
        try:
            return campaign_at(Path(name)) if name else None
        except ArmouryError as error:
            self.remark.setText(str(error))
            return None
