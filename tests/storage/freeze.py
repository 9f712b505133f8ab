"""`python -m tests.storage.freeze` keeps a well-used campaign of each game as a file of the current format.

Run it when the format changes. The files of a released format are never written again.
"""

from pathlib import Path
from random import Random

from armoury.campaign import aftermath, editing, experience, fighting, planning
from armoury.campaign.house_rules import set_house_rules
from armoury.core.combat.questions import Autopilot
from armoury.core.combat.referee import Referee, playing
from armoury.core.combat.tactics import Smart
from armoury.core.encounter import Encounter
from armoury.core.history import History
from armoury.core.records import Ability, Gear, JournalEntry, Weapon
from armoury.exchange.export import campaign_json
from armoury.exchange.round_trip import sending
from armoury.exchange.starters import sample_campaign
from armoury.storage.campaign_file import CampaignFile
from armoury.storage.migrations import current_format
from armoury.systems import GAMES

FROZEN = Path(__file__).parent / "frozen"
_PICTURE = (
    "data:image/png;base64,"
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgaGAAAAEEAIFw9selAAAAAElFTkSuQmCC"
)
_OWN_SETTING = {"wound_from": [1, 2, 4, 6, 9], "wound_boxes": [2, 2, 1, 1, 1], "pacing": "simultaneous"}


def well_used(game):
    """The sample, with every kind of record in it, and every field that all games share set somewhere."""
    campaign = sample_campaign(game)
    for step in (_armoury, _sheets, _plan, _advance, _kept_fight, _sent, _fight_in_progress):
        campaign = step(campaign)
    return campaign


def _edited(campaign, record, **fields):
    return editing.edit(campaign, record, fields, "").applied_to(campaign)


def _hero(campaign):
    return campaign.listings[0].character


def _mapped(campaign):
    return next(each for each in campaign.of(Encounter).values() if each.map)


def _armoury(campaign):
    rules = {"most_attackers": 3}
    if "attributes" in campaign.settings.house_rules:
        rules = {"attributes": [*campaign.attributes, "Luck"], "muscle": "Luck", **_OWN_SETTING}
    campaign = set_house_rules(campaign, rules).applied_to(campaign)
    campaign = _edited(campaign, campaign.settings, day=12, currency="teeth")
    campaign = _edited(campaign, [*campaign.of(Gear).values()][-1], picture=_PICTURE, retired=True)
    campaign = _edited(campaign, [*campaign.of(Ability).values()][-1], cost=2)
    return _edited(campaign, [*campaign.of(Weapon).values()][-1], consumed=True)


def _sheets(campaign):
    hero, last = _hero(campaign), campaign.listings[-1].character
    heirloom = {"base": hero.weapons[0].base, "stowed": True, "changes": {"name": "Heirloom", "price": 7}}
    effects = [{"on": "attack", "by": -1}, {"on": campaign.attributes[0], "by": 1, "when": "in the dark"}]
    campaign = _edited(
        campaign,
        hero,
        weapons=[*hero.weapons, heirloom],
        spare_armour=[{"base": next(iter(campaign.records["armour"]))}],
        conditions=[{"name": "Cursed", "effects": effects}, {"name": "Dazzled", "rounds": 30}],
        portrait=_PICTURE,
        portrait_crop={"across": 20, "down": 40, "zoom": 150},
        gm_notes="Owes the chief a life.",
    )
    bones = last.edited({"id": "bones", "name": "Old Bones", "mount": None})
    bones = bones.edited({"dead": True, "days_rested": 2, "tended": True, "body": "quadruped"})
    rider = last.edited({"id": "rider", "name": "Bone Rider", "mount": "bones"})
    return editing.save(campaign, "", bones, rider).applied_to(campaign)


def _plan(campaign):
    party = {"name": "Party", "members": [{"character": _hero(campaign).id, "at": [[0, 0]]}]}
    lurkers = {"character": "rider", "count": 2, "mounted": False, "behind": True, "hidden": True}
    pieces = list(campaign.records.get(campaign.system.piece_kind, ()))[:1]
    foes = {"name": "Foes", "members": [lurkers], "flees_at": 0.25, "artillery": pieces}
    terrain = {"blocked": [[1, 1]], "rough": [[2, 1]], "cover": [[3, 1]]}
    fields = {"sides": [party, foes], "first": 2, "shooting_rounds": 1, "notes": "At dusk."}
    fields["map"] = {"columns": 6, "rows": 4, "picture": _PICTURE, **terrain}
    return editing.add(campaign, Encounter.kind, fields).applied_to(campaign)


def _advance(campaign):
    campaign = experience.award(campaign, [_hero(campaign)], 100, "The ford").applied_to(campaign)
    advance = experience.advances(campaign, _hero(campaign))[0]
    return experience.buy(campaign, _hero(campaign), advance).applied_to(campaign)


def _fought(campaign, steps):
    rules, pilot = campaign.system.combat, Autopilot(Random(1))
    fight, step = planning.opening(campaign, _mapped(campaign))
    for number in range(steps):
        referee = Referee(rules, fight, pilot)
        referee.play(step)
        campaign = fighting.record(campaign, f"Step {number + 1}", referee).applied_to(campaign)
        fight = fighting.current(campaign)
        action = Smart(rules)(fight).action
        step = playing(action.command, action.situation)
    return campaign


def _kept_fight(campaign):
    campaign = _fought(campaign, 12)
    fight = fighting.current(campaign)
    lasting = [(each.id, condition.id) for each in fight.fighters for condition in each.conditions_in_force]
    decided = aftermath.Aftermath("A skirmish", conditions=lasting, experience=2)
    campaign = aftermath.settle(campaign, fight, decided).then(fighting.end(campaign)).applied_to(campaign)
    (entry,) = (each for each in campaign.of(JournalEntry).values() if each.fight and each.day == 12)
    return campaign.with_records(
        [entry.edited({"fight": {**entry.fight.data(), "forecast": "It was close."}})]
    )


def _sent(campaign):
    campaign = sending(campaign, [_hero(campaign)]).applied_to(campaign)
    campaign = _edited(campaign, _hero(campaign), money=77)
    campaign = sending(campaign, [_hero(campaign)]).applied_to(campaign)
    (history,) = campaign.of(History).values()
    return campaign.with_records([history.edited({"last_plain_file": history.digests})])


def _fight_in_progress(campaign):
    campaign = _fought(campaign, 8)
    return fighting.step_back(campaign).applied_to(campaign)


if __name__ == "__main__":
    FROZEN.mkdir(exist_ok=True)
    for system in GAMES:
        path = FROZEN / f"{system}-{current_format()}.sqlite"
        if not path.exists():
            campaign = well_used(system)
            CampaignFile.create(path, campaign)
            path.with_suffix(".json").write_bytes(campaign_json(campaign).encode())
