"""How entries read in a table."""

from operator import attrgetter

from armoury.core.catalogue import EntryColumn, EntryLayout
from armoury.core.records import Entry, Goods
from armoury.core.values import Word
from armoury.core.wording import name_order, signed
from armoury.ui.widgets.forms import USUAL, Declared, declared

_NOT_BETWEEN = ("name", "notes", "price", "ammunition")
_PRICE = EntryColumn("Price", lambda entry: f"{entry.price:,}" if entry.price else "", attrgetter("price"))


def columns_for(entry_type: type[Entry], layout: EntryLayout) -> list[EntryColumn]:
    """Those between name and notes, with the flags gathered in one, and then any price."""
    names = {info.alias or name: name for name, info in entry_type.model_fields.items()}
    fields = {field.key: field for field in declared(entry_type) if field.key not in _NOT_BETWEEN}
    columns, flags = [], {}
    for wanted in layout.columns or fields:
        if isinstance(wanted, EntryColumn):
            columns.append(wanted)
        elif (field := fields[wanted]).is_flag:
            flags[names[wanted]] = field.title
        elif field.by_word:
            columns += [_word_column(field.title, names[wanted], word) for word in field.by_word[0]]
        else:
            columns.append(_column(field, names[wanted]))

    def ticked(entry: Entry) -> str:
        return ", ".join(title for name, title in flags.items() if getattr(entry, name))

    kinds = [EntryColumn("Kind", ticked)] if flags else []
    return [*columns, *kinds, *([_PRICE] if issubclass(entry_type, Goods) else [])]


def _word_column(title: str, attribute: str, word: Word) -> EntryColumn:
    def number(entry: Entry) -> int:
        return int(getattr(entry, attribute).get(word, 0))

    return EntryColumn(f"{title} {word.label}", lambda entry: signed(number(entry)), number)


def _column(field: Declared, attribute: str) -> EntryColumn:
    def text(entry: Entry) -> str:
        value = getattr(entry, attribute)
        if isinstance(value, int):
            return (signed(value) if value else "") if attribute.endswith("bonus") else str(value)
        if field.limits:
            return USUAL
        if isinstance(value, tuple):
            return ", ".join(map(str, value))
        return value.label if isinstance(value, Word) else str(value or "")

    def order(entry: Entry) -> tuple[int, object]:
        """Entries that leave the field out come first."""
        value = getattr(entry, attribute)
        if isinstance(value, Word):
            return 1, value.step
        if value is None:
            return 0, 0
        return 1, value if isinstance(value, int) else name_order(text(entry))

    return EntryColumn(field.title, text, order)
