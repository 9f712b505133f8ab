"""Taking one kind of record from a JSON document."""

from collections.abc import Iterator
from dataclasses import replace

from armoury.core.campaign import Campaign
from armoury.core.history import History
from armoury.core.records import Character, Entry, JournalEntry
from armoury.core.wording import fold, listed
from armoury.exchange.json_document import ImportDocument, record_kinds


def only(kind: str, document: ImportDocument, campaign: Campaign) -> ImportDocument:
    """The rows of that kind, and those entries that they mention and the campaign lacks."""
    if document.system is not campaign.system:
        return document  # For the merge to refuse.
    wanted = [kind, "scope"]
    if kind == Character.kind and "scope" in document.content:
        wanted += [JournalEntry.kind, History.kind]
    content = {key: value for key, value in document.content.items() if key in wanted}
    mentioned = set(_words_in(content.get(kind, [])))
    for entry_type in reversed(document.system.entry_types):  # An entry refers only to earlier kinds.
        if entry_type.kind != kind:
            rows = document.content.get(entry_type.kind, [])
            needed = [each for each in rows if _is_needed(campaign, entry_type, each, mentioned)]
            content[entry_type.kind] = needed
            mentioned.update(_words_in(needed))
    others = [
        each
        for each in record_kinds(document.system)
        if each not in (*wanted, History.kind) and document.content.get(each)
    ]
    remark = f"Only its {kind} and what they need were taken, not its other {listed(others, 'or')}."
    return replace(
        document, content=content, remarks=(*document.remarks, remark) if others else document.remarks
    )


def _is_needed(campaign: Campaign, entry_type: type[Entry], row: object, mentioned: set[str]) -> bool:
    if not isinstance(row, dict):
        return False
    id_, name = str(row.get("id") or ""), str(row.get("name"))
    if id_ and fold(id_) in mentioned:
        return id_ not in campaign.of(entry_type)
    return fold(name) in mentioned and not campaign.named(entry_type, name)


def _words_in(value: object) -> Iterator[str]:
    """Every text and key, since a character's skills are keys."""
    if isinstance(value, str):
        yield fold(value)
    elif isinstance(value, dict | list):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _words_in(each)
