"""Artillery in a fight: placing it with a crew, firing it, reloading it and moving it."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from armoury.core.combat.actions import ATTACKS, Action, Command
from armoury.core.combat.battlefield import Battlefield
from armoury.core.combat.events import Crewed, SetByHand
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import Reach
from armoury.core.combat.state import Fight
from armoury.core.errors import InputError
from armoury.core.explained import Explained, Figure
from armoury.core.hexes import Hex, distance
from armoury.core.wording import counted, distinct
from armoury.systems.mythmaster.artillery import Battery, ring_damage, rings
from armoury.systems.mythmaster.character import specialised
from armoury.systems.mythmaster.combat import attack
from armoury.systems.mythmaster.combat.effects import check, effect_named
from armoury.systems.mythmaster.entries import Artillery, Kind, Role
from armoury.systems.mythmaster.fighter import AIMED_ACTION, COMBAT_ACTION, COVER, Fighter
from armoury.systems.mythmaster.matchup import Ranking, ranked_defences


class Emplacement(NamedTuple):
    piece: str
    """The id of its entry."""
    crew: tuple[str, ...]
    well_sited: bool = True
    refire_in: int = 0
    moving_for: int = 0
    site: tuple[Hex, ...] = ()
    """On a map, where its crew stood when it was placed. They work it from there, or from the next hex."""

    def why_not_move(self) -> str:
        return f"Being moved for {counted(self.moving_for, 'more turn')}" if self.moving_for else ""

    def why_not_fire(self, battery: Battery) -> str:
        if self.moving_for:
            return self.why_not_move()
        if not battery.can_fire:
            return f"It takes a crew of {battery.piece.min_crew}, and has {len(battery.crew)}"
        if not self.well_sited:
            return "Badly sited: move it first"
        return f"Ready in {counted(self.refire_in, 'turn')}" if self.refire_in else ""


@dataclass(kw_only=True, eq=False)
class Battle(Fight[Fighter]):
    emplacements: tuple[Emplacement, ...] = ()

    def crew_of(self, post: Emplacement) -> list[Fighter]:
        crew = [each for each in self.fighters if each.id in post.crew and each.fighting]
        if not post.site or post.moving_for:
            return crew
        return [each for each in crew if any(distance(each.at, at) <= 1 for at in post.site)]

    def site_of(self, crew: Container[str]) -> tuple[Hex, ...]:
        return tuple(each.at for each in self.fighters if each.id in crew) if self.map else ()

    def battery(self, post: Emplacement) -> Battery | None:
        """None if the piece has been deleted from the armoury."""
        piece = self.actor.profile.artillery.get(post.piece)
        return Battery(piece, [each.laden for each in self.crew_of(post)]) if piece else None

    def replace(self, number: int, post: Emplacement) -> None:
        """A piece with no crew is taken away."""
        kept = (post,) if post.crew else ()
        self.emplacements = (*self.emplacements[:number], *kept, *self.emplacements[number + 1 :])

    def remarks(self) -> list[str]:
        return [
            f"{battery.piece.name}, crew of {len(battery.present)}: {post.why_not_fire(battery) or 'Ready'}"
            if (battery := self.battery(post))
            else "A deleted piece"
            for post in self.emplacements
        ]

    def count_down(self) -> None:
        self.emplacements = tuple(
            each._replace(
                refire_in=max(0, each.refire_in - 1),
                moving_for=max(0, each.moving_for - 1),
                well_sited=each.well_sited or each.moving_for == 1,
                site=self.site_of(each.crew) if each.moving_for else each.site,
            )
            for each in self.emplacements
        )

    def without_a_piece(self, fighters: Iterable[Fighter]) -> list[Fighter]:
        busy = {id_ for each in self.emplacements for id_ in each.crew}
        return [each for each in fighters if each.id not in busy]


def battle_of(fight: Fight[Fighter]) -> Battle:
    assert isinstance(fight, Battle)
    return fight


class _CrewAction(Action[Fighter]):
    """The command's `way` is the place of the piece among the fight's emplacements."""

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        if cls.is_aimed and not target:
            return ()
        return [
            Command(cls, actor.id, target.id if cls.is_aimed and target else "", post.piece, number)
            for number, post in enumerate(battle_of(fight).emplacements)
            if actor.id in post.crew and post.piece in actor.profile.artillery
        ]

    @property
    def post(self) -> Emplacement:
        return battle_of(self.fight).emplacements[self.command.way]

    @cached_property
    def battery(self) -> Battery:
        battery = battle_of(self.fight).battery(self.post)
        assert battery
        return battery

    @property
    def thing(self) -> str:
        return self.battery.piece.name

    @property
    def label(self) -> str:
        return f"{self.name} the {self.thing}"


class Fire(_CrewAction):
    name = "Fire"
    group = ATTACKS
    told = "{actor}'s crew fires the {thing}."
    is_aimed = True
    cost = AIMED_ACTION
    note = "The rest of the crew spend their next turn on this shot."

    @property
    def _is_beset(self) -> bool:
        return any(map(self.fight.space.engaged_with, battle_of(self.fight).crew_of(self.post)))

    @property
    def reach(self) -> Reach:
        piece = self.battery.piece
        return Reach(max(2, piece.max_range), needs_sight=not piece.indirect, may_move=False)

    @property
    def _level(self) -> Explained:
        level = self.actor.in_combat(self.battery.attack).plus(self.situation.modifier, "modifier")
        return level.plus(COVER if self.approach.shot.at_cover else 0, "for cover")

    def hindrance(self) -> str:
        if reason := self.post.why_not_fire(self.battery):
            return reason
        if self.actor not in battle_of(self.fight).crew_of(self.post):
            return f"Not at the {self.thing}"
        least = self.battery.piece.min_range
        is_too_near = 0 < self.fight.space.hexes_between(self.actor, self.target) < least
        return (
            f"An enemy is inside its minimum range of {least}"
            if least and (is_too_near or self._is_beset)
            else ""
        )

    def perform(self, scene: Scene[Fighter]) -> None:
        actor, piece, level, battle = self.actor, self.battery.piece, self._level, battle_of(self.fight)
        caught = self.fight.space.caught_in_blast(scene, self.target, self.blast)
        battle.replace(self.command.way, self.post._replace(refire_in=self.battery.refire.value))
        for mate in battle.crew_of(self.post):
            mate.serving |= mate is not actor
        defences = [
            attack.choose_defence(scene, each, Kind.READY, self._defences(each)) for each, _ in caught
        ]
        shot = attack.roll(scene, actor, "fires", level, trained=True)
        for (fighter, ring), defence in zip(caught, defences, strict=True):
            if attack.hits(scene, actor, shot, fighter, defence, trained=True):
                attack.harm(scene, fighter, Explained.start(ring_damage(piece, ring), _ring_name(ring)))
                if piece.effect and ring <= piece.radius and not fighter.dead:
                    effect_named(piece.effect).inflict(scene, actor, fighter, piece.effect)

    @property
    def blast(self) -> list[str]:
        piece = self.battery.piece
        return [f"{_ring_name(ring)}: {ring_damage(piece, ring)}" for ring in rings(piece)]

    @property
    def chance(self) -> float | None:
        if not self.battery.can_fire:
            return None
        return next((chance for _, chance in self._defences(self.target)), 1.0)

    def _defences(self, fighter: Fighter) -> Ranking:
        return ranked_defences(self.actor.profile, self._level.value, True, fighter, Kind.READY)

    def figures(self) -> list[Figure]:
        piece, level = self.battery.piece, self._level
        return [
            *self.battery.figures(level),
            Figure("Damage", str(piece.damage), f"In full out to ring {piece.radius}"),
        ]

    @property
    def is_sensible(self) -> bool:
        """No crew fires into its own side: on a map by the blast, and without one at a foe in melee."""
        space, piece = self.fight.space, self.battery.piece
        if not isinstance(space, Battlefield):
            return not space.engaged_with(self.target)
        caught = space.caught_in_blast(None, self.target, self.blast)
        return not any(
            each.side == self.actor.side and ring_damage(piece, ring) > each.profile.protection.value
            for each, ring in caught
        )

    @property
    def is_due(self) -> bool:
        """A crew stays at a working piece until its side is in melee, and then while it has a shot."""
        battle, space = battle_of(self.fight), self.fight.space
        is_working = self.battery.can_fire and bool(self.post.well_sited or self.post.moving_for)
        if not is_working or self._is_beset or self.actor not in battle.crew_of(self.post):
            return False
        if 0 < space.hexes_between(self.actor, self.target) < self.battery.piece.min_range:
            return False
        has_a_shot = self.is_sensible and not self.approach.obstacle
        return has_a_shot or not any(space.engaged_with(each) for each in battle.foes_of(self.actor))


class Haul(_CrewAction):
    name = "Move"
    told = "{actor}'s crew starts to move the {thing}."
    cost = COMBAT_ACTION

    def hindrance(self) -> str:
        too_few = f"It takes a transport crew of {self.battery.piece.transport_crew}"
        return self.post.why_not_move() or ("" if self.battery.can_move else too_few)

    def perform(self, scene: Scene[Fighter]) -> None:
        turns = scene.fill(None, f"Moving the {self.thing}", [Blank("turns", "Turns that it takes", 10, 1)])
        battle_of(self.fight).replace(self.command.way, self.post._replace(moving_for=turns["turns"]))


def deploy(scene: Scene[Fighter], side: int, entry_id: str) -> None:
    """Crewed by those on the side who have its skill and no other piece, up to a full crew."""
    battle = battle_of(scene.fight)
    own = [each for each in battle.fighters if each.side == side]
    piece = own[0].profile.artillery[entry_id]
    crew = battle.without_a_piece(each for each in own if each.profile.crewing(piece).trained)
    _place(scene, piece, crew[: max(piece.full_crew, piece.transport_crew)])


def place_by_hand(scene: Scene[Fighter]) -> None:
    battle = battle_of(scene.fight)
    pieces = [each for each in battle.actor.profile.artillery.values() if not each.retired]
    if not pieces:
        raise InputError("The armoury has no artillery.")
    piece = pieces[_which_piece(scene, "Place artillery", [each.name for each in pieces])]
    able = [each for each in battle.fighters if each.profile.crewing(piece).trained]
    if not able:
        raise InputError(f"No one in the fight has {specialised(piece.skill, piece.name)}.")
    free = battle.without_a_piece(able) or able
    usual = [each for each in free if each.side == free[0].side][: piece.full_crew]
    blanks = [Blank(each.id, each.name, each in usual) for each in able]
    values = scene.fill(None, f"Who crews the {piece.name}? A full crew is {piece.full_crew}", blanks)
    crew = [each for each in able if values[each.id]]
    if len({each.side for each in crew}) != 1:
        raise InputError("Tick at least one, all on the same side.")
    _place(scene, piece, crew)


def change_by_hand(scene: Scene[Fighter]) -> None:
    battle = battle_of(scene.fight)
    if not battle.emplacements:
        raise InputError("No artillery has been placed.")
    number = _which_piece(scene, "Change artillery", battle.remarks())
    post = battle.emplacements[number]
    battery = battle.battery(post)
    settings = [
        Blank("refire_in", "Turns until ready", post.refire_in),
        Blank("moving_for", "Turns still moving", post.moving_for),
        Blank("well_sited", "Well sited", post.well_sited),
    ]
    crew = [Blank(each.id, f"Crew: {each.name}", each.id in post.crew) for each in battle.fighters]
    values = scene.fill(None, "Untick all of the crew to take the piece away", [*settings, *crew])
    ticked = tuple(each.key for each in crew if values[each.key])
    battle.replace(
        number,
        post._replace(
            crew=ticked, site=battle.site_of(ticked), **{each.key: values[each.key] for each in settings}
        ),
    )
    changes = tuple(
        (each.label, values[each.key]) for each in (*settings, *crew) if values[each.key] != each.value
    )
    scene.tell(SetByHand(changes, thing=battery.piece.name if battery else "deleted piece"))


def _place(scene: Scene[Fighter], piece: Artillery, crew: Sequence[Fighter]) -> None:
    """The best strategist on the crew's side sites an indirect piece."""
    battle, ids = battle_of(scene.fight), tuple(each.id for each in crew)
    scene.tell(Crewed(piece.name, ids))
    if not crew:
        return
    well_sited = True
    if piece.indirect:
        side = (each for each in battle.fighters if each.side == crew[0].side)
        plans = [(each, each.laden.training(each.profile.skill_for(Role.STRATEGY)).roll) for each in side]
        well_sited = check(scene, *max(plans, key=lambda plan: plan[1].value), Role.STRATEGY.label)
    battle.emplacements += (Emplacement(piece.id, ids, well_sited, site=battle.site_of(ids)),)


def _which_piece(scene: Scene[Fighter], prompt: str, names: Sequence[str]) -> int:
    names = distinct(names)
    return names.index(scene.fill(None, prompt, [Blank("piece", "Piece", names[0], words=names)])["piece"])


def _ring_name(ring: int) -> str:
    return f"Ring {ring}" if ring else "Impact"
