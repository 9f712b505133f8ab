"""Importing a whole source into an open campaign, or reading campaign JSON as a campaign of its own."""

from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import FightStep, Settings
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import counted, listed
from armoury.exchange.json_document import ImportDocument
from armoury.exchange.merge import Merge, merged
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
        return cls(change, "\n".join([f"{name}: {_summary(change)}.", *merge.remarks, *of_rows]))


def plan_import(campaign: Campaign, path: Path, kind: str = "") -> Import:
    """All of the file or, if any row is wrong, none of it."""
    # Commands that only read campaign JSON use this module, and need not wait for the other readers to load.
    from armoury.exchange.source import ImportSource, Reading

    document = ImportSource.from_file(path).read(campaign, Reading(kind)).document
    return Import.of(
        campaign, document, Merge(campaign, document, partial(starter_armoury, campaign.system.id))
    )


def campaign_from(document: ImportDocument) -> Campaign:
    """The document's own records, and those of the starter armoury that it refers to.

    Records without ids get the same ones on every reading, so that an id from one command works in the next.
    """
    ids = Random(repr(document.content))
    empty = Campaign.empty(document.system, name_from(document.path))
    starter = partial(starter_armoury, document.system.id)
    return merged(empty, document, starter, lambda: f"{ids.getrandbits(64):016x}")


def name_from(path: Path) -> str:
    """A name for a campaign that has only its file's."""
    return "".join(filter(str.isprintable, path.stem))[:LONGEST_NAME].strip() or "Campaign"


def _summary(change: Change) -> str:
    parts = []
    for verb, is_new in (("added", True), ("updated", False)):
        nouns = Counter(
            edit.after.noun for edit in change.edits if edit.after and (not edit.before) == is_new
        )
        if things := [_some(number, noun) for noun, number in nouns.items()]:
            parts.append(f"{verb} {listed(things)}")
    return "; ".join(parts) or "nothing to change"


def _some(number: int, noun: str) -> str:
    whole = {Settings.noun: "the campaign's name or house rules", FightStep.noun: "the fight in progress"}
    return whole.get(noun) or counted(number, noun, noun if noun.endswith("s") else "")
