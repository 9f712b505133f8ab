"""How a character came to be as they are: their points and experience, and their part of the journal."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from armoury.campaign import journal
from armoury.core.prices import Points
from armoury.core.records import MOST_EXPERIENCE, JournalEntry
from armoury.core.wording import signed
from armoury.ui.characters.play_commands import PlayCommands
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.fields import NumberField
from armoury.ui.widgets.layout import button, label, literal, row, tip
from armoury.ui.widgets.messages import tell
from armoury.ui.widgets.panes import Folding
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px

_LATEST_ENTRIES = 5


class Progress(Section):
    """An NPC's sheet shows neither points nor, until they have some, experience."""

    def __init__(self, subject: Subject, play: PlayCommands, add_condition: QWidget) -> None:
        super().__init__(subject, "points")
        self._points = button("", lambda: tell(self, "Points", self._breakdown), "link")
        self._breakdown = ""
        self._experience = NumberField(
            subject.document, "Experience", 0, MOST_EXPERIENCE, subject.setter("experience")
        )
        self._experience.setFixedWidth(px(62))
        spend = button("Spend…", play.spend, "link")
        spend.setToolTip("What should I raise or buy?")
        links = button("Take damage…", play.take_damage, "link"), button("Heal…", play.heal, "link")
        self._for_players = label("Experience", "muted"), self._experience, spend
        self.arrange(
            Folding(row(*self._for_players, self._points, spacing=4), row(*links, add_condition, spacing=0))
        )

    def refresh(self) -> None:
        character = self.subject.character
        self._experience.show_value(character.experience)
        for each in self._for_players:
            each.setVisible(bool(character.player or character.experience) or self._experience.hasFocus())
        points = (
            self.subject.campaign.system.prices.points(self.subject.profile) if character.player else None
        )
        self._points.setVisible(points is not None)
        if points:
            self._points.setText(_total(points))
            self._breakdown = _breakdown(points, has_advanced=bool(character.advances))
            self._points.setToolTip(tip(self._breakdown))


def _total(points: Points) -> str:
    spent = signed(points.spent).removeprefix("+")
    if points.allowed is None:
        return f"Points: {spent} spent"
    left = points.allowed - points.spent
    return f"Points: {spent} spent, {abs(left)} {'over' if left < 0 else 'left'}"


def _breakdown(points: Points, *, has_advanced: bool) -> str:
    lines = []
    for key, costs in points.costs.items():
        each = ", ".join(f"{name} {signed(cost)}" for name, cost in costs.items() if cost)
        lines.append(f"{key.capitalize()}: {sum(costs.values())}" + (f" ({each})" if each else ""))
    budget = "There is no budget" if points.allowed is None else f"The budget is {points.allowed}"
    lines.append(f"{budget}. The GM sets it in Edit > House Rules.")
    if has_advanced:
        lines.append("What was bought with experience is left out.")
    return "\n".join(lines)


class _JournalRow(QWidget):
    def __init__(self, open_entry: Callable[[str], object]) -> None:
        super().__init__()
        self._id = ""
        self._day = label(role="small")
        self._day.setMinimumWidth(px(48))
        self._title = button("", lambda: open_entry(self._id), "line")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._date = label(role="small")
        self.setLayout(row(self._day, (self._title, 1), self._date))

    def show_entry(self, entry: JournalEntry) -> None:
        self._id = entry.id
        self._day.setText(f"Day {entry.day}")
        self._title.setText(literal(entry.name))
        self._title.setToolTip(tip(f"{entry.name}\n{entry.notes[:600]}".strip()))
        self._date.setText(f"GM only · {entry.date}" if entry.gm_only else entry.date)


class JournalSection(Section):
    """The latest entries about the character."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._shown: tuple[object, str] = (None, "")
        self.rows = Rows(lambda _: _JournalRow(subject.journal_requested.emit), spacing=0)
        self._all = button("Show all", lambda: subject.journal_requested.emit(""), "link")
        add = button("+ Add note", subject.note_requested.emit, "link")
        self.arrange(self.rows, title="Journal", tools=[self._all, add])

    def refresh(self) -> None:
        campaign, id_ = self.subject.campaign, self.subject.id
        if self._shown[0] is campaign.of(JournalEntry) and self._shown[1] == id_:
            return
        self._shown = campaign.of(JournalEntry), id_
        entries = journal.latest_about(campaign, id_, _LATEST_ENTRIES)
        self._all.setVisible(bool(entries))
        for line, entry in zip(self.rows.keep_count(len(entries)), entries, strict=True):
            line.show_entry(entry)
