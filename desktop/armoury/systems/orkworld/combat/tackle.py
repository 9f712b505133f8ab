"""Tackling a foe, holding them down, and getting up again."""

from collections.abc import Iterable

from armoury.core.combat import basics
from armoury.core.combat.actions import Action, Command
from armoury.core.combat.costs import Cost
from armoury.core.combat.events import Became, Ceased
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.ladder import FAIR, TERRIBLE
from armoury.core.ladder.fighter import PRONE
from armoury.core.wording import signed
from armoury.systems.orkworld.combat.maneuver import Maneuver, RuleText, Struggle, why_not_strike
from armoury.systems.orkworld.fighter import Fighter
from armoury.systems.orkworld.injuries import cannot_stand


class _Hold(Struggle):
    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        foe = self.target
        self.actor.holding, self.actor.hold_degree = foe.id, degree
        foe.prone = foe.tackled = foe.held_down = True
        foe.getting_up = 0
        scene.tell(Became(foe.id, f"held down, by {degree}"))


class Tackle(Maneuver, _Hold):
    name = "Tackle"
    uses_attack = True
    most_tacklers = 4
    lasts = 1
    rule = RuleText(
        f"{Struggle.attribute} to bring down, and perhaps pin",
        (("opposed roll", Struggle.attribute), ("foe's rolls", signed(PRONE))),
        "In melee, with a hand free.",
        f"Win to bring the foe down. Up to {most_tacklers} tacklers add their degrees: more than "
        "the foe's Strength, in steps above Terrible, pins them helpless.",
        "Holding on takes each later turn and a new roll, and you cannot defend.",
    )

    def hindrance(self) -> str:
        if self.actor.mounted or self.target.mounted:
            return "Both must be on foot"
        others = self.fight.fighters if self.target.held_down else ()
        if sum(each.holding == self.target.id for each in others) >= self.most_tacklers:
            return f"{self.most_tacklers} are holding on already"
        return why_not_strike(self) or basics.why_not_take_hold(self.actor)


class _TheTurn(Cost):
    def text(self, fighter: Fighter) -> str:
        return "the turn"

    def obstacle(self, fighter: Fighter) -> str:
        return "Already rolled this turn" if fighter.has_acted else ""

    def pay(self, fighter: Fighter) -> None:
        fighter.has_acted, fighter.attacks, fighter.points = True, 0, 0


class KeepHold(_Hold):
    name = "Keep hold"
    cost = _TheTurn()

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        return [Command(cls, actor.id, actor.holding)] if fight.find(actor.holding) else ()

    def lose(self, scene: Scene[Fighter]) -> None:
        let_go(scene, self.actor)

    @property
    def label(self) -> str:
        return f"{self.name} of {self.target.name}"

    @property
    def is_due(self) -> bool:
        """While an ally is at hand to make use of it."""
        return any(not each.holding for each in self.fight.space.engaged_with(self.target))


class LetGo(Action[Fighter]):
    name = "Let go"

    @classmethod
    def is_offered(cls, actor: Fighter) -> bool:
        return bool(actor.holding)

    @property
    def is_due(self) -> bool:
        return not self.actor.has_acted

    def perform(self, scene: Scene[Fighter]) -> None:
        let_go(scene, self.actor)


class StandUp(basics.StandUp[Fighter]):
    """It takes two actions in Heavy armour or heavier, which need not be in the same turn."""

    told = ""

    def hindrance(self) -> str:
        if cannot_stand(self.actor.injuries, self.actor.body):
            return "Cannot stand on a Maimed leg"
        return "Held down" if self.actor.held_down else ""

    def perform(self, scene: Scene[Fighter]) -> None:
        actor = self.actor
        actor.getting_up += 1
        if actor.getting_up >= self.actor.actions_to_stand:
            actor.prone, actor.tackled, actor.getting_up = False, False, 0
        scene.tell(Became(actor.id, "halfway up") if actor.prone else Ceased(actor.id, "prone"))

    @property
    def label(self) -> str:
        needed = self.actor.actions_to_stand
        return (
            f"{self.name} ({min(self.actor.getting_up + 1, needed)} of {needed})" if needed > 1 else self.name
        )


def let_go(scene: Scene[Fighter], holder: Fighter) -> None:
    holder.holding, holder.hold_degree = "", 0
    scene.tell(Ceased(holder.id, "holding on"))


def settle_holds(scene: Scene[Fighter]) -> None:
    fight = scene.fight
    involved = [each for each in fight.fighters if each.holding or each.tackled or each.held_down]
    for holder in [each for each in involved if each.holding]:
        foe = fight.find(holder.holding)
        if not (foe and foe.fighting and holder.fighting) or holder.held_down or holder.usable_hands < 0:
            let_go(scene, holder)
    for fighter in [each for each in involved if each.tackled or each.held_down]:
        holders = [each for each in involved if each.holding == fighter.id]
        strength = fighter.profile.character.attributes.get("Strength", FAIR) - TERRIBLE
        pinned = bool(holders) and sum(each.hold_degree for each in holders) > strength
        if pinned != fighter.pinned:
            scene.tell((Became if pinned else Ceased)(fighter.id, "pinned"))
        fighter.held_down, fighter.pinned = bool(holders), pinned
