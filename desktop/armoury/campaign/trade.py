"""Buying and selling. Each deal is one change, with its line in the journal."""

from armoury.campaign import equipment, gear
from armoury.campaign.editing import save
from armoury.campaign.journal import noted
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import InputError
from armoury.core.records import MOST_OF_ONE_THING, Character, Entry, Gear, Stack


def in_money(campaign: Campaign, amount: int) -> str:
    return f"{amount:,} {campaign.settings.currency}"


def resale(price: int, count: int = 1) -> int:
    """Half the price of the lot, rounded down."""
    return price * count // 2


def buy(campaign: Campaign, character: Character, entry: Entry, count: int = 1) -> Change:
    """`entry` is a weapon, an armour or gear. Only gear can have a `count`."""
    if not 1 <= count <= MOST_OF_ONE_THING:
        raise InputError(f"One can buy from 1 to {MOST_OF_ONE_THING:,} of a thing, not {count:,}.")
    what, cost = gear.counted_gear(entry.name, count), entry.price * count
    if cost > character.money:
        raise InputError(
            f"{what} costs {in_money(campaign, cost)}, and {character.name} has {character.money:,}."
        )
    if isinstance(entry, Gear):
        buyer = gear.with_more(character, entry.name, count)
    else:
        buyer = equipment.with_entry(campaign, character, entry)
    return _deal(campaign, buyer, f"Buy {what}", f"bought {what}", -cost)


def sell(campaign: Campaign, character: Character, item_id: str) -> Change:
    """A weapon or armour, at the price of the character's own copy."""
    item = equipment.stats_of(campaign, character, item_id)
    seller = equipment.without(character, item_id)
    return _deal(campaign, seller, f"Sell {item.name}", f"sold {item.name}", resale(item.price))


def sell_gear(campaign: Campaign, character: Character, stack: Stack, count: int) -> Change:
    entry, what = gear.entry_for(campaign, stack), gear.counted_gear(stack.name, count)
    seller = gear.with_fewer(campaign, character, stack, count)
    return _deal(campaign, seller, f"Sell {what}", f"sold {what}", resale(entry.price if entry else 0, count))


def _deal(campaign: Campaign, character: Character, label: str, deed: str, gain: int) -> Change:
    change = save(campaign, label, character.edited({"money": character.money + gain}))
    return noted(
        campaign, change, f"{character.name} {deed} for {in_money(campaign, abs(gain))}", [character]
    )
