import pytest

from tests.making import campaign_of


@pytest.fixture
def user(start):
    user = start(
        campaign_of(
            {
                "name": "Gor",
                "player": True,
                "skills": {"Throwing": "Good"},
                "weapons": ["Knife", "Ork Throwing Spear"],
            },
            {"name": "Guard", "skills": {"Dodge": "Fair"}, "armour": "Chain", "tags": ["Fort"]},
            {"name": "Thrain", "armour": "Dwarven Plate"},
            {"name": "Zombie", "dead": True},
        )
    )
    user.press("Ctrl+3")
    return user


def cells(user):
    model = user.find("Matchups", user.workspace.matchups).model()
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def test_cells_follow_range_and_modifier(user):
    assert cells(user) == [["15% to wound, Small, Ork Throwing Spear", "Cannot hurt"]]
    user.choose("Range", "Close")
    user.fill("Modifier", "20")
    assert cells(user)[0][0] == "75% to wound, Average, Ork Throwing Spear"
    assert "+1 close range" in user.find("Reasons").toPlainText()


def test_choosing_who_is_compared(user):
    user.click("The dead too")
    user.click("Every weapon")
    assert [len(row) for row in cells(user)] == [3, 3]
    user.pick("Defenders", "Fort")
    assert cells(user) == [["Cannot hurt"], ["15% to wound, Small, Ork Throwing Spear"]]
    user.click("Swap attackers and defenders")
    assert cells(user) == [["No weapon"]]


def test_a_house_rule_reaches_the_grid_and_can_be_undone(user):
    user.click("The dead too")
    before = cells(user)[0][2]
    user.command("Edit", "House Rules")
    user.click("No armour always increases damage")
    user.click("Apply")
    assert user.on_disk.house_rules.unarmoured_always_increases is False
    user.click("Every weapon")
    assert "Slight, Knife" in cells(user)[0][2]
    user.press("Ctrl+Z")
    assert "Small, Knife" in cells(user)[0][2]
    assert cells(user)[1][2] == before
