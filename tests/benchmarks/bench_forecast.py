"""1,000 four-against-four fights with basic tactics, as a whole command."""

from armoury.core.bundle import game_file
from tests.benchmarks.measuring import YARDSTICK, Result, armoury, in_turn

SIDES = {
    "orkworld": (
        "Brakka Longwinter,Ulgra Spearkeeper,Dush Two-Suppers,Nik Quickfoot",
        "Captain Aldous Vane,Sergeant Hild,Fort Soldier,Fort Soldier",
    ),
    "mythmaster": (
        "Dame Oriel,Ysolde of the Fens,Grukka,Brother Anselm",
        "Baron Maugrim,Toll Guard,Toll Guard,Orc Raider",
    ),
    "primal-dawn": ("Wren,Big Tomas,Sister Ash,Pike", "The Toll King,Road Raider,Road Raider,Firebug"),
}


def measure(folder):
    for game, (ours, theirs) in SIDES.items():
        command = armoury("forecast", game_file(game, "sample"), "--side", ours, "--side", theirs)
        thousand, hundred, yardstick = in_turn(
            (*command, "--fights", 1000), (*command, "--fights", 100), YARDSTICK
        )
        yield Result(f"Forecast 1,000 fights, {game}", (thousand / yardstick).seconds, 10)
        yield Result("  against 100 fights", (thousand / hundred).seconds, 10, "times as long")
