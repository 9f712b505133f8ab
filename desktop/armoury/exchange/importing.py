"""Reading a campaign JSON file: into an open campaign, or as a campaign of its own."""

from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.records import Settings
from armoury.core.values import LONGEST_NAME
from armoury.core.wording import counted, listed
from armoury.exchange.json_document import Document, read_document
from armoury.exchange.merge import merged
from armoury.exchange.starters import starter_armoury


class Import(NamedTuple):
    change: Change
    report: str


def plan_import(campaign: Campaign, source: Path) -> Import:
    document = read_document(source)
    result = merged(campaign, document, partial(starter_armoury, campaign.system.id))
    change = Change.between(f"Import {source.name}", campaign, result)
    return Import(change, "\n".join([*document.remarks, f"{source.name}: {_summary(change)}."]))


def campaign_from(document: Document) -> Campaign:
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
        things = [
            "the campaign's name or house rules" if noun == Settings.noun else counted(number, noun)
            for noun, number in nouns.items()
        ]
        if things:
            parts.append(f"{verb} {listed(things)}")
    return "; ".join(parts) or "nothing to change"
