"""A page can end after any line, and leave its number in the paste."""

import pytest

from tests.play.stat_blocks.reading import attacks, numbers, read, read_all, unsure

FIFTH = """Bog Knight
Medium Undead, Neutral Evil
AC 14 Initiative +2 (12)
HP 45 (6d8 + 18)
Speed 30 ft.
Str 15 +2 +2 Dex 14 +2 +2 Con 16 +3 +3
Int 10 +0 +0 Wis 13 +1 +1 Cha 15 +2 +2
Immunities Poison; Charmed, Exhaustion,
Frightened, Poisoned
CR 3 (XP 700; PB +2)
Traits
Bog Step. Mud does not slow the knight.
Actions
Multiattack. The knight makes two attacks, using Scim-
itar or Sling in any combination.
Scimitar. Melee Attack Roll: +4, reach 5 ft. Hit:
5 (1d6 + 2) Slashing damage plus 4 (1d8)
Necrotic damage.
Sling. Ranged Attack Roll: +4, range 30 ft. Hit: 4 (1d4
+ 2) Bludgeoning damage
plus 2 (1d4) Poison damage."""
OLD = """Fen Cat
Armor Class: 14
Hit Dice: 2
No. of Attacks: 1 bite + special
Damage: 1d6 or by weapon
Movement: 40'
Save As: Fighter: 2
Morale: 8
XP: 75
Fen cats hunt in the reeds."""


def reading(foe):
    return numbers(foe.sheet), attacks(foe.sheet), unsure(foe)


def broken(text, after, margin):
    lines = text.split("\n")
    return read("\n".join([*lines[:after], margin, *lines[after:]]))


@pytest.mark.parametrize("margin", ["57", "\n305\n"])
@pytest.mark.parametrize("text", [FIFTH, OLD], ids=["5e", "old"])
def test_a_pages_number_changes_nothing_and_is_kept(text, margin):
    for after in range(2, text.count("\n") + 1):
        foe = broken(text, after, margin)
        assert reading(foe) == reading(read(text)), after
        assert margin.strip() in foe.sheet.notes


@pytest.mark.parametrize("margin", ["57\nBook of the Fens 2.1", "MONSTERS\n57"])
@pytest.mark.parametrize("after", [8, 14, 16, 17, 19, 20])
def test_nor_does_a_running_head_in_the_middle_of_a_sentence(margin, after):
    foe = broken(FIFTH, after, margin)
    assert reading(foe) == reading(read(FIFTH))
    assert foe.sheet.notes.endswith(margin.replace("\n", " "))


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("Eel: AC 7, HD 2, Atk bite (1d6), ML\n8\nIt swims.", "morale", 8),
        ("Eel\nAC 7\nHit Dice:\n3\nAtk bite (1d6)", "hit_dice", "3"),
        ("The pool is guarded by\n6\nEels (AC 7, HD 2, Atk bite (1d6))", "count", 6),
        ("The pool is guarded by\n6\nGiant Eels\nthat never sleep (AC 7, HD 2, D 1d6)", "count", 6),
        ("3 Eels: AC 7, HD 2, hp 6, 5,\n9\nAtk bite (1d6)", "listed_hp", [6, 5, 9]),
    ],
)
def test_a_value_on_a_line_of_its_own_is_no_pages_number(text, key, value):
    assert numbers(read(text).sheet)[key] == value


def test_nor_is_the_only_plain_number_among_a_tables_cells():
    cells = ["Eel", "Newt", "Armor Class:", "13 (11)", "14 (12)", "Hit Dice:", "1+1", "2"]
    cells += ["Damage:", "1d4", "1d6", "Morale:", "8 (9)", "9 (10)"]
    assert [str(foe.sheet.hit_dice) for foe in read_all("\n".join(cells))] == ["1+1", "2"]


def test_the_number_of_a_tables_row_is_no_count():
    assert read("3 |\nGrumbler AC: 5, HD: 4+1, HP: 21, #AT: 1, D 1d10").sheet.count == 1
