"""Characters who are sent back and forth, with their journals. Each side's newer changes are kept."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.history import History
from armoury.core.records import Ability, Character, JournalEntry, Record, Skill
from armoury.core.values import LONGEST_NOTES
from armoury.exchange.decisions import Whose
from armoury.exchange.parts import PartPath, Parts, parts_of, with_parts
from armoury.exchange.versions import VersionVerdict, adopted, brought_up_to_date, compared

JOURNAL = JournalEntry.kind


def sending(campaign: Campaign, characters: Iterable[Character]) -> Change:
    """Notes in their histories what is being sent. It is no edit of the user's, so it is not for undoing."""
    journals = journals_in(campaign.of(JournalEntry).values())
    histories = [
        brought_up_to_date(_history(campaign, each), _by_key(campaign, _shared_parts(each, journals)))
        for each in characters
    ]
    return Change.between("Send", campaign, campaign.with_records(histories))


def journals_in(entries: Iterable[JournalEntry]) -> dict[str, list[JournalEntry]]:
    """By character, the entries that a player may read."""
    journals: dict[str, list[JournalEntry]] = {}
    for entry in entries:
        for id_ in () if entry.gm_only else entry.characters:
            journals.setdefault(id_, []).append(entry)
    return journals


class Reunion:
    """The campaign's copy of a character, and a file's."""

    def __init__(
        self, campaign: Campaign, character: Character, mine: Parts, theirs: Parts, sent: History | None
    ) -> None:
        self.character, self.mine, self.theirs = character, mine, theirs
        known = _history(campaign, character)
        verdicts, self.history = compared(known, _by_key(campaign, mine), sent, _by_key(campaign, theirs))
        self.verdicts: dict[PartPath, VersionVerdict] = {}
        """For each part on which the two disagree."""
        for path in {**mine, **theirs}:
            key = _key(campaign, path)
            is_left_out = path[0] == JOURNAL and path not in theirs and not _has_news(key, known, sent)
            verdict = VersionVerdict(Whose.MINE) if is_left_out else verdicts[key]
            if path == ("notes",) and not verdict.newer and mine[path] != theirs[path]:
                verdict = VersionVerdict(None, _one_after_the_other(mine[path], theirs[path]))
            if mine.get(path) != theirs.get(path) or verdict.both is not None:
                self.verdicts[path] = verdict

    def changes(self, takes: Mapping[PartPath, Whose], in_conflict: Whose) -> Parts:
        """To the campaign's copy. None removes a part."""
        changes: Parts = {}
        for path, verdict in self.verdicts.items():
            take = takes.get(path) or verdict.newer or in_conflict
            if take is not Whose.MINE:
                changes[path] = verdict.both if take is Whose.BOTH else self.theirs.get(path)
        return changes | dict.fromkeys(self._doubles({**self.mine, **changes}))

    def _doubles(self, parts: Parts) -> Iterator[PartPath]:
        """Of an ability that each side added by itself, the copy with the later id, which both drop."""
        abilities = {path: each["base"] for path, each in parts.items() if path[0] == Ability.kind and each}
        only_mine = {base: path for path, base in abilities.items() if path not in self.theirs}
        for path, base in abilities.items():
            if path not in self.mine and base in only_mine:
                yield max(path, only_mine.pop(base))


class Arrivals:
    """Takes in the characters of one file. `journal` is the file's, with the campaign's ids for them."""

    def __init__(self, campaign: Campaign, journal: Iterable[JournalEntry]) -> None:
        self._campaign = campaign
        self._my_journals = journals_in(campaign.of(JournalEntry).values())
        self._their_journals = journals_in(journal)
        self._records: list[Record] = []
        self._entries: dict[str, JournalEntry] = {}

    def add(self, character: Character, sent: History | None) -> None:
        """One who is new to the campaign."""
        parts = _shared_parts(character, self._their_journals)
        blank = History(id=character.id, name=character.name)
        self._records.append(adopted(blank, sent, _by_key(self._campaign, parts)))
        for entry in self._their_journals.get(character.id, ()):
            self._take_entry(character, entry.id, parts[JOURNAL, entry.id], may_rewrite=False)

    def reunite(
        self, theirs: Character, sent: History | None, takes: Mapping[PartPath, Whose], in_conflict: Whose
    ) -> Reunion:
        mine = self._campaign.characters[theirs.id]
        parts = _shared_parts(mine, self._my_journals), _shared_parts(theirs, self._their_journals)
        reunion = Reunion(self._campaign, mine, *parts, sent)
        changes = reunion.changes(takes, in_conflict)
        for path in [each for each in changes if each[0] == JOURNAL]:
            self._take_entry(mine, path[1], changes.pop(path), may_rewrite=path in reunion.mine)
        self._records += [with_parts(mine, changes), reunion.history]
        return reunion

    def result(self) -> Campaign:
        entries = self._entries.values()
        campaign = self._campaign.with_records([*self._records, *entries])
        return campaign.without(each for each in entries if not each.characters)

    def _take_entry(
        self, character: Character, id_: str, sent: dict[str, Any] | None, *, may_rewrite: bool
    ) -> None:
        """An entry that is deleted from one character's journal stays for anyone else whom it is about."""
        old = self._entries.get(id_) or self._campaign.of(JournalEntry).get(id_)
        about = list(dict.fromkeys([*(old.characters if old else ()), character.id]))
        if not sent:
            about.remove(character.id)
        data = old.data() if old else {}
        if sent and (may_rewrite or not old):
            data |= sent
        self._entries[id_] = JournalEntry.read(
            {**data, "characters": about}, character.called(character.name)
        )


def _shared_parts(character: Character, journals: Mapping[str, Iterable[JournalEntry]]) -> Parts:
    """Each journal entry is a part of the character, whoever else it is about."""
    parts = parts_of(character)
    del parts["gm_notes",]
    for entry in journals.get(character.id, ()):
        parts[JOURNAL, entry.id] = entry.model_dump(mode="json", exclude={"characters", "fight"})
    return parts


def _one_after_the_other(mine: str, theirs: str) -> str | None:
    """My notes, and then each of their lines that mine lack."""
    known = set(mine.splitlines())
    both = "\n".join([mine, *(each for each in theirs.splitlines() if each not in known)])
    return both if mine and both != mine and len(both) <= LONGEST_NOTES else None


def _has_news(key: str, known: History, sent: History | None) -> bool:
    """Whether the file has a version of the part that the campaign has not seen."""
    versions = sent.versions.get(key, "").split() if sent else []
    return bool(versions) and versions[-1] not in known.versions.get(key, "").split()


def _history(campaign: Campaign, character: Character) -> History:
    return campaign.of(History).get(character.id) or History(id=character.id, name=character.name)


def _by_key(campaign: Campaign, parts: Parts) -> dict[str, Any]:
    return {_key(campaign, path): value for path, value in parts.items()}


def _key(campaign: Campaign, path: PartPath) -> str:
    """A skill goes by its id, since either side may rename it."""
    skills = campaign.named(Skill, path[1]) if path[0] == Skill.kind else []
    return "/".join([Skill.kind, skills[0].id] if skills else path)


def with_skill_ids(history: History, ids: Mapping[str, str]) -> History:
    """A file's history, with the campaign's id for each skill in place of the file's."""
    keys = {f"{Skill.kind}/{theirs}": f"{Skill.kind}/{ours}" for theirs, ours in ids.items()}
    return history.model_copy(
        update={"versions": {keys.get(key, key): each for key, each in history.versions.items()}}
    )
