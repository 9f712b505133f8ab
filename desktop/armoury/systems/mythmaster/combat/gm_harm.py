"""Damage and healing that come from no attack."""

from armoury.core.combat.events import Ceased, Healed, Injured
from armoury.core.combat.harm import HEALING, Harm, Values
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import listed
from armoury.systems.mythmaster.combat.attack import harm, lose_health
from armoury.systems.mythmaster.fighter import Fighter
from armoury.systems.mythmaster.rolls import CHECK, TWO_D10

HEALERS_GAIN = 3
_HEALTH_FOR_EACH_DAY = 2


class GmHarm(Harm[Fighter]):
    def damage_blanks(self, fighter: Fighter) -> list[Blank]:
        return [
            Blank("damage", "Damage", 1, high=9999),
            Blank("protected", "Protection counts", True),
            Blank("stamina", "Stamina lost", 0),
        ]

    def damage(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        if lost := min(values["stamina"], fighter.stamina):
            fighter.stamina -= lost
            scene.tell(Injured(fighter.id, "stamina", left=f"{fighter.stamina} Stamina"))
        if values["damage"]:
            (harm if values["protected"] else lose_health)(scene, fighter, Explained.start(values["damage"]))

    def healing_blanks(self, fighter: Fighter) -> list[Blank]:
        return [
            Blank("health", "Health", HEALERS_GAIN, high=9999),
            Blank("stamina", "Stamina", 0),
            Blank("binds", "Stop any bleeding", True),
        ]

    def heal(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        character, was_fighting = fighter.profile.character, fighter.fighting
        gains = {
            "Health": max(0, min(values["health"], character.health - fighter.health)),
            "Stamina": max(0, min(values["stamina"], character.stamina - fighter.stamina)),
        }
        fighter.health += gains["Health"]
        fighter.stamina += gains["Stamina"]
        scene.tell(Healed(fighter.id, listed([f"{gain} {name}" for name, gain in gains.items() if gain])))
        if fighter.bleeding and values["binds"]:
            fighter.bleeding = False
            scene.tell(Ceased(fighter.id, "bleeding"))
        if fighter.fighting and not was_fighting:
            scene.tell(Ceased(fighter.id, "unconscious"))

    def is_hurt(self, fighter: Fighter) -> bool:
        return fighter.health < fighter.profile.character.health

    def severity(self, fighter: Fighter) -> float:
        return max(0.0, min(1 - fighter.health / fighter.profile.character.health, 1.0))

    def healers_roll(self, healer: Fighter) -> tuple[Roll, int]:
        return Roll.of(TWO_D10, healer.laden.sheet_skill(HEALING).roll, "", healer.id), CHECK

    def healing_for(self, healer: Fighter, total: int) -> Values:
        return {"health": HEALERS_GAIN, "stamina": 0, "binds": True}

    def rest(self, scene: Scene[Fighter], fighter: Fighter, days: int) -> None:
        character = fighter.profile.character
        if character.needs_rest:
            self.heal(
                scene,
                fighter,
                {"health": _HEALTH_FOR_EACH_DAY * days, "stamina": character.stamina, "binds": True},
            )
