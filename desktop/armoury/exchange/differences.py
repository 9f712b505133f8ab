"""How two versions of a record differ, field by field and in words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.records import Armour, Record, Weapon
from armoury.exchange.decisions import FieldPath

_ITEM_KINDS = {"weapons": Weapon.kind, "armour": Armour.kind, "spare_armour": Armour.kind}


class Difference(NamedTuple):
    path: FieldPath
    title: str
    before: str
    after: str


def differences(was: Campaign, old: Record | None, now: Campaign, new: Record) -> Iterator[Difference]:
    """Without an `old` record, the fields that are not at their defaults."""
    before = old.data() if old else {}
    after = new.data() if old else new.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    titles = {info.alias or name: info.title for name, info in type(new).model_fields.items()}
    for key, value in after.items():
        if value == before.get(key) or key == "id" or (key == "name" and not old):
            continue
        title = titles[key] or _words(key).capitalize().replace("Gm ", "GM-only ")
        if isinstance(value, dict) and key not in _ITEM_KINDS:
            earlier = before.get(key) or {}
            for inner in {**earlier, **value}:
                if earlier.get(inner) != value.get(inner):
                    texts = _text(earlier.get(inner)), _text(value.get(inner))
                    yield Difference(
                        (key, inner), f"{_words(inner[0].upper() + inner[1:])} ({title.lower()})", *texts
                    )
        elif key in ("portrait", "picture"):
            texts = "A picture" * bool(before.get(key)), "A new picture" * bool(value)
            yield Difference((key,), title, *texts)
        else:
            yield Difference((key,), title, _field(was, key, before.get(key)), _field(now, key, value))


def _field(campaign: Campaign, key: str, value: Any) -> str:
    if not value:
        return _text(value)
    if key in _ITEM_KINDS:
        items = value if isinstance(value, list) else [value]
        return "; ".join(_item(campaign.records[_ITEM_KINDS[key]], each) for each in items)
    if key == "gear":
        return "; ".join(
            each["name"] + f" ×{each.get('count')}" * (each.get("count", 1) != 1) for each in value
        )
    return (
        campaign.characters[value].name if key == "mount" and value in campaign.characters else _text(value)
    )


def _item(entries: Mapping[str, Record], item: Mapping[str, Any]) -> str:
    name = entries[item["base"]].name if item["base"] in entries else item["base"]
    marks = filter(None, [_text(item.get("changes")), "stowed" * item.get("stowed", False)])
    return f"{name} ({said})" if (said := ", ".join(marks)) else name


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, dict):
        return ", ".join(
            f"{_words(key)} ({_text(each)})" if isinstance(each, dict) else f"{_words(key)} {_text(each)}"
            for key, each in value.items()
            if each != {}
        )
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return "" if value is None else str(value)


def _words(key: str) -> str:
    return key.replace("_", " ")
