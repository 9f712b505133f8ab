"""Ending a fight, on one page: injuries, ammunition, conditions, loot and experience."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLayout, QLineEdit, QWidget

from armoury.campaign import aftermath, fighting, loot
from armoury.campaign.fight_session import FightSession, Watcher
from armoury.campaign.forecast import Forecast
from armoury.campaign.simulation import Plan
from armoury.core.change import Change
from armoury.core.combat import gm
from armoury.core.combat.attempt import Thrower
from armoury.core.combat.state import Fight
from armoury.core.encounter import Encounter
from armoury.core.errors import InputError
from armoury.core.records import MOST_EXPERIENCE
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import counted, dotted, listed
from armoury.ui.combat.loot_table import LootTable
from armoury.ui.combat.prompts import Questioning
from armoury.ui.document import Document
from armoury.ui.encounters.watcher import ForecastWatcher, Report
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, row, rule, scrolling, styled
from armoury.ui.zoom import px

_ENOUGH_FIGHTS = 100
_LONGEST_WAIT_MS = 4000
_TOP = Qt.AlignmentFlag.AlignTop


def end_fight(document: Document, throw: Thrower, parent: QWidget) -> bool:
    """False if the user chose to go on with it."""
    document.settle()
    session = FightSession(document, throw)
    if not (session.fight and fighting.steps(document.campaign)[1:]):
        document.apply(fighting.end(document.campaign))
        return True
    dialog = AftermathDialog(document, session, parent)
    is_ended = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return is_ended


class _Ticks(QGridLayout):
    """Lines with a tick box, a fighter's name and a few words."""

    def __init__(self) -> None:
        super().__init__()
        self.setColumnMinimumWidth(1, px(140))
        self.setColumnStretch(2, 1)
        self.setVerticalSpacing(6)
        self._lines: dict[Hashable, tuple[QCheckBox, Callable[[str], None]]] = {}

    @property
    def ticked(self) -> set[Any]:
        return {key for key, (tick, _) in self._lines.items() if tick.isChecked()}

    def show_line(self, key: Hashable, name: str, text: str, *, is_ticked: bool = True) -> None:
        if key not in self._lines:
            tick, words, line = QCheckBox(), label(wrap=True), len(self._lines)
            tick.setChecked(is_ticked)
            self.addWidget(tick, line, 0, _TOP)
            self.addWidget(ElidedLabel(name, "strong"), line, 1, _TOP)
            self.addWidget(words, line, 2, _TOP)
            self._lines[key] = tick, words.setText
        tick, set_text = self._lines[key]
        tick.setAccessibleName(f"{name}: {text}")
        set_text(text)


class AftermathDialog(Dialog):
    def __init__(self, document: Document, session: FightSession, parent: QWidget) -> None:
        super().__init__(parent, "The Aftermath", "combat.md#the-aftermath")
        self.warn_when_unsaved(document)
        self._document = document
        self._session = session
        campaign, fight = document.campaign, self._fight
        self._title = styled(
            QLineEdit(aftermath.usual_title(campaign, fight), maxLength=LONGEST_NAME), "title"
        )
        self._title.setAccessibleName("Title in the journal")
        self._title.setCursorPosition(0)
        self._outcome = label(aftermath.outcome(fight), "muted", wrap=True)
        self._outcome.setIndent(6)
        self.problem = label(role="warning", wrap=True)
        self._finish = button("Record It All", self._record, "primary")
        self._finish.setDefault(True)
        foot = row(
            button("Keep Fighting", self.reject),
            (self.problem, 1),
            button("Discard the Fight", partial(self._end, Change("Discard the fight", ()))),
            self._finish,
            margins=10,
        )
        halves = row(
            (self._sheets_half(), 6), (self._rewards_half(), 5), spacing=28, margins=(16, 10, 16, 10)
        )
        head = column(self._title, self._outcome, spacing=0, margins=(10, 8, 16, 8))
        page = frame(column(head, rule(), (scrolling(frame(halves, "paper")), 1), rule(), foot, spacing=0))
        self._questioning = Questioning(session, page)
        self.lay_out(column(self._questioning), 1160, 620)
        session.watcher = Watcher(self._refresh, self.problem.setText)
        self._refresh()
        self._start_forecast()

    @property
    def _fight(self) -> Fight[Any]:
        assert self._session.fight
        return self._session.fight

    def _sheets_half(self) -> QLayout:
        self._injuries, self._supplies, self._conditions = _Ticks(), _Ticks(), _Ticks()
        self._show_injuries()
        for fighter in aftermath.with_sheets(self._fight):
            if used := fighter.supplies_used():
                self._supplies.show_line(fighter.id, fighter.name, listed(used))
            for each in () if fighter.dead else fighter.conditions_in_force:
                effects = ", ".join(map(str, each.effects))
                text = dotted(each.name, effects, each.rounds and counted(each.rounds, "round"))
                self._conditions.show_line(
                    (fighter.id, each.id), fighter.name, text, is_ticked=not each.rounds
                )
        self._roll = button(
            "Roll the Lasting Injuries", partial(self._session.play, "Lasting injuries", gm.roll_lasting)
        )
        unhurt = (
            [] if self._injuries.count() else [label("No one with a sheet of their own was hurt.", "muted")]
        )
        return column(
            _section("Injuries", self._injuries, *unhurt, row(self._roll, STRETCH)),
            *([_section("Ammunition spent", self._supplies)] if self._supplies.count() else []),
            *([_section("Conditions that last", self._conditions)] if self._conditions.count() else []),
            STRETCH,
            label(
                "What is ticked goes on the sheets. Numbered copies never change a sheet.", "small", wrap=True
            ),
        )

    def _rewards_half(self) -> QLayout:
        campaign, party = self._document.campaign, loot.party(self._fight)
        found = loot.loot_of(campaign, self._fight) if party else []
        self._loot = LootTable(campaign, found, party)
        self._experience = NumberField(None, "Experience", 0, MOST_EXPERIENCE, lambda _: None)
        earners = label(f"each, for {listed([each.name for each in party], most=6)}", "muted", wrap=True)
        nothing = label("There is none. It comes only from foes who are down.", "muted", wrap=True)
        return column(
            *([_section("Experience", row(self._experience, (earners, 1)))] if party else []),
            *([_section("Loot", self._loot if found else nothing)] if party else []),
            STRETCH,
        )

    def _show_injuries(self) -> None:
        for fighter in aftermath.with_sheets(self._fight):
            sheet = self._document.campaign.characters[fighter.profile.character.id]
            if fighter.written_on(sheet) != sheet:
                self._injuries.show_line(
                    fighter.id,
                    fighter.name,
                    "Dead" if fighter.dead else "\n".join(fighter.aftermath()) or "Recovered",
                )

    def _refresh(self) -> None:
        harm = self._session.rules.harm
        self._show_injuries()
        self._roll.setVisible(any(map(harm.lasting_due, aftermath.with_sheets(self._fight))))
        self._questioning.refresh()
        if not self._questioning.take_keyboard():
            self._finish.setFocus()

    def _start_forecast(self) -> None:
        """The sheets are still as they were before the fight, so this is the forecast that it began with."""
        self._forecast: Forecast | None = None
        self._watcher = ForecastWatcher(self)
        self._watcher.reported.connect(self._show_forecast)
        self._waiting = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MS)
        self._waiting.timeout.connect(self._stop_waiting)
        self.finished.connect(self._watcher.close)
        self.finished.connect(self._waiting.stop)
        if encounter := self._document.campaign.of(Encounter).get(self._fight.encounter):
            self._watcher.follow(
                lambda workers: workers.forecasting(self._document.campaign, Plan(encounter))
            )

    def _show_forecast(self, report: Report) -> None:
        if report.result:
            self._forecast = report.result
        # Early estimates are not shown, since they would differ from what the GM read while planning.
        forecast = aftermath.as_forecast(self._fight, report.result) if report.done and report.result else ""
        self._outcome.setText(f"{aftermath.outcome(self._fight)} {forecast}".strip())
        if self._waiting.isActive() and not self._needs_forecast:
            self._stop_waiting()

    @property
    def _needs_forecast(self) -> bool:
        return self._watcher.running and (self._forecast is None or self._forecast.fights < _ENOUGH_FIGHTS)

    def _stop_waiting(self) -> None:
        self._waiting.stop()
        self._watcher.stop()
        self._record()

    def _record(self) -> None:
        if self._needs_forecast:
            self.problem.setText("Waiting a moment for the forecast…")
            self._waiting.start()
            return
        campaign, fight = self._document.campaign, self._fight
        decided = aftermath.Aftermath(
            self._title.text().strip() or aftermath.usual_title(campaign, fight),
            self._injuries.ticked,
            self._supplies.ticked,
            self._conditions.ticked,
            self._loot.handouts,
            self._experience.value(),
            self._forecast,
        )
        try:
            self._end(aftermath.settle(campaign, fight, decided))
        except InputError as error:
            self.problem.setText(str(error))

    def _end(self, change: Change) -> None:
        self._document.make_with_fight(change, [])
        self._document.told.emit("The fight is over. Undo brings it back.")
        self.accept()


def _section(title: str, *parts: QWidget | QLayout) -> QLayout:
    return column(label(title.upper(), "heading"), rule(), *parts, spacing=6, margins=(0, 0, 0, 8))
