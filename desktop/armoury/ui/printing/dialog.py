"""File > Print: what to print on the left, the pages in the middle, and how to print them on the right."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from armoury.campaign.groups import Group, Who
from armoury.core.encounter import Encounter
from armoury.core.wording import counted, listed, percent
from armoury.printing.job import PrintJob
from armoury.printing.order import (
    MOST_COPIES,
    Form,
    Kind,
    Order,
    Pick,
    head_counts,
    kit,
    picks_of,
    with_copies,
)
from armoury.printing.setup import Paper
from armoury.ui.document import Document
from armoury.ui.exchange.waiting import waiting
from armoury.ui.files import Files
from armoury.ui.printing.menus import ColoursButton, SectionsButton
from armoury.ui.printing.preview import Preview
from armoury.ui.printing.sending import Sender
from armoury.ui.printing.setup_panel import SetupPanel
from armoury.ui.printing.shelves import Shelves
from armoury.ui.widgets.dialog import Dialog
from armoury.ui.widgets.fields import ChoiceField, FlagField, NumberField
from armoury.ui.widgets.group_choice import GroupChoice
from armoury.ui.widgets.layout import STRETCH, button, captioned, column, frame, label, row, rule, scrolling
from armoury.ui.widgets.picker import search_box
from armoury.ui.zoom import px

_KINDS = (
    ("Character cards", Kind.CARDS),
    ("Weapon and armour cards", Kind.WEAPONS),
    ("Ability cards", Kind.ABILITIES),
    ("Gear and loot cards", Kind.GEAR),
    ("Tokens", Kind.TOKENS),
    ("Standees", Kind.STANDEES),
    ("Stat blocks", Kind.STAT_BLOCKS),
    ("Sheets", Kind.SHEETS),
    ("A blank sheet", Kind.BLANK_SHEET),
    ("Matchups", Kind.MATCHUPS),
    ("Rule cards and GM screen", Kind.RULES),
    ("The test page", Kind.TEST_PAGE),
)
_PRESETS = [(title, (kind,)) for title, kind in _KINDS]
_LAST_KIND = "print kind"
_FOR_NO_ONE = (Kind.BLANK_SHEET, Kind.RULES, Kind.TEST_PAGE)
_FOES = "Foes to try weapons against"
_PAUSE_MS = 60


class PrintDialog(Dialog):
    def __init__(
        self,
        document: Document,
        files: Files,
        character_ids: Sequence[str],
        foe_ids: Sequence[str],
        kinds: Sequence[str],
        parent: QWidget,
    ) -> None:
        super().__init__(parent, "Print", "printing.md")
        self.delete_when_closed()
        self._document = document
        self._campaign = document.campaign
        self._chosen = list(map(self._campaign.characters.__getitem__, character_ids))
        self._sender = Sender(self, files)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._show_job)

        panes = row(self._what_pane(), (self._preview_pane(), 1), self._how_pane(), spacing=0)
        self._status = label("", "muted", wrap=True)
        self._outputs = button("Save PDF…", self._save_pdf), button("Print…", self._print, "primary")
        self._pictures = button("Save Pictures…", self._save_pictures)
        self._pictures.setToolTip("A PNG of each card, token and standee")
        foot = row(
            (self._status, 1), button("Close", self.reject), self._pictures, *self._outputs, margins=10
        )
        self.lay_out(column((panes, 1), rule(), foot, spacing=0), 1280, 860)

        if foe_ids:
            self._foes.choose(Group(Who.CHOSEN, tuple(foe_ids)))
        last = document.place.word(_LAST_KIND)
        wanted = tuple(map(Kind, kinds or [last if last in tuple(Kind) else Kind.CARDS]))
        if wanted[1:]:
            self._kind.offer([("A mixed deck", wanted), *_PRESETS])
        self._kind.show_value(wanted)
        self._start_from(wanted)
        self._show_job()
        self.shelves.setFocus()

    def done(self, result: int) -> None:
        self._pause.stop()
        self.preview.stop()
        super().done(result)

    def _what_pane(self) -> QFrame:
        self._kind = ChoiceField("Start from", _PRESETS, self._kind_chosen)
        names = listed([each.name for each in self._chosen], most=1)
        whom: list[tuple[str, object]] = [(names, Who.CHOSEN)] if self._chosen else []
        whom += [(each.value, each) for each in (Who.EVERYONE, Who.PLAYERS, Who.NPCS)]
        whom += [
            (f"Those in {each.name}", each)
            for each in self._campaign.of(Encounter).values()
            if each.head_count
        ]
        self._whom = ChoiceField("For", whom, lambda _: self._start_from(self._kind.value)).shrinkable()
        self.shelves = Shelves(self._campaign)
        self.shelves.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.shelves.setMinimumHeight(px(120))
        self.shelves.changed.connect(self._changed)
        self.shelves.moved.connect(self._show_copies)
        search = search_box("Search")
        search.textChanged.connect(self.shelves.narrow_to)
        self._copies = NumberField(None, "Copies", 1, MOST_COPIES, self.shelves.set_copies)
        self._kit = button("Add Their Kit", self._add_kit)
        self._kit.setToolTip("Cards for the weapons, armour, abilities, mounts and rules of everyone ticked")
        pane = frame(
            column(
                captioned("Start from", self._kind),
                captioned("For", self._whom),
                search,
                (self.shelves, 1),
                row(label("Copies"), self._copies, (self._kit, 1)),
                margins=10,
            )
        )
        pane.setFixedWidth(px(310))
        return pane

    def _preview_pane(self) -> QFrame:
        self.preview = Preview()
        self.preview.advanced.connect(self._show_status)
        self._warning = label("", "warning", wrap=True)
        self._warning.setMargin(8)
        return frame(column(self._warning, (self.preview, 1), spacing=0))

    def _how_pane(self) -> QFrame:
        self._foes = GroupChoice(self._document, _FOES, (Who.CHOSEN, Who.NPCS, Who.PLAYERS))
        self._foes.setToolTip("On cards they replace the armours. In matchups they are the opposition.")
        self._foes.changed.connect(self._changed)
        self._injured = FlagField("Count injuries", self._changed)
        self._sections = SectionsButton(self._document.place)
        self._sections.changed.connect(self._changed)
        self._colours = ColoursButton(self._document.place)
        self._colours.changed.connect(self._changed)
        self._notes = FlagField("Notes", self._changed)
        self._notes.show_value(True)
        self._gm_notes = FlagField("GM-only notes", self._changed)
        self._setup = SetupPanel(self._document.place.everywhere, self._colours)
        self._setup.changed.connect(self._changed)
        self._foes_row = frame(captioned(_FOES, self._foes))
        self._sections_row = frame(captioned("Sections of character cards", self._sections))
        notes = row(self._notes, self._gm_notes, STRETCH)
        parts = label("Contents", "strong"), self._foes_row, self._sections_row, self._injured, notes
        self._contents = frame(column(*parts, spacing=6))
        whole = FlagField("Preview whole pages", self.preview.show_whole_pages)
        pane = scrolling(inside := QFrame())
        inside.setLayout(column(self._contents, self._setup, STRETCH, whole, spacing=16, margins=12))
        pane.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        pane.setFixedWidth(px(280))
        return pane

    def job(self) -> PrintJob:
        order = Order(
            self.shelves.copies,
            [each.id for each in self._foes.chosen.members(self._campaign)],
            injured=self._injured.isChecked(),
            notes=self._notes.isChecked(),
            gm_notes=self._gm_notes.isChecked(),
            sections=self._sections.sections,
            encounter=self._encounter,
            colours=self._colours.chosen,
        )
        return PrintJob(self._campaign, order, self._setup.setup, date.today())

    def _changed(self, *_: object) -> None:
        self._pause.start()

    def _show_job(self) -> None:
        self._pause.stop()
        self._shown = self.job()
        self._show_what_applies(self._shown.order.copies)
        self._colours.offer(self._shown.colours.values())
        self.preview.show_job(self._shown)

    def _show_what_applies(self, picks: Collection[Pick]) -> None:
        forms = {pick.form for pick in picks}
        self._kit.setEnabled(any(pick.character for pick in picks))
        self._pictures.setEnabled(any(each.is_miniature or each.is_card for each in forms))
        if forms:  # Or the choices would come and go as the user clears one tick to set another.
            self._contents.setVisible(
                any((pick.character or pick.item) and not pick.form.is_miniature for pick in picks)
            )
            self._foes_row.setVisible(Form.CHARACTER in forms or Form.MATCHUP in forms)
            self._sections_row.setVisible(Form.CHARACTER in forms)
            self._setup.show_for(forms)

    def _show_status(self) -> None:
        job, pages = self._shown, len(self.preview.pages)
        if self.preview.is_busy:
            self._status.setText(f"Laying out… {percent(job.progress)}")
        else:
            cards = f"{counted(job.card_count, 'card')}, " if job.card_count else ""
            advice = " Print at 100%, not “fit to page”, for true size." if cards else ""
            self._status.setText(f"{cards}{counted(pages, 'page')}.{advice}")
        self._warning.setText(job.warning)
        self._warning.setVisible(bool(job.warning))
        for each in self._outputs:
            each.setEnabled(bool(pages))

    def _show_copies(self) -> None:
        self._copies.show_value(self.shelves.current_copies)

    def _kind_chosen(self, kinds: Sequence[Kind]) -> None:
        self._document.place.remember(_LAST_KIND, kinds[0].value)
        self._start_from(kinds)

    @property
    def _encounter(self) -> Encounter | None:
        return self._whom.value if isinstance(self._whom.value, Encounter) else None

    def _start_from(self, kinds: Sequence[Kind]) -> None:
        campaign, whom = self._campaign, self._whom.value
        counts = head_counts(campaign, self._encounter) if self._encounter else Counter[str]()
        chosen = self._chosen if whom is Who.CHOSEN else [campaign.characters[each] for each in counts]
        if whom in (Who.PLAYERS, Who.NPCS):
            chosen = Group(whom).members(campaign)
        kinds_wanted = [each for each in kinds if chosen or whom is Who.EVERYONE or each in _FOR_NO_ONE]
        picks = [pick for kind in kinds_wanted for pick in picks_of(campaign, kind, chosen)]
        self._whom.setEnabled(kinds[0] not in _FOR_NO_ONE)
        self.shelves.start_from(with_copies(picks, counts))

    def _add_kit(self) -> None:
        ticked = dict.fromkeys(pick.character for pick in self.shelves.copies if pick.character)
        campaign = self._campaign
        with waiting():
            self.shelves.tick([pick for each in ticked for pick in kit(campaign, campaign.characters[each])])

    def _save_pdf(self) -> None:
        with self.preview.paused():
            self._report(self._sender.save_pdf(self.job()))

    def _print(self) -> None:
        with self.preview.paused():
            self._report(self._sender.print(self.job(), self._job_on))

    def _job_on(self, paper: Paper) -> PrintJob:
        self._setup.choose_paper(paper)
        return self.job()

    def _save_pictures(self) -> None:
        with self.preview.paused():
            self._report(self._sender.save_pictures(self.job()))

    def _report(self, success: str) -> None:
        if success:
            self._status.setText(success)
            self._document.told.emit(success)
