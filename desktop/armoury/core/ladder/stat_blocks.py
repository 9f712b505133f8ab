"""Characters as the players of ladder games write them. Whatever is not understood goes into the notes."""

import re
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.ladder.records import Ability
from armoury.core.ladder.written_blocks import ATTRIBUTES, GEAR, NOTES, SKILLS, Block, blocks_in, heading_of
from armoury.core.ladder.written_traits import LEVEL, WrittenTrait, traits_in
from armoury.core.records import Armour, Gear, Skill, Weapon
from armoury.core.stat_text.lines import TextLine
from armoury.core.stat_text.lists import bracketed, items
from armoury.core.system import StatBlockReader
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import capitalised, fold, listed, quoted

_COMMON_ATTRIBUTES = (
    "agility", "charisma", "constitution", "damage capacity", "dexterity", "endurance", "health",
    "intelligence", "perception", "reasoning", "strength", "will", "willpower", "wisdom",
)  # fmt: skip
"""With no heading to say so, these are attributes unless the armoury has such a skill."""
_NOT_TYPED = ("id", "name", "player", "dead", "mount", "notes", "gm_notes")
_FIGURE = re.compile(r"([a-z][a-z ]{1,20}?)(?: ?[:.…=]+ ?| (?=[-+]?[0-9]))([^:]{1,40})", re.IGNORECASE)
_ANOTHER_GAMES_FIGURE = re.compile(r"[\w ]{1,30}: ?[-+]?[0-9]+|scale ?[-+]?[0-9]+", re.IGNORECASE)
_DESCRIBED = re.compile(r": | [-–—] |—")
_COUNTED = re.compile(r"(?:an? |([0-9]{1,6}) ?[x×]? )?(.+?)(?: [x×] ?([0-9]{1,6}))?", re.IGNORECASE)
_MOST_WORDS_IN_AN_ITEM = 10


def recognises(campaign: Campaign, text: str) -> bool:
    """Whether the text has such characters. A table with a column of names is a spreadsheet."""
    plain = re.sub(r"[*_]", " ", text[:100_000]).replace("\r", "\n")
    for line in plain.split("\n", 10)[:10]:
        cells = [fold(each.strip('"')) for each in re.split(r"[\t|,;]", line) if each.strip()]
        if len(cells) > 2 and "name" in cells:
            return False
    known = "|".join(map(re.escape, _known(campaign)))
    signs = (
        rf"^[^\w\n]{{0,9}}(?:{known})[^\w\n,]{{1,80}}(?:{LEVEL})\b",
        rf"^[^\w\n]{{0,9}}(?:attributes|skills)\b[^\t,;]{{0,200}}?\b(?:{LEVEL})\b",
        rf"^[^\t|,;\n]{{2,60}}?(?::|\.\.|…)[ .…]{{0,80}}(?:{LEVEL})\b[^a-z\n]{{0,12}}$",
    )
    return any(re.search(each, plain, re.IGNORECASE | re.MULTILINE) for each in signs)


def read(campaign: Campaign, text: str) -> tuple[dict[str, Any], list["WrittenCharacter"]]:
    """The content of campaign JSON, and how each of its characters was read."""
    new_abilities: dict[str, dict[str, str]] = {}
    known = _known(campaign)
    found = [WrittenCharacter(campaign, known, new_abilities, each) for each in blocks_in(text, known)]
    return {Ability.kind: list(new_abilities.values()), "characters": [each.fields for each in found]}, found


READER = StatBlockReader(recognises, read)


def _known(campaign: Campaign) -> dict[str, str]:
    """By each trait's folded name, the field that it belongs in."""
    skills = {fold(each.name): SKILLS for each in campaign.of(Skill).values()}
    own = dict.fromkeys(map(fold, campaign.attributes), ATTRIBUTES)
    return dict.fromkeys(_COMMON_ATTRIBUTES, ATTRIBUTES) | skills | own


class WrittenCharacter:
    """One block, interpreted. `remarks` say what was guessed, and what went no further than the notes."""

    def __init__(
        self,
        campaign: Campaign,
        known: dict[str, str],
        new_abilities: dict[str, dict[str, str]],
        block: Block,
    ) -> None:
        self._campaign, self._known, self._new_abilities = campaign, known, new_abilities
        self._notes: list[str] = []
        self._not_understood: list[str] = []
        self.remarks: list[str] = []
        self.name, self.line = block.name, block.line
        self.fields: dict[str, Any] = {"name": self.name, ATTRIBUTES: {}, SKILLS: {}}
        for section, text, is_one_item in _by_section(block.lines):
            if text and fold(text).strip(".") not in ("none", "-", "–", "—"):
                self._read(section, text, is_one_item=is_one_item)
        self.fields[NOTES] = "\n".join(self._notes)
        if self._not_understood:
            self.remarks.append(f"Kept only in the notes: {listed(self._not_understood, most=8)}.")

    def _read(self, section: str, text: str, *, is_one_item: bool) -> None:
        if section == NOTES:
            self._notes.append(text)
            return
        is_for_things = section not in ("", ATTRIBUTES, SKILLS)
        traits, others = traits_in(text, self._known, is_expected=section in (ATTRIBUTES, SKILLS))
        if is_for_things and not (":" in text and any(fold(each.name) in self._known for each in traits)):
            traits = []  # "Good Memory" is a gift, and a "Great Axe" is a weapon.
        for trait in traits:
            self._trait("" if is_for_things else section, trait)
        if traits or not is_for_things:
            for item in others if traits else [text]:
                if not self._figure(item):
                    self._keep(item)
        elif not self._figure(text):
            self._things(section, text, is_one_item=is_one_item)

    def _things(self, section: str, text: str, *, is_one_item: bool) -> None:
        is_described = _DESCRIBED.search(bracketed(text).head)
        for item in [text] if is_described or (is_one_item and section != GEAR) else items(text):
            if _ANOTHER_GAMES_FIGURE.fullmatch(item):
                self._keep(item)
            elif section == GEAR:
                self._possession(item)
            else:
                self._ability(section, item)

    def _trait(self, section: str, trait: WrittenTrait) -> None:
        own = {fold(each): each for each in self._campaign.attributes}
        key = ATTRIBUTES if fold(trait.name) in own and section != SKILLS else section
        key = key or self._known.get(fold(trait.name), SKILLS)
        name = own.get(fold(trait.name), capitalised(trait.name))
        is_repeated = fold(name) in map(fold, self.fields[key])
        if is_repeated or not self._takes(key, {name: trait.level}):
            self._keep(f"{name}: {trait.level}")
            return
        self.fields[key][name] = trait.level
        if key == ATTRIBUTES and fold(name) not in own:
            self.remarks.append(f"{name} is on the sheet, though it is not among this campaign's attributes.")

    def _figure(self, text: str) -> bool:
        """Whether it is, and has set, one of the sheet's own fields, as "Scale +2" does."""
        found = _FIGURE.fullmatch(text.rstrip("."))
        key = fold(found[1]).replace(" ", "_") if found else ""
        if not found or key in _NOT_TYPED or not self._takes(key, found[2]):
            return False
        self.fields[key] = found[2]
        return True

    def _takes(self, key: str, value: object) -> bool:
        character_type = self._campaign.system.character_type
        try:
            return key in character_type.model_fields and bool(
                character_type.read({"name": "A", key: value}, "")
            )
        except InputError:
            return False

    def _ability(self, category: str, text: str) -> None:
        head, details, tail = bracketed(text)
        name, *description = _DESCRIBED.split(head.rstrip("."), 1)
        if not _is_an_item(name):
            self._keep(text)
            return
        said = text[len(name) :].strip(" :-–—.") if description or details or tail else ""
        if entries := self._campaign.named(Ability, name):
            base = entries[0].id
            if said:
                self._keep(text)
        else:
            base = capitalised(name)
            self._new_abilities.setdefault(fold(name), {"name": base, "category": category, "notes": said})
            self.remarks.append(
                f"{base} is a new {category}, with no effect on any roll until you give it one."
            )
        self.fields.setdefault(Ability.kind, []).append(base)

    def _possession(self, text: str) -> None:
        head, details, tail = bracketed(text)
        head, *description = _DESCRIBED.split(head, 1)
        counted = _COUNTED.fullmatch(head)
        if not counted or not _is_an_item(name := counted[2]):
            self._keep(text)
            return
        count, fields = int(counted[1] or counted[3] or 1), self.fields
        *sizes, noun = fold(name).split()
        shields = (each for each in (*sizes, *details, "medium", True) if self._takes("shield", each))
        if noun in ("shield", "buckler"):
            fields["shield"] = (
                "small" if noun == "buckler" and self._takes("shield", "small") else next(shields)
            )
        elif weapons := self._campaign.named(Weapon, name):
            fields.setdefault(Weapon.kind, []).append(weapons[0].id)
        elif (armours := self._armours(name)) and Armour.kind not in fields:
            fields[Armour.kind] = armours[0].id
        else:
            fields.setdefault(Gear.kind, []).append({"name": capitalised(name), "count": count})
            if not self._campaign.named(Gear, name):
                self.remarks.append(f"{quoted(name)} is not in the armoury, so it is plain gear.")
            count = 1
        if details or tail or description or count != 1:
            self._keep(text)

    def _armours(self, name: str) -> list[Armour]:
        return self._campaign.named(Armour, name) or self._campaign.named(
            Armour, re.sub(r"(?i) armou?r$", "", name)
        )

    def _keep(self, text: str) -> None:
        self._notes.append(text)
        self._not_understood.append(quoted(shorten(text[:100], 32, placeholder="…")))


def _by_section(lines: Sequence[TextLine]) -> Iterator[tuple[str, str, bool]]:
    """Each line's section, its text without any heading, and whether it is one item of a bulleted list."""
    section, was_on_one_line = "", False
    for line in lines:
        heading, text = heading_of(line.text)
        is_prose = line.follows_a_gap and text.endswith(".") and not _DESCRIBED.search(text)
        is_another_field = was_on_one_line and (":" in text or line.follows_a_gap)
        if heading:
            section, was_on_one_line = heading, bool(text)
        elif (is_prose or is_another_field) and section != NOTES and not line.bullet:
            section = ""
        yield section, text, bool(line.bullet) and not heading


def _is_an_item(name: str) -> bool:
    return (
        0 < len(name.split()) <= _MOST_WORDS_IN_AN_ITEM and len(name) <= LONGEST_NAME and name.isprintable()
    )
