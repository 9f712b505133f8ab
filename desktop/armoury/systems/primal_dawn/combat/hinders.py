"""Opposed rolls: the six Hinders, and escaping a grapple."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from armoury.core.campaign import Campaign
from armoury.core.card import Block, Card, Paragraph, Tiles
from armoury.core.combat.actions import Command
from armoury.core.combat.basics import Gamble
from armoury.core.combat.events import Became
from armoury.core.combat.questions import Offer
from armoury.core.combat.scene import Scene
from armoury.core.combat.space import Reach
from armoury.core.combat.state import Fight
from armoury.core.explained import Figure
from armoury.core.source import Roll
from armoury.core.wording import listed, signed
from armoury.systems.primal_dawn.combat.attack import ESCAPE_COST, offer_free_attack, release, why_not_engage
from armoury.systems.primal_dawn.fighter import ONE_POINT, Fighter, Hindered, Hindrance
from armoury.systems.primal_dawn.profile import Pool
from armoury.systems.primal_dawn.records import Role
from armoury.systems.primal_dawn.rolls import contest_chance, wins_contest

_IN_EARSHOT = Reach(10)


class Traits(NamedTuple):
    """An attribute and a skill, rolled together."""

    attribute: str
    skill: Role | None = None
    """None for the skill of a weapon in hand."""

    def __str__(self) -> str:
        return f"{self.attribute} & {self.skill.label if self.skill else 'weapon skill'}"

    def of(self, fighter: Fighter) -> Pool:
        return fighter.profile.best_pool(self.attribute, self.skill, fighter.hands)


class _Contest(Gamble[Fighter]):
    @abstractmethod
    def rolls(self) -> tuple[Roll, Roll]:
        """The actor's and the target's."""

    def degree(self, scene: Scene[Fighter]) -> int:
        return wins_contest(scene, *self.rolls())

    @property
    def chance(self) -> float:
        return _chance(*self.rolls())

    def figures(self) -> list[Figure]:
        return [
            Figure(
                label,
                roll.dice.name + (f" {signed(roll.modifier)}" if roll.modifier else ""),
                ", ".join(filter(None, (roll.purpose, roll.reasons.working() if roll.reasons else ""))),
            )
            for label, roll in zip(("Roll", "Against"), self.rolls(), strict=True)
        ]


class Escape(_Contest):
    name = "Escape"
    cost = ESCAPE_COST

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        return [Command(cls, actor.id, actor.grappled_by)] if fight.find(actor.grappled_by) else ()

    def rolls(self) -> tuple[Roll, Roll]:
        actor, holder = self.actor, self.target
        ours = actor.roll(actor.profile.pool("Strength"), "struggles", self.situation.modifier)
        return ours, holder.roll(holder.profile.pool("Strength"), "holds on")

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        release(scene, self.actor)

    @property
    def label(self) -> str:
        return f"{self.name} from {self.target.name}"

    @property
    def is_due(self) -> bool:
        return self.chance > 0


class Hinder(_Contest):
    group = "Hinder"
    told = "{actor} against {target}: {name}."
    is_aimed = True
    cost = ONE_POINT
    lasts = 1

    ours: ClassVar[Traits]
    theirs: ClassVar[Traits]
    results: ClassVar[tuple[Hindrance, ...]] = (Hindrance.VULNERABLE,)
    """The winner chooses one."""
    needs_a_busy_foe: ClassVar[bool] = False
    remark: ClassVar[str] = ""

    def pools(self) -> list[Pool]:
        """Those that the actor may roll."""
        return [self.ours.of(self.actor)]

    def rolls(self) -> tuple[Roll, Roll]:
        theirs = self.target.roll(self.theirs.of(self.target), "resists")
        ours = [self.actor.roll(pool, f"tries {self.name}", self.situation.modifier) for pool in self.pools()]
        return max(ours, key=lambda roll: _chance(roll, theirs)) if len(ours) > 1 else ours[0], theirs

    @classmethod
    def is_used_up(cls, actor: Fighter, foe: Fighter) -> bool:
        return (cls.name, foe.id) in actor.hinders_tried

    def hindrance(self) -> str:
        actor, target = self.actor, self.target
        if reason := why_not_engage(self):
            return reason
        if self.is_used_up(actor, target):
            return "Tried on this foe already"
        is_busy = target.busy or any(each is not actor for each in self.fight.space.engaged_with(target))
        return "The foe must be fighting someone else" if self.needs_a_busy_foe and not is_busy else ""

    def perform(self, scene: Scene[Fighter]) -> None:
        self.actor.hinders_tried |= {(self.name, self.target.id)}
        super().perform(scene)

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        actor, target = self.actor, self.target
        results = sorted(self.results, key=lambda each: each is Hindrance.VULNERABLE and target.vulnerable)
        result = scene.choose(actor, f"{target.name} becomes…", results, Offer)
        target.hindered += (Hindered(result, actor.id, self.fight.round + 1),)
        scene.tell(Became(target.id, result))

    @property
    def note(self) -> str:
        return f"{self._outcome()} {self.remark}".strip()

    @classmethod
    def cards(cls, campaign: Campaign) -> list[Card]:
        when = "Once for each foe" + (", who must be fighting someone else." if cls.needs_a_busy_foe else ".")
        blocks: tuple[Block, ...] = (
            Tiles([("you roll", str(cls.ours))]),
            Tiles([("they roll, and win a tie", str(cls.theirs))]),
            Paragraph(f"{when} {cls.remark}"),
            Paragraph(cls._outcome(), "Win"),
            *(Paragraph(each.effect, each) for each in cls.results),
        )
        return [Card(cls.name, cls.group, blocks, cls.cost.badge)]

    @classmethod
    def _outcome(cls) -> str:
        return f"They are {listed(cls.results, 'or')} until your next turn ends."


class Intimidate(Hinder):
    name = "Intimidate"
    reach = _IN_EARSHOT
    ours, theirs = Traits("Charisma", Role.INTIMIDATION), Traits("Will", Role.CONTROL)
    results = (Hindrance.DISTRACTED,)


class Taunt(Hinder):
    name = "Taunt"
    reach = _IN_EARSHOT
    ours, theirs = Traits("Manipulation", Role.DECEIT), Traits("Will", Role.CONTROL)
    results = (Hindrance.VULNERABLE, Hindrance.DISTRACTED)


class Feint(Hinder):
    name = "Feint"
    ours, theirs = Traits("Agility"), Traits("Smarts")


class GroinKick(Hinder):
    name = "Groin kick"
    ours = theirs = Traits("Agility", Role.UNARMED)


class Trip(Hinder):
    name = "Trip"
    ours = theirs = Traits("Agility", Role.UNARMED)
    needs_a_busy_foe = True
    remark = "You may roll Strength & Polearms instead."

    def pools(self) -> list[Pool]:
        polearms = (each for each in self.actor.melee_weapons() if each.role is Role.POLEARMS)
        return [*super().pools(), *(each.pool for each in polearms)]


class Screen(Hinder):
    name = "Screen"
    ours, theirs = Traits("Agility", Role.ATHLETICS), Traits("Perception")
    needs_a_busy_foe = True
    remark = "If you fail, they may attack you at once."

    def lose(self, scene: Scene[Fighter]) -> None:
        offer_free_attack(scene, self.target, self.actor, f"{self.target.name} may attack at once")

    @property
    def is_sensible(self) -> bool:
        """Too likely a failure is not worth the attack that it invites."""
        return self.chance >= 0.6 and super().is_sensible


HINDERS: tuple[type[Hinder], ...] = (Intimidate, Taunt, Feint, GroinKick, Trip, Screen)


def _chance(ours: Roll, theirs: Roll) -> float:
    return contest_chance(ours.dice, theirs.dice, ours.modifier - theirs.modifier)
