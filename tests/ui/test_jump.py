from tests.making import campaign_of, named

GOR = {"name": "Gor", "player": True, "weapons": [{"base": "Axe", "name": "Skullsplitter"}]}


def go_to(user, text):
    user.press("Ctrl+K")
    user.type(text)
    user.press("Return")


def test_ctrl_k_goes_to_a_character_an_entry_an_own_item_and_an_encounter(start):
    sides = [{"name": "Us", "members": []}, {"name": "Them", "members": []}]
    plans = [{"name": name, "sides": sides} for name in ("Camp", "The ford")]
    nik = {"name": "Old Nik", "weapons": ["Club"], "armour": "Chain", "gear": [{"name": "Rope"}]}
    user = start(campaign_of(GOR, nik, encounters=plans))
    for typed, page, name in (
        ("club weapon", "armoury", "Club"),
        ("nik old", "characters", "Old Nik"),
        ("ford", "encounters", "The ford"),
        ("skulls", "characters", "Gor"),
        ("chain", "armoury", "Chain"),
        ("rope", "characters", "Old Nik"),
    ):
        go_to(user, typed)
        assert user.workspace.page is getattr(user.workspace, page)
        assert user.find("Name").text() == name


def test_arrows_stop_at_the_ends_of_a_pop_up_list(start):
    user = start(campaign_of(GOR, {"name": "Zed 1"}, {"name": "Zed 2"}))
    user.press("Ctrl+K")
    user.type("zed")
    user.press("Up", "PgUp", "Down", "Down", "PgDown", "Return")
    assert user.find("Name").text() == "Zed 2"


def test_ctrl_k_finds_someone_whom_the_search_hides(start):
    user = start(campaign_of(GOR, {"name": "Nik"}))
    user.fill("Search characters", "Gor")
    go_to(user, "nik")
    assert user.find("Name").text() == "Nik"


def test_ctrl_k_runs_commands_even_from_a_submenu(start):
    user = start(campaign_of(GOR))
    go_to(user, "duplicate")
    assert named(user.on_disk, "Gor copy")
    go_to(user, "sample primal")
    assert user.campaign.system.id == "primal-dawn"


def test_searches_ignore_accents(start):
    user = start(campaign_of(GOR, {"name": "Éowyn"}, {"name": "Zoe"}))
    go_to(user, "eowyn")
    assert user.find("Name").text() == "Éowyn"
    user.fill("Search characters", "eow")
    assert user.rows(user.workspace.characters.roster.list) == ["Éowyn"]
