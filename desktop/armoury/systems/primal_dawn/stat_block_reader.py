"""Savage Worlds stat blocks as Primal Dawn NPCs. Whatever has no place on the sheet goes into the notes."""

import re
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import fold
from armoury.systems.primal_dawn import stat_block_layout as layout
from armoury.systems.primal_dawn.notation import Trait
from armoury.systems.primal_dawn.records import ARMED_MELEE, ATTRIBUTES, Armour, Role, Weapon
from armoury.systems.primal_dawn.stat_block_gear import Possession, Quartermaster
from armoury.systems.primal_dawn.stat_block_layout import split_outside_brackets

_ATTRIBUTES = {**{fold(each): each for each in ATTRIBUTES}, "spirit": "Will", "vigour": "Vigor"}
_ROLES = {"fighting": (Role.UNARMED, *ARMED_MELEE), "shooting": (Role.RANGED,), "throwing": (Role.RANGED,)}
_TRAIT = re.compile(r"([^\W\d][^:]{0,80}?):? ?\b(1?d[0-9]+(?: ?[-+–] ?[0-9]+)?)\b ?", re.IGNORECASE)
_FIGURE = re.compile(r"([0-9]{1,3})\b(?: ?\(\+?([0-9]{1,3})\))?")
_ITEM = re.compile(
    r"(?:and )?(?:an? )?(?:([0-9]{1,6})(?: ?[x×] | (?=[a-z ]+s\b)))?"
    r"([^(\[]+?)(?: [x×]([0-9]{1,6}))? ?(?:[(\[](.*))?",
    re.I,
)
_ABILITY = re.compile(r"([^:(]{1,60}?)(?::| \(| [-–—] |\. ) ?(.+)")
_NEXT_ABILITY = re.compile(r"(?:;| •|(?<=\.)) (?=[A-Z][^:.,;(]{0,30}:)")
_BARE_DAMAGE = re.compile(r"([^(]+?):? ((?:str ?\+ ?d|[0-9]d)[0-9][^(]*)", re.IGNORECASE)
_OUR_OWN = re.compile(r"Toughness\W{1,4}[0-9]+ · \W{0,2}Endures:")
_NONE = ("-", "–", "—", "none")


def read(campaign: Campaign, text: str) -> tuple[dict[str, Any], list["Npc"]]:
    """The content of campaign JSON, and how each of its characters was read."""
    if _OUR_OWN.search(text):
        raise InputError(
            "these are Armoury's own stat blocks, and reading them would lose the weapons and armour. "
            "Export the characters as JSON, and import that."
        )
    quartermaster = Quartermaster(campaign)
    npcs = [Npc(block, quartermaster) for block in layout.blocks_in(text)]
    entries = {kind: quartermaster.new_entries(kind) for kind in (Weapon.kind, Armour.kind)}
    return {**entries, "characters": [each.fields() for each in npcs]}, npcs


class Npc:
    def __init__(self, block: layout.Block, quartermaster: Quartermaster) -> None:
        self.name, self.line = block.name, block.line
        self.unread: list[str] = []
        """A word or two for each thing that went into the notes."""
        self._quartermaster = quartermaster
        self._notes = list(block.description)
        self._attributes: dict[str, Trait] = {}
        self._skills: dict[str, Trait] = {}
        self._figures: dict[str, int] = {}
        self._carried: dict[str, list[dict[str, Any]]] = {Weapon.kind: [], Armour.kind: []}
        self._gear: list[dict[str, Any]] = []
        self._has_shield = False
        for section in block.sections:
            self._read(section.label, [each for each in section.entries if fold(each) not in _NONE])

    def fields(self) -> dict[str, Any]:
        armour = self._carried[Armour.kind]
        return {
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

    def _read(self, label: str, entries: list[str]) -> None:
        items = [item for entry in entries for item in split_outside_brackets(entry)]
        if label in (layout.ATTRIBUTES, layout.SKILLS):
            for item in items:
                self._traits(label, item)
        elif label == layout.GEAR:
            for item in items:
                for each in re.split(r"(?<=\)) (?:and|or|&) ", item):
                    self._item(each)
        elif label == layout.ABILITIES:
            for entry in entries:
                for each in _NEXT_ABILITY.split(entry):
                    self._ability(each)
        elif label in ("Parry", "Toughness") and entries:
            self._figure(label, " ".join(entries))
        elif entries:
            self._keep(
                label or "other text", f"{label}: {'; '.join(entries)}" if label else "\n".join(entries)
            )

    def _keep(self, subject: str, note: str) -> None:
        self._notes.append(note)
        if (subject := subject[:40]) not in self.unread:
            self.unread.append(subject)

    def _traits(self, label: str, item: str) -> None:
        """One trait, or several with no commas between."""
        place, is_all_read = 0, True
        while found := _TRAIT.match(item, place):
            is_all_read &= self._trait(label, found[1].strip().removeprefix("and "), found[2])
            place = found.end()
        if place < len(item) or not is_all_read:
            self._keep(item, item)

    def _trait(self, label: str, name: str, written: str) -> bool:
        try:
            die = Trait.read(written)
        except ValueError:
            return False
        if label == layout.ATTRIBUTES:
            return (
                fold(name) in _ATTRIBUTES and self._attributes.setdefault(_ATTRIBUTES[fold(name)], die) == die
            )
        if not name.isprintable():
            return False
        for skill in [self._quartermaster.skill(role) for role in _ROLES.get(fold(name), ())] or [name]:
            skill = next((each for each in self._skills if fold(each) == fold(skill)), skill)
            other = self._skills.setdefault(skill, die)
            if other != die:
                low, self._skills[skill] = sorted((other, die), key=lambda each: (each.sides, each.bonus))
                self._keep(
                    f"a lower {skill} die", f"{skill} is the higher of {self._skills[skill]} and {low}."
                )
        return True

    def _figure(self, label: str, text: str) -> None:
        found = _FIGURE.match(text)
        if found:
            self._figures[label.lower()] = int(found[1])
        if not found or text[found.end() :].strip(" .;,") or (found[2] and label != "Toughness"):
            self._keep(f"{label} {text}", f"{label}: {text}")
        elif found[2]:
            self._notes.append(f"{label} {found[1]} includes {found[2]} for armour.")

    def _item(self, text: str) -> None:
        bare = _BARE_DAMAGE.fullmatch(text)
        found = _ITEM.fullmatch(f"{bare[1]} ({bare[2]})" if bare else text)
        if not found or len(found[2]) > LONGEST_NAME or not found[2].isprintable() or not found[2].strip():
            self._keep(text, text)
            return
        name, count = found[2][0].upper() + found[2][1:], int(found[1] or found[3] or 1)
        inside, _, after = (found[4] or "").replace("]", ")").rpartition(")")
        details = [*split_outside_brackets(inside), *split_outside_brackets(after)]
        if re.search(r"\b(?:shield|buckler)$", fold(name)):
            self._has_shield = True
        elif possession := self._quartermaster.gear(name, details):
            self._take(
                name, possession._replace(unread=[f"{count} carried"] * (count != 1) + possession.unread)
            )
            return
        self._gear.append({"name": name, "count": count})
        if details:
            self._keep(name, f"{name}: {', '.join(details)}")

    def _ability(self, text: str) -> None:
        found = _ABILITY.fullmatch(text)
        if found and found[1].isprintable() and found[1].strip():
            description = found[2].rstrip(").") if text[found.end(1) :].startswith(" (") else found[2]
            if weapon := self._quartermaster.natural_weapon(found[1], description):
                self._take(found[1], weapon)
                return
        self._keep(found[1] if found else text, text)

    def _take(self, name: str, possession: Possession) -> None:
        self._carried[possession.kind].append(possession.item)
        if possession.unread:
            self._keep(f"details of {name}", f"{name}: {', '.join(possession.unread)}")
