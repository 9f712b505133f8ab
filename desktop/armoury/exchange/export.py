"""A campaign as JSON, holding everything that is stored."""

import json
from pathlib import Path
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.errors import FileError
from armoury.core.records import Carried, Character, Record
from armoury.exchange.json_document import JSON_FORMAT, record_kinds
from armoury.storage.whole_file import replacing


def campaign_json(campaign: Campaign) -> str:
    content = {
        "format": JSON_FORMAT,
        "system": campaign.system.id,
        "name": campaign.settings.name,
        "house_rules": campaign.house_rules.data(),
        **{
            kind: list(map(_record, campaign.records[kind].values()))
            for kind in record_kinds(campaign.system)
        },
        "encounters": [],
    }
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def export_json(campaign: Campaign, path: Path, source: Path) -> None:
    """`source` is the file that the campaign came from, which an export must not replace."""
    if path.exists() and source.exists() and path.samefile(source):
        raise FileError(f"{path} is the campaign itself. Export to another file.")
    with replacing(path) as scratch:
        scratch.write_bytes(campaign_json(campaign).encode())


def _record(record: Record) -> dict[str, Any]:
    data = record.data()
    if isinstance(record, Character):
        data["weapons"] = [{**_item(weapon), "stowed": weapon.stowed} for weapon in record.weapons]
        data["armour"] = record.armour and _item(record.armour)
        data["spare_armour"] = list(map(_item, record.spare_armour))
    return data


def _item(item: Carried) -> dict[str, Any]:
    return {"id": item.id, "base": item.base, **item.changes}
