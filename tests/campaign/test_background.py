import time

from armoury.campaign.background import Job, forecast_on_all_cores
from armoury.campaign.forecast import forecast, forecasting
from armoury.campaign.simulation import Plan
from armoury.core.encounter import Encounter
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
    job, deadline = Job(forecasting, campaign, plan), time.monotonic() + 60
    while not ((report := job.latest()) and report.done) and time.monotonic() < deadline:
        time.sleep(0.05)
    job.stop()
    assert report.result == forecast(campaign, plan)
    assert {each.fighter.name for each in report.result.fates} == {
        "Gor",
        "Boar",
        "Raider (2)",
    }


def test_a_seed_gives_the_same_forecast_on_any_number_of_cores():
    campaign = campaign_of(
        {"name": "Ork", "zhoosha": "thraka", "rank": 2, "weapons": ["Axe"]},
        {"name": "Man", "weapons": ["Axe"]},
    )
    plan = Plan(between(campaign, ["Ork"], ["Man", "Man"]), 300, 7, "smart,basic")
    alone = forecast(campaign, plan)
    for processes in (2, 3):
        shared = forecast_on_all_cores(campaign, plan, processes)
        assert shared == alone
        assert (shared.typical_fight, shared.worst_fight) == (alone.typical_fight, alone.worst_fight)
