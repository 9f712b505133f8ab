"""A `CharacterSheet` on paper: the whole sheet, a card, or a stat block."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.card import (
    Beside,
    Block,
    Card,
    Cell,
    Heading,
    Pair,
    Paragraph,
    Row,
    Ruled,
    Table,
    Tiles,
    Track,
    Tracks,
    Traits,
    blank_rows,
)
from armoury.core.card_set import weapon_tables
from armoury.core.items import Item, items
from armoury.core.profile import Profile
from armoury.core.records import ROLLS, Ability, Armour, Body, Character, Effect, Entry, Gear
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
from armoury.core.wording import counted, dotted, fold, listed, signed

_BLANK_SKILL_LINES = 10
_MOST_BOXES = 60
_MOST_ARMOURS_NAMED = 3
_FEWEST_ATTRIBUTES_IN_A_ROW = 3
"""Fewer than this join the row of figures."""
_MOST_ATTRIBUTES_SPELT_OUT = 5
"""In one row of a card."""
_BELONGINGS_ON_A_CARD = {"Experience": "{} experience", "Mount": "rides {}"}
"""How a card words these belongings, which share one paragraph there."""


class Section(Word):
    """A part of a character's card that can be left out. Their name and figures cannot."""

    ATTRIBUTES = "attributes"
    SKILLS = "skills"
    ABILITIES = "abilities"
    BOXES = "boxes"
    WEAPONS = "weapons"
    DAMAGE = "damage"
    """The weapons' results in full, in a game that also has a brief form."""
    GEAR = "gear"
    NOTES = "notes"


FOR_A_PLAYER = frozenset(Section)
FOR_AN_NPC = FOR_A_PLAYER - {Section.DAMAGE, Section.GEAR}


class _Trait(NamedTuple):
    name: str
    level: str
    """As the sheet has it."""
    in_play: str
    reasons: Sequence[str]

    @property
    def adjusted(self) -> str:
        """Such as "10 with bulk", or nothing if it is rolled as it stands."""
        return f"{self.in_play} with {listed(self.reasons)}" if self.in_play != self.level else ""

    @property
    def in_full(self) -> Pair:
        return self.name, f"{self.level} ({self.adjusted})" if self.adjusted else self.level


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

    def whole(self, *, notes: bool = True, gm_notes: bool = False) -> Card:
        """The sheet, with lines to write on."""
        sheet, character = self._sheet, self._character
        skills: list[Row] = [
            [each.name, Cell(each.level, each.adjusted, strong=True)] for each in self._skills
        ]
        skills += blank_rows(_BLANK_SKILL_LINES if self._is_blank else 2, 2)
        panels = [block for each in sheet.panels for block in self._panel(each)]
        attributes: list[Block] = [
            Heading("Attributes"),
            Tiles([(each.name, each.level) for each in self._attribute_row]),
        ]
        lines = 6 if self._is_blank else 1
        adjusted = [each for each in (*self._among_figures, *self._attribute_row) if each.adjusted]
        abilities = [
            Paragraph(" ".join(filter(None, (_described(each.stats), each.stats.notes))), each.label)
            for each in self._profile.abilities
        ]
        blocks: list[Block] = [
            self._figures(on_a_card=False),
            *(attributes if self._attribute_row else ()),
            Traits([each.in_full for each in (*adjusted, *self._other_attributes)]),
            *self._tracks(sheet.details),
            Beside(
                [Heading("Skills", sheet.skills.hint), Table((), skills)], [*panels, *self._ladder()], 0.42
            ),
            *(block for each in sheet.grids for block in self._grid(each)),
            *self._weapons(),
            Beside(
                [Heading("Abilities"), *abilities, *self._conditions(), Ruled(lines)],
                [
                    Heading("Belongings and experience"),
                    *self._belongings(in_full=True),
                    Ruled(lines),
                ],
            ),
            Heading("Notes"),
            *_notes_of(character, notes=notes, gm_notes=gm_notes),
            Ruled(1),
        ]
        return Card("", "Name", blocks) if self._is_blank else self._titled(blocks, ())

    def card(
        self, sections: Container[Section], foes: Sequence[Profile] = (), *, gm_notes: bool = False
    ) -> Card:
        """Traits are given as they are rolled."""
        blocks: list[Block] = [self._figures(on_a_card=True)]
        traits_shown = list(self._among_figures)
        if Section.ATTRIBUTES in sections:
            traits_shown += [*self._attribute_row, *self._other_attributes]
            blocks += self._card_attributes()
        if Section.SKILLS in sections:
            traits_shown += self._skills
            blocks.append(Traits([(each.name, each.in_play) for each in self._skills], "Skills"))
        if Section.ABILITIES in sections:
            blocks += self._abilities(as_rolled=traits_shown)
        blocks += self._conditions()
        if Section.BOXES in sections:
            blocks += [*self.boxes(), *self._name_lines()]
        if Section.WEAPONS in sections:
            blocks += self._campaign.system.cards.defences(self._profile)
            blocks += weapon_tables(self._campaign, self._profile, foes, in_full=Section.DAMAGE in sections)
            blocks += self._ammunition()
        if Section.GEAR in sections:
            lines = self._belongings(in_full=False, but_ammunition=Section.WEAPONS in sections)
            said = [_BELONGINGS_ON_A_CARD.get(each.lead, "{}").format(each.text) for each in lines]
            blocks += [Paragraph(dotted(*said), "Gear")] if lines else []
        notes = _notes_of(self._character, notes=Section.NOTES in sections, gm_notes=gm_notes)
        return self._titled(blocks, notes)

    def stat_block(self, *, notes: bool = True, gm_notes: bool = False) -> Card:
        """All in tiles and paragraphs, so that it can be given as text."""
        injuries = [
            chart.describe(self._profile, part)
            for chart in self._parts
            if isinstance(chart, BodyChart)
            for part in chart.injuries(self._profile)
        ]
        lines = [
            _run_on("Attributes", [*self._attribute_row, *self._other_attributes]),
            _run_on("Skills", self._skills),
            *self._abilities(),
            *self._campaign.system.cards.attack_lines(self._campaign, self._profile),
            Paragraph(", ".join(injuries), "Injuries"),
            *self._conditions(),
            *self._name_lines(),
            *self._belongings(in_full=False),
        ]
        blocks: list[Block] = [self._figures(on_a_card=True), *(each for each in lines if each.text)]
        return self._titled(blocks, _notes_of(self._character, notes=notes, gm_notes=gm_notes))

    def boxes(self) -> list[Block]:
        """Everything that there is to tick, but for ammunition."""
        blocks: list[Block] = [
            *self._tracks([each for each in self._parts if not isinstance(each, BodyChart)])
        ]
        for chart in (each for each in self._parts if isinstance(each, BodyChart)):
            blocks += [Heading("", ", ".join(list(chart.states.values())[1:])), *self._tracks([chart])]
        return blocks

    def _card_attributes(self) -> list[Block]:
        """Too many for a row get short names or, if their levels are words, run on like skills."""
        in_a_row, running_on = self._attribute_row, self._other_attributes
        is_crowded = len(in_a_row) > _MOST_ATTRIBUTES_SPELT_OUT
        if is_crowded and isinstance(self._sheet.attributes.scale, Ladder):
            in_a_row, running_on = [], [*in_a_row, *running_on]
        names = [each.name[:3] if is_crowded else each.name for each in in_a_row]
        levels = [Cell(each.in_play, strong=True) for each in in_a_row]
        return [
            Table(names, [levels] if levels else [], labels=0),
            Traits([(each.name, each.in_play) for each in running_on]),
        ]

    def _titled(self, blocks: Sequence[Block], notes: Sequence[Paragraph]) -> Card:
        character = self._character
        body = character.body is not Body.BIPED and character.body.label
        subtitle = dotted(body, self._sheet.subtitle(self._profile))
        return Card(self._profile.label, subtitle, blocks, None, character.cropped_portrait, notes)

    def _abilities(self, *, as_rolled: Sequence[_Trait] | None = None) -> list[Paragraph]:
        """Each with its effects. Beside traits that are given `as_rolled`, only those not yet counted."""

        def is_counted(ability: Ability, effect: Effect) -> bool:
            if as_rolled is None or effect.when:
                return False
            return effect.on in ROLLS or any(
                fold(each.name) == fold(effect.on) and ability.name in each.reasons for each in as_rolled
            )

        named = [
            _with_details(
                item.label,
                _effects([each for each in item.stats.effects if not is_counted(item.stats, each)]),
            )
            for item in self._profile.abilities
        ]
        return [Paragraph(", ".join(named), "Abilities")] if named else []

    def _conditions(self) -> list[Paragraph]:
        named = [
            _with_details(each.name, _effects(each.effects), each.rounds and counted(each.rounds, "round"))
            for each in self._profile.conditions
        ]
        return [Paragraph(", ".join(named), "Conditions")] if named else []

    def _ammunition(self) -> list[Block]:
        profile = self._profile
        counts = {each.stats.ammunition: profile.ammunition_for(each) for each in profile.weapons}
        tracks = [_counted_track(f"{name} {count}", count, 0) for name, count in counts.items() if count]
        spent = [
            Paragraph(f"{name}: none left", small_print=True) for name, count in counts.items() if count == 0
        ]
        return [*([Tracks(tracks)] if tracks else []), *spent]

    def _belongings(self, *, in_full: bool, but_ammunition: bool = False) -> list[Paragraph]:
        """`in_full` adds the notes on their gear and armour."""
        campaign, character = self._campaign, self._character
        shot = {fold(each.stats.ammunition or "") for each in self._profile.weapons if but_ammunition}
        stacks = [each for each in character.gear if not (each.count and fold(each.name) in shot)]
        spare = items(campaign.of(Armour), character.spare_armour)
        gear = [f"{each.label} (not worn)" for each in spare]
        gear += [each.name if each.count == 1 else f"{each.name} ×{each.count}" for each in stacks]
        has_money = character.money or (in_full and not self._is_blank)
        lines = [
            Paragraph(", ".join(gear), "Gear"),
            Paragraph(f"{character.money:,} {campaign.settings.currency}" if has_money else "", "Money"),
            Paragraph(f"{character.experience:,}" if character.experience else "", "Experience"),
            Paragraph(
                campaign.label(campaign.characters[character.mount]) if character.mount else "", "Mount"
            ),
        ]
        if in_full:
            if (points := campaign.system.prices.points(self._profile)) and points.allowed is not None:
                lines.append(Paragraph(f"{points.spent} of {points.allowed}", "Starting points"))
            worn = items(campaign.of(Armour), [character.armour] if character.armour else [])
            lines += [_own_note(each) for each in (*worn, *spare)]
            listed_gear = (entry for each in stacks for entry in campaign.named(Gear, each.name))
            lines += [Paragraph(each.notes, each.name, small_print=True) for each in listed_gear]
        return [each for each in lines if each.text]

    def _traits(self, traits: TraitList[Any], own: Mapping[str, object]) -> list[_Trait]:
        def trait(name: str, level: Any) -> _Trait:
            if self._is_blank:
                return _Trait(name, "", "", ())
            text = traits.scale.word(level) if isinstance(traits.scale, Ladder) else str(level)
            if not traits.in_play:
                return _Trait(name, text, text, ())
            rolled = traits.in_play(self._profile, name)
            return _Trait(name, text, rolled.text, [reason for _, reason in rolled.terms])

        return [trait(name, level) for name, level in traits.levels(self._profile, own).items()]

    def _figures(self, *, on_a_card: bool) -> Tiles:
        sheet = self._sheet
        attributes = [(each.name, each.in_play if on_a_card else each.level) for each in self._among_figures]
        if self._is_blank:
            titles = [each.title for each in sheet.details]
            titles += [each.short_title or each.title for each in sheet.figures]
            worn = ["Armour", *(each.title for each in sheet.with_armour)]
            return Tiles([*((title, "") for title in titles), *attributes, *((title, "") for title in worn)])
        pairs = []
        for reserve in self._parts:
            if isinstance(reserve, Reserve):
                left, most = reserve.left_and_most(self._character)
                pairs.append((reserve.title, str(most) if left == most else f"{left}/{most}"))
        for figure in sheet.figures:
            text = figure_text(figure.value(self._profile))
            if (figure.on_cards or not on_a_card) and (figure.printed_if_zero or text != "0"):
                pairs.append((figure.short_title or figure.title, text))
        typed = (
            (each.title, getattr(self._character, each.key))
            for each in sheet.details
            if isinstance(each, Input)
        )
        pairs += [(title, str(value)) for title, value in typed if type(value) is int and value]
        return Tiles([*pairs, *attributes])

    def _tracks(self, parts: Sequence[SheetPart[Any]]) -> list[Tracks]:
        tracks = [track for part in parts for track in self._tracks_of(part) if track.marks]
        return [Tracks(tracks)] if tracks else []

    def _tracks_of(self, part: SheetPart[Any]) -> Iterator[Track]:
        profile = self._profile
        match part:
            case Reserve():
                left, most = part.left_and_most(self._character)
                # A blank sheet has room for twice the usual number.
                yield _counted_track(part.title, 2 * most if self._is_blank else most, most - left)
            case LevelTrack():
                marks = part.blank_marks if self._is_blank and part.blank_marks else part.marks(profile)
                yield Track(part.title, tuple(marks), part.level(self._character))
            case Tally():
                yield _counted_track(part.title, part.boxes(profile), 0)
            case BodyChart():
                order, marks = list(part.states), tuple(state[0] for state in part.states.values())[1:]
                for place in part.parts:
                    injury = part.injuries(profile).get(place, order[0])
                    yield Track(part.part_name(profile, place).capitalize(), marks, order.index(injury))

    def _names(self, panel: NamePanel[Any]) -> list[str]:
        return list(getattr(self._character, panel.key))

    def _name_lines(self) -> list[Paragraph]:
        panels = (each for each in self._sheet.panels if isinstance(each, NamePanel))
        return [Paragraph(", ".join(self._names(each)), each.title) for each in panels if self._names(each)]

    def _panel(self, panel: Panel[Any] | NamePanel[Any]) -> Iterator[Block]:
        if isinstance(panel, NamePanel):
            names = self._names(panel)
            yield Heading(panel.title)
            yield Table((), [*([each] for each in names), *blank_rows(max(1, 3 - len(names)), 1)])
            return
        yield Heading(panel.title, panel.hint)
        yield from self._tracks([each for each in panel.parts if isinstance(each, BodyChart)])
        yield from self._tracks([each for each in panel.parts if not isinstance(each, BodyChart)])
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
            yield Traits([(ladder.word(level), signed(level) if level else "0") for level in ladder.rungs])

    def _grid(self, grid: FigureGrid[Any]) -> Iterator[Block]:
        rows: list[Row] = [
            [Cell(slot.text, slot.beneath, strong=True) for slot in row]
            for row in (() if self._is_blank else grid.rows(self._profile))
        ]
        rows += blank_rows(4 if self._is_blank else 0, len(grid.headings))
        yield Heading(grid.title, grid.hint)
        yield Table([Cell(slot.text, slot.beneath) for slot in grid.headings], rows)

    def _weapons(self) -> list[Block]:
        campaign = self._campaign
        columns = campaign.system.armour_columns(campaign)
        if self._profile.weapons:
            notes = map(_own_note, self._profile.weapons)
            tables = weapon_tables(campaign, self._profile, (), in_full=True)
            key = dotted(*(f"{each.title}: {each.examples}" for each in columns if each.examples))
            remarks = [Paragraph(key, "Armour", small_print=True), *notes]
            return [*tables, *(each for each in remarks if each.text), *self._ammunition()]
        armours = [
            Cell(each.title, "\n".join(each.examples.split(", ")[:_MOST_ARMOURS_NAMED])) for each in columns
        ]
        header: list[Cell | str] = ["Weapon and its qualities", "Attack", "Damage", *armours]
        rows = blank_rows(6 if self._is_blank else 2, len(header))
        return [Table(header, rows, title=Heading("Weapons", "Against each armour"))]


def shown(campaign: Campaign, character: Character, *, injured: bool) -> Profile:
    """The figures to print. Paper outlasts an injury, so they are an unhurt character's unless asked."""
    if character.needs_rest and not injured:
        character = character.healed()
    profile: Profile = campaign.system.profile(campaign, character)
    return profile


def _notes_of(character: Character, *, notes: bool, gm_notes: bool) -> list[Paragraph]:
    found = (character.notes if notes else "", ""), (character.gm_notes if gm_notes else "", "GM only")
    return [Paragraph(text, lead, is_note=True) for text, lead in found if text.strip()]


def _own_note(item: Item[Entry]) -> Paragraph:
    """What is written on this copy alone, which may be nothing."""
    return Paragraph(
        item.stats.notes if item.stats.notes != item.entry.notes else "", item.label, is_note=True
    )


def _described(ability: Ability) -> str:
    effects = _effects(ability.effects)
    return f"{ability.category.label}: {effects}." if effects else f"{ability.category.label}."


def _effects(effects: Sequence[Effect]) -> str:
    """ "+1 Riding; +1 attack and +1 damage from hiding"."""
    by_when: dict[str, list[str]] = {}
    for each in effects:
        by_when.setdefault(each.when, []).append(f"{signed(each.by)} {each.on}")
    return "; ".join(f"{listed(amounts)} {when}".strip() for when, amounts in by_when.items())


def _with_details(name: str, *details: object) -> str:
    """ "Poisoned (attack −1; 3 rounds)"."""
    said = "; ".join(str(each) for each in details if each)
    return f"{name} ({said})" if said else name


def _counted_track(title: str, most: int, lost: int) -> Track:
    """A great many points are counted several to a box."""
    worth = max(1, -(-most // _MOST_BOXES))
    return Track(f"{title}, {worth} a box" if worth > 1 else title, ("",) * -(-most // worth), lost // worth)


def _run_on(lead: str, traits: Sequence[_Trait]) -> Paragraph:
    """As a stat block lists traits: "Skills: Axe Good, Dodge Fair"."""
    return Paragraph(", ".join(" ".join(each.in_full) for each in traits), lead)
