"""People who send each other characters."""

from armoury.campaign import editing
from armoury.core.records import JournalEntry
from armoury.exchange.decisions import Decision, Resolution, Whose
from armoury.exchange.export import Format, exported, note_of_sending
from armoury.exchange.preview import ImportPreview
from armoury.exchange.selection import Selection
from armoury.exchange.starters import new_campaign
from tests.exchange.bringing import document_in


class Copy:
    """One person's campaign."""

    def __init__(self, campaign=None):
        self.campaign = campaign or new_campaign("orkworld", "Mine")

    @property
    def gor(self):
        return self.campaign.characters["gor"].data()

    def edit(self, record=None, **fields):
        record = record or self.campaign.characters["gor"]
        self.campaign = editing.edit(self.campaign, record, fields, "").applied_to(self.campaign)

    def add(self, key, value):
        self.edit(
            **{key: self.gor[key] | value if isinstance(self.gor[key], dict) else [*self.gor[key], value]}
        )

    def write(self, title, about=("gor",), **fields):
        entry = JournalEntry.read({"id": title, "name": title, "characters": about, **fields}, "")
        self.campaign = self.campaign.with_records([entry])

    @property
    def journal(self):
        return {each.name: (each.notes, *each.characters) for each in self.campaign.of(JournalEntry).values()}

    def send(self, who="gor"):
        selection = Selection(character_ids=[who]) if who else Selection(for_players=True)
        self.campaign = note_of_sending(self.campaign, selection, Format.JSON).applied_to(self.campaign)
        return exported(self.campaign, selection, Format.JSON)

    def receive(self, file, answer=Whose.THEIRS, resolution=Resolution.UPDATE):
        """What was asked about."""
        preview = ImportPreview(self.campaign, document_in(self.campaign, file, "in.json"))
        assert not preview.problems
        decisions, asked = {}, []
        for outcome in filter(preview.is_reunion, preview.outcomes):
            conflicts = [each for each in preview.differences(outcome) if not each.newer]
            decisions[outcome.key] = Decision(resolution, {each.path: answer for each in conflicts})
            asked += [each.title for each in conflicts]
        self.campaign = preview.decided(decisions).change.applied_to(self.campaign)
        return asked
