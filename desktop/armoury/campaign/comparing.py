"""How one character fares against another, and what to do when nothing works."""

from collections.abc import Iterable

from armoury.core.campaign import Campaign
from armoury.core.matchup import Matchup
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.records import Carried, Weapon
from armoury.core.wording import listed

_MOST_REMEDIES = 5


def best(matchups: Iterable[Matchup]) -> Matchup | None:
    return max(matchups, key=lambda matchup: (matchup.harm, matchup.hit), default=None)


def remedies(campaign: Campaign, attacker: Profile, defender: Profile, situation: Model) -> list[str]:
    """The armoury's weapons that could hurt the defender in this attacker's hands, best first."""
    system = campaign.system
    if not (armed := attacker.memory.get(remedies)):
        weapons = (each for each in campaign.of(Weapon).values() if not each.retired)
        everything = tuple(Carried(id=each.id, base=each.id) for each in weapons)
        sheet = attacker.character.model_copy(update={"weapons": everything})
        armed = attacker.memory[remedies] = system.profile(campaign, sheet)
    ranked = sorted(system.matchups(armed, defender, situation), key=lambda matchup: -matchup.harm)
    return list(dict.fromkeys(matchup.weapon.label for matchup in ranked if matchup.harm))


def why_harmless(campaign: Campaign, attacker: Profile, defender: Profile, situation: Model) -> str:
    """What to tell an attacker who cannot hurt the defender. It is empty for one who can."""
    if any(matchup.harm for matchup in campaign.system.matchups(attacker, defender, situation)):
        return ""
    problem = f"{attacker.label} carries no weapon."
    if attacker.weapons:
        problem = f"Nothing that {attacker.label} carries can hurt {defender.label}."
    if names := remedies(campaign, attacker, defender, situation):
        return f"{problem} From the armoury, {listed(names, 'or', _MOST_REMEDIES)} would do it."
    return f"{problem} Nothing in the armoury would do it either."
