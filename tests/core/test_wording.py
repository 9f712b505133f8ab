import pytest
from hypothesis import given
from hypothesis import strategies as st

from armoury.core.explained import Explained
from armoury.core.wording import distinct, listed, name_order, percent, searchable


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (1e-7, "<1%"), (0.584, "58%"), (0.999, ">99%"), (1 - 1e-16, "100%")]
)
def test_a_chance_is_never_rounded_to_impossible_or_certain(chance, text):
    assert percent(chance) == text


def test_a_long_list_is_cut_short():
    assert listed(list("abc"), "or") == "a, b or c"
    assert listed(list("abcde"), most=2) == "a, b and 3 more"


@given(st.lists(st.sampled_from(["Orc", "Orc (2)", "Orc (3)", "Elf"]), max_size=8))
def test_labels_are_distinct_even_where_names_look_numbered(names):
    labels = distinct(names)
    assert len(set(labels)) == len(names)
    assert all(label.startswith(name) for label, name in zip(labels, names, strict=True))


def test_a_figure_gives_its_terms_and_leaves_out_those_of_nothing():
    figure = Explained.start(12, "Skill").plus(-2, "prone").plus(0, "range").plus(1, "aimed")
    assert figure.why() == "Skill 12, −2 prone, +1 aimed: 11"


@pytest.mark.parametrize(
    "names",
    [
        ["Émer", "Łada", "Raider", "Raider 2", "raider 03", "Raider 10", "Raider 10b", "Raiders", "Zorn"],
        ["Adam", "Ælfric", "Ahab", "Đorđe", "Eve", "Olaf", "Ørn", "Oswin", "Þór", "Ulf"],
        ["7 Fingers", "40 Thieves", "Zorn", "Анна", "Борис", "вера", "Глеб"],
    ],
)
def test_names_sort_as_a_person_would_sort_them(names):
    assert sorted(set(names), key=name_order) == names


@pytest.mark.parametrize(
    ("typed", "name", "is_found"),
    [
        ("lada", "Łada", True),
        ("ŁADA", "Lada", True),
        ("emer", "E\u0301mer", True),
        ("strasse", "Straße", True),
        ("o'neil", "O’Neil", True),
        ("orc 2", "\uff2frc \uff12", True),
        ("борис", "Борис", True),
        ("李", "李明", True),
        ("李", "Oliver", False),
        ("李", "丽", False),
    ],
)
def test_a_search_ignores_accents_and_keeps_scripts_apart(typed, name, is_found):
    assert (searchable(typed) in searchable(name)) == is_found
