"""Importing without a file on disk."""

from pathlib import Path

from armoury.exchange.importing import Import
from armoury.exchange.merge import Merge
from armoury.exchange.source import ImportSource, Reading
from armoury.exchange.starters import starter_armoury


def document_in(campaign, data, name="in.csv", **reading):
    source = ImportSource(Path(name), data.encode() if isinstance(data, str) else data)
    return source.read(campaign, Reading(**reading)).document


def bring(campaign, data, name="in.csv", **reading):
    """The campaign after the import, and the report."""
    document = document_in(campaign, data, name, **reading)
    merge = Merge(campaign, document, lambda: starter_armoury(campaign.system.id))
    change, report = Import.of(campaign, document, merge)
    return change.applied_to(campaign), report
