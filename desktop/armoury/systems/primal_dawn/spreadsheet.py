"""What Primal Dawn's spreadsheets need beyond the records' own fields."""

from collections.abc import Mapping
from typing import Any

from armoury.core.campaign import Campaign
from armoury.core.system import Spreadsheet
from armoury.systems.primal_dawn.notation import Damage
from armoury.systems.primal_dawn.stat_block_gear import guess_weapon, skill_for


def _guess_skill(campaign: Campaign, fields: dict[str, Any], other_cells: Mapping[str, str]) -> list[str]:
    """Give a new weapon the skill that its row leaves out, as a stat block's would get it, and say so."""
    if "skill" in fields:
        return []
    try:
        damage = str(Damage.read(fields.get("damage")))
    except ValueError:
        return []  # For the merge to refuse.
    details = [
        f"{heading} {cell.strip()}" if heading in ("range", "reach") else cell.strip()
        for heading, cell in other_cells.items()
        if cell.strip().lower() not in ("", "-", "–", "—", "0", "no")
    ]
    guess = guess_weapon(fields.get("name", ""), damage, [*details, fields.get("notes", "")])
    skill = skill_for(campaign, guess.role)
    qualities = {key: value for key, value in guess.qualities.items() if key not in fields}
    fields.update(qualities, skill=skill)
    return [f"Its row has no skill, so it {guess.explained(skill, qualities)}."]


SPREADSHEET = Spreadsheet(
    headings={
        "armour": {"bonus": ("armour bonus", "toughness bonus", "protection")},
        "characters": {"attributes.Vigor": ("vigour",)},
    },
    guesses={"weapons": _guess_skill},
)
