from armoury.core.records import Ability, Skill, Weapon
from armoury.ui.characters.abilities import AbilityRow
from armoury.ui.characters.equipment import WeaponRow
from tests.making import campaign_of, named, profile

ARCHER = {"name": "A", "player": True, "money": 40, "gear": [{"name": "Bodkins", "count": 12}]}


def choose_from_menu(user, menu, item, within=None):
    user.click(menu, within)
    user.click_item(item)


def answer(user, count):
    user.turn_to(user.front)
    user.type(count)
    user.press("Return")


def test_a_new_ability_is_made_on_the_sheet_and_switched_on_against_a_foe(start):
    user = start(campaign_of({**ARCHER, "weapons": ["Axe"]}, {"name": "D"}))
    assert not user.find_all("When")
    user.pick("+ Add ability", "Grudge")
    user.turn_to(user.front)
    user.click("+ Add effect")
    user.type("2")
    user.choose("To", "damage")
    user.fill("When", "against humans")
    user.click("Done")
    assert named(user.on_disk, "Grudge", Ability).data()["effects"] == [
        {"on": "damage", "by": 2, "when": "against humans"}
    ]

    attacks = user.find("Attacks")
    assert attacks.attack.matchup.damage_bonus.value == 0
    user.pick("When", "humans")
    user.press("Esc")
    assert attacks.attack.matchup.damage_bonus.working() == "+2 Grudge (against humans)"
    choose_from_menu(user, "Edit or remove", "Remove", user.window.findChild(AbilityRow))
    assert named(user.on_disk, "A").abilities == ()


def test_buying_selling_and_giving_ask_how_many(start):
    user = start(campaign_of(ARCHER, {"name": "D", "weapons": ["Axe", "Bodkin Arrow"]}))

    def belongings():
        campaign = user.on_disk
        return named(campaign, "A").money, *(named(campaign, each).count_of("Bodkins") for each in "AD")

    user.pick("Buy…", "Bodkins")
    answer(user, "5")
    assert belongings() == (30, 17, None)
    choose_from_menu(user, "Give, sell or remove", "Give To")
    user.press("Return")
    answer(user, "4")
    choose_from_menu(user, "Give, sell or remove", "Sell")
    answer(user, "3")
    assert belongings() == (33, 10, 4)
    user.pick("Buy…", "Axe")
    choose_from_menu(user, "Edit, give or remove", "Sell for 15 coins", user.window.findChild(WeaponRow))
    assert belongings() == (18, 10, 4)
    user.command("Edit", "Undo")
    assert (belongings(), len(named(user.on_disk, "A").weapons)) == ((3, 10, 4), 1)


def test_the_weapon_picker_makes_a_new_weapon_in_one_undo_step(start):
    user = start(campaign_of(ARCHER))
    user.pick("+ Add weapon", "Boat Hook")
    user.turn_to(user.front)
    user.click("Done")
    assert [each.label for each in profile(user.on_disk, "A").weapons] == ["Boat Hook"]
    user.command("Edit", "Undo")
    assert not user.on_disk.named(Weapon, "Boat Hook")


def test_typing_replaces_a_new_skills_level_and_a_new_weapon_asks_about_skills(start):
    user = start(campaign_of({"name": "A"}, {"name": "B", "weapons": ["Spear"]}, system="mythmaster"))
    user.pick("+ Add skill", "Climb")
    user.type("16")
    user.press("Tab")
    user.command("Character", "Change the Selected", "Add a Weapon")
    user.type("Spear")
    with user.answering("Add Thrown Weapon (Spear)"):
        user.press("Return")
    assert named(user.on_disk, "A").skills == {"Climb": 16, "Thrown Weapon (Spear)": 10}


def test_a_campaign_without_abilities_can_add_the_starter_ones_and_name_its_money(start):
    user = start(campaign_of(ARCHER, abilities=[{"name": "Loud", "notes": "Ours"}]))
    user.click("Armoury")
    user.fill("Name of the money", "teeth")
    user.workspace.reveal(named(user.campaign, "Loud", Ability))
    user.click("+ Add the starter abilities")
    assert not user.find_all("+ Add the starter abilities")
    saved = user.on_disk
    assert (saved.settings.currency, named(saved, "Loud", Ability).notes) == ("teeth", "Ours")
    assert named(saved, "Keen Nose", Ability).effects[0].on == named(saved, "Tracking", Skill).name
