"""What must hold for every game."""

import json
from collections import Counter
from functools import cache, partial
from itertools import permutations
from random import Random

import pytest

from armoury.campaign import editing, fighting
from armoury.core.combat import gm, tactics, turns
from armoury.core.combat.attempt import Asking, Attempt, Typed
from armoury.core.combat.questions import Choice, Form
from armoury.core.errors import InputError
from armoury.core.items import unowned
from armoury.core.records import Weapon
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from armoury.ui.widgets.forms import declared
from tests.making import EXAMPLES, campaign_of

pytestmark = pytest.mark.parametrize("game", GAMES)
sample = cache(sample_campaign)


def test_every_matchup_in_the_sample_is_whole_and_explained(game):
    campaign = sample(game)
    system, keys = campaign.system, set()
    profiles = [
        *map(campaign.profile, campaign.characters),
        system.quick_profile(campaign, system.quick_target()),
    ]
    for attacker, defender in permutations(profiles, 2):
        for matchup in system.matchups(attacker, defender, system.situation()):
            keys.add(tuple(matchup.outcomes))
            assert all(0 <= chance <= 1 for chance in (*matchup.outcomes.values(), matchup.threat))
            assert sum(matchup.outcomes.values()) == pytest.approx(1)
            assert sum(share.chance for share in matchup.shares()) == pytest.approx(1)
            assert matchup.hit == pytest.approx(1 - matchup.outcomes["miss"])
            assert all(figure.value for figure in matchup.explain().figures)
            json.dumps(matchup.json_fields(), allow_nan=False)
    assert len(keys) == 1


def test_a_bonus_never_makes_an_attack_less_likely(game):
    campaign = sample(game)
    system, (one, other, *_) = campaign.system, map(campaign.profile, campaign.characters)
    hits = [system.matchups(one, other, system.situation(modifier=amount))[0].hit for amount in range(-6, 7)]
    assert hits == sorted(hits)
    assert hits[0] < hits[-1]


def test_blank_entries_and_characters_work_everywhere(game):
    campaign = campaign_of(system=game)
    system = campaign.system
    for record_type in (*system.entry_types, system.character_type):
        campaign = editing.add(campaign, record_type.kind).applied_to(campaign)
    (weapon,), (character,) = campaign.of(Weapon).values(), campaign.characters.values()
    results = system.against_armour(campaign, unowned(weapon), system.chart_options(), None)
    assert len([each.explain() for each in results]) == len(system.armour_columns(campaign))
    assert character.healed() == character
    assert all(each.text for each in system.concerns(campaign, character))


def test_every_house_rule_has_a_title_and_a_sentence(game):
    rules = sample(game).system.house_rules
    assert [field.key for field in declared(rules) if field.info.description] == rules.json_keys()


def opened(campaign, ids, random):
    rules = campaign.system.combat
    entrants = fighting.entrants(campaign, [(id_, number % 2) for number, id_ in enumerate(ids)])
    opening = partial(gm.begin, rules, entrants, rules.orderings()["As listed"])
    return answered(rules, rules.fight_type(), opening, random, by_default=True)


def answered(rules, fight, move, random, *, by_default=False):
    attempt = Attempt(rules, fight, move, lambda dice: dice.throw(random), Asking())
    while question := attempt.question:
        if isinstance(question, Choice):
            attempt.answer(question.thrifty if by_default else random.randrange(len(question.options)))
        elif isinstance(question, Form):
            changing = [each for each in question.blanks if not by_default and random.random() < 0.2]
            attempt.answer({each.key: any_value(each, random) for each in changing})
        else:
            attempt.answer(Typed())
    return attempt.scene


def any_value(blank, random):
    if isinstance(blank.value, bool):
        return not blank.value
    if isinstance(blank.value, int):
        return max(blank.low, min(blank.value + random.randint(-3, 3), blank.high))
    return random.choice(blank.words or ["Dazed"])


def test_live_rolls_converge_on_the_exact_odds(game):
    content = json.loads((EXAMPLES / f"{game}.json").read_text())
    campaign = campaign_of(
        *content.pop("characters"), **{key: content[key] for key in ("system", "weapons", "armour")}
    )
    system, random, tries = campaign.system, Random(7), 3000
    fight = opened(campaign, list(campaign.characters)[:2], random).fight
    attacker, defender = fight.fighters
    action = next(iter(system.combat.attacks(fight, defender, system.combat.situation())))
    on_paper = system.matchups(attacker.profile, defender.profile, system.situation())[0]
    assert action.matchup.outcomes == on_paper.outcomes

    def marks_left():
        scene = answered(
            system.combat, fight, lambda s: action.perform(s, *s.fight.fighters), random, by_default=True
        )
        hurt = scene.fight.fighters[1]
        if game == "orkworld":
            return next(iter(hurt.injuries.values()), "nothing")
        if game == "mythmaster":
            return "damage" if hurt.damage else "nothing"
        return f"wounds_{min(hurt.wounds, 3)}" if hurt.wounds else "shaken" if hurt.shaken else "nothing"

    seen = Counter(marks_left() for _ in range(tries))
    for outcome, chance in on_paper.outcomes.items():
        if outcome not in ("miss", "none", "absorbed", "unscathed"):
            assert seen[outcome] / tries == pytest.approx(
                chance, abs=4 * (chance * (1 - chance) / tries) ** 0.5
            )


@pytest.mark.parametrize("seed", range(6))
def test_random_legal_play_holds_together_and_undoes(game, seed):
    campaign, random = sample(game), Random(seed)
    rules = campaign.system.combat
    ids = [*list(campaign.characters)[:3], *random.choices(list(campaign.characters), k=5)]
    campaign = fighting.record(campaign, "Start", opened(campaign, ids, random)).applied_to(campaign)
    start = fighting.steps(campaign)
    for _ in range(120):
        fight = fighting.current(campaign)
        someone = random.choice(fight.fighters)
        actions = tactics.all_actions(
            rules, fight, None if someone is fight.actor else someone, rules.situation()
        )
        allowed = [each for each in actions if not each.obstacle]
        assert all(each.chance is None or 0 <= each.chance <= 1 + 1e-9 for each in actions)
        assert not tactics.smart(rules, fight, rules.situation(), tactics.any_distance).obstacle
        assert fight.actor.fighting or (fight.decided and allowed == [turns.END_TURN])
        meddling = [
            *(partial(move, rules, someone.id) for move in (gm.set_by_hand, gm.roll_trait, gm.hand_turn_to)),
            partial(gm.reorder, random.choice([-1, 1]), someone.id),
            partial(gm.send_off, someone.id),
            partial(
                gm.bring_in, rules, fighting.entrants(campaign, [(random.choice(ids), random.randrange(3))])
            ),
            *rules.commands().values(),
        ]
        move = (
            random.choice(meddling)
            if random.random() < 0.15
            else partial(turns.act, rules, random.choice(allowed))
        )
        try:
            scene = answered(rules, fight, move, random)
        except InputError:
            continue
        campaign = fighting.record(campaign, "Step", scene).applied_to(campaign)
        for fighter in scene.fight.fighters:
            assert all(
                blank.value >= blank.low for blank in rules.by_hand(fighter) if type(blank.value) is int
            )
            assert all(each.text for each in fighter.conditions())
    fighting.carry_injuries(campaign, fighting.current(campaign).fighters)
    while (change := fighting.step_back(campaign)).edits:
        campaign = change.applied_to(campaign)
    assert fighting.steps(campaign) == start
