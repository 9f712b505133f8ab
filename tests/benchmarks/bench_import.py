"""`armoury import` of a spreadsheet into a new campaign, as a whole process."""

import csv

from openpyxl import Workbook

from armoury.exchange.starters import new_campaign
from armoury.storage.campaign_file import CampaignFile
from tests.benchmarks.measuring import YARDSTICK, Result, armoury, in_turn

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
    ("fudge", "characters"): (
        ["name", "Strength", "Health", "skills.Sword", "scale", "shield", "weapons", "armour"],
        lambda n: [f"Guard {n}", "Good", "fair", "Great", n % 3, "medium", "Spear; Bow (stowed)", "Mail"],
    ),
}


def measure(folder):
    for table in TABLES:
        by_csv, by_xlsx, yardstick = _import(folder, table, [("csv", ROWS), ("xlsx", ROWS)], runs=3)
        for suffix, each in (("csv", by_csv), ("xlsx", by_xlsx)):
            yield Result(
                f"Import {ROWS:,} rows of {' '.join(table)}, {suffix}", (each / yardstick).seconds, 6
            )
        smaller, larger, _ = _import(folder, table, [("csv", ROWS), ("csv", ROWS * 10)], runs=1)
        yield Result("  ten times the rows, csv", (larger / smaller).seconds, 12, "times as long")


def _import(folder, table, sources, runs):
    """The cost of each source, given as its suffix and its length, and then of the yardstick."""
    headings, row = TABLES[table]
    paths = {folder / f"{count} {suffix}.armoury": folder / f"{count}.{suffix}" for suffix, count in sources}
    for source, (_, count) in zip(paths.values(), sources, strict=True):
        _write(source, [headings, *map(row, range(count))])

    def start_afresh():
        for campaign in paths:
            CampaignFile.create(campaign, new_campaign(table[0], "Camp"), overwrite=True)

    return in_turn(
        *(armoury("import", *each) for each in paths.items()), YARDSTICK, runs=runs, before=start_afresh
    )


def _write(path, rows):
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
