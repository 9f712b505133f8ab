"""What a fight leaves to be taken: all that fallen foes had, and weapons that changed hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from armoury.campaign import equipment, gear
from armoury.campaign.editing import save
from armoury.campaign.links import entry_of
from armoury.campaign.trade import in_money, resale
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat.state import Fight, Fighter
from armoury.core.hands import Grip
from armoury.core.items import with_changes
from armoury.core.records import Armour, Body, Carried, Character, Gear, Weapon, new_id
from armoury.core.wording import fold

MONEY = "money"
"""The `Loot.kind` of money. The others are kinds of armoury entry."""
SHARED = "shared"
"""As a `Handout.to`: it is sold, and the party shares what it brings."""


class Find(NamedTuple):
    owner: Fighter
    amount: int = 1
    item: Carried | None = None
    """If it is a weapon or armour."""


@dataclass(eq=False)
class Loot:
    """All of one thing."""

    kind: str
    name: str
    price: int
    holder: str = ""
    """The id of a character in the party who has already picked it up."""
    finds: list[Find] = field(default_factory=list)

    @property
    def count(self) -> int:
        return sum(each.amount for each in self.finds)

    def brings(self, count: int) -> int:
        return count if self.kind == MONEY else resale(self.price, count)

    def described(self, campaign: Campaign, count: int) -> str:
        return in_money(campaign, count) if self.kind == MONEY else gear.counted_gear(self.name, count)


class Handout(NamedTuple):
    loot: Loot
    amount: int
    to: str
    """A character's id, or `SHARED`."""


def party_sides(fight: Fight[Any]) -> set[int]:
    """Those with a player character on them or, if there are none, those still standing."""
    return {each.side for each in fight.everyone if each.profile.character.player} or fight.sides_fighting


def party(fight: Fight[Any]) -> list[Character]:
    """Those who can take loot and earn experience: the living with a sheet of their own, mounts aside."""
    sides = party_sides(fight)
    able = [each for each in fight.everyone if each.side in sides and not (each.number or each.is_mount)]
    sheets = [each.profile.character for each in able if not each.dead]
    return [each for each in sheets if each.player] or sheets


def loot_of(campaign: Campaign, fight: Fight[Any]) -> list[Loot]:
    sides, takers = party_sides(fight), {each.id for each in party(fight)}
    fallen = [each for each in fight.everyone if not (each.fighting or each.side in sides)]
    found: dict[object, Loot] = {}

    def add(kind: str, name: str, price: int, find: Find, holder: str = "") -> None:
        item = find.item
        key = kind, holder, (item.base, repr(item.changes)) if item else fold(name)
        found.setdefault(key, Loot(kind, name, price, holder)).finds.append(find)

    def add_item(kind: str, item: Carried, owner: Fighter, holder: str = "") -> None:
        stats = with_changes(entry_of(campaign, kind, item), item)
        # A beast's hide is armour to the rules, and is loot only if it has a price.
        if kind != Armour.kind or stats.price or owner.profile.character.body is Body.BIPED:
            add(kind, stats.name, stats.price, Find(owner, item=item), holder)

    # The party's own weapons go back to them, and they keep what they picked up from anyone else.
    for holder, owner, weapon in _borrowings(campaign, fight):
        keeper = (owner if owner.profile.character.id in takers else holder).profile.character.id
        add_item(Weapon.kind, weapon, owner, keeper if keeper in takers else "")
    for fighter in fallen:
        sheet = fighter.without_supplies(campaign.characters[fighter.profile.character.id])
        loose = {each.id for each in fighter.profile.holdables if fighter.grip(each) is not Grip.TAKEN}
        for kind, item in sheet.carried():
            if kind == Armour.kind or item.id in loose:
                add_item(kind, item, fighter)
        for stack in (each for each in sheet.gear if each.count):
            entry = gear.entry_for(campaign, stack)
            add(Gear.kind, stack.name, entry.price if entry else 0, Find(fighter, stack.count))
        if sheet.money:
            add(MONEY, campaign.settings.currency, 0, Find(fighter, sheet.money))
    order = [MONEY, Weapon.kind, Armour.kind, Gear.kind]
    return sorted(found.values(), key=lambda each: (not each.holder, order.index(each.kind)))


def proceeds(handouts: Sequence[Handout]) -> int:
    return sum(loot.brings(amount) for loot, amount, to in handouts if to == SHARED)


def hand_out(campaign: Campaign, handouts: Sequence[Handout], sharers: Sequence[Character]) -> Change:
    """Loot comes off its owner's sheet, unless they are a numbered copy. The first sharers get odd coins."""
    sheets = dict(campaign.characters)
    left = {each.loot: list(each.loot.finds) for each in handouts}
    for loot, amount, to in handouts:
        for find in _take_from(left[loot], amount):
            owner = find.owner.profile.character.id
            if owner == to:
                continue
            if not find.owner.number:
                sheets[owner] = _without(sheets[owner], loot, find)
            if to != SHARED:
                sheets[to] = _with(sheets[to], loot, find)
    each_gets, odd = divmod(proceeds(handouts), max(1, len(sharers)))
    for place, id_ in enumerate(each.id for each in sharers):
        sheets[id_] = _richer(sheets[id_], each_gets + (place < odd))
    changed = (each for id_, each in sheets.items() if each is not campaign.characters[id_])
    return save(campaign, "Hand out loot", *changed)


def _borrowings(campaign: Campaign, fight: Fight[Any]) -> Iterator[tuple[Fighter, Fighter, Carried]]:
    """Who now has each weapon that was picked up, whose it was, and the weapon as their sheet has it."""
    taken = [
        (owner, weapon)
        for owner in fight.everyone
        for weapon in campaign.characters[owner.profile.character.id].weapons
        if owner.grips.get(weapon.id) is Grip.TAKEN and weapon.id not in owner.consumed
    ]
    for holder in fight.everyone:
        for held in (each for each in holder.borrowed if holder.grips.get(each.id) is not Grip.TAKEN):
            alike = (each for each in taken if (each[1].base, each[1].changes) == (held.base, held.changes))
            if match := next(alike, None):
                taken.remove(match)
                if match[0] is not holder:
                    yield holder, *match


def _take_from(finds: list[Find], amount: int) -> Iterator[Find]:
    """Takes so many from the front of the list."""
    while amount and finds:
        find = finds.pop(0)
        if find.amount > amount:
            finds.insert(0, find._replace(amount=find.amount - amount))
        yield find._replace(amount=min(find.amount, amount))
        amount -= min(find.amount, amount)


def _without(owner: Character, loot: Loot, find: Find) -> Character:
    if find.item:
        return equipment.without(owner, find.item.id)
    return _richer(owner, -find.amount) if loot.kind == MONEY else owner.with_fewer(loot.name, find.amount)


def _with(taker: Character, loot: Loot, find: Find) -> Character:
    if find.item:
        item = find.item.model_copy(update={"id": new_id(), "stowed": loot.kind == Weapon.kind})
        key = "weapons" if loot.kind == Weapon.kind else "spare_armour"
        return taker.edited({key: [*getattr(taker, key), item]})
    return (
        _richer(taker, find.amount) if loot.kind == MONEY else gear.with_more(taker, loot.name, find.amount)
    )


def _richer(character: Character, amount: int) -> Character:
    return character.edited({"money": character.money + amount}) if amount else character
