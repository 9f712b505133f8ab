"""Every attack, block, dodge and range, worked out for one character."""

from collections.abc import Iterator

from armoury.systems.mythmaster.entries import Kind
from armoury.systems.mythmaster.profile import Defence, Profile, Strike
from armoury.ui.characters.subject import Section, Subject
from armoury.ui.widgets.figure_table import FigureTable, Slot


class CombatTable(Section):
    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        attacks = [
            Slot(kind.label, "roll · dmg", "Add 2d10 to the roll. Ranges are in hexes.") for kind in Kind
        ]
        defences = [Slot("vs", kind.label, f"Block or dodge against a {kind.label} Attack") for kind in Kind]
        self.table = FigureTable("Combat table", [Slot(), *attacks, *defences], [74] * 4 + [41] * 4)
        self.arrange(self.table, title="Combat table", spacing=0)

    def refresh(self) -> None:
        self.table.show_rows(list(_rows(self.subject.profile)))


def _rows(profile: Profile) -> Iterator[list[Slot]]:
    for weapon in profile.weapons:
        for use in weapon.stats.uses:
            training = profile.use_of(weapon, use)
            strikes = {
                each.kind: each for each in profile.strikes if each.weapon is weapon and each.use is use
            }
            skill = f"{use.skill} {training.level}" if training.trained else f"{use.skill}, untrained"
            yield [
                Slot(weapon.label, skill, training.roll.why()),
                *(_attack(strikes.get(kind)) for kind in Kind),
                *(_defence(profile.block(weapon, use, kind)) for kind in Kind),
            ]
    dodging = profile.dodging
    heading = Slot("Dodge", dodging.roll.why() if dodging.trained else "untrained", dodging.roll.why())
    yield [heading, *(Slot() for _ in Kind), *(_defence(profile.dodge(kind)) for kind in Kind)]


def _attack(strike: Strike | None) -> Slot:
    if not strike:
        return Slot()
    hexes = f"{strike.hexes[0]}–{strike.hexes[1]} hexes" if strike.hexes else ""
    reason = f"Roll: {strike.roll.why()}\nDamage: {strike.damage.why()}"
    return Slot(f"{strike.roll.value} · {strike.damage.value}", hexes, reason)


def _defence(defence: Defence | None) -> Slot:
    return Slot(defence.roll.text, "", f"{defence.name}: {defence.roll.why()}") if defence else Slot()
