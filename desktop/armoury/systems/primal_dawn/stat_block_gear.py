"""A Savage Worlds weapon or armour as a Primal Dawn one."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.records import Entry
from armoury.core.wording import fold
from armoury.systems.primal_dawn.notation import Damage
from armoury.systems.primal_dawn.records import Armour, Role, Skill, Weapon

_DAMAGE = re.compile(
    r"(?:(?:damage|dmg):? ?)?"
    r"\b((?:str(?:ength)?|[0-9]*d[0-9]+)\b(?: ?[-+] ?(?:[0-9]*d[0-9]+|[0-9]+)\b)*)(?: damage)?",
    re.IGNORECASE,
)
_REQUIREMENT = re.compile(r"\b(?:min|minimum|requires?)\b", re.IGNORECASE)
_ARMOUR = re.compile(
    r"(?:armou?r:? ?)?\+ ?([0-9]{1,2})(?: (?:armou?r|toughness))?|armou?r:? ([0-9]{1,2})", re.I
)
_RANGE = re.compile(r"\b(?:range|shooting|throwing|thrown)\b|[0-9]/[0-9]+/[0-9]", re.IGNORECASE)
_THROWN = re.compile(r"throw|javelin|grenade|molotov|dart", re.IGNORECASE)
_LAUNCHED = re.compile(r"bow|sling", re.IGNORECASE)
_POLEARM = re.compile(r"\b(?:reach|spear|pike|halberd|lance|glaive|trident|pitchfork|pole)|staff\b", re.I)
_HEAVY = re.compile(r"\b(?:two|2)[- ]hand|\b(?:great|maul|mace|sledge|flail)|hammer|d1[02]\b", re.IGNORECASE)
_SHARP = re.compile(
    r"sword|blade|axe|knife|dagger|spear|machete|sab(?:er|re)|rapier|katana|halberd|pike", re.I
)
_BODY_PART = re.compile(
    r"\b(?:bite|claw|talon|horn|tusk|fang|beak|tail|kick|hoo[fv]|sting|slam|gore|pincer|tentacle|fist)", re.I
)


class Possession(NamedTuple):
    kind: str
    item: dict[str, Any]
    """As campaign JSON gives a carried item."""
    unread: list[str]


class Quartermaster:
    """Finds each item in the armoury by name, and collects the entries that the armoury lacks."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._skills = {each.role: each.name for each in reversed(list(campaign.of(Skill).values()))}
        self._new: dict[tuple[str, str], dict[str, Any]] = {}

    def skill(self, role: Role) -> str:
        """What the campaign calls it."""
        return self._skills.get(role, role.label)

    def new_entries(self, kind: str) -> list[dict[str, Any]]:
        return [entry for (of, _), entry in self._new.items() if of == kind]

    def gear(self, name: str, details: list[str]) -> Possession | None:
        """None for anything that is neither a weapon nor armour."""
        for detail in details:
            if not _REQUIREMENT.search(detail) and (found := _damage(_DAMAGE.match(detail))):
                rest = [detail[found[1] :].strip(" .") if each is detail else each for each in details]
                return self._weapon(name, found[0], " ".join([name, *details]), list(filter(None, rest)))
        for detail in details:
            if bonus := _ARMOUR.fullmatch(detail):
                item = self._item(Armour, name, {"bonus": int(bonus[1] or bonus[2])})
                return Possession(Armour.kind, item, [each for each in details if each is not detail])
        entry = self._known(Weapon, name) or self._known(Armour, name)
        return Possession(entry.kind, {"base": entry.id}, details) if entry else None

    def natural_weapon(self, name: str, text: str) -> Possession | None:
        match = _DAMAGE.search(text) if _BODY_PART.search(name) else _DAMAGE.match(text)
        found = _damage(match)
        if not match or not found:
            return None
        rest = (text[: match.start()] + text[match.end() :]).strip(" .,;")
        is_strength = found[0].startswith("Str")
        # Neither "Strength roll or be Shaken" nor "Breath: 2d10" is a blow.
        if (found[0] == "Str" and rest[:1].islower()) or not (is_strength or _BODY_PART.search(name)):
            return None
        if not is_strength and match.start():
            return None
        fields = {"skill": self.skill(Role.UNARMED), "damage": found[0], "natural": True}
        return Possession(Weapon.kind, self._item(Weapon, name, fields), [text] if rest else [])

    def _weapon(self, name: str, damage: str, text: str, rest: list[str]) -> Possession:
        known = self._known(Weapon, name)
        is_ranged = bool(_RANGE.search(text)) or not damage.startswith("Str")
        is_held = known and known.skill != self.skill(Role.RANGED)
        fields: dict[str, Any] = {"damage": damage}
        usual: dict[str, Any] = {}
        # A spear or a knife with a range is still mainly a melee weapon.
        if is_ranged and not (is_held and damage.startswith("Str") and not _THROWN.search(text)):
            is_thrown = _THROWN.search(text) or (damage.startswith("Str") and not _LAUNCHED.search(name))
            fields |= {"skill": self.skill(Role.RANGED), "thrown": bool(is_thrown)}
            usual["reload"] = 2 if "crossbow" in fold(name) else 1 if _LAUNCHED.search(name) else 0
        else:
            heavy_or_light = Role.HEAVY_MELEE if _HEAVY.search(text) else Role.LIGHT_MELEE
            usual["skill"] = self.skill(Role.POLEARMS if _POLEARM.search(text) else heavy_or_light)
            usual["sharp"] = bool(_SHARP.search(name))
        unread = [each for each in rest if fold(each) not in ("throwing", "thrown", "shooting", "fighting")]
        return Possession(Weapon.kind, self._item(Weapon, name, fields, usual), unread)

    def _item(
        self, entry_type: type[Entry], name: str, fields: dict[str, Any], usual: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        """`fields` are the block's own figures. `usual` are inferred, so they only fill out a new entry."""
        if known := self._known(entry_type, name):
            base, entry = known.id, known.data()
        else:
            new = {"name": name, **(usual or {}), **fields}
            base, entry = name, self._new.setdefault((entry_type.kind, fold(name)), new)
        return {
            "base": base,
            **{key: value for key, value in fields.items() if entry.get(key, False) != value},
        }

    def _known(self, entry_type: Any, name: str) -> Any:
        return min(self._campaign.named(entry_type, name), key=lambda each: each.retired, default=None)


def _damage(found: re.Match[str] | None) -> tuple[str, int] | None:
    """The damage in its tidiest form, and where its text ends."""
    if found:
        with suppress(ValueError):
            return str(Damage.read(found[1])), found.end()
    return None
