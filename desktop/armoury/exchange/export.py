"""A campaign, or part of one, as JSON, a spreadsheet or Markdown."""

import codecs
import json
from enum import StrEnum
from pathlib import Path
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.errors import FileError, InputError
from armoury.core.records import Carried, Character, Record
from armoury.core.stat_block import stat_block_markdown
from armoury.core.wording import listed
from armoury.exchange.json_document import CHARACTER_SCOPE, JSON_FORMAT
from armoury.exchange.selection import Selection
from armoury.exchange.sheets.delimited import delimited_text
from armoury.exchange.sheets.writing import sheet_rows
from armoury.exchange.source import listed_types
from armoury.storage.signature import is_campaign
from armoury.storage.whole_file import replacing

EVERYTHING = Selection()


class Format(StrEnum):
    """Each is also its files' extension."""

    JSON = "json"
    CSV = "csv"
    TSV = "tsv"
    XLSX = "xlsx"
    MARKDOWN = "md"


def exported(campaign: Campaign, selection: Selection, form: Format) -> bytes:
    if form is Format.JSON:
        return campaign_json(campaign, selection).encode()
    kinds = listed_types(campaign.system)
    chosen = {kind: records for kind, records in selection.chosen(campaign).items() if kind in kinds}
    if form is Format.MARKDOWN:
        return _markdown(campaign, chosen).encode()
    if len(chosen) > 1 and form is not Format.XLSX:
        raise InputError(
            f"A {form.name} file holds one kind of record. Say which: {listed(list(kinds), 'or')}."
        )
    private = ["gm_notes"] if selection.is_for_sharing else []
    sheets = {kind: sheet_rows(campaign, kind, chosen[kind], private) for kind in kinds if kind in chosen}
    if form is Format.XLSX:
        from armoury.exchange.sheets.workbook import workbook_bytes

        return workbook_bytes(sheets)
    (rows,) = sheets.values()
    return delimited_text(rows, "," if form is Format.CSV else "\t").encode()


def export_to(path: Path, campaign: Campaign, selection: Selection, form: Format, source: Path) -> None:
    """`source` is the file that the campaign came from, which an export must not replace."""
    if path.exists() and source.exists() and path.samefile(source):
        raise FileError(f"{path} is the campaign itself. Export to another file.")
    if is_campaign(path):
        raise FileError(f"{path} is a campaign, which an export would destroy. Export to another file.")
    data = exported(campaign, selection, form)
    # Without the mark, Excel reads UTF-8 as the computer's own encoding.
    mark = codecs.BOM_UTF8 if form in (Format.CSV, Format.TSV) else b""
    with replacing(path) as scratch:
        scratch.write_bytes(mark + data)


def campaign_json(campaign: Campaign, selection: Selection = EVERYTHING) -> str:
    content: dict[str, Any] = {"format": JSON_FORMAT, "system": campaign.system.id}
    if selection.character_ids:
        content["scope"] = CHARACTER_SCOPE
    elif not selection.kind:
        content |= {"name": campaign.settings.name, "house_rules": campaign.house_rules.data()}
    for kind, records in selection.with_needs(campaign).items():
        content[kind] = [_record(each, selection) for each in records]
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def _markdown(campaign: Campaign, chosen: dict[str, list[Record]]) -> str:
    if Character.kind not in chosen:
        raise InputError("Markdown is for characters' stat blocks. Export this as a spreadsheet or as JSON.")
    characters = (campaign.characters[each.id] for each in chosen[Character.kind])
    return "\n".join(stat_block_markdown(campaign, each).rstrip("\n") + "\n" for each in characters)


def _record(record: Record, selection: Selection) -> dict[str, Any]:
    data = record.data()
    if isinstance(record, Character):
        data["weapons"] = [{**_item(weapon), "stowed": weapon.stowed} for weapon in record.weapons]
        data["armour"] = record.armour and _item(record.armour)
        data["spare_armour"] = list(map(_item, record.spare_armour))
        if selection.is_for_sharing:
            del data["gm_notes"]
    return data


def _item(item: Carried) -> dict[str, Any]:
    return {"id": item.id, "base": item.base, **item.changes}
