"""Offering the skills that a new weapon or armour calls for."""

from PySide6.QtWidgets import QWidget

from armoury.campaign import bulk
from armoury.campaign.editing import naming
from armoury.core.wording import listed
from armoury.ui.document import Document
from armoury.ui.widgets.messages import ask


def offer_training(parent: QWidget, document: Document, lessons: bulk.Lessons) -> None:
    if not lessons:
        return
    pupils = [document.campaign.characters[id_] for id_ in lessons]
    skills = list(dict.fromkeys(name for missing in lessons.values() for name in missing))
    levels = list(dict.fromkeys(str(level) for missing in lessons.values() for level in missing.values()))
    answers = {f"Add {name}": [name] for name in skills}
    if len(skills) > 1:
        answers["Add All"] = skills
    lack, sheet = ("lacks", "the sheet") if len(pupils) == 1 else ("lack", "their sheets")
    start = listed(levels, "or", 4)
    question = f"{naming(pupils)} {lack} {listed(skills)}. Add to {sheet}, at {start} to start with?"
    if answer := ask(parent, "Add the Skill", question, list(answers), refusal="Leave Untrained"):
        document.do(bulk.train, lessons, answers[answer])
