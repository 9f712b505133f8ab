"""Engagement, maps and leaving, as the manual's page on ground has them."""

from functools import partial

import pytest

from armoury.core.combat import movement
from armoury.core.errors import InputError
from tests.systems.mythmaster import test_combat as mythmaster
from tests.systems.orkworld.test_combat import DEER, MAN, ORK, RIDER, SPEAR
from tests.systems.playing import Play
from tests.systems.primal_dawn import test_combat as primal_dawn

orkworld = partial(Play, "orkworld")
FIELD = {"columns": 50, "rows": 9}
LANE = {"columns": 30, "rows": 1}
ARCHER = {"name": "Archer", "skills": {"Bow": "Fair"}, "weapons": ["Broadhead Arrow"]}
BOW, MISS = "Broadhead Arrow", (-4, 4)


def men(count, **fields):
    return [{**MAN, "name": f"Man {number}", **fields} for number in range(1, count + 1)]


def engaged(play, name):
    return sorted(each.name for each in play.fight.space.engaged_with(play[name]))


# Without a map


def test_four_engage_one_and_a_fifth_waits_until_one_falls_or_moves_away():
    play = orkworld(*men(5), ORK)
    for _ in range(4):
        play.do("Human Sword", *MISS)
    assert engaged(play, "Ork") == ["Man 1", "Man 2", "Man 3", "Man 4"]
    assert play.action("Human Sword").obstacle == "Ork is in melee with 4 already"
    play.set("Man 2", slain=True)
    play.do("Human Sword", *MISS)
    play.do("Move away")
    assert engaged(play, "Ork") == engaged(play, "Man 1") == []


def test_someone_behind_is_reached_only_when_all_in_front_are_engaged_or_down():
    guards = [{**ORK, "name": name} for name in ("Left", "Right")]
    play = orkworld(*men(2), *guards, {**ORK, "name": "Mother", "behind": True})
    assert play.action("Human Sword", "Mother").obstacle == "Mother is kept behind the others"
    play.do("Human Sword", *MISS, target="Left")
    assert play.action("Human Sword", "Mother").obstacle
    play.set("Right", down=True)
    assert not play.action("Human Sword", "Mother").obstacle


def test_melee_ends_the_shooting_and_then_only_the_unengaged_shoot():
    play = orkworld(MAN, ARCHER, {**ARCHER, "name": "Free"})
    play.fight.shooting_rounds = 3
    assert play.fight.space.sides_are_apart
    play.do("Human Sword", *MISS, target="Archer")
    assert not play.fight.space.sides_are_apart
    assert play.action(BOW).obstacle == "Not while in melee"
    play.turn_to("Free")
    assert not play.action(BOW).obstacle


@pytest.mark.parametrize(
    ("game", "shooter", "weapon", "figure", "shift"),
    [
        ("orkworld", ARCHER, BOW, "attack", -1),
        ("mythmaster", {**mythmaster.HERO, "weapons": ["Short Bow"]}, "Short Bow, Snap", "attack", -2),
        ("primal-dawn", {"name": "Hero", "weapons": ["Bow"]}, "Bow", "difficulty", +1),
    ],
)
def test_cover_stays_until_they_move_and_is_the_same_on_a_map(game, shooter, weapon, figure, shift):
    def value(play):
        return getattr(play.action(weapon).matchup, figure).value

    play = Play(game, shooter, {"name": "Foe", "side": 1})
    in_the_open = value(play)
    play.turn_to("Foe")
    play.do("Take cover")
    for _ in range(2):
        play.turn_to(shooter["name"])
        assert value(play) == in_the_open + shift
    play.turn_to("Foe")
    play.do("Move away")
    play.turn_to(shooter["name"])
    assert value(play) == in_the_open
    foe = {"name": "Foe", "side": 1, "at": (12, 0)}
    assert (
        value(Play(game, {**shooter, "at": (0, 0)}, foe, map={**LANE, "cover": [[12, 0]]}))
        == value(play) + shift
    )


def test_shooting_in_melee_is_two_harder_in_primal_dawn_and_is_not_counted_twice():
    play = primal_dawn.fight(primal_dawn.FOE, {"name": "Hero", "weapons": ["Bow"]})
    play.do("Club", 1)
    play.turn_to("Hero")
    assert play.action("Bow").chance == pytest.approx(1 / 6)
    assert play.action("Bow", using=["Shooting while in melee"]).chance == pytest.approx(1 / 6)


def test_fleeing_takes_the_turn_and_a_side_that_has_fled_has_lost():
    play = orkworld(RIDER, DEER, MAN)
    play.do(SPEAR, *MISS)
    assert play.action("Flee").obstacle
    play.turn_to("Ork")
    play.do("Flee")
    assert (play["Ork"].fled, play["Deer"].fled, play.fight.sides_fighting) == (True, True, {1})
    assert "Ork flees." in play.log


def test_the_gm_can_set_an_engagement_past_the_limit():
    play = orkworld(ORK, *men(5))
    play.step(partial(movement.set_engagement, play["Ork"].id), fill=[{f"{n}": True for n in range(2, 7)}])
    assert len(engaged(play, "Ork")) == 5


# Leaving melee in Primal Dawn


def in_melee(**placing):
    hero, foe = {**primal_dawn.HERO, "at": (5, 4)}, {**primal_dawn.FOE, "weapons": ["Mace"], "at": (6, 4)}
    play = primal_dawn.fight(hero, foe, **placing)
    play.do("Sword", 1)
    return play


def test_an_opportunity_attack_costs_one_point_of_the_next_turn_whatever_the_weapon():
    play = in_melee()
    play.do("Move away", 1)
    assert (engaged(play, "Hero"), play.fight.actor.name, play["Foe"].points) == ([], "Foe", 2)


@pytest.mark.parametrize(("damage", "ends_at"), [(4, (3, 4)), (5, (5, 4))])
def test_an_opportunity_attack_that_shakes_stops_the_mover(damage, ends_at):
    play = in_melee(map=FIELD)
    play.walk((3, 4), 5, damage)
    assert play["Hero"].at == ends_at


def test_passing_a_foe_invites_one_attack_and_circling_them_none():
    hero, foe = {**primal_dawn.HERO, "at": (0, 0)}, {**primal_dawn.FOE, "at": (2, 1)}
    play = primal_dawn.fight(hero, foe, map={"columns": 9, "rows": 2, "blocked": [[1, 1], [3, 1], [4, 1]]})
    play.walk((2, 0))
    play.walk((3, 0))
    play.walk((5, 0), 1)
    assert "Foe attacks Hero with Club" in play.log


# On a map


@pytest.mark.parametrize(
    ("game", "walker", "furthest", "then_attacks"),
    [
        ("orkworld", [ORK], 8, 4),
        ("orkworld", [{**ORK, "move": 3}], 6, 3),
        ("orkworld", [RIDER, DEER], 16, 8),
        ("mythmaster", [{**mythmaster.HERO, "move": 6, "weapons": ["Sword"]}], 12, 6),
        ("primal-dawn", [primal_dawn.HERO], 6, 2),
        ("primal-dawn", [{**primal_dawn.HERO, "mount": "Horse"}, {"name": "Horse"}], 12, 12),
    ],
)
def test_how_far_they_move_and_how_far_an_attack_takes_them(game, walker, furthest, then_attacks):
    def facing(column):
        foe = {"name": "Foe", "side": 1, "at": (column, 0)}
        return Play(game, {**walker[0], "at": (0, 0)}, *walker[1:], foe, map=LANE)

    assert max(facing(29).can_go()) == (furthest, 0)
    attack = facing(then_attacks + 1).actions()[0]
    assert (attack.obstacle, attack.approach.path[-1]) == ("", (then_attacks, 0))
    assert "cannot get there" in facing(then_attacks + 2).actions()[0].obstacle


def test_an_attack_on_a_distant_foe_makes_the_move_with_the_mount():
    play = orkworld({**RIDER, "at": (0, 0)}, DEER, {**MAN, "at": (6, 0)}, map=LANE)
    play.do(SPEAR, *MISS)
    assert (play["Ork"].at, play["Deer"].at, engaged(play, "Man")) == ((5, 0), (5, 0), ["Ork"])
    assert min(play.can_go()) == (2, 0)


def test_rough_costs_double_and_allies_and_the_fallen_can_be_passed_but_not_foes():
    others = {**ORK, "name": "Friend", "at": (1, 0)}, *men(2)
    play = orkworld(
        {**ORK, "at": (0, 0)},
        others[0],
        {**others[1], "at": (4, 0)},
        {**others[2], "at": (20, 0)},
        map={**LANE, "rough": [[2, 0]]},
    )
    assert list(play.can_go()) == [(2, 0), (3, 0)]
    play.set("Man 1", slain=True)
    assert list(play.can_go()) == [(column, 0) for column in range(2, 8)]
    play.walk((4, 0))
    assert play.action(SPEAR, "Man 2").obstacle == "No attacks left this round"
    play.set("Man 1", slain=False)
    assert play["Man 1"].at != play["Ork"].at


def test_leap_crosses_a_prone_foe_or_rough_ground_at_no_extra_cost():
    play = orkworld({**ORK, "at": (0, 0)}, {**MAN, "at": (2, 0)}, map=LANE)
    play.set("Man", prone=True)
    play.do("Leap")
    assert max(play.can_go()) == (8, 0)
    assert (2, 0) not in play.can_go()
    play = orkworld({**ORK, "at": (0, 0)}, {**MAN, "at": (20, 0)}, map={**LANE, "rough": [[2, 0], [4, 0]]})
    assert max(play.can_go()) == (6, 0)
    play.do("Leap")
    assert max(play.can_go()) == (7, 0)


@pytest.mark.parametrize(("hexes", "band"), [(10, "close"), (11, "normal"), (20, "normal"), (21, "long")])
def test_orkworlds_range_bands_come_from_the_map(hexes, band):
    mapped = orkworld({**ARCHER, "at": (0, 4)}, {**MAN, "at": (hexes, 4)}, map=FIELD)
    assert (
        mapped.action(BOW).matchup.outcomes == orkworld(ARCHER, MAN).action(BOW, range=band).matchup.outcomes
    )


def test_a_shot_needs_range_and_a_clear_line_and_steps_to_get_them():
    def shot(column, **terrain):
        return orkworld({**ARCHER, "at": (0, 4)}, {**MAN, "at": (column, 4)}, map=FIELD | terrain).action(BOW)

    assert len(shot(44).approach.path) == 4
    assert shot(45).obstacle == "45 hexes away, and it reaches 40"
    assert shot(9, blocked=[[2, 4]]).approach.path
    assert shot(9, blocked=[[2, row] for row in range(9)]).obstacle == "No clear line to the target"


@pytest.mark.parametrize(("hexes", "difficulty"), [(20, 5), (21, 7)])
def test_primal_dawn_is_two_harder_past_half_range(hexes, difficulty):
    hero = {"name": "Hero", "weapons": ["Bow"], "at": (0, 0)}
    play = primal_dawn.fight(hero, {**primal_dawn.FOE, "at": (hexes, 0)}, map=LANE)
    assert play.action("Bow").matchup.difficulty.value == difficulty


def test_mythmasters_minimum_range_counts_any_enemy():
    hero = {**mythmaster.HERO, "weapons": ["Short Bow"], "at": (0, 0)}
    foes = [{**mythmaster.FOE, "name": name, "at": at} for name, at in (("Far", (20, 0)), ("Near", (2, 0)))]
    play = mythmaster.fight(hero, *foes, map=LANE)
    assert (
        play.action("Short Bow, Snap", "Far").obstacle == "Not with an enemy within 2 hexes, and one is at 2"
    )


def test_a_blast_takes_its_rings_from_the_map_friends_included():
    gunner = {"skills": {"Artillery (Gun)": 14}}
    crew = [{"name": name, **gunner, "at": (0, row)} for name, row in (("Chief", 4), ("Mate", 5))]
    places = {"Target": 20, "Ring two": 22, "Clear": 30, "Close": 9}
    foes = [{"name": name, "side": 1, "at": (column, 4)} for name, column in places.items()]
    play = mythmaster.fight(
        *crew, {"name": "Friend", "at": (19, 4)}, *foes, artillery=[mythmaster.GUN], map=FIELD
    )
    play.step(play.rules.procedures["Place Artillery"])
    assert "minimum range of 10" in play.action("Fire", "Close").obstacle
    assert play.suggested().target.name not in ("Target", "Ring two")
    play.do("Fire", 15, 3, 3, 3, target="Target")
    assert [play[name].damage for name in ("Target", "Friend", "Ring two", "Clear")] == [12, 12, 6, 0]


@pytest.mark.parametrize(("column", "is_allowed"), [(1, False), (2, False), (3, True)])
def test_zha_needs_a_run_of_two(column, is_allowed):
    play = orkworld({**ORK, "at": (0, 0)}, {**MAN, "at": (column, 0)}, map=LANE)
    assert play.action("Zha").obstacle == ("" if is_allowed else "Needs a run of 2 hexes")


@pytest.mark.parametrize(("column", "is_allowed"), [(3, False), (4, True)])
def test_a_mounted_charge_needs_a_run_of_three_and_adds_five(column, is_allowed):
    rider = {**primal_dawn.HERO, "mount": "Horse", "at": (0, 0)}
    play = primal_dawn.fight(rider, {"name": "Horse"}, {**primal_dawn.FOE, "at": (column, 0)}, map=LANE)
    for charge in (play.action("Charge"), play.action("Sword", using=["Mounted charge"])):
        assert (charge.obstacle == "", charge.matchup.damage_bonus.value) == (is_allowed, 5)


@pytest.mark.parametrize(("terrain", "ends_at"), [({}, (2, 0)), ({"blocked": [[2, 0]]}, (1, 0))])
def test_a_shield_punch_pushes_the_foe_back_if_the_hex_is_free(terrain, ends_at):
    play = orkworld({**ORK, "at": (0, 0)}, {**MAN, "at": (1, 0)}, map=LANE | terrain)
    play.do("Shield Punch", 2, 0)
    assert play["Man"].at == ends_at


def test_a_galloping_rider_carries_on_past_the_foe():
    play = orkworld({**RIDER, "at": (0, 0)}, DEER, {**MAN, "at": (15, 0)}, map=LANE)
    play.do("Kick on")
    play.do("Zha", *MISS)
    assert (play["Ork"].at, play["Deer"].at) == ((17, 0), (17, 0))


def test_a_thrown_weapon_lies_where_it_fell():
    hero = {**mythmaster.HERO, "weapons": ["Javelin"], "move": 3, "at": (0, 0)}
    play = mythmaster.fight(hero, {**mythmaster.FOE, "at": (9, 0)}, map=LANE)
    play.do("Javelin, Ready", 3, 10)
    play.turn_to("Hero")
    assert play.action("Pick up Javelin").obstacle.startswith("9 hexes away")


def test_fleeing_on_a_map_is_off_its_edge():
    play = orkworld({**ORK, "at": (20, 12)}, {**MAN, "at": (30, 12)}, map={"columns": 50, "rows": 25})
    assert play.action("Flee").obstacle == "The edge of the map is too far"
    play.walk((20, 5))
    play.turn_to("Ork")
    play.do("Flee")
    assert play["Ork"].fled


def test_the_gm_can_put_anyone_anywhere_that_is_free():
    play = orkworld({**ORK, "at": (0, 0)}, {**MAN, "at": (5, 0)}, map={**LANE, "blocked": [[9, 0]]})
    for at, message in (((5, 0), "where Man stands"), ((9, 0), "a blocked hex"), ((30, 0), "off the map")):
        with pytest.raises(InputError, match=message):
            play.step(partial(movement.put, play["Ork"].id, at))
    play.step(partial(movement.put, play["Ork"].id, (20, 0)))
    assert (play["Ork"].at, max(play.can_go())) == ((20, 0), (28, 0))


def test_those_with_no_place_start_along_their_own_edge_with_the_rear_behind_the_front():
    play = orkworld(ORK, {**ORK, "name": "Mother", "behind": True}, *men(2), map=FIELD)
    assert [play[name].at[0] for name in ("Mother", "Ork", "Man 1", "Man 2")] == [0, 1, 49, 49]
    with pytest.raises(InputError, match="no room left for Man 2"):
        orkworld(ORK, *men(2), map={"columns": 2, "rows": 1})


def test_a_piece_stays_where_it_was_placed_and_its_crew_waits_there_for_a_target():
    gunner = {"skills": {"Artillery (Gun)": 14}}
    crew = [{"name": name, **gunner, "at": (0, row)} for name, row in (("Chief", 4), ("Mate", 5))]
    screened = {**FIELD, "blocked": [[10, row] for row in range(8)]}
    play = mythmaster.fight(
        *crew, {**mythmaster.FOE, "at": (20, 4)}, artillery=[mythmaster.GUN], map=screened
    )
    play.step(play.rules.procedures["Place Artillery"])
    assert play.suggested().name == "End turn"
    play.walk((5, 4))
    assert play.action("Fire").obstacle == "It takes a crew of 2, and has 1"
