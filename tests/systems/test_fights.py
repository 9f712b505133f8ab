"""What must hold for every game's fights, in states reached by seeded random play."""

from collections import Counter
from functools import cache, partial
from itertools import permutations, product
from random import Random

import pytest

from armoury.campaign import aftermath, fighting, loot
from armoury.core.combat import events, gm, movement
from armoury.core.combat.actions import Command
from armoury.core.combat.attempt import Asking, Attempt, Chosen
from armoury.core.combat.basics import EndTurn
from armoury.core.combat.questions import Autopilot, Blanks, Choice
from armoury.core.combat.referee import Entrant, Referee, playing
from armoury.core.combat.rules import as_listed
from armoury.core.combat.tactics import Basic, Smart
from armoury.core.dice import Throw
from armoury.core.errors import InputError
from armoury.core.ground import Map
from armoury.core.typed_dice import TypedRoll
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)
sample = cache(sample_campaign)


def answered(rules, fight, step, random):
    """Play the step as the dialog would, with any answer to any question."""
    attempt = Attempt(rules, fight, step, lambda dice: dice.throw(random), Asking(routine_choices=True))
    while question := attempt.question:
        if isinstance(question, Choice):
            assert all(each.label for each in question.offers())
            attempt.answer(Chosen(random.randrange(len(question.values)), always=random.random() < 0.1))
        elif isinstance(question, Blanks):
            attempt.answer(
                {each.key: any_value(each, random) for each in question.blanks if random.random() < 0.2}
            )
        else:
            attempt.answer(TypedRoll())
    return attempt.referee


def any_value(blank, random):
    if isinstance(blank.value, bool):
        return not blank.value
    if isinstance(blank.value, int):
        return max(blank.low, min(blank.value + random.randint(-3, 3), blank.high))
    return random.choice(blank.words or ["Dazed"])


def small_map(random):
    hexes = random.sample(list(product(range(9), range(7))), 18)
    return Map(columns=9, rows=7, blocked=hexes[:6], rough=hexes[6:12], cover=hexes[12:])


def random_play(game, seed, steps, meddling=0.15):
    """After each step of a fight between mixed parties: the campaign, and the actions then on offer.

    An odd seed plays on a map.
    """
    campaign, random = sample(game), Random(seed)
    rules = campaign.system.combat
    ids = [*list(campaign.characters)[:3], *random.choices(list(campaign.characters), k=5)]
    entrants = fighting.entrants(campaign, [(id_, number % 2) for number, id_ in enumerate(ids)])
    fight, step = (
        rules.fight_type(map=small_map(random) if seed % 2 else None),
        partial(gm.begin, entrants, as_listed),
    )
    for _ in range(steps):
        try:
            referee = answered(rules, fight, step, random)
            campaign = fighting.record(campaign, "Step", referee).applied_to(campaign)
        except InputError:
            assert fighting.steps(campaign)
        fight = fighting.current(campaign)
        someone = random.choice(fight.fighters)
        situation = rules.situation(modifier=random.choice([0, 0, -2, 1]))
        commands = rules.commands(fight, None if someone is fight.actor else someone)
        if fight.map and fight.can_act and (hexes := list(fight.space.destinations(fight.actor))):
            commands += [
                Command(movement.Walk, fight.acting, to=at) for at in random.sample(hexes, min(3, len(hexes)))
            ]
        actions = [each.within(fight, situation) for each in commands]
        yield campaign, actions
        by_the_gm = [
            *(
                partial(each, someone.id)
                for each in (gm.set_by_hand, gm.roll_trait, gm.hand_turn_to, gm.send_off)
            ),
            partial(gm.reorder, random.choice([-1, 1]), someone.id),
            partial(gm.bring_in, fighting.entrants(campaign, [(random.choice(ids), random.randrange(3))])),
            partial(movement.put, someone.id, (random.randrange(9), random.randrange(7))),
            partial(movement.set_engagement, someone.id),
            *rules.procedures.values(),
        ]
        allowed = [each for each in actions if not each.obstacle]
        chosen = random.choices(allowed, [0.1 if isinstance(each, movement.Flee) else 1 for each in allowed])[
            0
        ]
        step = random.choice(by_the_gm) if random.random() < meddling else playing(chosen.command, situation)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_holds_together_and_undoes(game, seed):
    rules = sample(game).system.combat
    smart, basic = Smart(rules), Basic(rules)
    for campaign, actions in random_play(game, seed, 120):
        fight = fighting.current(campaign)
        assert len({each.command for each in actions}) == len(actions)
        assert all(each.explain().title == each.label for each in actions)
        assert all(each.chance is None or 0 <= each.chance <= 1 + 1e-9 for each in actions)
        assert fight.actor.fighting or (fight.decided and [type(each) for each in actions] == [EndTurn])
        basic.draw_lots(fight, Random(seed))
        for tactics in (smart, basic) if fight.can_act else (smart,):
            assert not tactics(fight).action.command.within(fight, rules.situation()).obstacle
        if fight.map:
            places = [each.at for each in fight.fighters if each.fighting and not each.is_mount]
            assert len(set(places)) == len(places)
            assert not any(map(fight.map.why_not_stand, places))
        for fighter in fight.fighters:
            numbers = [each for each in rules.by_hand(fight, fighter) if type(each.value) is int]
            assert all(blank.value >= blank.low for blank in numbers)
            assert all(each.text for each in fighter.statuses())
    everyone, takers = [each.id for each in fight.everyone], loot.party(fight)
    handouts = [
        loot.Handout(each, each.count, one.id) for each in loot.loot_of(campaign, fight) for one in takers[:1]
    ]
    aftermath.settle(campaign, fight, aftermath.Aftermath("Brawl", everyone, everyone, (), handouts, 1))
    start = fighting.steps(campaign)[:1]
    while (change := fighting.step_back(campaign)).edits:
        campaign = change.applied_to(campaign)
    assert fighting.steps(campaign) == start


@pytest.mark.parametrize("seed", range(3))
def test_no_one_ever_holds_more_than_they_have_hands_for(game, seed):
    for campaign, _ in random_play(game, seed, 120, meddling=0):
        for fighter in fighting.current(campaign).fighters:
            assert not fighter.fighting or len(fighter.in_hand()) <= fighter.usable_hands


def test_a_matchup_is_the_first_blow_of_a_fresh_fight(game):
    campaign = sample(game)
    system, rules = campaign.system, campaign.system.combat
    for one, other in permutations(map(campaign.profile, campaign.characters), 2):
        referee = Referee(rules, rules.fight_type(), Autopilot(Random(1)))
        referee.play(partial(gm.begin, [Entrant(one, 0), Entrant(other, 1)], as_listed))
        fight = referee.fight
        blows = [
            each.within(fight, rules.situation()).matchup
            for each in rules.attack.commands(fight, *fight.fighters)
        ]
        shown = system.matchups(one, other, system.situation())
        assert [(each.title, each.outcomes) for each in blows[: len(shown)]] == [
            (each.title, each.outcomes) for each in shown
        ]


class _NeedsAnotherRollError(Exception):
    pass


class _Scripted(Autopilot):
    """Gives the default answers, and these totals for the first rolls."""

    def __init__(self, totals):
        super().__init__(Random(0))
        self._totals = list(totals)

    def roll(self, roll):
        if not self._totals:
            raise _NeedsAnotherRollError(roll.dice)
        return Throw(self._totals.pop(0)), 0


@cache
def totals_of(dice):
    """Acing dice have no end, so totals too rare to matter are counted as the highest of the rest."""
    found = {total: chance for total, chance in dice.chances.items() if dice.at_least(total) > 1e-7}
    return found | {max(found): dice.at_least(max(found))}


def exact_odds(rules, action, verdict):
    """Play the command for every fall of the dice, each as far as it takes for `verdict` to give one."""
    known = {}

    def odds_after(totals):
        referee, dice = Referee(rules, action.fight.copy(), _Scripted(totals)), None
        try:
            action.command.within(referee.fight, action.situation).play(referee)
        except _NeedsAnotherRollError as needed:
            (dice,) = needed.args
        if found := verdict(referee.events, is_over=dice is None):
            return {found: 1.0}
        # Once an attack has hit, its rolls matter only through the hit's event, so many falls go on alike.
        hit = next((place for place, each in enumerate(referee.events) if isinstance(each, events.Hit)), None)
        key = totals if hit is None else repr(referee.events[hit:])
        if key not in known:
            known[key] = Counter()
            for total, chance in totals_of(dice).items():
                for result, share in odds_after((*totals, total)).items():
                    known[key][result] += chance * share
        return known[key]

    return Counter(odds_after(()))


def outcome(happened, *, is_over):
    for event in happened:
        if isinstance(event, events.Missed):
            return "miss"
        if isinstance(event, events.Injured | events.Unharmed):
            return event.outcome
    assert not is_over
    return None


def success(happened, *, is_over):
    if any(isinstance(event, events.Missed | events.Failed) for event in happened):
        return "fails"
    return "works" if is_over or any(isinstance(event, events.Hit) for event in happened) else None


@pytest.mark.parametrize("seed", range(3))
def test_the_odds_shown_are_the_exact_odds_of_playing_the_command_with_the_default_answers(game, seed):
    rules, random, checked = sample(game).system.combat, Random(seed), Counter()
    for number, (_, actions) in enumerate(random_play(game, seed, 90)):
        rolled = [each for each in actions if not each.obstacle and each.chance is not None]
        # The odds shown for an action that must first get past a foe are those of getting there.
        rolled = [each for each in rolled if not (each.approach.path and each.fight.provokes)]
        if number % 3 or not rolled:
            continue
        action = min(rolled, key=lambda each: (checked[type(each)], random.random()))
        checked[type(action)] += 1
        if action.matchup:
            played = exact_odds(rules, action, outcome)
            expected = action.matchup.outcomes
            assert {key: played[key] for key in expected} == pytest.approx(expected, abs=1e-6), action.label
        else:
            played = exact_odds(rules, action, success)
            assert played["works"] == pytest.approx(action.chance, abs=1e-6), action.label
    assert checked[rules.attack]
    assert len(checked) > 1
