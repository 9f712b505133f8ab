"""Importing a whole source into an open campaign, or reading campaign JSON as a campaign of its own."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.history import History
from armoury.core.records import FightStep, Record, Settings
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import counted, listed
from armoury.exchange.decisions import Whose
from armoury.exchange.json_document import ImportDocument, read_document
from armoury.exchange.merge import Merge, merged
from armoury.exchange.rows import repeatable_ids
from armoury.exchange.starters import starter_armoury


class Import(NamedTuple):
    change: Change
    report: str

    @classmethod
    def of(cls, campaign: Campaign, document: ImportDocument, merge: Merge) -> "Import":
        name = document.path.name
        change = Change.between(f"Import {name}", campaign, merge.whole())
        of_rows = [
            f"{row.name}: {remark}"
            for key, row in merge.rows.items()
            if not row.is_held
            for remark in merge.row_remarks.get(key, ())
        ]
        of_rows += _report_on_reunions(merge)
        return cls(change, "\n".join([f"{name}: {_summary(change)}.", *merge.remarks, *of_rows]))


def plan_import(campaign: Campaign, path: Path, kind: str = "", in_conflict: Whose = Whose.THEIRS) -> Import:
    """All of the file or, if any row is wrong, none of it."""
    # Commands that only read campaign JSON use this module, and need not wait for the other readers to load.
    from armoury.exchange.source import ImportSource, Reading

    document = ImportSource.from_file(path).read(campaign, Reading(kind)).document
    starter = partial(starter_armoury, campaign.system.id)
    return Import.of(campaign, document, Merge(campaign, document, starter, in_conflict=in_conflict))


def campaign_from(document: ImportDocument) -> Campaign:
    """The document's own records, and those of the starter armoury that it refers to.

    Records without ids get the same ones on every reading, so that an id from one command works in the next.
    """
    empty = Campaign.empty(document.system, name_from(document.path))
    starter = partial(starter_armoury, document.system.id)
    return merged(empty, document, starter, repeatable_ids(repr(document.content)))


def campaign_at(path: Path, tell: Callable[[str], object] = lambda _: None) -> Campaign:
    """From a campaign file or campaign JSON, which is left as it is. Remarks on reading it go to `tell`."""
    if path.suffix.lower() == ".json":
        document = read_document(path, encoding="")
        for remark in document.remarks:
            tell(remark)
        return campaign_from(document)
    # SQLModel takes longer to import than a JSON campaign takes to read.
    from armoury.storage.campaign_file import CampaignFile

    return CampaignFile(path).load()


def name_from(path: Path) -> str:
    """A name for a campaign that has only its file's."""
    return "".join(filter(str.isprintable, path.stem))[:LONGEST_NAME].strip() or "Campaign"


def _report_on_reunions(merge: Merge) -> list[str]:
    from armoury.exchange.differences import differences_in, report_on

    return [
        f"{reunion.character.name}: {line}"
        for reunion in merge.reunions.values()
        for line in report_on(differences_in(merge.result, reunion), merge.in_conflict)
    ]


def _summary(change: Change) -> str:
    found: dict[str, Counter[type[Record]]] = {"added": Counter(), "updated": Counter(), "removed": Counter()}
    for kind, _, before, after in change.edits:
        if kind != History.kind and (record := after or before):
            found["removed" if not after else "updated" if before else "added"][type(record)] += 1
    parts = [
        f"{verb} {listed([_some(number, each) for each, number in counts.items()])}"
        for verb, counts in found.items()
        if counts
    ]
    return "; ".join(parts) or "nothing to change"


def _some(number: int, record_type: type[Record]) -> str:
    noun = record_type.noun
    whole = {Settings.noun: "the campaign's name or house rules", FightStep.noun: "the fight in progress"}
    plural = noun if noun.endswith("s") else f"{noun[:-1]}ies" if noun.endswith("y") else ""
    return whole.get(noun) or (
        counted(number, "kind") + " of gear" if noun == "gear" else counted(number, noun, plural)
    )
