"""The rule text's tables, typed in afresh so that the product's own are checked against something."""

CLASSES = ["none", "light", "medium", "heavy", "very heavy"]
SIZES = ["tiny", "dog", "human", "horse", "elephant", "huge"]
LADDER = ["Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"]
INJURIES = ["none", "scratch", "hurt", "wound", "maim", "destroy"]

DAMAGE = {
    "less than slight": "1-7 8-13 14+ - - -",
    "slight": "1-3 4-8 9-13 14+ - -",
    "small": "- 1-2 3-6 7-8 9-13 14+",
    "average": "- - 1-2 3-6 7-8 9+",
    "large": "- - - 1-2 3-6 7+",
    "very large": "- - - - 1-2 3+",
    "more than very large": "- - - - - 1+",
}
POTENTIALS = list(DAMAGE)


def injury_for(potential, total):
    for injury, cell in zip(INJURIES, DAMAGE[potential].split(), strict=True):
        if cell.endswith("+") or (cell != "-" and max(total, 1) <= int(cell.split("-")[1])):
            return injury
    raise AssertionError("every row ends in an open range")


def armour_effect(matches, worn, piercing, unarmoured_increases=True):
    heavier = CLASSES.index(worn) - CLASSES.index(matches)
    if heavier <= -2 or (worn == "none" and unarmoured_increases):
        return "full" if piercing else "increased"
    if heavier == 1:
        return "none" if piercing else "reduced"
    return "none" if heavier >= 2 else "full"
