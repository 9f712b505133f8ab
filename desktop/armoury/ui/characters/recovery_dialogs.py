"""Damage, healing and rest. Each dialog shows what would happen, and changes nothing until it is accepted."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from armoury.campaign import recovery
from armoury.campaign.editing import naming
from armoury.campaign.groups import Who
from armoury.campaign.recovery import MOST_DAYS, Proposal, Roller
from armoury.core.combat.attempt import Thrower
from armoury.core.dice import Throw
from armoury.core.errors import InputError
from armoury.core.records import Character, LogLine
from armoury.core.source import Roll
from armoury.core.wording import listed, percent
from armoury.ui.document import Document
from armoury.ui.widgets.blanks import BlankForm
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField
from armoury.ui.widgets.fight_log import Log
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import STRETCH, Part, button, captioned, column, label, row

_TOPIC = "between-fights.md#damage-healing-and-rest"
_MOST_LINES = 500


class _UnrolledError(Exception):
    """The outcome depends on dice that have not been rolled."""


class _ProposalDialog(Dialog):
    """Without dice, the outcome follows the fields. With dice, it waits for Roll."""

    def __init__(self, document: Document, title: str, throw: Thrower, parent: QWidget) -> None:
        super().__init__(parent, title, _TOPIC)
        self.delete_when_closed()
        self.warn_when_unsaved(document)
        self.document = document
        self._throw = throw
        self._proposal: Proposal | None = None
        self.log = Log()
        self._real_dice = FlagField("Real dice", lambda _: None)
        self._go = button("", self._roll_or_accept, "primary")
        self._go.setDefault(True)

    def propose(self, roller: Roller) -> Proposal:
        raise NotImplementedError

    def remarks(self) -> list[str]:
        """What to say above the outcome."""
        return []

    def arrange(self, *fields: Part) -> None:
        foot = row(self._real_dice, STRETCH, button("Cancel", self.reject), self._go)
        self.lay_out(column(*fields, (self.log, 1), foot, margins=16), 560, 400)
        self.refresh()

    def refresh(self, _: object = None) -> None:
        self._work_out(_refuse_to_roll)

    def _work_out(self, roller: Roller) -> None:
        self._proposal, needs_dice = None, False
        lines = [LogLine(text=each, style="note") for each in self.remarks()]
        try:
            self._proposal = self.propose(roller)
            lines += self._proposal.log[:_MOST_LINES] or [LogLine(text="No one's injuries change.")]
            if self._proposal.log[_MOST_LINES:]:
                lines.append(LogLine(text="The journal will have the rest.", style="aside"))
        except _UnrolledError:
            needs_dice = True
            lines.append(LogLine(text="There are dice to roll. You will see the result before it counts."))
        except InputError as error:
            lines.append(LogLine(text=str(error), style="note"))
        self.log.show_steps([lines])
        self._real_dice.setVisible(needs_dice)
        self._go.setText("Roll" if needs_dice else "Accept")
        self._go.setEnabled(needs_dice or self._proposal is not None)

    def _roll_or_accept(self) -> None:
        if not self._proposal:
            self._work_out(self._roll)
            return
        change = self.document.make(self._proposal.change)
        self.document.told.emit(f"{change.label}: done." if change.edits else "Nothing changed.")
        self.accept()

    def _roll(self, roll: Roll) -> Throw:
        if not self._real_dice.isChecked():
            return self._throw(roll.dice)
        dialog = _DiceDialog(roll, self)
        is_answered = dialog.exec()
        dialog.deleteLater()
        if not is_answered:
            raise _UnrolledError
        return dialog.throw or self._throw(roll.dice)


def _refuse_to_roll(_: Roll) -> Throw:
    raise _UnrolledError


class _DiceDialog(Dialog):
    def __init__(self, roll: Roll, parent: QWidget) -> None:
        super().__init__(parent, f"Roll {roll.dice.name}", _TOPIC)
        self._roll = roll
        self.throw: Throw | None = None
        self._dice = QLineEdit(placeholderText="Leave empty to have Armoury roll", maxLength=60)
        self._hint = label(roll.dice.hint(), "muted", wrap=True)
        ok = button("OK", self.accept, "primary")
        ok.setDefault(True)
        purpose = label(roll.purpose, "strong", wrap=True)
        foot = row(STRETCH, button("Cancel", self.reject), ok)
        self.lay_out(
            column(purpose, captioned(roll.dice.name, self._dice), self._hint, foot, margins=16), 420
        )
        self._dice.setFocus()

    def accept(self) -> None:
        text = self._dice.text().strip()
        try:
            self.throw = self._roll.dice.read_result(text, self._roll.modifier) if text else None
        except InputError as error:
            self._hint.setText(str(error))
            self._dice.selectAll()
        else:
            super().accept()


class DamageDialog(_ProposalDialog):
    def __init__(
        self, document: Document, characters: Sequence[Character], throw: Thrower, parent: QWidget
    ) -> None:
        super().__init__(document, f"Damage to {naming(characters)}", throw, parent)
        self._characters = characters
        self._form = BlankForm(
            document.campaign.system.combat.harm.damage_blanks(
                recovery.as_a_fighter(document.campaign, characters[0])
            )
        )
        self._form.changed.connect(self.refresh)
        self.arrange(self._form)
        self._form.start_typing()

    def propose(self, roller: Roller) -> Proposal:
        return recovery.damage(self.document.campaign, self._characters, self._form.values(), roller)


class HealDialog(_ProposalDialog):
    def __init__(
        self, document: Document, characters: Sequence[Character], throw: Thrower, parent: QWidget
    ) -> None:
        super().__init__(document, f"Heal {naming(characters)}", throw, parent)
        self._characters = characters
        harm = document.campaign.system.combat.harm
        healers = [
            (f"A healer's roll: {document.campaign.label(each)}, {percent(chance)}", each)
            for each, chance in recovery.healers(document.campaign, characters[0])
        ]
        self._way = ChoiceField("By", [("A set amount", None), *healers], self.refresh).shrinkable()
        self._form = BlankForm(harm.healing_blanks(recovery.as_a_fighter(document.campaign, characters[0])))
        self._form.changed.connect(self.refresh)
        self.arrange(captioned("By", self._way), self._form)
        self._form.start_typing()

    def propose(self, roller: Roller) -> Proposal:
        if healer := self._way.value:
            return recovery.tend(self.document.campaign, healer, self._characters, roller)
        return recovery.heal(self.document.campaign, self._characters, self._form.values(), roller)

    def remarks(self) -> list[str]:
        tended = [each.name for each in self._characters if each.tended and self._way.value]
        return (
            [f"A healer has already rolled for these injuries: {listed(tended, most=4)}."] if tended else []
        )

    def refresh(self, _: object = None) -> None:
        self._form.setVisible(not self._way.value)
        super().refresh()


class LastingInjuryDialog(_ProposalDialog):
    def __init__(
        self, document: Document, characters: Sequence[Character], throw: Thrower, parent: QWidget
    ) -> None:
        super().__init__(document, f"Lasting Injuries for {naming(characters)}", throw, parent)
        self._characters = characters
        self.arrange()

    def propose(self, roller: Roller) -> Proposal:
        return recovery.roll_lasting(self.document.campaign, self._characters, roller)


class RestDialog(_ProposalDialog):
    def __init__(self, document: Document, throw: Thrower, parent: QWidget) -> None:
        super().__init__(document, "Let Days Pass", throw, parent)
        self._days = NumberField(None, "Days", 1, MOST_DAYS, self.refresh)
        self._who = GroupChoice(document, "Who rests", (Who.EVERYONE, Who.PLAYERS, Who.NPCS, Who.CHOSEN))
        self._who.changed.connect(self.refresh)
        self._until = label(role="muted")
        self.arrange(row(captioned("Days", self._days), (captioned("Who rests", self._who), 1)), self._until)
        self._days.setFocus()
        self._days.selectAll()

    def propose(self, roller: Roller) -> Proposal:
        campaign = self.document.campaign
        return recovery.rest(campaign, self._who.chosen.members(campaign), self._days.value(), roller)

    def refresh(self, _: object = None) -> None:
        today = self.document.campaign.settings.day
        self._until.setText(f"From day {today:,} to day {today + self._days.value():,}.")
        super().refresh()
