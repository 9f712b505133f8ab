"""An imported character's weapons, armour, abilities, gear, conditions and mount, as they are stored."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from armoury.campaign.equipment import with_hands_free
from armoury.campaign.links import entry_of
from armoury.core.campaign import Campaign
from armoury.core.errors import InputError
from armoury.core.hands import SHIELD
from armoury.core.model import Model
from armoury.core.records import Ability, Armour, Carried, Character, Condition, Stack, Weapon
from armoury.core.wording import listed, quoted
from armoury.exchange.references import References
from armoury.exchange.rows import Row

_ITEM_KEYS = ("id", "base", "stowed")


class Possessions:
    """Reads those of one row. An item without an id keeps that of a like item which the character had."""

    def __init__(
        self, row: Row, old: Character | None, references: References, make_id: Callable[[], str]
    ) -> None:
        self._row = row
        self._old = old
        self._references = references
        self._make_id = make_id
        self._free_ids: dict[tuple[str, str], list[str]] = {}
        for field, items in _lists(old).items() if old else ():
            claimed = _ids_in(row.fields.get(field))
            for item in (each for each in items if each.id not in claimed):
                likeness = item.base if isinstance(item, Carried) else item.name
                self._free_ids.setdefault((field, likeness), []).append(item.id)

    def fields(self) -> dict[str, Any]:
        given, where = self._row.fields, self._row.where
        found: dict[str, Any] = {}
        for field, kind in (
            ("weapons", Weapon.kind),
            ("spare_armour", Armour.kind),
            ("abilities", Ability.kind),
        ):
            if field in given:
                found[field] = [self._item(field, kind, item, at) for item, at in self._listed(field)]
        if (key := self._references.draft.system.character_type.ability_names_key) and key in given:
            found["abilities"] = self._abilities_named(key, found.get("abilities"))
        if given.get("armour") is not None:
            found["armour"] = worn = self._item("armour", Armour.kind, given["armour"], f"{where}, armour")
            if worn.stowed:
                spares = found.get("spare_armour", self._old.spare_armour if self._old else ())
                found.update(
                    armour=None, spare_armour=[*(each for each in spares if each.id != worn.id), worn]
                )
        if "spare_armour" in found:
            found["spare_armour"] = [
                each.model_copy(update={"stowed": False}) for each in found["spare_armour"]
            ]
        if "gear" in given:
            found["gear"] = [self._named("gear", Stack, gear, at) for gear, at in self._listed("gear")]
        if "conditions" in given:
            found["conditions"] = [
                self._named("conditions", Condition, *each) for each in self._listed("conditions")
            ]
        if given.get("mount") is not None:
            found["mount"] = self._references.id_of(Character.kind, given["mount"], f"{where}, mount")
        return found

    def _listed(self, field: str) -> list[tuple[object, str]]:
        values, where = self._row.fields[field], f"{self._row.where}, {field}"
        if not isinstance(values, list):
            raise InputError(f"{where}: must be a list in square brackets, not {quoted(values)}.")
        return [(value, f"{where}, item {number}") for number, value in enumerate(values, 1)]

    def _abilities_named(self, key: str, items: list[Carried] | None) -> list[Carried]:
        """An export has them twice, as `items` and named under `key`. An edit to either list counts."""
        had = self._old.abilities if self._old else ()
        named = []
        for name, where in self._listed(key):
            if not isinstance(name, str):
                raise InputError(f"{where}: must be a name, not {quoted(name)}.")
            named.append(self._references.id_or_new(Ability.kind, name, where))
        old = {each.base for each in had}
        kept = [
            each for each in (had if items is None else items) if each.base in named or each.base not in old
        ]
        known = old | {each.base for each in kept}
        return kept + [
            Carried(id=self._make_id(), base=base) for base in dict.fromkeys(named) if base not in known
        ]

    def _item(self, field: str, kind: str, value: object, where: str) -> Carried:
        given = {"base": value} if isinstance(value, str) else value
        if not isinstance(given, dict) or "base" not in given:
            raise InputError(
                f'{where}: must be the name of an entry, or an object with that name under "base".'
            )
        base = self._references.id_of(kind, given["base"], where)
        stowed = given.get("stowed", False)
        if given.get("id") or not isinstance(stowed, bool):
            id_ = given.get("id") or self._id_for(field, base)
            item = Carried.read({"id": id_, "base": base, "stowed": stowed}, where)
        else:
            item = _plain_item(base, stowed).model_copy(update={"id": self._id_for(field, base)})
        changes = {key: each for key, each in given.items() if key not in _ITEM_KEYS}
        if "retired" in changes:
            raise InputError(f"{where}, retired: belongs on the armoury's entry, not on a carried item.")
        changes = {**self._references.differences(kind, given["base"]), **changes}
        if not changes or base not in self._references.draft.records[kind]:
            return item  # An entry that is missing was itself refused, and has been reported.
        own = entry_of(self._references.draft, kind, item).edited(changes, where).data()
        return item.model_copy(update={"changes": {key: own[key] for key in changes}})

    def _named(self, field: str, model: type[Model], value: object, where: str) -> Model:
        given = value if isinstance(value, dict) else {"name": value}
        return model.read(
            {**given, "id": given.get("id") or self._id_for(field, str(given.get("name")))}, where
        )

    def _id_for(self, field: str, likeness: str) -> str:
        free = self._free_ids.get((field, likeness))
        return free.pop(0) if free else self._make_id()


@lru_cache(maxsize=1024)
def _plain_item(base: str, stowed: bool) -> Carried:
    """Copying this is much quicker than validating each of a long roster's items."""
    return Carried(base=base, stowed=stowed)


def with_surplus_stowed(campaign: Campaign, character: Character) -> tuple[Character, list[str]]:
    """The character holding no more than their hands allow, and a remark about anything put away."""
    if any(item.base not in campaign.records[kind] for kind, item in character.carried()):
        return character, []  # That entry was refused, which has been reported.
    surplus = campaign.system.profile(campaign, character).too_much
    if not surplus:
        return character, []
    names = listed(["the shield" if each.id == SHIELD else each.label for each in surplus])
    reason = "there are not enough hands for everything" if character.usable_hands else "it has no hands"
    return with_hands_free(campaign, character), [f"Stowed, since {reason}: {names}."]


def check_item_ids(character: Character, where: str) -> None:
    ids = Counter(item.id for items in _lists(character).values() for item in items)
    if repeated := [id_ for id_, uses in ids.items() if uses > 1]:
        raise InputError(f"{where}: two items have the id {quoted(repeated[0])}. Leave it out of one.")


def _ids_in(items: object) -> set[str]:
    return (
        {str(each.get("id")) for each in items if isinstance(each, dict)}
        if isinstance(items, list)
        else set()
    )


def _lists(character: Character) -> Mapping[str, tuple[Carried | Stack | Condition, ...]]:
    return {
        "weapons": character.weapons,
        "armour": (character.armour,) if character.armour else (),
        "spare_armour": character.spare_armour,
        "abilities": character.abilities,
        "gear": character.gear,
        "conditions": character.conditions,
    }
