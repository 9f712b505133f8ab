"""A campaign, or part of one, as JSON, a spreadsheet, Markdown or HTML."""

import codecs
import json
from enum import StrEnum
from pathlib import Path
from typing import Any, cast

from armoury.campaign import journal
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.errors import FileError, InputError
from armoury.core.history import History
from armoury.core.records import Ability, Carried, Character, JournalEntry, Record
from armoury.core.stat_block import stat_block_markdown
from armoury.core.wording import listed
from armoury.exchange.json_document import (
    CHARACTER_SCOPE,
    JSON_FORMAT,
    PLAYERS_SCOPE,
    SETTINGS_KEYS,
    check_limits,
)
from armoury.exchange.limits import LimitError, check_json_text, check_size
from armoury.exchange.round_trip import sending
from armoury.exchange.selection import Selection
from armoury.exchange.sheets.delimited import delimited_text
from armoury.exchange.sheets.writing import check_sheets, sheet_rows
from armoury.exchange.source import listed_types
from armoury.storage.signature import is_campaign
from armoury.storage.whole_file import is_same_file, replacing

EVERYTHING = Selection()


class Format(StrEnum):
    """Each is also its files' extension."""

    JSON = "json"
    CSV = "csv"
    TSV = "tsv"
    XLSX = "xlsx"
    MARKDOWN = "md"
    HTML = "html"


def exported(campaign: Campaign, selection: Selection, form: Format) -> bytes:
    """Anything but Markdown and HTML is refused if it could not be imported again."""
    if form is Format.MARKDOWN:
        return _markdown(campaign, selection).encode()
    if form is Format.HTML:
        return _html(campaign, selection).encode()
    try:
        is_json = form is Format.JSON
        data = (
            campaign_json(campaign, selection).encode()
            if is_json
            else _spreadsheet(campaign, selection, form)
        )
        check_size("it", data, len(data))
    except LimitError as error:
        raise InputError(f"Nothing was exported, since it could not be imported again: {error}") from None
    return data


def note_of_sending(campaign: Campaign, selection: Selection, form: Format) -> Change:
    """What the campaign must remember of an export. Apply it before exporting, and save it afterwards."""
    return sending(campaign, selection.sent(campaign) if form is Format.JSON else ())


def export_to(path: Path, campaign: Campaign, selection: Selection, form: Format, source: Path) -> None:
    """`source` is the file that the campaign came from, which an export must not replace."""
    if is_same_file(path, source):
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
    elif selection.for_players:
        content["scope"] = PLAYERS_SCOPE
    if not (selection.character_ids or selection.kind):
        content |= {key: getattr(campaign.settings, key) for key in SETTINGS_KEYS}
        content["house_rules"] = campaign.house_rules.data()
    for kind, records in selection.with_needs(campaign).items():
        content[kind] = [_record(campaign, each, selection) for each in records]
    if characters := selection.sent(campaign):
        histories = sending(campaign, characters).applied_to(campaign).of(History)
        content[History.kind] = [
            {"id": each.id, "name": each.name, "versions": histories[each.id].versions} for each in characters
        ]
    text = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
    check_limits(campaign.system, content)
    check_json_text(text)
    return text


def _spreadsheet(campaign: Campaign, selection: Selection, form: Format) -> bytes:
    chosen, kinds = selection.chosen(campaign), listed_types(campaign.system)
    held = [kind for kind in kinds if kind in chosen]
    if (
        selection.character_ids
        and not selection.kind
        and (form is not Format.XLSX or not chosen[JournalEntry.kind])
    ):
        held.remove(JournalEntry.kind)
    if len(held) > 1 and form is not Format.XLSX:
        raise InputError(
            f"A {form.name} file holds one kind of record. Say which: {listed(list(kinds), 'or')}."
        )
    private = ["gm_notes", "gm_only"] if selection.is_for_sharing else []
    sheets = {kind: sheet_rows(campaign, kind, chosen[kind], private) for kind in held}
    check_sheets(sheets.values())
    if form is Format.XLSX:
        from armoury.exchange.sheets.workbook_writing import workbook_bytes

        return workbook_bytes(sheets)
    (rows,) = sheets.values()
    return delimited_text(rows, "," if form is Format.CSV else "\t").encode()


def _markdown(campaign: Campaign, selection: Selection) -> str:
    chosen = selection.chosen(campaign)
    if selection.kind == JournalEntry.kind:
        return journal.as_markdown(campaign, cast("list[JournalEntry]", chosen[JournalEntry.kind]))
    if Character.kind not in chosen:
        raise InputError(
            "Markdown is for stat blocks and the journal. Export this as a spreadsheet or as JSON."
        )
    characters = (campaign.characters[each.id] for each in chosen[Character.kind])
    return "\n".join(stat_block_markdown(campaign, each).rstrip("\n") + "\n" for each in characters)


def _html(campaign: Campaign, selection: Selection) -> str:
    """The whole campaign stands for the party, if there is one."""
    from armoury.exchange.phone_sheet import phone_sheets

    if selection.is_whole and any(each.player for each in campaign.characters.values()):
        selection = Selection(for_players=True)
    if not (chosen := selection.chosen(campaign).get(Character.kind)):
        raise InputError("HTML is for characters' sheets, and there are none in what was chosen.")
    return phone_sheets(campaign, [campaign.characters[each.id] for each in chosen])


def _record(campaign: Campaign, record: Record, selection: Selection) -> dict[str, Any]:
    data = record.data()
    if isinstance(record, Character):
        data["weapons"] = [{**_item(weapon), "stowed": weapon.stowed} for weapon in record.weapons]
        data["armour"] = record.armour and _item(record.armour)
        data["spare_armour"] = list(map(_item, record.spare_armour))
        data["abilities"] = list(map(_item, record.abilities))
        if record.ability_names_key:
            data[record.ability_names_key] = [
                campaign.of(Ability)[each.base].name for each in record.abilities
            ]
        if selection.is_for_sharing:
            del data["gm_notes"]
    elif isinstance(record, JournalEntry) and selection.is_for_sharing:
        del data["fight"]  # Importing a null would erase the log that the receiver has.
    return data


def _item(item: Carried) -> dict[str, Any]:
    return {"id": item.id, "base": item.base, **item.changes}
