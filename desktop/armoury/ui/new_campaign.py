"""Asks what a new campaign should be."""

from PySide6.QtWidgets import QLineEdit, QWidget

from armoury.core.campaign import Campaign
from armoury.core.values import LONGEST_NAME
from armoury.exchange.starters import new_campaign, sample_campaign
from armoury.systems import GAMES, rule_system
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, row


class NewCampaignDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "New Campaign", "window.md")
        self.name = QLineEdit("New campaign", maxLength=LONGEST_NAME)
        self.name.selectAll()
        self.game = ChoiceField("Game", [(rule_system(each).title, each) for each in GAMES], lambda _: None)
        self.sample = FlagField("Start with the sample characters", lambda _: None)
        go_on = button("Choose Where to Keep It…", self.accept, "primary")
        go_on.setDefault(True)
        self.name.textChanged.connect(lambda text: go_on.setEnabled(bool(text.strip())))
        foot = row(STRETCH, button("Cancel", self.reject), go_on)
        fields = captioned("Name", self.name), captioned("Game", self.game), self.sample
        self.lay_out(column(*fields, foot, spacing=12, margins=18), 400)

    def campaign(self) -> Campaign:
        system_id, name = self.game.value, self.name.text()
        return sample_campaign(system_id, name) if self.sample.isChecked() else new_campaign(system_id, name)
