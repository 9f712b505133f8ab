"""Rolling a trait for one character or several, with the exact chance of each."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from armoury.core.combat.attempt import Thrower
from armoury.core.combat.checks import MODIFIER, Check
from armoury.core.dice import Throw
from armoury.core.errors import InputError
from armoury.core.records import Character
from armoury.core.wording import capitalised, fold, percent
from armoury.ui.document import Document
from armoury.ui.widgets.blanks import BlankForm
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import FlagField
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    column,
    frame,
    label,
    literal,
    row,
    rule,
    scrolling,
    tip,
)
from armoury.ui.zoom import px

_CHANCE_WIDTH, _DICE_WIDTH, _RESULT_WIDTH = 56, 110, 190
_LINE_HEIGHT, _MOST_IN_VIEW = 46, 8


class _Roller(QWidget):
    """One character's line."""

    def __init__(self, fighter: Any) -> None:
        super().__init__()
        self.fighter = fighter
        self.check: Check
        self._working = ElidedLabel(role="small")
        self._chance = label(role="figure")
        self._chance.setFixedWidth(px(_CHANCE_WIDTH))
        self.dice = QLineEdit(maxLength=60)
        self.dice.setAccessibleName(f"Real dice for {fighter.name}")
        self.dice.setFixedWidth(px(_DICE_WIDTH))
        self._result, self._faces = label(role="strong"), label(role="small")
        self._result.setFixedWidth(px(_RESULT_WIDTH))
        who = column(ElidedLabel(fighter.name), self._working, spacing=0)
        self.setLayout(row((who, 1), self._chance, self.dice, column(self._result, self._faces, spacing=0)))

    def show_check(self, check: Check) -> None:
        self.check = check
        working = ", ".join(filter(None, (check.origin, check.added.why())))
        self._working.setText(working)
        self._working.setToolTip(tip(working))
        self._chance.setText(percent(check.chance))
        self.dice.setPlaceholderText(check.dice.name)
        self.dice.setToolTip(tip(f"{check.dice.hint()} Leave it empty to have Armoury roll."))
        self.show_result("", "")

    def typed(self) -> Throw | None:
        text = self.dice.text().strip()
        return self.check.dice.read_result(text, self.check.added.value) if text else None

    def show_result(self, result: str, faces: str) -> None:
        self._result.setText(result)
        self._faces.setText(faces)


class RollDialog(Dialog):
    def __init__(
        self, document: Document, characters: Sequence[Character], trait: str, throw: Thrower, parent: QWidget
    ) -> None:
        super().__init__(parent, "Roll", "between-fights.md#rolling")
        self.delete_when_closed()
        campaign, rules = document.campaign, document.campaign.system.combat
        self._checks = rules.checks
        self._throw = throw
        fighters = [rules.fighter_type.fresh(campaign.profile(each.id)) for each in characters]
        self._rollers = [_Roller(each) for each in fighters]
        self._form = BlankForm([*self._checks.blanks(fighters[0], trait), MODIFIER])
        whens = {fold(when): when for each in fighters for when in each.profile.switches()}
        self._switches = {
            key: FlagField(literal(capitalised(when)), self._refresh) for key, when in whens.items()
        }
        self._problem = label(role="warning", wrap=True)
        headings = [label(text, "small") for text in ("Chance", "Real dice", "Result")]
        for heading, width in zip(headings, (_CHANCE_WIDTH, _DICE_WIDTH, _RESULT_WIDTH), strict=True):
            heading.setFixedWidth(px(width))
        roll = button("Roll", self._roll, "primary")
        roll.setDefault(True)
        self.lay_out(
            column(
                row((self._form, 1), (column(*self._switches.values(), STRETCH, spacing=4), 1), spacing=20),
                column(row(STRETCH, *headings), rule(), spacing=2),
                (scrolling(frame(column(*self._rollers, STRETCH))), 1),
                row((self._problem, 1), button("Close", self.reject), roll),
                margins=16,
            ),
            700,
            230 + _LINE_HEIGHT * min(len(characters), _MOST_IN_VIEW),
        )
        self._form.changed.connect(self._refresh)
        self._refresh()
        (self._rollers[0].dice if trait else self._form).setFocus()

    def _refresh(self, _: object = None) -> None:
        values = self._form.values()
        on_offer = {
            fold(when) for each in self._rollers for when in self._checks.switches(each.fighter, values)
        }
        for key, switch in self._switches.items():
            switch.setVisible(key in on_offer)
        switched_on = [key for key, switch in self._switches.items() if switch.isChecked()]
        for roller in self._rollers:
            roller.show_check(self._checks.check(roller.fighter, values, switched_on))

    def _roll(self) -> None:
        """No one rolls unless all the typed dice make sense."""
        typed = []
        for roller in self._rollers:
            try:
                typed.append(roller.typed())
            except InputError as error:
                self._problem.setText(str(error))
                roller.dice.setFocus()
                roller.dice.selectAll()
                return
        self._problem.clear()
        for roller, real in zip(self._rollers, typed, strict=True):
            check = roller.check
            throw = real or self._throw(check.dice)
            total = throw.total + check.added.value
            verdict = self._checks.verdict(roller.fighter, check, total)
            outcome = ", ".join(filter(None, ("Passes" if verdict.passed else "Fails", verdict.bonus)))
            roller.show_result(
                f"{outcome}: {check.added.show(total)}", f"{check.dice.name} shows {check.dice.show(throw)}"
            )
            roller.dice.clear()
