"""Asking for a count."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.layout import STRETCH, button, column, label, row


class HowMany(Dialog):
    """Opens itself, and hands the count to `on_answer` unless it is cancelled."""

    def __init__(
        self,
        parent: QWidget,
        verb: str,
        question: str,
        on_answer: Callable[[int], object],
        *,
        usual: int,
        most: int,
        outcome: Callable[[int], str] = lambda _: "",
    ) -> None:
        super().__init__(parent.window(), verb, "window.md#money-and-gear")
        self.delete_when_closed()
        remark = label(outcome(usual), "muted", wrap=True)
        count = NumberField(None, "How many", 1, most, lambda number: remark.setText(outcome(number)))
        count.show_value(usual)
        confirm = button(verb, self.accept, "primary")
        buttons = row(STRETCH, button("Cancel", self.reject), confirm)
        self.lay_out(
            column(
                label(f"{question} Up to {most:,}.", wrap=True),
                row(count, (remark, 1)),
                buttons,
                spacing=12,
                margins=16,
            ),
            380,
        )
        confirm.setDefault(True)
        self.accepted.connect(lambda: on_answer(count.value()))
        count.setFocus()
        count.selectAll()
        self.open()
