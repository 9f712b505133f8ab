"""The journal: the user's own notes, and the lines that changes write about themselves."""

import json
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from armoury.campaign.groups import Group, Who
from armoury.core.campaign import Campaign
from armoury.core.change import Change, Edit
from armoury.core.markdown import escaped
from armoury.core.records import MOST_IN_A_JOURNAL_ENTRY, Character, JournalEntry, KeptFight, Settings
from armoury.core.unread import UnreadRecords
from armoury.core.values import LONGEST_NAME, LONGEST_NOTES
from armoury.core.wording import listed, searchable


def noted(
    campaign: Campaign,
    change: Change,
    title: str,
    characters: Sequence[Character] = (),
    notes: str = "",
    *,
    gm_only: bool | None = None,
    fight: KeptFight | None = None,
) -> Change:
    """`change`, which is yet to be made in `campaign`, with a line in the journal. Undo takes back both.

    The line has today's date, and the campaign's day after the change. Unless `gm_only` says otherwise,
    one that is about NPCs alone is for the GM only.
    """
    settings = next(
        (each.after for each in change.edits if isinstance(each.after, Settings)), campaign.settings
    )
    if gm_only is None:
        gm_only = bool(characters) and not any(each.player for each in characters)
    title = " ".join(title.split())
    if len(title) > LONGEST_NAME:
        title, notes = f"{title[: LONGEST_NAME - 1]}…", f"{title}\n{notes}".strip()
    fields = {
        "name": title,
        "notes": notes[:LONGEST_NOTES],
        "day": settings.day,
        "characters": list(dict.fromkeys(each.id for each in characters))[:MOST_IN_A_JOURNAL_ENTRY],
        "gm_only": gm_only,
        "fight": fight,
    }
    entry = JournalEntry.read(fields, "Journal entry")
    return Change(change.label, (*change.edits, Edit(entry.kind, entry.id, None, entry)))


class Filter(NamedTuple):
    about: Group = Group(Who.EVERYONE)
    search: str = ""
    """Every word must be in the title or the notes."""
    with_gm_only: bool = True

    def entries(self, campaign: Campaign, also: Container[str] = ()) -> list[JournalEntry]:
        """The latest first. Those whose ids are in `also` are listed whether or not they match."""
        everything = list(campaign.of(JournalEntry).values())
        found = everything if self.with_gm_only else [each for each in everything if not each.gm_only]
        if self.about.who is not Who.EVERYONE:
            ids = {each.id for each in self.about.listings(campaign, with_dead=True)}
            found = [each for each in found if not ids.isdisjoint(each.characters)]
        if words := searchable(self.search).split():
            texts = campaign.of_each(JournalEntry, _id_and_search_text)
            for word in words:
                texts = [each for each in texts if word in each[1]]
            ids = {id_ for id_, _ in texts}
            found = [each for each in found if each.id in ids]
        if also and len(found) < len(everything):
            matching = {each.id for each in found}
            found = [each for each in everything if each.id in matching or each.id in also]
        return sorted(found, key=attrgetter("day"))[::-1]


def _id_and_search_text(_: Campaign, entry: JournalEntry) -> tuple[str, str]:
    return entry.id, searchable(f"{entry.name} {entry.notes}")


def latest_that_may_hold(campaign: Campaign, word: str) -> Iterator[JournalEntry]:
    """The journal, latest first, less any unparsed entry whose JSON lacks this id or key."""
    entries = campaign.records[JournalEntry.kind]
    if isinstance(entries, UnreadRecords):
        candidates = entries.latest_that_may_hold(json.dumps(word, ensure_ascii=False))
    else:
        candidates = reversed(list(entries.values()))
    return (each for each in candidates if isinstance(each, JournalEntry))


def latest_about(campaign: Campaign, character_id: str, most: int) -> list[JournalEntry]:
    """The last to be written, latest first. It reads no more of a long journal than it must."""
    found = (each for each in latest_that_may_hold(campaign, character_id) if character_id in each.characters)
    return sorted(islice(found, most), key=attrgetter("day"), reverse=True)


def add_note(campaign: Campaign, characters: Sequence[Character] = ()) -> Change:
    return noted(campaign, Change("Add a note", ()), "New note", characters)


def edit(entry: JournalEntry, fields: Mapping[str, object]) -> Change:
    edited = entry.edited(fields)
    edits = (Edit(entry.kind, entry.id, entry, edited),) if edited != entry else ()
    return Change("Change a journal entry", edits)


def delete(entries: Sequence[JournalEntry]) -> Change:
    label = f"Delete {entries[0].name}" if len(entries) == 1 else f"Delete {len(entries)} journal entries"
    return Change(label, tuple(Edit(each.kind, each.id, each, None) for each in entries))


def as_markdown(campaign: Campaign, entries: Iterable[JournalEntry]) -> str:
    """Under a heading for each of the campaign's days, the earliest first."""
    from armoury.core.combat.log import log_as_markdown  # Start-up needs nothing else of fights.

    parts, day = [f"# {escaped(campaign.settings.name)}: journal"], None
    for entry in sorted(entries, key=lambda each: (each.day, campaign.positions[each.kind][each.id])):
        if entry.day != day:
            day = entry.day
            parts.append(f"## Day {day}")
        parts += [f"### {escaped(entry.name)}", f"*{escaped(about(campaign, entry))}*"]
        parts += [escaped(entry.notes)] if entry.notes.strip() else []
        parts += [log_as_markdown(entry.fight.log, heading="####").strip()] if entry.fight else []
    return "\n\n".join(parts) + "\n"


def about(campaign: Campaign, entry: JournalEntry, most_names: int | None = None) -> str:
    facts = entry.date, "GM only" if entry.gm_only else "", names_in(campaign, entry, most_names)
    return " · ".join(filter(None, facts))


def names_in(campaign: Campaign, entry: JournalEntry, most: int | None = None) -> str:
    characters = filter(None, map(campaign.characters.get, entry.characters))
    return listed(list(map(campaign.label, characters)), most=most)
