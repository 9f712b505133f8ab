"""How two versions of a record differ, part by part and in words."""

from collections.abc import Iterator
from os.path import commonprefix
from textwrap import shorten
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.records import Ability, Armour, Character, Record, Weapon
from armoury.core.wording import capitalised, listed, quoted
from armoury.exchange.decisions import Whose
from armoury.exchange.parts import SUITS, WORN, PartPath, Parts, parts_of
from armoury.exchange.round_trip import JOURNAL, Reunion
from armoury.exchange.sheets.effects import condition_text, effects_text
from armoury.exchange.versions import VersionVerdict

_ITEM_KINDS = {"weapons": Weapon.kind, SUITS: Armour.kind, "abilities": Ability.kind}
_PICTURES = ("portrait", "picture")
_GM_TITLES = {"gm_notes": "GM-only notes", "gm_only": "GM-only"}
_CONTEXT = 30
_FROM_THE_FILE = VersionVerdict(Whose.THEIRS)


class Difference(NamedTuple):
    path: PartPath
    title: str
    before: str
    after: str
    newer: Whose | None = Whose.THEIRS
    """None for a conflict."""
    both: int | str | None = None
    """What `Whose.BOTH` would give, if it can be chosen."""


def differences(was: Campaign, old: Record, now: Campaign, new: Record) -> list[Difference]:
    before, after = _Side(was, old, parts_of(old)), _Side(now, new, parts_of(new))
    paths = {**after.parts, **before.parts}
    return [
        _difference(path, before, after, _FROM_THE_FILE)
        for path in paths
        if before.parts.get(path) != after.parts.get(path)
    ]


def differences_in(campaign: Campaign, reunion: Reunion) -> list[Difference]:
    mine, theirs = (_Side(campaign, reunion.character, parts) for parts in (reunion.mine, reunion.theirs))
    return [_difference(path, mine, theirs, verdict) for path, verdict in reunion.verdicts.items()]


def contents(campaign: Campaign, record: Record) -> Iterator[Difference]:
    """The fields of a new record that are not at their defaults."""
    side = _Side(campaign, record, parts_of(record))
    for key in record.model_dump(by_alias=True, exclude_defaults=True, exclude={"id", "name"}):
        paths = [path for path in side.parts if path[0] == key and path != (SUITS, side.parts.get((WORN,)))]
        if text := "; ".join(map(side.in_a_list, paths)):
            yield Difference((key,), side.field_title(key), "", text)


def report_on(found: list[Difference], in_conflict: Whose) -> Iterator[str]:
    """What became of a returning character, other than that the file's newer changes were taken."""
    if kept := [each.title for each in found if each.newer is Whose.MINE]:
        yield f"Kept what is newer here: {listed(kept, most=8)}."
    for each in found:
        here, there = (quoted(shorten(text, 55) or "nothing") for text in (each.before, each.after))
        if each.newer is Whose.BOTH:
            yield f"{each.title} changed on both sides, and the changes add up to {each.both}."
        elif not each.newer:
            outcome = "Yours was kept" if in_conflict is Whose.MINE else "The file's was taken"
            yield f"Conflict in {each.title}: {here} here, and {there} in the file. {outcome}."


def _difference(path: PartPath, before: "_Side", after: "_Side", verdict: VersionVerdict) -> Difference:
    title = (before if path in before.parts else after).title(path)
    is_replaced = path[0] in _PICTURES and path in before.parts and path in after.parts
    here, there = before.text(path), "Another picture" if is_replaced else after.text(path)
    # Long notes usually differ near their end, which is the part to show.
    alike = len(commonprefix([here, there])) - _CONTEXT  # noqa: RUF071  These are not paths.
    if alike > _CONTEXT:
        here, there = f"…{here[alike:]}", f"…{there[alike:]}"
    return Difference(path, title, here, there, *verdict)


class _Side(NamedTuple):
    """One version's parts, and the campaign that says what their ids mean."""

    campaign: Campaign
    record: Record
    parts: Parts

    def field_title(self, key: str) -> str:
        fields = {info.alias or name: info.title for name, info in type(self.record).model_fields.items()}
        return fields.get(key) or _GM_TITLES.get(key) or _words(key).capitalize()

    def title(self, path: PartPath) -> str:
        if len(path) == 1:
            return "Armour worn" if path == (WORN,) else self.field_title(path[0])
        group = Armour.kind if path[0] == SUITS else self.field_title(path[0]).lower()
        return f"{capitalised(self._name(path))} ({group})"

    def in_a_list(self, path: PartPath) -> str:
        return f"{self._name(path)} {self.text(path)}" if self._is_keyed(path) else self.text(path)

    def text(self, path: PartPath) -> str:
        key, value = path[0], self.parts.get(path)
        if value is None:
            return ""
        if key in _PICTURES:
            return "A picture"
        if key == WORN:
            return self.text((SUITS, value))
        if key in _ITEM_KINDS:
            marks = ", ".join(filter(None, [_text(value["changes"]), "stowed" if value["stowed"] else ""]))
            return f"{self._name(path)} ({marks})" if marks else self._name(path)
        match key:
            case "gear":
                return value["name"] if value["count"] == 1 else f"{value['name']} ×{value['count']}"
            case "conditions":
                return condition_text(value)
            case "effects":
                return effects_text(value)
            case "mount" | Character.kind:
                return self._character(value)
        if key == JOURNAL:
            return f"Day {value['day']}, {value['date']}: {value['name']}\n{value['notes']}".strip()
        return _text(value)

    def _name(self, path: PartPath) -> str:
        value = self.parts[path]
        if path[0] in _ITEM_KINDS:
            entry = self.campaign.records[_ITEM_KINDS[path[0]]].get(value["base"])
            return entry.name if entry else str(value["base"])
        if self._is_keyed(path):
            return _words(path[1])
        return str(value["name"]) if isinstance(value, dict) else self.text(path)

    def _is_keyed(self, path: PartPath) -> bool:
        """Whether it is one of an object's values, such as a skill, and not a member of a list."""
        return isinstance(getattr(self.record, path[0], None), dict)

    def _character(self, id_: str) -> str:
        return self.campaign.characters[id_].name if id_ in self.campaign.characters else id_


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, dict):
        return ", ".join(
            f"{_words(key)} ({_text(each)})" if isinstance(each, dict) else f"{_words(key)} {_text(each)}"
            for key, each in value.items()
            if each != {} and key not in ("id", *_PICTURES)
        )
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return "" if value is None else str(value)


def _words(key: str) -> str:
    return key.replace("_", " ")
