"""How many of these make the fight as hard as wanted?"""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from armoury.campaign import planning
from armoury.campaign.balance import Balance, balancing, rank_and_file
from armoury.campaign.forecast import Forecast, Verdict
from armoury.campaign.simulation import Plan
from armoury.core.encounter import Member
from armoury.core.wording import counted, listed
from armoury.ui.document import Document
from armoury.ui.encounters.charts import Bar, Bars, verdict_colour
from armoury.ui.encounters.watcher import ForecastWatcher, Report
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField
from armoury.ui.widgets.layout import STRETCH, button, column, frame, label, literal, row, scrolling
from armoury.ui.widgets.rows import Rows

_FIGHTS_AT_EACH_SIZE = 300
_LONGEST_TICK_BOX = 28
_MOST_NAMES = 6


class BalanceDialog(Dialog):
    def __init__(self, document: Document, plan: Plan, side: int, place: int | None, parent: QWidget) -> None:
        """It starts with one member ticked or, without a `place`, with the side's rank and file."""
        super().__init__(parent, "Balance", "encounters.md#balance")
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self._document = document
        self._plan = plan._replace(fights=_FIGHTS_AT_EACH_SIZE)
        self._size = 0
        self._watcher = ForecastWatcher(self)
        sides = [(each.name, number) for number, each in enumerate(plan.encounter.sides)]
        self._side = ChoiceField("Side to change", sides, self._show_side).shrinkable()
        self._side.show_value(side)
        self._verdict = ChoiceField("Verdict", [(each.label, each) for each in Verdict], self._search)
        self._verdict.show_value(Verdict.HARD)
        self._members = Rows(lambda _: FlagField("", self._search), "No one is on this side.")
        self._tried, self.answer = Bars("Sizes tried", 22, label_width=90), label(role="strong", wrap=True)
        self._detail = label(role="muted", wrap=True)
        self._use = button("Use That Many", self.accept, "primary")
        ticks = column(
            label("WHOSE NUMBER MAY CHANGE", "heading"), scrolling(frame(column(self._members, STRETCH)))
        )
        sizes = column(label("DANGER AT EACH SIZE", "heading"), self._tried, STRETCH)
        self._method = label(role="small")
        self.lay_out(
            column(
                row(
                    label("Make the fight"), self._verdict, label("by adding to or thinning"), (self._side, 1)
                ),
                (row((ticks, 2), (sizes, 3), spacing=16), 1),
                self.answer,
                self._detail,
                row((self._method, 1), button("Cancel", self.reject), self._use),
                spacing=10,
                margins=16,
            ),
            640,
            420,
        )
        self._watcher.reported.connect(self._show_report)
        self._show_side(side, place)

    @property
    def _balance(self) -> Balance:
        ticked = (place for place, box in enumerate(self._members.rows.values()) if box.isChecked())
        return Balance(self._side.value, tuple(ticked), self._verdict.value)

    def done(self, result: int) -> None:
        self._watcher.close()
        if result == QDialog.DialogCode.Accepted:
            document, resize = self._document, partial(self._balance.resized, size=self._size)
            document.attempt(
                lambda: document.make(planning.replan(document.campaign, self._plan.encounter, resize))
            )
        super().done(result)

    def _show_side(self, side: int, only: int | None = None) -> None:
        encounter = self._plan.encounter
        members = encounter.sides[side].members
        ticked = rank_and_file(self._document.campaign, encounter, side) if only is None else (only,)
        for place, box in enumerate(self._members.keep_count(len(members))):
            name = self._named(members[place])
            box.setAccessibleName(name)
            box.setText(literal(name if len(name) <= _LONGEST_TICK_BOX else f"{name[:_LONGEST_TICK_BOX]}…"))
            box.show_value(place in ticked)
        self._search()

    def _named(self, member: Member) -> str:
        campaign = self._document.campaign
        name = campaign.label(campaign.characters[member.character])
        return f"{member.count} × {name}" if member.count > 1 else name

    def _search(self, _: object = None) -> None:
        self._use.setEnabled(False)
        self._tried.show_bars([])
        self._detail.clear()
        self._method.clear()
        campaign, balance = self._document.campaign, self._balance
        if balance.places:
            self.answer.setText("Trying sizes…")
            self._watcher.follow(
                lambda workers: balancing(self._plan, balance, partial(workers.forecasting, campaign))
            )
        else:
            self._watcher.stop()
            self.answer.setText("Tick those whose number may change.")

    def _show_report(self, report: Report) -> None:
        if report.problem:
            self.answer.setText(report.problem)
            return
        tried, nearest = report.result
        now = self._balance.size(self._plan.encounter)
        self._tried.show_bars(
            [
                Bar(
                    f"{size} (now)" if size == now else str(size),
                    each.danger,
                    each.verdict.label,
                    partial(verdict_colour, each.verdict),
                )
                for size, each in sorted(tried.items())
            ]
        )
        if nearest is not None:
            self._show_answer(nearest, tried[nearest], is_final=report.done)

    def _show_answer(self, size: int, forecast: Forecast, *, is_final: bool) -> None:
        balance, encounter, self._size = self._balance, self._plan.encounter, size
        wanted, found = balance.wanted.label.lower(), forecast.verdict.label.lower()
        fights = counted(forecast.fights, "fight")
        self._method.setText(
            f"From {fights}{'' if is_final else ' so far'}, with {self._plan.tactics} tactics."
        )
        if found == wanted:
            self.answer.setText(f"With {size or 'none'} of them, the fight is {wanted}.")
        else:
            self.answer.setText(
                f"No number of them makes the fight {wanted}. The nearest is {size or 'none'}, "
                f"which makes it {found}. Try ticking others, or another verdict."
            )
        side = balance.resized(encounter, size).sides[balance.side]
        members = listed([self._named(each) for each in side.members], most=_MOST_NAMES)
        fighters = counted(sum(each.count for each in side.members), "fighter")
        self._detail.setText(f"{side.name} would have {fighters}: {members}. {forecast.cost_in_words()}")
        self._use.setEnabled(True)
        self._use.setDefault(True)
