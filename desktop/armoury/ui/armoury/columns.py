"""How entries read in a table, and in a line of a list."""

from collections.abc import Callable
from typing import Any, NamedTuple

from armoury.core.records import Entry
from armoury.core.values import Word
from armoury.core.wording import name_order, signed
from armoury.ui.widgets.forms import declared


class Column(NamedTuple):
    title: str
    text: Callable[[Any], str]
    order: Callable[[Any], Any] | None = None
    """What to sort by, if not the text."""


def declared_columns(entry_type: type[Entry], *leaving_out: str) -> list[Column]:
    """A column for each declared field between name and notes, with the flags gathered in one."""
    names = {info.alias or name: name for name, info in entry_type.model_fields.items()}
    fields = [field for field in declared(entry_type) if field.key not in ("name", "notes", *leaving_out)]
    columns = [_column(field.title, names[field.key]) for field in fields if not field.is_flag]
    if flags := {names[field.key]: field.title for field in fields if field.is_flag}:
        columns.append(
            Column(
                "Kind",
                lambda entry: ", ".join(title for name, title in flags.items() if getattr(entry, name)),
            )
        )
    return columns


def _column(title: str, attribute: str) -> Column:
    def text(entry: Entry) -> str:
        value = getattr(entry, attribute)
        if isinstance(value, int):
            return (signed(value) if value else "") if attribute.endswith("bonus") else str(value)
        if isinstance(value, tuple):
            return ", ".join(value)
        return value.label if isinstance(value, Word) else str(value or "")

    def order(entry: Entry) -> object:
        value = getattr(entry, attribute)
        return (
            value.step
            if isinstance(value, Word)
            else value
            if isinstance(value, int)
            else name_order(text(entry))
        )

    return Column(title, text, order)
