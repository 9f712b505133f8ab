"""Each game's own views. A game is imported when a campaign first needs it."""

from functools import cache
from importlib import import_module

from armoury.ui.games.views import GameViews

_VIEWS = {
    "orkworld": "armoury.ui.games.orkworld.views",
    "mythmaster": "armoury.ui.games.mythmaster.views",
    "primal-dawn": "armoury.ui.games.primal_dawn.views",
}


@cache
def game_views(system_id: str) -> GameViews:
    views: GameViews = import_module(_VIEWS[system_id]).VIEWS
    return views
