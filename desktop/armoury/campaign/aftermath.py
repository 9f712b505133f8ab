"""What a fight leaves behind: on the sheets, and in the journal."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from armoury.campaign import experience, fighting
from armoury.campaign.editing import save
from armoury.campaign.forecast import Forecast
from armoury.campaign.journal import latest_that_may_hold, noted
from armoury.campaign.loot import SHARED, Handout, hand_out, party, party_sides, proceeds
from armoury.campaign.trade import in_money
from armoury.core.campaign import Campaign
from armoury.core.change import Change
from armoury.core.combat import events
from armoury.core.combat.state import Fight, Fighter
from armoury.core.encounter import Encounter
from armoury.core.records import MOST_LOG_LINES, Character, JournalEntry, KeptFight, LogLine
from armoury.core.wording import counted, listed, percent

_MOST_NAMES = 8


class Aftermath(NamedTuple):
    """What the GM decided. Fighters go by their ids."""

    title: str
    injured: Collection[str] = ()
    """Those whose injuries go on their sheets."""
    supplied: Collection[str] = ()
    """Those whose spent ammunition comes off."""
    conditions: Collection[tuple[str, str]] = ()
    """Each fighter's named conditions that outlast the fight, by id. Any other ends with it."""
    handouts: Sequence[Handout] = ()
    experience: int = 0
    forecast: Forecast | None = None


def usual_title(campaign: Campaign, fight: Fight[Any]) -> str:
    if encounter := campaign.of(Encounter).get(fight.encounter):
        return encounter.name
    sides, unseen = party_sides(fight), fight.unseen
    foes = (each for each in fight.everyone if not (each.side in sides or each.is_mount or each.id in unseen))
    names = listed(list(dict.fromkeys(each.profile.label for each in foes)), most=2)
    return f"The fight with {names}" if names else "A fight"


def with_sheets(fight: Fight[Any]) -> list[Fighter]:
    """Numbered copies leave their sheet alone."""
    return sorted((each for each in fight.everyone if not each.number), key=lambda each: each.side)


def settle(campaign: Campaign, fight: Fight[Any], aftermath: Aftermath) -> Change:
    """Everything but the removal of the fight's steps, which are undone apart."""
    change = save(campaign, "", *(_sheet_after(campaign, each, aftermath) for each in with_sheets(fight)))
    change = change.then(hand_out(change.applied_to(campaign), aftermath.handouts, party(fight)))
    if aftermath.experience and party(fight):
        so_far = change.applied_to(campaign)
        earners = [so_far.characters[each.id] for each in party(fight)]
        change = change.then(experience.award(so_far, earners, aftermath.experience, aftermath.title))
    return Change(f"End {aftermath.title}", _journalled(campaign, fight, aftermath, change).edits)


def kept_fights(campaign: Campaign) -> list[tuple[JournalEntry, KeptFight]]:
    """The latest first."""
    return [(each, each.fight) for each in latest_that_may_hold(campaign, "outcome") if each.fight]


def last_played(campaign: Campaign, encounter: Encounter) -> str:
    """How it went, beside its forecast. Empty if it has not been played."""
    played = [(entry, fight) for entry, fight in kept_fights(campaign) if fight.encounter == encounter.id]
    if not played:
        return ""
    entry, fight = played[0]
    when = f"{len(played)} times, last on" if played[1:] else "on"
    return f"Played {when} day {entry.day}. {fight.outcome} {fight.forecast}".strip()


def outcome(fight: Fight[Any]) -> str:
    """Who won, how soon, and at what cost to the party."""
    rounds, sides = counted(fight.round, "round"), party_sides(fight)
    if not fight.decided:
        result = f"Broken off in round {fight.round}"
    elif fight.sides_fighting:
        result = f"{fight.side_name(min(fight.sides_fighting))} won in {rounds}"
    else:
        result = f"No one was left standing after {rounds}"
    players = [each for each in fight.everyone if each.side in sides and _is_player_character(each)]
    down = sum(not each.fighting for each in players)
    return (
        f"{result}, with {down or 'none'} of {counted(len(players), 'player character')} down."
        if players
        else f"{result}."
    )


def as_forecast(fight: Fight[Any], forecast: Forecast) -> str:
    side = forecast.party
    chance, rounds = percent(forecast.chance(side)), counted(forecast.usual_rounds, "round")
    odds = f"{chance} for {fight.side_name(side)} to win, usually in {rounds}"
    planned = Counter(each.side for each in forecast.fighters if not each.is_mount)
    actual = Counter(each.side for each in fight.everyone if not each.is_mount)
    which = "The forecast" if planned == actual else "With the numbers first planned, the forecast"
    return f"{which} was {forecast.verdict.label.lower()}: {odds}, with {forecast.party_down:.1f} down."


def _is_player_character(fighter: Fighter) -> bool:
    return fighter.profile.character.player and not fighter.is_mount


def _sheet_after(campaign: Campaign, fighter: Fighter, aftermath: Aftermath) -> Character:
    sheet = campaign.characters[fighter.profile.character.id]
    if fighter.id in aftermath.injured:
        sheet = fighter.written_on(sheet)
        if fighter.was_tended and sheet.is_injured:
            sheet = sheet.edited({"tended": True})
    if fighter.id in aftermath.supplied:
        sheet = fighter.without_supplies(sheet)
    lasting = tuple(
        each for each in fighter.conditions_in_force if (fighter.id, each.id) in aftermath.conditions
    )
    return sheet if lasting == sheet.conditions else sheet.edited({"conditions": lasting})


def _journalled(campaign: Campaign, fight: Fight[Any], aftermath: Aftermath, change: Change) -> Change:
    """One entry has the summary. The log has the foes' figures, so it goes in another, for the GM only."""
    log = fighting.whole_log(campaign)
    forecast = as_forecast(fight, aftermath.forecast) if aftermath.forecast else ""
    kept = KeptFight(
        encounter=fight.encounter, outcome=outcome(fight), forecast=forecast, log=tuple(log[-MOST_LOG_LINES:])
    )
    sheets = [each.profile.character for each in with_sheets(fight)]
    comparison = f"{kept.outcome} {forecast}".strip()
    change = noted(
        campaign, change, f"{aftermath.title}: the log", sheets, comparison, gm_only=True, fight=kept
    )
    summary = "\n".join([kept.outcome, *_summary(campaign, fight, aftermath, log)])
    players = [each for each in sheets if each.player]
    return noted(campaign, change, aftermath.title, players, summary, gm_only=not players)


def _summary(
    campaign: Campaign, fight: Fight[Any], aftermath: Aftermath, log: Sequence[LogLine]
) -> Iterator[str]:
    """For the players, so it tells of no one who stayed hidden."""
    unseen = fight.unseen
    seen = [each for each in fight.everyone if each.id not in unseen]
    fates = {
        "Dead": [each for each in seen if each.dead],
        "Down": [each for each in seen if not (each.fighting or each.dead)],
        "Fled": [each for each in seen if each.fled],
    }
    for fate, fighters in fates.items():
        if fighters:
            yield f"{fate}: {listed([each.name for each in fighters], most=_MOST_NAMES)}."
    blows = Counter((line.event, line.fighters[0]) for line in log if line.fighters)
    for fighter in filter(_is_player_character, seen):
        hits, misses = (blows[kind.__name__, fighter.id] for kind in (events.Hit, events.Missed))
        facts = [f"Hit with {hits} of {counted(hits + misses, 'attack')}"] if hits + misses else []
        hurts = ", ".join(each.text for each in fighter.own_statuses() if each.severity)
        if facts := [*facts, *filter(None, [hurts])]:
            yield f"{fighter.name}: {'. '.join(facts)}."
    given: dict[str, list[str]] = {}
    for loot, amount, to in aftermath.handouts:
        given.setdefault(to, []).append(loot.described(campaign, amount))
    for to, things in given.items():
        if to == SHARED:
            takings = in_money(campaign, proceeds(aftermath.handouts))
            yield f"The party shared {takings}, from {listed(things)}."
        else:
            yield f"{campaign.characters[to].name} took {listed(things)}."
