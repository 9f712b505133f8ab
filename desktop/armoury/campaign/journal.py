"""The journal: the user's own notes, and the lines that changes write about themselves."""

from collections.abc import Iterable, Mapping, Sequence

from armoury.core.campaign import Campaign
from armoury.core.change import Change, Edit
from armoury.core.combat.log import log_as_markdown
from armoury.core.markdown import escaped
from armoury.core.records import MOST_IN_A_JOURNAL_ENTRY, Character, JournalEntry, KeptFight, Settings
from armoury.core.values import LONGEST_NAME, LONGEST_NOTES
from armoury.core.wording import listed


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
    parts, day = [f"# {escaped(campaign.settings.name)}: journal"], None
    for entry in sorted(entries, key=lambda each: (each.day, campaign.positions[each.kind, each.id])):
        if entry.day != day:
            day = entry.day
            parts.append(f"## Day {day}")
        about = [entry.date, names_in(campaign, entry), "GM only" if entry.gm_only else ""]
        parts += [f"### {escaped(entry.name)}", f"*{escaped(' · '.join(filter(None, about)))}*"]
        parts += [escaped(entry.notes)] if entry.notes.strip() else []
        parts += [log_as_markdown(entry.fight.log, heading="####").strip()] if entry.fight else []
    return "\n\n".join(parts) + "\n"


def names_in(campaign: Campaign, entry: JournalEntry, most: int | None = None) -> str:
    return listed([campaign.label(campaign.characters[each]) for each in entry.characters], most=most)
