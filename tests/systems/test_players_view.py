"""Nothing secret reaches the players, in fights of seeded random play."""

import re
from functools import partial
from random import Random

import pytest

from armoury.campaign import fighting
from armoury.core.combat import gm
from armoury.core.combat.basics import EndTurn
from armoury.core.combat.improvised import improvised_commands
from armoury.core.combat.players_view import players_view
from armoury.core.combat.questions import Autopilot
from armoury.core.combat.referee import Referee, playing
from armoury.core.combat.rules import as_listed
from armoury.core.ground import Map
from armoury.core.records import Condition
from armoury.exchange.starters import sample_campaign
from armoury.systems import GAMES
from tests.systems.playing import Play

WORDS = {"Unhurt", "Hurt", "Badly hurt", "Down", "Dead"}


class Secretive(Autopilot):
    def fill(self, blanks):
        return blanks.as_they_stand() | {"note": "SECRET plan", "wounds": 1}


def view_of(campaign):
    return players_view(campaign.system.combat, fighting.current(campaign), fighting.whole_log(campaign))


@pytest.mark.parametrize(("seed", "ground"), [(0, None), (1, Map(columns=4, rows=4))])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_secret_is_in_the_players_view(game, seed, ground):
    campaign, random = sample_campaign(game), Random(seed)
    rules, everyone = campaign.system.combat, list(campaign.characters.values())
    party = [each for each in everyone if each.player][:3]
    *foes, lurker = random.sample([each for each in everyone if not (each.player or each.mount)], 4)
    secrets = {"gm_notes": "SECRET weakness", "notes": "SECRET past", "tags": ["SECRET cult"]}
    lurker = lurker.edited({"name": "SECRET Lurker"})
    campaign = campaign.with_records(each.edited(secrets) for each in (*party, *foes, lurker))
    entrants = fighting.entrants(
        campaign, [(each.id, int(not each.player)) for each in (*party, *foes, lurker)]
    )

    def begin(referee):
        gm.begin(entrants, as_listed, referee)
        gm.hide_or_reveal([referee.fight.fighters[-1].id], referee)

    fight, step = rules.fight_type(map=ground), begin
    for _ in range(70):
        referee = Referee(rules, fight.copy(), Secretive(random))
        referee.play(step)
        campaign = fighting.record(campaign, "Step", referee).applied_to(campaign)
        fight, view = fighting.current(campaign), view_of(campaign)
        npcs = {each.id: each.name for each in fight.fighters if not each.profile.character.player}
        assert "SECRET" not in repr(view)
        (hidden,) = (each for each in fight.fighters if each.hidden)
        assert view.map == ground
        assert hidden.at not in [each.at for each in view.fighters if each.is_fighting and hidden.fighting]
        for seen in (each for each in view.fighters if each.id in npcs):
            assert (seen.resources, seen.likeness.skills, seen.likeness.weapons) == ("", {}, ())
            assert {each.text for each in seen.statuses} <= WORDS
        target = random.choice(list(fight.foes_of(fight.actor)) or fight.fighters)
        commands = [*rules.commands(fight, target), *improvised_commands(rules, fight, target)]
        allowed = [each for each in commands if not each.within(fight, rules.situation()).obstacle]
        attacks = [each for each in allowed if each.action is rules.attack]
        choices = [each for each in allowed if each.action is EndTurn or not fight.actor.hidden]
        step = playing(
            random.choice(choices if fight.actor.hidden else choices + attacks * 9), rules.situation()
        )
        if random.random() < 0.2:
            anyone = [random.choice(list(npcs))]
            curse = partial(gm.give_condition, Condition(name="SECRET curse", rounds=2))
            step = random.choice(
                [gm.write_note, *(partial(each, anyone) for each in (gm.deal_damage, gm.heal, curse))]
            )

    players = tuple(each.name for each in (*fight.fighters, *fight.departed) if each.profile.character.player)
    told = [line.text for line in view.log if not line.text.startswith(("Round", *players))]
    assert any("attacks" in each for each in told)
    assert [
        each for each in told if re.search("[0-9%]", re.sub(r"\([0-9]+ of [0-9]+\)|[0-9]+ hex", "", each))
    ] == []
    assert "SECRET Lurker" in repr(fighting.whole_log(campaign))


def test_the_hidden_appear_when_they_act_and_what_went_before_stays_unseen():
    play = Play(
        "mythmaster", {"name": "Hero", "player": True}, {"name": "Spy", "side": 1, "weapons": ["Sword"]}
    )
    spy = [play["Spy"].id]
    play.step(partial(gm.hide_or_reveal, spy))
    play.step(partial(gm.deal_damage, spy))
    play.turn_to("Spy")
    view = view_of(play.campaign)
    assert "Spy" not in repr(view)
    assert not any(each.is_acting for each in view.fighters)
    play.do("Sword", 3, 18)
    view = view_of(play.campaign)
    assert [each.text for each in view.fighters[1].statuses] == ["Hurt"]
    told = ["Round 1", "Spy appears.", "Spy attacks Hero with Sword, Fast. A miss."]
    assert [each.text for each in view.log] == told
