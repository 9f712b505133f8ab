"""An encounter's name, sides and circumstances."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from armoury.campaign import editing, mapping, planning
from armoury.campaign.groups import Group, Who, tag_groups, without_mounts
from armoury.core.change import Change
from armoury.core.encounter import (
    MOST_COPIES,
    MOST_SHOOTING_ROUNDS,
    MOST_SIDES,
    PIECES_KEY,
    Encounter,
    Member,
    Side,
    check_fighter_count,
)
from armoury.core.records import Character
from armoury.exchange.templates import add_template, templates
from armoury.ui.document import Document
from armoury.ui.widgets.elided import ElidedLabel
from armoury.ui.widgets.fields import ChoiceField, FlagField, LineField, NotesField, NumberField
from armoury.ui.widgets.forms import listed_entries
from armoury.ui.widgets.group_choice import character_options
from armoury.ui.widgets.layout import (
    STRETCH,
    button,
    captioned,
    column,
    frame,
    icon_button,
    label,
    row,
    rule,
    styled,
)
from armoury.ui.widgets.more_button import MoreButton, Ticked
from armoury.ui.widgets.picker import Option, Picker
from armoury.ui.widgets.rows import Rows
from armoury.ui.zoom import px

_BREAKING_POINTS = {0.25: "a quarter", 0.5: "half", 0.75: "three quarters"}


def _when_it_flees(share: float) -> str:
    return f"Flees with {_BREAKING_POINTS.get(share, f'{share:.0%}')} down"


class _MemberRow(QWidget):
    def __init__(self, editor: "Editor", side: int, place: int) -> None:
        super().__init__()

        def change(fields: dict[str, object] | None) -> None:
            editor.revise(lambda encounter: planning.with_member(encounter, side, place, fields))

        def commands() -> MoreButton.Commands:
            member = editor.encounter.sides[side].members[place]
            return {
                "Kept Behind the Others": Ticked(
                    member.behind, lambda: change({"behind": not member.behind})
                ),
                "Hidden from the Players": Ticked(
                    member.hidden, lambda: change({"hidden": not member.hidden})
                ),
                "How Many of These…": lambda: editor.balance_requested.emit(side, place),
            }

        self.name, self._remark = ElidedLabel(), label(role="small")
        self.mounted = FlagField("Mounted", lambda mounted: change({"mounted": mounted}))
        self.count = NumberField(
            editor.document, "How many", 1, MOST_COPIES, lambda count: change({"count": count})
        )
        self.count.setPrefix("× ")
        more = MoreButton("Behind, hidden or how many", commands)
        remove = icon_button("x", "Take out", lambda: change(None))
        parts = (self.name, 1), self._remark, self.mounted, self.count, more, remove
        self.setLayout(row(*parts, spacing=4, margins=(6, 0, 0, 0)))

    def show_member(self, member: Member, character: Character, name: str) -> None:
        state = " (dead)" if character.is_dead else " (injured)" if character.is_injured else ""
        self.name.setText(name + state)
        self._remark.setText(", ".join(each for each in ("behind", "hidden") if getattr(member, each)))
        self.mounted.setVisible(bool(character.mount))
        self.mounted.show_value(member.mounted)
        self.count.show_value(member.count)


class _PieceRow(QWidget):
    def __init__(self, remove: Callable[[], object]) -> None:
        super().__init__()
        self.name = ElidedLabel(role="strong")
        self.setLayout(row((self.name, 1), icon_button("x", "Take out", remove), margins=(6, 0, 0, 0)))


class _SideBox(QWidget):
    def __init__(self, editor: "Editor", side: int) -> None:
        super().__init__()
        self._editor, self._side = editor, side
        self.name = styled(LineField(editor.document, "Side's name", partial(self._set, "name")), "subtitle")
        self.members = Rows(lambda place: _MemberRow(editor, side, int(place)), "No one yet.")
        self._pieces = Rows(lambda place: _PieceRow(partial(self._remove_piece, int(place))))
        add = button("+ Fighters", lambda: Picker(add, self._who, self._add), "link")
        self._piece_kind = editor.document.campaign.system.piece_kind
        piece = button(
            f"+ {self._piece_kind.capitalize()}", lambda: Picker(piece, self._what, self._add_piece), "link"
        )
        self._flees = label(role="small")
        self._flees.setContentsMargins(6, 0, 0, 0)
        more = MoreButton("Fleeing, or remove this side", self._commands)
        tools = [piece] if self._piece_kind else []
        self.setLayout(
            column(
                row((self.name, 1), add, *tools, more, spacing=0),
                rule(),
                self.members,
                self._pieces,
                self._flees,
                spacing=3,
            )
        )

    def show_side(self, side: Side) -> None:
        campaign = self._editor.document.campaign
        self.name.show_value(side.name)
        self._flees.setText(_when_it_flees(side.flees_at) if side.flees_at else "")
        self._flees.setVisible(bool(side.flees_at))
        for line, member in zip(self.members.keep_count(len(side.members)), side.members, strict=True):
            character = campaign.characters[member.character]
            line.show_member(member, character, campaign.label(character))
        for piece, id_ in zip(self._pieces.keep_count(len(side.pieces)), side.pieces, strict=True):
            piece.name.setText(campaign.label(campaign.records[self._piece_kind][id_]))

    def _set(self, key: str, value: object) -> None:
        self._editor.revise(lambda encounter: planning.with_side(encounter, self._side, {key: value}))

    def _commands(self) -> MoreButton.Commands:
        sides = self._editor.encounter.sides
        now = sides[self._side].flees_at
        fleeing = {
            _when_it_flees(share) if share else "Never flees": Ticked(
                share == now, partial(self._set, "flees_at", share)
            )
            for share in (None, *_BREAKING_POINTS, now)
        }
        return {**fleeing, **({"Remove This Side": self._remove_side} if sides[2:] else {})}

    def _who(self) -> list[Option]:
        """Player characters who are in the encounter already come last."""
        campaign, sides = self._editor.document.campaign, self._editor.encounter.sides
        listed = (campaign.characters[each.character] for side in sides for each in side.members)
        players = {each.id for each in listed if each.player}
        groups = {
            group.title(campaign): [each.id for each in without_mounts(group.members(campaign))]
            for group in (Group(Who.PLAYERS), *tag_groups(campaign))
        }
        options = [
            *(Option(f"All: {title}", ids, str(len(ids))) for title, ids in groups.items() if ids),
            *(each._replace(value=[each.value]) for each in character_options(campaign)),
        ]
        new = [Option(name, name, "new, from the template") for name in templates(campaign.system.id)]
        return sorted([*options, *new], key=lambda each: each not in new and players.issuperset(each.value))

    def _add(self, chosen: list[str] | str) -> None:
        """Characters' ids, or a template's name."""
        document = self._editor.document
        campaign, made = document.campaign, Change("", ())
        if isinstance(chosen, str):
            made = add_template(campaign, chosen)
            chosen = [each.id for each in made.added() if isinstance(each, Character)]
        encounter = self._editor.encounter
        if not document.attempt(lambda: check_fighter_count(encounter.head_count + len(chosen))):
            return
        for id_ in chosen:
            encounter = planning.with_another(encounter, self._side, id_)
        document.make(
            made.then(editing.save(made.applied_to(campaign), f"Add to {encounter.name}", encounter))
        )

    def _what(self) -> list[Option]:
        campaign = self._editor.document.campaign
        return [Option(campaign.label(each), each.id) for each in listed_entries(campaign, self._piece_kind)]

    def _add_piece(self, entry_id: str) -> None:
        self._set(PIECES_KEY, [*self._editor.encounter.sides[self._side].pieces, entry_id])

    def _remove_piece(self, place: int) -> None:
        pieces = self._editor.encounter.sides[self._side].pieces
        self._set(PIECES_KEY, pieces[:place] + pieces[place + 1 :])

    def _remove_side(self) -> None:
        self._editor.document.settle()
        self._editor.revise(lambda encounter: planning.without_side(encounter, self._side))


class Editor(QFrame):
    balance_requested = Signal(int, int)
    map_added = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._id = ""
        self.name = styled(LineField(document, "Name", partial(self._set, "name")), "title")
        self._sides = Rows(lambda side: _SideBox(self, int(side)), spacing=12)
        self._first = ChoiceField("Acts first", [], partial(self._set, "first")).shrinkable()
        self._shooting = NumberField(
            document,
            "Rounds of shooting first",
            0,
            MOST_SHOOTING_ROUNDS,
            partial(self._set, "shooting_rounds"),
        )
        self._notes = NotesField(document, "Notes", partial(self._set, "notes"))
        self._notes.setFixedHeight(px(90))
        self._add_side = button("+ Side", lambda: self.revise(planning.with_new_side), "link")
        self._add_map = button("+ Map", self._give_a_map, "link")
        self._before_they_meet = frame(captioned("Rounds of shooting first", self._shooting))
        circumstances = row((captioned("Acts first", self._first), 1), (self._before_they_meet, 1))
        styled(self, "paper").setLayout(
            column(
                self.name,
                self._sides,
                row(self._add_side, self._add_map, STRETCH, spacing=0),
                circumstances,
                captioned("Notes", self._notes),
                STRETCH,
                margins=14,
            )
        )

    @property
    def encounter(self) -> Encounter:
        return self.document.campaign.of(Encounter)[self._id]

    def show_encounter(self, encounter: Encounter) -> None:
        self._id = encounter.id
        self.name.show_value(encounter.name)
        for box, side in zip(self._sides.keep_count(len(encounter.sides)), encounter.sides, strict=True):
            box.show_side(side)
        self._add_side.setEnabled(len(encounter.sides) < MOST_SIDES)
        self._first.offer([(side.name, number) for number, side in enumerate(encounter.sides, 1)])
        self._first.show_value(encounter.acting_order[0] + 1)
        self._shooting.show_value(encounter.shooting_rounds)
        for each in (self._add_map, self._before_they_meet):
            each.setVisible(not encounter.map)
        self._notes.show_value(encounter.notes)

    def revise(self, revise: Callable[[Encounter], Encounter]) -> None:
        document = self.document
        document.attempt(lambda: document.make(planning.replan(document.campaign, self.encounter, revise)))

    def _give_a_map(self) -> None:
        self.revise(lambda encounter: mapping.with_map(self.document.campaign, encounter, {}).encounter)
        self.map_added.emit()

    def _set(self, key: str, value: object) -> None:
        what = "order" if key == "first" else key.replace("_", " ")
        self.document.make(editing.edit(self.document.campaign, self.encounter, {key: value}, what))
