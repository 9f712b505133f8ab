"""One cell of a heat map."""

from functools import partial

from armoury.campaign.comparing import why_harmless
from armoury.core.campaign import Campaign
from armoury.core.matchup import Matchup
from armoury.core.model import Model
from armoury.core.profile import Profile
from armoury.core.wording import percent
from armoury.ui.matchups.explanation import in_words
from armoury.ui.matchups.legend import CANNOT_HURT
from armoury.ui.widgets.heat_grid import HeatCell


def matchup_cell(
    campaign: Campaign, attacker: Profile, defender: Profile, situation: Model, matchup: Matchup | None
) -> HeatCell:
    remedy = partial(why_harmless, campaign, attacker, defender, situation)
    if not matchup:
        return HeatCell(["No weapon"], None, remedy)
    if not matchup.harm:
        return HeatCell([CANNOT_HURT], None, lambda: remedy() or in_words(matchup.explain()))
    threat = campaign.system.threat
    lines = [f"{percent(matchup.threat)} {threat.short}", matchup.in_brief, matchup.title]
    return HeatCell(lines, matchup.threat / threat.hottest, lambda: in_words(matchup.explain()))
