"""The effects that a weapon can have in place of damage."""

from collections.abc import Iterable, Mapping
from typing import ClassVar
from zlib import crc32

from armoury.core.combat.actions import Command
from armoury.core.combat.basics import disarm
from armoury.core.combat.conditions import give
from armoury.core.combat.events import Became, Checked, Unharmed
from armoury.core.combat.scene import Scene
from armoury.core.combat.state import Fight
from armoury.core.explained import Explained
from armoury.core.records import Condition
from armoury.core.source import Roll
from armoury.core.wording import signed
from armoury.systems.mythmaster import entries
from armoury.systems.mythmaster.combat.attack import Attack
from armoury.systems.mythmaster.fighter import PRONE, STAMINA_COST, STUNNED, Fighter
from armoury.systems.mythmaster.matchup import Matchup
from armoury.systems.mythmaster.profile import Strike
from armoury.systems.mythmaster.rolls import CHECK, TWO_D10, check_chance

_IN_MELEE = -1
"""As a command's `way`: whichever of the weapon's melee attacks is surest, since damage does not count."""


class Effect(Attack):
    """An effect with no rule of its own, which is kept by name for the GM to apply."""

    name = "Effect"
    group = "Effects, in place of damage"
    told = "{actor} attacks {target} with {thing}: {name}."
    does_damage = False
    text: ClassVar[str] = "The GM applies it."

    @classmethod
    def commands(cls, fight: Fight[Fighter], actor: Fighter, target: Fighter | None) -> Iterable[Command]:
        """Each is of the class for its weapon's effect."""
        return dict.fromkeys(
            Command(
                effect_named(effect), actor.id, target.id, each.weapon.id, way if each.hexes else _IN_MELEE
            )
            for way, each in enumerate(actor.profile.strikes_in_a_fight)
            if target and (effect := each.weapon.stats.effect)
        )

    def find_strike(self) -> Strike:
        actor, weapon_id = self.actor, self.command.using
        if self.command.way != _IN_MELEE:
            return super().find_strike()

        def sureness(strike: Strike) -> tuple[bool, float]:
            blow = Matchup(actor, strike, self.target, self.situation)
            return actor.hands.can_use(weapon_id, strike.hands), blow.hit

        strikes = actor.laden.strikes_in_a_fight
        return max((each for each in strikes if each.weapon.id == weapon_id and not each.hexes), key=sureness)

    def land(self, scene: Scene[Fighter]) -> None:
        self.inflict(scene, self.actor, self.target, self.weapon.stats.effect or "")

    @classmethod
    def inflict(cls, scene: Scene[Fighter], attacker: Fighter, victim: Fighter, name: str) -> None:
        """The same effect always has the same id, so that a forecast meets few different profiles."""
        give(scene, victim, Condition(id=f"effect-{crc32(name.encode())}", name=name))

    @property
    def label(self) -> str:
        return f"{(self.weapon.stats.effect or '').capitalize()} with {self.thing}"

    @property
    def note(self) -> str:
        return self.text

    def successes(self) -> Mapping[int, float]:
        return {1: self.chance}

    def succeed(self, scene: Scene[Fighter], degree: int) -> None:
        self.land(scene)


class Bleed(Effect):
    name = "Bleed"
    each_turn = 1
    usual_turns = 4
    text = (
        f"Unless they pass a Stability {CHECK}C, they lose {each_turn} Health a turn until bound "
        f"({STAMINA_COST} Stamina)."
    )

    @classmethod
    def inflict(cls, scene: Scene[Fighter], attacker: Fighter, victim: Fighter, name: str) -> None:
        if not check(scene, victim, victim.stability):
            victim.bleeding = True
            scene.tell(Became(victim.id, "bleeding"))

    def successes(self) -> Mapping[int, float]:
        return {}

    @property
    def progress(self) -> float:
        foe = self.target
        takes = 0.0 if foe.bleeding else self.chance * (1 - check_chance(foe.stability.value))
        return takes * self.each_turn * self.usual_turns / foe.profile.character.health


class Disarm(Effect):
    name = "Disarm"
    text = "They drop the weapon of your choice. Picking it up is a combat action."

    @classmethod
    def inflict(cls, scene: Scene[Fighter], attacker: Fighter, victim: Fighter, name: str) -> None:
        if victim.hands.holds_a_weapon:
            disarm(scene, attacker, victim)
        else:
            scene.tell(Unharmed(victim.id, "absorbed", "they have no weapon to lose"))


class Stun(Effect):
    name = "Stun"
    text = f"They lose their next turn, and defend at {signed(STUNNED)} until then."

    @classmethod
    def inflict(cls, scene: Scene[Fighter], attacker: Fighter, victim: Fighter, name: str) -> None:
        victim.stunned = True
        scene.tell(Became(victim.id, "stunned"))


class Slam(Effect):
    name = "Slam"
    text = f"They fall prone: {signed(PRONE)} to attack and defend until they stand."

    @classmethod
    def inflict(cls, scene: Scene[Fighter], attacker: Fighter, victim: Fighter, name: str) -> None:
        victim.prone = True
        scene.tell(Became(victim.id, "slammed to the ground"))


EFFECTS: dict[str, type[Effect]] = dict(zip(entries.EFFECTS, (Bleed, Disarm, Stun, Slam), strict=True))


def effect_named(name: str) -> type[Effect]:
    return EFFECTS.get(name, Effect)


def check(scene: Scene[Fighter], fighter: Fighter, level: Explained, trait: str = "Stability") -> bool:
    """Whether the fighter passes a 21C."""
    name = f"{trait} {CHECK}C"
    passed = scene.total(Roll.of(TWO_D10, level, f"{fighter.name}'s {name}", fighter.id)) >= CHECK
    scene.tell(Checked(fighter.id, f"the {name}", passed))
    return passed
