"""Savage Worlds stat blocks as Primal Dawn NPCs. Whatever has no place on the sheet goes into the notes."""

import re
from textwrap import shorten
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.records import Body
from armoury.core.stat_text.blocks import Block, blocks_in
from armoury.core.stat_text.dice import has_attribute_dice
from armoury.core.stat_text.fields import Field, Labels
from armoury.core.stat_text.lines import is_symbol
from armoury.core.stat_text.lists import bracketed, items, sentences
from armoury.core.system import StatBlockReader
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import fold, listed, quoted
from armoury.systems.primal_dawn.fighter import USUAL_MOVE
from armoury.systems.primal_dawn.notation import Trait
from armoury.systems.primal_dawn.records import ARMED_MELEE, ATTRIBUTES, Armour, Role, Weapon
from armoury.systems.primal_dawn.stat_block_body import sign_of_four_legs
from armoury.systems.primal_dawn.stat_block_gear import ArmouryLookup, Possession
from armoury.systems.primal_dawn.stat_block_items import WrittenItem, items_in
from armoury.systems.primal_dawn.stat_block_traits import WrittenTrait, traits_in

_ONLY_NOTED = (
    "Edges", "Hindrances", "Powers", "Power Points", "Treasure", "Languages", "Bennies", "Advances",
)  # fmt: skip
_GEAR_OR_ABILITY = ("Weapons", "Weapon", "Attacks", "Armor", "Armour")
_LABELS = Labels(
    {
        "Attributes": (),
        "Skills": (),
        "Gear": ("Equipment", "Possessions", *_GEAR_OR_ABILITY),
        "Special Abilities": ("Special Ability", "Abilities"),
        **dict.fromkeys(("Pace", "Parry", "Toughness", "Charisma", *_ONLY_NOTED), ()),
    },
    opening="Attributes",
    unlabelled_opening=r"agility:? d[0-9]+\S* smarts:? d[0-9]",
    figures=("Pace", "Parry", "Toughness", "Charisma"),
    headed=("Special Abilities",),
    also_headings=_GEAR_OR_ABILITY,
    ranks=("Wild Card", "Wildcard", "WC", "Extra"),
)
_SAVAGE_ATTRIBUTES = {
    "Agility": "Agility", "Smarts": "Smarts", "Spirit": "Will", "Strength": "Strength", "Vigor": "Vigor",
}  # fmt: skip
_ATTRIBUTES = {
    **{fold(each): each for each in ATTRIBUTES},
    **{
        fold(spelling): ours
        for theirs, ours in _SAVAGE_ATTRIBUTES.items()
        for spelling in (theirs, theirs[:3])
    },
    "vigour": "Vigor",
}
_ROLES = {"fighting": (Role.UNARMED, *ARMED_MELEE), "shooting": (Role.RANGED,), "throwing": (Role.RANGED,)}
_FIGURE = re.compile(r"([0-9]{1,3})\b(?: ?\( ?\+?([0-9]{1,3}) ?\))?")
_ABILITY = re.compile(r"([^:(]{1,60}?)(?::| \(| [-–—] |\. ) ?(.+)")
_ANY_FIGURE = re.compile(r"\b[0-9]?d[0-9]|\+[0-9]")
_NONE = ("-", "–", "—", "none", "n/a")
_USUAL_PACE = 6

WILD_CARD = "Wild Card"
_WILD_CARD_WORDS = re.compile(
    r"[(\[] ?(?:wild ?card|wc) ?[)\]]|^(?:wild ?card|wc)\b[-–—: ]+|[-–—:, ]+(?:wild ?card|wc)$", re.I
)
_WILD_CARD_NOTE = re.compile(r"\W*wild ?card\b(?:\W*$|\W? ?[-–—:;,.)](?! ?(?:no|false)\b))", re.IGNORECASE)
_WILD_CARD_PICTURES = "🃏💀🌟"
"""Any other picture from the emoji is taken for an illustration."""


def read(campaign: Campaign, text: str) -> tuple[dict[str, Any], list["Npc"]]:
    """The content of campaign JSON, and how each of its characters was read."""
    armoury = ArmouryLookup(campaign)
    npcs = [Npc(block, armoury) for block in blocks_in(text, _LABELS)]
    entries = {kind: armoury.new_entries(kind) for kind in (Weapon.kind, Armour.kind)}
    return {**entries, "characters": [each.fields(campaign) for each in npcs]}, npcs


READER = StatBlockReader(lambda _, text: has_attribute_dice(text), read)


class Npc:
    """One block, interpreted. `remarks` say what was guessed, and what went no further than the notes."""

    def __init__(self, block: Block, armoury: ArmouryLookup) -> None:
        self.line = block.line
        self.remarks = list(block.remarks)
        self._armoury = armoury
        self._is_wild_card = False
        self._notes: list[str] = []
        self._only_noted: dict[str, None] = {}
        self._attributes: dict[str, Trait] = {}
        self._skills: dict[str, Trait] = {}
        self._figures: dict[str, int] = {}
        self._carried: dict[str, list[dict[str, Any]]] = {Weapon.kind: [], Armour.kind: []}
        self._gear: list[dict[str, Any]] = []
        self._has_shield = False
        self._has_gear = self._has_natural_weapon = False
        self._has_skills_field = any(each.label == "Skills" for each in block.fields)
        self.name = self._unmarked(block.symbol, block.name)
        for field in block.fields:
            self._read(field)
        self._is_quadruped = self._has_four_legs(block)
        self._remark_on_the_whole()

    def fields(self, campaign: Campaign) -> dict[str, Any]:
        """As campaign JSON gives a character."""
        armour = self._carried[Armour.kind]
        fields: dict[str, Any] = {
            "name": self.name,
            "attributes": {name: str(die) for name, die in self._attributes.items()},
            "skills": {name: str(die) for name, die in self._skills.items()},
            **self._figures,
            "weapons": self._carried[Weapon.kind],
            "armour": armour[0] if armour else None,
            "spare_armour": armour[1:],
            "shield": self._has_shield,
            "gear": self._gear,
            "notes": "\n".join(self._notes),
        }
        if self._is_quadruped:
            fields["body"] = Body.QUADRUPED.value
        if self._is_wild_card:
            namesakes = campaign.named(campaign.system.character_type, self.name)
            fields["tags"] = [*(namesakes[0].tags if len(namesakes) == 1 else ()), WILD_CARD]
        return fields

    def _unmarked(self, symbol: str, name: str) -> str:
        """The name without its Wild Card mark. Each publisher has a symbol of its own for that."""
        symbols = symbol + "".join(filter(is_symbol, name))
        name, words = _WILD_CARD_WORDS.subn(
            " ", "".join(each for each in name if not is_symbol(each)).strip()
        )
        is_marked = any(each < "\U0001f300" or each in _WILD_CARD_PICTURES for each in symbols)
        self._is_wild_card = is_marked or bool(words)
        if is_marked and not words:
            self.remarks.append("The symbol beside the name was taken to mean Wild Card.")
        return " ".join(name.replace("()", "").replace("[]", "").split())

    def _read(self, field: Field) -> None:
        label, entries = field.label, [each for each in field.entries if fold(each).rstrip(".") not in _NONE]
        if label in ("", "Special Abilities") and any(map(_WILD_CARD_NOTE.match, entries)):
            self._is_wild_card = True
        if not entries:
            return
        if label in ("Attributes", "Skills", "Gear"):
            for entry in entries:
                self._list(label, entry)
        elif label == "Special Abilities":
            for entry in entries:
                self._ability(entry)
        elif label in ("Parry", "Toughness"):
            self._figure(label, " ".join(entries))
        elif label == "Pace":
            self._pace("; ".join(entries))
        elif label:
            self._keep(label, f"{label}: {'; '.join(entries)}")
        elif self._attributes:
            self._keep(_first_words(entries[0]), "\n".join(entries))
        else:
            self._notes += entries  # The description, which belongs there.

    def _has_four_legs(self, block: Block) -> bool:
        sign = sign_of_four_legs(
            self.name,
            "\n".join(entry for field in block.fields for entry in field.entries),
            has_gear=self._has_gear,
            has_natural_weapon=self._has_natural_weapon,
        )
        if sign:
            self.remarks.append(f"Read as a quadruped, since {sign}.")
        return bool(sign)

    def _remark_on_the_whole(self) -> None:
        missing = [theirs for theirs, ours in _SAVAGE_ATTRIBUTES.items() if ours not in self._attributes]
        missing += [each for each in ("Parry", "Toughness") if each.lower() not in self._figures]
        if missing:
            self.remarks.append(f"No {listed(missing, 'or')} was found, so the sheet's own figure stands.")
        if len(self._carried[Armour.kind]) > 1:
            self.remarks.append("Only the first armour is worn. The rest is carried as spare.")
        if self._only_noted:
            self.remarks.append(f"Kept only in the notes: {listed(list(self._only_noted), most=8)}.")

    def _keep(self, subject: str, note: str) -> None:
        self._notes.append(note)
        self._only_noted[subject if len(subject) <= 40 else _first_words(subject)] = None

    def _list(self, label: str, entry: str) -> None:
        """A sentence after the list, unless it has figures too, is prose."""
        for place, sentence in enumerate(sentences(entry)):
            if place and not _ANY_FIGURE.search(sentence) and len(sentence.split()) > 3:
                self._keep(_first_words(sentence), sentence)
            elif label == "Gear":
                for item in items_in(sentence):
                    self._item(item)
            else:
                for text in items(sentence):
                    traits, rest = traits_in(text)
                    is_taken = [self._trait(label, each) for each in traits]
                    if rest or not all(is_taken) or any(each.aside for each in traits):
                        self._keep(text, text)

    def _trait(self, label: str, trait: WrittenTrait) -> bool:
        """Whether the sheet now says all that the trait does."""
        stem = fold(bracketed(trait.name).head)
        is_whole = stem == fold(trait.name)
        if label == "Attributes" and stem in _ATTRIBUTES:
            return self._attributes.setdefault(_ATTRIBUTES[stem], trait.die) == trait.die and is_whole
        if len(trait.name) > LONGEST_NAME or not trait.name.isprintable():
            return False
        if label == "Attributes":
            if self._has_skills_field:
                return False
            self.remarks.append(f"{trait.name} stands among the attributes, and was read as a skill.")
        for skill in [self._armoury.skill(role) for role in _ROLES.get(stem, ())] or [trait.name]:
            skill = next((each for each in self._skills if fold(each) == fold(skill)), skill)
            other = self._skills.setdefault(skill, trait.die)
            if other != trait.die:
                low, high = sorted((other, trait.die), key=lambda each: (each.sides, each.bonus))
                self._skills[skill] = high
                self._keep(f"a lower {skill} die", f"{skill} is the higher of {high} and {low}.")
        return is_whole or stem not in _ROLES

    def _figure(self, label: str, text: str) -> None:
        found = _FIGURE.match(text)
        if found:
            self._figures[label.lower()] = int(found[1])
        if not found or text[found.end() :].strip(" .;,") or (found[2] and label != "Toughness"):
            self._keep(f"{label} {text}", f"{label}: {text}")
        elif found[2]:
            self._notes.append(f"{label} {found[1]} includes {found[2]} for armour.")

    def _pace(self, text: str) -> None:
        found = _FIGURE.match(text)
        if found and (pace := int(found[1])) != _USUAL_PACE:
            self._figures["move"] = move = max(min(pace, 1), round(pace * USUAL_MOVE / _USUAL_PACE))
            self.remarks.append(
                f"Pace {pace} became a Move of {move}, as the usual {_USUAL_PACE} is {USUAL_MOVE}."
            )
        if not found or text[found.end(1) :].strip(" .;,"):
            self._keep(f"Pace {text}", f"Pace: {text}")
        else:
            self._notes.append(f"Pace: {text}")

    def _item(self, item: WrittenItem) -> None:
        name, count, details = item.name, item.count_carried, item.details
        if not name or len(name) > LONGEST_NAME or not name.isprintable():
            text = " ".join(filter(None, [name, *details]))
            self._keep(text, text)
            return
        if fold(name) in ("unarmored", "unarmoured", "no armor", "no armour", "none"):
            return
        self._has_gear = True
        if item.has_a_comma:
            self.remarks.append(f"{quoted(name)} was read as one thing.")
        if re.search(r"\b(?:shield|buckler)(?:,|$)", fold(name)):
            self._has_shield = True
        elif possession := self._armoury.gear(name, details):
            how_many = [] if count == 1 else [f"{count} carried"]
            self._take(name, possession._replace(unread=how_many + possession.unread))
            return
        self._gear.append({"name": name, "count": count})
        if details:
            self._keep(f"details of {name}", f"{name}: {', '.join(details)}")

    def _ability(self, text: str) -> None:
        found = _ABILITY.fullmatch(text)
        if found and found[1].isprintable() and found[1].strip():
            description = found[2].rstrip(").") if text[found.end(1) :].startswith(" (") else found[2]
            if weapon := self._armoury.natural_weapon(found[1], description):
                self._take(found[1], weapon)
                self._has_natural_weapon = True
                return
        self._keep(found[1] if found else text.rstrip("."), text)

    def _take(self, name: str, possession: Possession) -> None:
        self._carried[possession.kind].append(possession.item)
        if possession.guess:
            self.remarks.append(f"{name} {possession.guess}.")
        if possession.unread:
            self._keep(f"details of {name}", f"{name}: {', '.join(possession.unread)}")


def _first_words(text: str) -> str:
    return quoted(shorten(text[:100], 32, placeholder="…"))
