"""Campaigns and dice for tests."""

import json
from pathlib import Path
from typing import get_args

from armoury.core.model import Model
from armoury.core.records import Character
from armoury.exchange.importing import campaign_from
from armoury.exchange.json_document import ImportDocument
from armoury.systems import rule_system

EXAMPLES = Path(__file__).parent / "examples"


def document(system="orkworld", **content):
    return {"format": 1, "system": system, **content}


def write_json(path, system="orkworld", **content):
    path.write_text(json.dumps(document(system, **content)), encoding="utf-8")
    return path


def campaign_of(*characters, system="orkworld", **content):
    content = document(system, characters=list(characters), **content)
    return campaign_from(ImportDocument(Path("test.json"), rule_system(system), content, ()))


def models_in(*annotations):
    """Every model among them, and every model that those hold."""
    for each in annotations:
        if isinstance(each, type) and issubclass(each, Model):
            yield each
            yield from models_in(*(info.annotation for info in each.model_fields.values()))
        yield from models_in(*get_args(each))


def named(campaign, name, record_type=Character):
    (record,) = campaign.named(record_type, name)
    return record


def profile(campaign, name):
    return campaign.profile(named(campaign, name).id)


def matchups(campaign, attacker, defender, **situation):
    system = campaign.system
    setting = system.situation.read(situation, "Situation")
    return system.matchups(profile(campaign, attacker), profile(campaign, defender), setting)


def duel(attacker, defender, *, system="orkworld", situation=None, **content):
    """The matchups of one unnamed character against another."""
    campaign = campaign_of({"name": "A", **attacker}, {"name": "D", **defender}, system=system, **content)
    return matchups(campaign, "A", "D", **situation or {})


class Loaded:
    """Dice that show what they are told to, in order."""

    def __init__(self, *totals):
        self.totals = list(totals)

    def __call__(self, dice):
        return dice.read(str(self.totals.pop(0)))
