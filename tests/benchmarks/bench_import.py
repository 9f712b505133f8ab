"""`armoury import` of a spreadsheet into a new campaign, as a whole process."""

import csv
import statistics

from openpyxl import Workbook

from armoury.exchange.starters import new_campaign
from armoury.storage.campaign_file import CampaignFile
from tests.benchmarks.measuring import Result, seconds

ROWS = 10_000
TABLES = {
    ("orkworld", "weapons"): (
        ["name", "skill", "matches", "potential", "piercing", "damage_bonus", "notes"],
        lambda n: [f"Weapon {n}", f"Skill {n % 50}", "Very-Heavy", "small", "x" * (n % 2), n % 5, f"No. {n}"],
    ),
    ("mythmaster", "weapons"): (
        ["name", "bulk", "skill", "attacks.fast.damage", "attacks.strong.damage", "block.fast"],
        lambda n: [f"Weapon {n // 2}", 2, ("Weapon", "Two-Hand Weapon")[n % 2], n % 9, n % 13, -1],
    ),
    ("primal-dawn", "characters"): (
        ["name", "tags", "Strength", "Vigor", "skills.Light Melee", "skills.Notice", "weapons", "armour"],
        lambda n: [f"Raider {n}", "raider; foe", "d8", "d6", "d10", "d4", "Axe; Bow (stowed)", "Hides"],
    ),
}


def measure(folder, yardstick):
    for table in TABLES:
        taken = {suffix: _import_time(folder, table, suffix, ROWS, runs=3) for suffix in ("csv", "xlsx")}
        for suffix, each in taken.items():
            yield Result(f"Import {ROWS:,} rows of {' '.join(table)}, {suffix}", each / yardstick, 6)
        larger = _import_time(folder, table, "csv", ROWS * 10, runs=1)
        yield Result("Ten times the rows, csv", larger / taken["csv"], 12, "times as long")


def _import_time(folder, table, suffix, count, runs):
    headings, row = TABLES[table]
    source, campaign = folder / f"rows.{suffix}", folder / "camp.armoury"
    _write(source, [headings, *map(row, range(count))])
    times = []
    for _ in range(runs):
        CampaignFile.create(campaign, new_campaign(table[0], "Camp"), overwrite=True)
        times.append(seconds("-m", "armoury", "import", campaign, source, runs=1))
    return statistics.median(times)


def _write(path, rows):
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
