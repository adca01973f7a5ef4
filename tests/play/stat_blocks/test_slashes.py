"""Several labels with slashes between them, and then as many values."""

from itertools import permutations

import pytest

from tests.play.stat_blocks.reading import attacks, numbers, read, unsure

FIELDS = {"AC": "5", "HD": "3+1", "HP": "12", "THAC0": "16", "Save": "T4", "ML": "8", "XP": "50"}


def line(labels):
    return ", ".join(f"{label} {FIELDS[label]}" for label in labels)


@pytest.mark.parametrize(("slash", "link"), [("/", ": "), ("/", " "), (" / ", ": ")])
@pytest.mark.parametrize("joined", [*permutations(FIELDS, 2), ("AC", "HD", "HP"), tuple(FIELDS)])
def test_each_value_goes_to_its_own_label(joined, slash, link):
    slashed = slash.join(joined) + link + slash.join(FIELDS[label] for label in joined)
    rest = line(label for label in FIELDS if label not in joined)
    foe, apart = read(f"Imp: {slashed}, D 1d6, {rest}"), read(f"Imp: {line(FIELDS)}, D 1d6")
    assert (numbers(foe.sheet), attacks(foe.sheet)) == (numbers(apart.sheet), "1 Attack 1d6")
    assert unsure(foe) == []
    assert "50" in foe.sheet.notes


def test_they_head_the_columns_of_a_table():
    foe = read("| Name | AC/ML | HP/HD | #AT/D |\n|---|---|---|---|\n| Imp | 6/8 | 9/2 | 2/1d6 |")
    assert numbers(foe.sheet) == {"name": "Imp", "hit_dice": "2", "aac": 13, "hp": 9, "morale": 8}
    assert (attacks(foe.sheet), unsure(foe)) == ("2 Attack 1d6", [])


@pytest.mark.parametrize(
    "printed", ["HD/AC 1/2/6", "HD/AC 3", "AC/HD: 6, 3", "AC 6, SV/ML 12/13/14/15/16/8, HD 1"]
)
def test_more_or_fewer_values_than_labels_are_asked_about(printed):
    assert unsure(read(f"Imp: {printed}, hp 3, D 1d6"))


@pytest.mark.parametrize("label", ["#AT/D", "Atk/Dam:", "Attacks / Damage:", "Att/Dmg"])
@pytest.mark.parametrize(
    ("printed", "routine"),
    [
        ("2/1d8", "2 Attack 1d8"),
        ("3/1-3/1-3/1-6", "2 Attack 1d3, 1 Attack 1d6"),
        ("bite/1d8", "1 Bite 1d8"),
        ("2 claws/1d4, bite/1d8+1", "2 Claw 1d4, 1 Bite 1d8+1"),
        ("2 claws (1d4)/bite (1d8)", "2 Claw 1d4, 1 Bite 1d8"),
    ],
)
def test_attacks_and_their_damage_under_one_label(label, printed, routine):
    foe = read(f"Imp: AC 5, HD 3, {label} {printed}, ML 8")
    assert (attacks(foe.sheet), unsure(foe)) == (routine, [])


@pytest.mark.parametrize("printed", ["bite/2d6 breath", "bite/1-4 tentacles"])
def test_dice_after_a_slash_may_open_the_next_attack(printed):
    assert attacks(read(f"Imp: AC 5, HD 3, Atk {printed}").sheet).startswith("1 Bite 1d6, ")


@pytest.mark.parametrize(
    "printed",
    [
        "(3 HD/AC 6/ML 8/#AT 2/D 1-6)",
        "AC 6 / HD 3 / #AT 2 / D 1d6 damage / ML 8 / XP 10",
        "AC 6 leather armor / HD 3 / ML 8 / #AT 2 / D 1d6",
        "AC 6, HD 3, 2 attacks / D 1-6, ML 8",
        "AC 6; HD 3; 2 attacks/d6; ML 8",
    ],
)
def test_a_slash_between_two_fields_joins_no_labels(printed):
    foe = read(f"Imp {printed}")
    assert numbers(foe.sheet) == {"name": "Imp", "hit_dice": "3", "aac": 13, "morale": 8}
    assert attacks(foe.sheet) == "2 Attack 1d6"


def test_a_slashed_heading_over_a_class_and_level_is_one_column():
    foe = read("| Name | Race/Level | AC | HP |\n|---|---|---|---|\n| Brun | Dwarf 3 | 4 | 15 |")
    assert (foe.sheet.name, foe.sheet.class_, foe.sheet.level) == ("Brun", "dwarf", 3)
