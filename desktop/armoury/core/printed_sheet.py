"""A `CharacterSheet` on paper: the whole sheet, and the parts that cards and stat blocks repeat."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.card import (
    Beside,
    Block,
    Cell,
    Heading,
    Pair,
    Paragraph,
    Row,
    Table,
    Tiles,
    Track,
    Tracks,
    Traits,
    blank_rows,
    dotted,
)
from armoury.core.profile import Profile
from armoury.core.records import Body
from armoury.core.sheet import (
    BodyChart,
    CharacterSheet,
    DropDown,
    FigureGrid,
    Input,
    Ladder,
    LevelTrack,
    NamePanel,
    Panel,
    Reserve,
    SheetPart,
    Tally,
    TraitList,
    figure_text,
)
from armoury.core.values import Word
from armoury.core.wording import signed

_SKILL_LINES = 9
_MOST_BOXES = 60
_MOST_ARMOURS_NAMED = 3
_FEWEST_ATTRIBUTES_IN_A_ROW = 3
"""Fewer than this join the row of figures."""
_MOST_ATTRIBUTES_SPELT_OUT = 6
"""On a card."""


class PrintedSheet:
    def __init__(self, campaign: Campaign, profile: Profile | None) -> None:
        """With no profile, the sheet is blank."""
        system = campaign.system
        self._campaign = campaign
        self._sheet: CharacterSheet[Any] = system.sheet
        self._is_blank = profile is None
        self._profile = profile or system.profile(campaign, system.character_type(name="Blank"))
        self._character = self._profile.character
        self._parts: list[SheetPart[Any]] = [*self._sheet.details]
        self._parts += [part for each in self._sheet.panels if isinstance(each, Panel) for part in each.parts]

        attributes = self._traits(self._sheet.attributes, self._character.attributes)
        always = len(self._sheet.attributes.always(self._profile))
        joining = always if always < _FEWEST_ATTRIBUTES_IN_A_ROW else 0
        self._among_figures = attributes[:joining]
        self._attribute_row, self._other_attributes = attributes[joining:always], attributes[always:]
        self._skills = self._traits(self._sheet.skills, self._character.skills)

    def subtitle(self) -> str:
        body = self._character.body
        return dotted(body is not Body.BIPED and body.label, self._sheet.subtitle(self._profile))

    def whole(self) -> list[Block]:
        """All but the gear and the notes."""
        sheet = self._sheet
        skills: list[Row] = [[name, Cell(level, strong=True)] for name, level in self._skills]
        skills += blank_rows(max(2, _SKILL_LINES - len(skills)), 2)
        panels = [block for each in sheet.panels for block in self._panel(each)]
        attributes: list[Block] = [Heading("Attributes"), Tiles(self._attribute_row)]
        return [
            self._figures(on_a_card=False),
            *(attributes if self._attribute_row else ()),
            Traits(self._other_attributes),
            *self._tracks(sheet.details),
            Beside(
                [Heading("Skills", sheet.skills.hint), Table((), skills)], [*panels, *self._ladder()], 0.45
            ),
            *(block for each in sheet.grids for block in self._grid(each)),
            *self._weapons(),
        ]

    def card(self, attacks: Sequence[Block]) -> list[Block]:
        blocks: list[Block] = [self._figures(on_a_card=True)]
        if self._attribute_row:
            names, levels = zip(*self._attribute_row, strict=True)
            if len(names) > _MOST_ATTRIBUTES_SPELT_OUT:
                names = tuple(name[:3] for name in names)
            blocks.append(Table(names, [levels], labels=0))
        return [*blocks, *attacks, *(each for each in self._name_lines() if each.text), *self.boxes()]

    def stat_block(self, attacks: Sequence[Paragraph]) -> list[Tiles | Paragraph]:
        injuries = [
            chart.describe(self._profile, part)
            for chart in self._parts
            if isinstance(chart, BodyChart)
            for part in chart.injuries(self._profile)
        ]
        lines = [
            _run_on("Attributes", [*self._attribute_row, *self._other_attributes]),
            _run_on("Skills", self._skills),
            *attacks,
            Paragraph(", ".join(injuries), "Injuries"),
            *self._name_lines(),
        ]
        return [self._figures(on_a_card=True), *(each for each in lines if each.text)]

    def boxes(self) -> list[Tracks]:
        """Everything that there is to tick."""
        return self._tracks(self._parts)

    def _traits(self, traits: TraitList[Any], own: Mapping[str, object]) -> list[Pair]:
        def text(name: str, level: Any) -> str:
            if self._is_blank:
                return ""
            if traits.in_play:
                return traits.in_play(self._profile, name).text
            return traits.scale.word(level) if isinstance(traits.scale, Ladder) else str(level)

        return [(name, text(name, level)) for name, level in traits.levels(self._profile, own).items()]

    def _figures(self, *, on_a_card: bool) -> Tiles:
        sheet = self._sheet
        if self._is_blank:
            titles = [each.title for each in sheet.details]
            titles += [each.short_title or each.title for each in sheet.figures]
            return Tiles([*((title, "") for title in titles), *self._among_figures, ("Armour", "")])
        pairs = []
        for reserve in self._parts:
            if isinstance(reserve, Reserve):
                left, most = reserve.left_and_most(self._character)
                pairs.append((reserve.title, str(most) if left == most else f"{left}/{most}"))
        for figure in sheet.figures:
            text = figure_text(figure.value(self._profile))
            if (figure.on_cards or not on_a_card) and (figure.printed_if_zero or text != "0"):
                pairs.append((figure.short_title or figure.title, text))
        return Tiles([*pairs, *self._among_figures])

    def _tracks(self, parts: Sequence[SheetPart[Any]]) -> list[Tracks]:
        tracks = [track for part in parts for track in self._tracks_of(part) if track.marks]
        columns = 2 if any(isinstance(part, BodyChart) for part in parts) else 1
        return [Tracks(tracks, columns)] if tracks else []

    def _tracks_of(self, part: SheetPart[Any]) -> Iterator[Track]:
        profile = self._profile
        match part:
            case Reserve():
                left, most = part.left_and_most(self._character)
                # A blank sheet has room for twice the usual number.
                yield _reserve_track(part.title, 2 * most if self._is_blank else most, most - left)
            case LevelTrack():
                marks = part.blank_marks if self._is_blank and part.blank_marks else part.marks(profile)
                yield Track(part.title, marks, part.level(self._character))
            case Tally():
                yield Track(part.title, [""] * part.boxes(profile))
            case BodyChart():
                order, marks = list(part.states), [state[0] for state in part.states.values()][1:]
                for place in part.parts:
                    injury = part.injuries(profile).get(place, order[0])
                    yield Track(part.part_name(profile, place).capitalize(), marks, order.index(injury))

    def _names(self, panel: NamePanel[Any]) -> list[str]:
        return list(getattr(self._character, panel.key))

    def _name_lines(self) -> list[Paragraph]:
        panels = (each for each in self._sheet.panels if isinstance(each, NamePanel))
        return [Paragraph(", ".join(self._names(each)), each.title) for each in panels]

    def _panel(self, panel: Panel[Any] | NamePanel[Any]) -> Iterator[Block]:
        if isinstance(panel, NamePanel):
            names = self._names(panel)
            yield Heading(panel.title)
            yield Table((), [*([each] for each in names), *blank_rows(max(1, 3 - len(names)), 1)])
            return
        yield Heading(panel.title, panel.hint)
        yield from self._tracks(panel.parts)
        fields = [
            each
            for each in panel.parts
            if isinstance(each, Input) or (isinstance(each, DropDown) and each.applies(self._profile))
        ]
        yield Table((), [[each.title, Cell(self._value(each), strong=True)] for each in fields])
        if panel.small_print:
            yield Paragraph(panel.small_print, small_print=True)

    def _value(self, field: Input | DropDown[Any]) -> str:
        value = getattr(self._character, field.key)
        if self._is_blank:
            return ""
        if isinstance(field, DropDown):
            alternatives = field.alternatives(self._campaign, self._profile)
            return next((each.label for each in alternatives if each.value == value), str(value))
        if isinstance(value, bool):
            return "Yes" if value else "No"
        return value.label if isinstance(value, Word) else str(value)

    def _ladder(self) -> Iterator[Block]:
        if isinstance(ladder := self._sheet.skills.scale, Ladder):
            yield Heading("The ladder", ladder.how_to_roll)
            yield Traits([(signed(level) if level else "0", ladder.word(level)) for level in ladder.rungs])

    def _grid(self, grid: FigureGrid[Any]) -> Iterator[Block]:
        rows: list[Row] = [
            [Cell(slot.text, slot.beneath, strong=True) for slot in row]
            for row in (() if self._is_blank else grid.rows(self._profile))
        ]
        rows += blank_rows(4 if self._is_blank else 1, len(grid.headings))
        yield Heading(grid.title, grid.hint)
        yield Table([Cell(slot.text, slot.beneath) for slot in grid.headings], rows)

    def _weapons(self) -> Iterator[Block]:
        campaign, table = self._campaign, self._sheet.weapons
        armours = [
            Cell(each.title, "\n".join(each.examples.split(", ")[:_MOST_ARMOURS_NAMED]))
            for each in campaign.system.armour_columns(campaign)
        ]
        header: list[Cell | str] = ["Weapon and its qualities", *table.columns, *armours]
        rows = [row for item in self._profile.weapons for row in table.rows(campaign, self._profile, item)]
        yield Heading("Weapons", table.hint)
        yield Table(header, [*rows, *blank_rows(6 if self._is_blank else 2, len(header))])
        if table.legend:
            yield Paragraph(table.legend, small_print=True)


def _reserve_track(title: str, most: int, lost: int) -> Track:
    """A great many points are counted several to a box."""
    worth = max(1, -(-most // _MOST_BOXES))
    return Track(f"{title} ×{worth}" if worth > 1 else title, [""] * -(-most // worth), lost // worth)


def _run_on(lead: str, pairs: Sequence[Pair]) -> Paragraph:
    """As a stat block lists traits: "Skills: Axe Good, Dodge Fair"."""
    return Paragraph(", ".join(map(" ".join, pairs)), lead)
