"""Asks what to export, and in which format."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from PySide6.QtWidgets import QWidget

from armoury.core.campaign import Campaign
from armoury.core.records import Character, JournalEntry
from armoury.core.wording import listed
from armoury.exchange.export import Format
from armoury.exchange.selection import Selection
from armoury.exchange.source import listed_types
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, label, row

FORMAT_NAMES = {
    Format.JSON: "Armoury JSON",
    Format.XLSX: "Spreadsheet (XLSX)",
    Format.CSV: "Comma-separated text (CSV)",
    Format.TSV: "Tab-separated text (TSV)",
    Format.MARKDOWN: "Stat blocks (Markdown)",
    Format.HTML: "Sheets for a phone (HTML)",
}
_SHEET = "Edit it and import it again. Pictures and changes to one carried item are not in it."
_USES = {
    Format.JSON: "For another Armoury to import, with portraits, mounts and every entry that it needs.",
    Format.MARKDOWN: "For a wiki or a notes app. It has no GM-only notes.",
    Format.HTML: "One file that opens in any browser, with boxes to tick. It has no GM-only notes.",
}
_SHEETS = (Format.XLSX, Format.CSV, Format.TSV)


class ExportOffer(NamedTuple):
    title: str
    file_name: str
    selection: Selection
    formats: Sequence[Format]


class ExportDialog(Dialog):
    def __init__(
        self, campaign: Campaign, selected: Sequence[Character], parent: QWidget, *, selection_first: bool
    ) -> None:
        super().__init__(parent, "Export", "import-export.md")
        offers = [(each.title, each) for each in _offers(campaign, selected)]
        self._what = ChoiceField("What", offers, self._offer_formats).shrinkable()
        self._what.setCurrentIndex(1 if selected and selection_first else 0)
        self._format = ChoiceField("Format", [], self._advise)
        self._advice = label(role="muted", wrap=True)
        self._advice.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        go_on = button("Export…", self.accept, "primary")
        go_on.setDefault(True)
        fields = captioned("What", self._what), captioned("Format", self._format), (self._advice, 1)
        self.lay_out(
            column(*fields, row(STRETCH, button("Cancel", self.reject), go_on), spacing=12, margins=18), 460
        )
        self._offer_formats()

    @property
    def offer(self) -> ExportOffer:
        return cast(ExportOffer, self._what.value)

    @property
    def form(self) -> Format:
        return cast(Format, self._format.value)

    def _offer_formats(self, _: object = None) -> None:
        self._format.offer([(FORMAT_NAMES[each], each) for each in self.offer.formats])
        self._advise()

    def _advise(self, _: object = None) -> None:
        selection, advice = self.offer.selection, [_USES.get(self.form, _SHEET)]
        if self.form is Format.JSON and selection.is_for_sharing:
            advice.append("When a character comes back, each side’s newer changes are kept.")
        if selection.for_players:
            advice.append("It has the party and their mounts, and no other NPCs.")
        if self.form not in (Format.MARKDOWN, Format.HTML) and selection.kind in (
            "",
            Character.kind,
            JournalEntry.kind,
        ):
            fate = "left out" if selection.is_for_sharing else "included"
            advice.append(f"GM-only notes and journal entries are {fate}.")
        self._advice.setText(" ".join(advice))


def _offers(campaign: Campaign, selected: Sequence[Character]) -> list[ExportOffer]:
    name = campaign.settings.name
    mixed = (Format.JSON, Format.XLSX, Format.MARKDOWN)
    offers = [
        ExportOffer("The whole campaign", name, Selection(), mixed),
        ExportOffer(
            "Players’ pack: armoury, house rules and party",
            f"{name} for players",
            Selection(for_players=True),
            (*mixed, Format.HTML),
        ),
    ]
    if selected:
        names, ids = listed([each.name for each in selected], most=2), [each.id for each in selected]
        offers.insert(1, ExportOffer(f"Selected: {names}", names, Selection(character_ids=ids), list(Format)))
    for kind in listed_types(campaign.system):
        formats = (*_SHEETS, Format.JSON, *([Format.MARKDOWN] if kind == Character.kind else []))
        offers.append(
            ExportOffer(
                "The journal" if kind == JournalEntry.kind else f"All {kind}",
                f"{name} {kind}",
                Selection(kind),
                formats,
            )
        )
    return offers
