"""Damage and healing that come from no attack."""

from dataclasses import replace

from armoury.core.acing import AcingDice
from armoury.core.combat.events import Became, Ceased, Healed
from armoury.core.combat.harm import HEALING, Harm, Values, periods_ended
from armoury.core.combat.questions import Blank
from armoury.core.combat.scene import Scene
from armoury.core.dice import die
from armoury.core.explained import Explained
from armoury.core.source import Roll
from armoury.core.wording import counted, listed
from armoury.systems.primal_dawn import rolls
from armoury.systems.primal_dawn.combat.attack import damage, suffer, tire
from armoury.systems.primal_dawn.fighter import Fighter
from armoury.systems.primal_dawn.lasting import DUE, TABLE, Lasts

_DAYS_FOR_EACH_ROLL = 3


class GmHarm(Harm[Fighter]):
    def damage_blanks(self, fighter: Fighter) -> list[Blank]:
        return [
            Blank("damage", "Damage, against Toughness", 0),
            Blank("wounds", "Wounds, whatever the Toughness", 0, high=99),
            Blank("fatigue", "Levels of fatigue", 0, high=99),
        ]

    def damage(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        if values["damage"] and fighter.fighting:
            damage(scene, fighter, fighter, AcingDice(()), Explained.start(values["damage"]))
        if values["wounds"] and fighter.fighting:
            suffer(scene, fighter, rolls.Harm(values["wounds"], shakes=True))
        for _ in range(values["fatigue"]):
            if fighter.fighting:
                tire(scene, fighter, "")

    def healing_blanks(self, fighter: Fighter) -> list[Blank]:
        return [
            Blank("wounds", "Wounds", 1, high=99),
            Blank("fatigue", "Levels of fatigue", 0, high=99),
            Blank("steadies", "No longer Shaken", False),
        ]

    def heal(self, scene: Scene[Fighter], fighter: Fighter, values: Values) -> None:
        """One more than a fighter endures is the most that counts, as on the sheet."""
        most, was_fighting = fighter.profile.character.endures + 1, fighter.fighting
        had_wounds, had_fatigue = min(fighter.wounds, most), min(fighter.fatigue, most)
        wounds, fatigue = min(values["wounds"], had_wounds), min(values["fatigue"], had_fatigue)
        fighter.wounds, fighter.fatigue = had_wounds - wounds, had_fatigue - fatigue
        mended = [wounds and counted(wounds, "wound"), fatigue and f"{counted(fatigue, 'level')} of fatigue"]
        scene.tell(Healed(fighter.id, listed([each for each in mended if each])))
        if fighter.shaken and values["steadies"]:
            fighter.shaken = False
            scene.tell(Ceased(fighter.id, "Shaken"))
        if fighter.fighting and not was_fighting:
            scene.tell(Ceased(fighter.id, "incapacitated"))

    def is_hurt(self, fighter: Fighter) -> bool:
        return bool(fighter.wounds)

    def severity(self, fighter: Fighter) -> float:
        return min(max(fighter.wounds, fighter.fatigue) / (fighter.profile.endures + 1), 1.0)

    def healers_roll(self, healer: Fighter) -> tuple[Roll, int]:
        profile = healer.profile
        return healer.roll(profile.pool("Smarts", HEALING), "heals"), profile.rules.standard_difficulty

    def healing_for(self, healer: Fighter, total: int) -> Values:
        is_raised = total >= healer.profile.rules.standard_difficulty + rolls.RAISE_STEP
        return {"wounds": 2 if is_raised else 1, "fatigue": 0, "steadies": False}

    def rest(self, scene: Scene[Fighter], fighter: Fighter, days: int) -> None:
        _end_injuries(scene, fighter, Lasts.FOR_A_DAY)
        if fighter.fatigue:
            self.heal(scene, fighter, {"wounds": 0, "fatigue": fighter.fatigue, "steadies": True})
        for _ in range(periods_ended(fighter, days, _DAYS_FOR_EACH_ROLL)):
            if fighter.wounds:
                wounds = _roll_vigor(scene, fighter, "rests")
                self.heal(scene, fighter, {"wounds": wounds, "fatigue": 0, "steadies": True})
        if not fighter.wounds:
            _end_injuries(scene, fighter, Lasts.UNTIL_HEALED)

    def lasting_due(self, fighter: Fighter) -> int:
        return len(_due(fighter))

    def roll_lasting(self, scene: Scene[Fighter], fighter: Fighter) -> None:
        for due in _due(fighter):
            roll = Roll(die(100), purpose=f"{fighter.name}'s lasting Injury", by=fighter.id)
            name = list(TABLE.values())[scene.band(roll, tuple(TABLE)) - 1]
            injury = f"{name} {list(Lasts)[_roll_vigor(scene, fighter, 'withstands it')]}"
            fighter.lasting_rolled += (due,)
            fighter.lasting += (injury,)
            scene.tell(Became(fighter.id, f"left with {injury}"))


def _end_injuries(scene: Scene[Fighter], fighter: Fighter, lasts: Lasts) -> None:
    """Those on the sheet, which the fighter's later rolls are then free of."""
    character = fighter.profile.character
    ended = [each for each in character.lasting_injuries if each.endswith(lasts)]
    left = [each for each in character.lasting_injuries if each not in ended]
    fighter.profile = replace(fighter.profile, character=character.edited({"lasting_injuries": left}))
    for injury in ended:
        scene.tell(Healed(fighter.id, f"from {injury}"))


def _due(fighter: Fighter) -> list[str]:
    return [] if fighter.dead else [each for each in fighter.lasting_injuries if each.startswith(DUE)]


def _roll_vigor(scene: Scene[Fighter], fighter: Fighter, verb: str) -> int:
    """0 for a failure, 1 for a success and 2 for a Raise."""
    profile = fighter.profile
    return rolls.roll_to_hit(
        scene, fighter.roll(profile.pool("Vigor"), verb), profile.rules.standard_difficulty
    )
