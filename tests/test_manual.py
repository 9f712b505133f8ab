import re
from pathlib import Path

import pytest

from armoury.systems import GAMES
from armoury.ui.widgets.manual import anchor_of

CHECKOUT = Path(__file__).parents[1]
MANUAL = CHECKOUT / "resources/manual"
PAGES = [CHECKOUT / "README.md", *sorted(MANUAL.glob("*.md"))]


def leads_nowhere(folder, link):
    name, _, heading = link.partition("#")
    if not (folder / name).is_file():
        return True
    return bool(heading) and heading not in map(
        anchor_of, re.findall(r"(?m)^#+ (.*)", (folder / name).read_text("utf-8"))
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = [each for each in re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8")) if "://" not in each]
    assert [
        each for each in links if leads_nowhere(page.parent, page.name * each.startswith("#") + each)
    ] == []


def test_every_topic_that_the_window_opens_is_there():
    source = "".join(each.read_text("utf-8") for each in (CHECKOUT / "desktop/armoury/ui").rglob("*.py"))
    topics = {
        *re.findall(r'"([-a-z]+\.md(?:#[-a-z]+)?)"', source),
        *(f"{each}.md#house-rules" for each in GAMES),
    }
    assert "window.md#matchups" in topics
    assert [each for each in topics if leads_nowhere(MANUAL, each)] == []


def test_the_contents_list_every_page():
    contents = (MANUAL / "index.md").read_text("utf-8")
    assert [each.name for each in MANUAL.glob("*.md") if f"({each.name})" not in contents] == ["index.md"]
