"""A Savage Worlds weapon or armour as a Primal Dawn one."""

import re
from collections.abc import Mapping, Sequence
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
_LABELLED_DAMAGE = re.compile(r"\b(?=(?:damage|dmg):? ?(?:str|[0-9]*d[0-9]))", re.IGNORECASE)
_RANGE = re.compile(r"\b(?:ranged?|shooting|throwing|thrown)\b|[0-9] ?/ ?[0-9]+ ?/ ?[0-9]", re.IGNORECASE)
_RANGE_BANDS = re.compile(r"(?:range:? ?)?[0-9]{1,4} ?/ ?[0-9]{1,4} ?/ ?([1-9][0-9]{0,3})", re.IGNORECASE)
_NO_RANGE = re.compile(r"\brange:? ?(?:melee|touch|close|none|n/a|0|[-–—]+)(?![\w/])|^melee$", re.IGNORECASE)
_THROWN = re.compile(r"throw|javelin|grenade|molotov|dart", re.IGNORECASE)
_LAUNCHED = re.compile(r"bow|sling", re.IGNORECASE)
_POLEARM = re.compile(r"\b(?:reach|spear|pike|halberd|lance|glaive|trident|pitchfork|pole)|staff\b", re.I)
_HEAVY = re.compile(r"\b(?:two|2)[- ]hand|\b(?:great|maul|mace|sledge|flail)|hammer|d1[02]\b", re.IGNORECASE)
_SHARP = re.compile(
    r"sword|blade|axe|hatchet|knife|dagger|spear|machete|sab(?:er|re)|rapier|katana|halberd|pike", re.I
)
_SKILL_WORDS = ("throwing", "thrown", "shooting", "fighting")
_BARE_HANDS = re.compile(r"unarmed|(?:bite|claw|talon|horn|tusk|fang|kick|fist|punch)s?", re.IGNORECASE)
_BODY_PART = re.compile(
    r"\b(?:bite|claw|talon|horn|tusk|fang|beak|tail|kick|hoo[fv]|sting|slam|gore|pincer|tentacle|fist)", re.I
)


class Possession(NamedTuple):
    kind: str
    item: dict[str, Any]
    """As campaign JSON gives a carried item."""
    unread: list[str]
    guess: str = ""
    """What was guessed about it, as a phrase to follow its name."""


class WeaponGuess(NamedTuple):
    role: Role
    reason: str
    qualities: dict[str, Any]
    """The other fields that such a weapon usually has."""

    def explained(self, skill: str, fields: Mapping[str, Any]) -> str:
        """As a phrase to follow the weapon's name. `fields` are those that it got from this guess."""
        others = [f"a reload of {fields['reload']}"] if fields.get("reload") else []
        others += [
            f"a tick for {each.capitalize()}" for each in ("thrown", "sharp", "natural") if fields.get(each)
        ]
        return ", and ".join([f"was given the skill {skill}, since {self.reason}", *others])


def guess_weapon(name: str, damage: str, details: Sequence[str]) -> WeaponGuess:
    """Savage Worlds has one skill for every melee weapon, so which of ours it uses has to be guessed."""
    is_melee = any(map(_NO_RANGE.search, details))
    text = " ".join([name, *(_NO_RANGE.sub("", each) for each in details)])
    adds_strength = damage.startswith("Str")
    if not is_melee and (_RANGE.search(text) or not adds_strength):
        is_launched = bool(_LAUNCHED.search(name))
        qualities = {
            "thrown": bool(_THROWN.search(text)) or (adds_strength and not is_launched),
            "reload": 2 if "crossbow" in fold(name) else 1 if is_launched else 0,
        }
        return WeaponGuess(
            Role.RANGED, "it has a range" if _RANGE.search(text) else "it adds no Strength", qualities
        )
    if _BARE_HANDS.fullmatch(name):
        return WeaponGuess(Role.UNARMED, "it is part of the body", {"natural": True})
    qualities = {"sharp": bool(_SHARP.search(name))}
    if _POLEARM.search(text):
        return WeaponGuess(Role.POLEARMS, "it has reach, or a polearm's name", qualities)
    if _HEAVY.search(f"{text} {damage}"):
        return WeaponGuess(Role.HEAVY_MELEE, "it is two-handed or heavy", qualities)
    return WeaponGuess(Role.LIGHT_MELEE, "nothing shows it to be long, heavy or ranged", qualities)


def skill_for(campaign: Campaign, role: Role) -> str:
    """What the campaign calls the skill with that role."""
    return next((each.name for each in campaign.of(Skill).values() if each.role is role), role.label)


class ArmouryLookup:
    """Finds each item in the armoury by name, and collects the entries that the armoury lacks."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._skills = {role: skill_for(campaign, role) for role in Role}
        self._new: dict[tuple[str, str], dict[str, Any]] = {}

    def skill(self, role: Role) -> str:
        return self._skills[role]

    def new_entries(self, kind: str) -> list[dict[str, Any]]:
        return [entry for (of, _), entry in self._new.items() if of == kind]

    def gear(self, name: str, details: list[str]) -> Possession | None:
        """None for anything that is neither a weapon nor armour."""
        details = [part.strip() for each in details for part in _LABELLED_DAMAGE.split(each) if part.strip()]
        for place, detail in enumerate(details):
            if not _REQUIREMENT.search(detail) and (found := _damage(_DAMAGE.match(detail))):
                rest = [*details[:place], detail[found[1] :].strip(" ."), *details[place + 1 :]]
                return self._weapon(name, found[0], list(filter(None, rest)))
        for detail in details:
            if bonus := _ARMOUR.fullmatch(detail):
                item = self._item(Armour, name, {"bonus": int(bonus[1] or bonus[2])})
                return Possession(Armour.kind, item, [each for each in details if each is not detail])
        entry = self._known(Weapon, name) or self._known(Armour, name)
        guess = "has no figures that could be read, so it has the armoury's"
        return Possession(entry.kind, {"base": entry.id}, details, guess) if entry else None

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

    def _weapon(self, name: str, damage: str, details: list[str]) -> Possession:
        known, guess = self._known(Weapon, name), guess_weapon(name, damage, details)
        skill = self.skill(guess.role)
        fields: dict[str, Any] = {"damage": damage}
        # A spear or a knife with a range is still mainly a melee weapon.
        is_held = known and known.skill != skill and damage.startswith("Str")
        if guess.role is Role.RANGED and not (is_held and not any(map(_THROWN.search, [name, *details]))):
            fields |= {"skill": skill, "thrown": guess.qualities["thrown"]}
            if bands := next(filter(None, map(_RANGE_BANDS.fullmatch, details)), None):
                fields["range"] = int(bands[1])
                details = [each for each in details if each != bands[0]]
        elif not known or (known.skill == self.skill(Role.RANGED) and any(map(_NO_RANGE.search, details))):
            fields["skill"] = skill
        item = self._item(Weapon, name, fields, guess.qualities)
        unread = [
            each for each in details if fold(each) not in _SKILL_WORDS and not _NO_RANGE.fullmatch(each)
        ]
        if known and "skill" not in item:
            return Possession(Weapon.kind, item, unread)
        return Possession(
            Weapon.kind, item, unread, guess.explained(skill, fields if known else guess.qualities)
        )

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
