import multiprocessing
from contextlib import closing
from multiprocessing.connection import wait

import pytest

from armoury.campaign import background
from armoury.campaign.background import Workers, forecast_on_all_cores
from armoury.campaign.forecast import forecast
from armoury.campaign.simulation import Plan
from armoury.core.encounter import Encounter
from armoury.core.errors import ArmouryError
from tests.campaign.test_tactics import between
from tests.making import campaign_of


def test_a_forecast_in_the_background_has_the_mounts_and_numbers_of_the_whole_campaign():
    sides = [
        {"name": name, "members": [{"character": id_}]} for name, id_ in (("Us", "rider"), ("Them", "second"))
    ]
    campaign = campaign_of(
        {"id": "first", "name": "Raider"},
        {"id": "second", "name": "Raider", "weapons": ["Club"]},
        {"id": "rider", "name": "Gor", "weapons": ["Axe"], "mount": "Boar"},
        {"name": "Boar"},
        encounters=[{"name": "Ford", "sides": sides}],
    )
    plan = Plan(*campaign.of(Encounter).values(), fights=20)
    with closing(Workers()) as workers:
        *_, result = workers.forecasting(campaign, plan)
    assert result == forecast(campaign, plan)
    assert {each.fighter.name for each in result.fates} == {
        "Gor",
        "Boar",
        "Raider (2)",
    }


def test_a_seed_gives_the_same_forecast_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(background, "_FEWEST_FIGHTS_EACH", 1)
    campaign = campaign_of(
        {"name": "Ork", "zhoosha": "thraka", "rank": 2, "weapons": ["Axe"]},
        {"name": "Man", "weapons": ["Axe"]},
    )
    plan = Plan(between(campaign, ["Ork"], ["Man", "Man"]), 60, 7, "smart,basic")
    alone = forecast(campaign, plan)
    for processes in (2, 3):
        shared = forecast_on_all_cores(campaign, plan, processes)
        assert shared == alone
        assert (shared.typical_fight, shared.worst_fight) == (alone.typical_fight, alone.worst_fight)


def test_closing_ends_the_workers_in_the_middle_of_a_forecast():
    campaign = campaign_of({"name": "Man", "weapons": ["Axe"]})
    workers, others = Workers(2), set(multiprocessing.active_children())
    forecasts = workers.forecasting(campaign, Plan(between(campaign, ["Man"], ["Man"]), 1_000_000))
    assert next(forecasts).fights == 1
    processes = set(multiprocessing.active_children()) - others
    workers.close()
    assert processes
    assert all(wait([each.sentinel], 30) for each in processes)


def test_a_worker_that_dies_is_reported():
    campaign = campaign_of({"name": "Man", "weapons": ["Axe"]})
    others = set(multiprocessing.active_children())
    with closing(Workers(1)) as workers:
        forecasts = workers.forecasting(campaign, Plan(between(campaign, ["Man"], ["Man"]), 1_000_000))
        next(forecasts)
        (set(multiprocessing.active_children()) - others).pop().kill()
        with pytest.raises(ArmouryError, match="stopped unexpectedly"):
            list(forecasts)
