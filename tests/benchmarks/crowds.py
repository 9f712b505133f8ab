"""Large campaigns, the same on every run."""

from random import Random

from armoury.campaign.warband import make_more
from armoury.core.records import Armour, Carried, JournalEntry, Weapon
from armoury.exchange.starters import sample_campaign
from armoury.storage.campaign_file import CampaignFile


def crowd(game, size):
    """The sample, filled up with generated NPCs. Everyone has three weapons, and armour, picked at random."""
    campaign, random = sample_campaign(game), Random(1)
    patterns = list(campaign.characters.values())
    for left, pattern in zip(range(len(patterns), 0, -1), patterns, strict=True):
        share = (size - len(campaign.characters)) // left
        campaign = make_more(campaign, pattern, share, seed=left).applied_to(campaign)

    def equipped(character):
        weapons = tuple(Carried(base=each) for each in random.sample(list(campaign.of(Weapon)), 3))
        armour = Carried(base=random.choice(list(campaign.of(Armour))))
        return character.model_copy(update={"weapons": weapons, "armour": armour})

    return campaign.with_records(map(equipped, campaign.characters.values()))


def with_journal(campaign, size):
    """Three entries in four are about a few players, and the rest about anyone."""
    random, everyone = Random(1), list(campaign.characters)
    players = [each.id for each in campaign.characters.values() if each.player]
    entries = [
        JournalEntry(
            name=f"Entry {number}",
            notes="They went on down the road, and it rained. " * random.randint(0, 8),
            day=1 + number // 5,
            characters=random.sample(players if number % 4 else everyone, 3),
        )
        for number in range(size)
    ]
    return campaign.with_records(entries)


def saved(folder, campaign):
    path = folder / f"{campaign.system.id} {len(campaign.characters)}.armoury"
    CampaignFile.create(path, campaign, overwrite=True)
    return path
