import pytest
from hypothesis import given
from hypothesis import strategies as st

from stunts.play.fields.common import AC, DESCENDING_AC
from stunts.play.sheets.sheet import SHEET, Sheet
from stunts.play.sheets.stat_line import read_stat_line
from stunts.rules import Game

BLANK = Sheet(id="new")


def read(line, blank=BLANK, notation=DESCENDING_AC):
    """What was read, with each weapon as one string, and the problems."""
    sheet, _, problems = read_stat_line(line, blank, notation)
    found = {key: value for key, value in SHEET.dump(sheet).items() if key not in ("id", "game")}
    if "weapons" in found:
        found["weapons"] = [f"{w.name} {w.damage}{' natural' * w.natural}" for w in sheet.weapons]
    return found, problems


def test_a_line_fills_the_form_and_says_what_it_read():
    line = "Troll: HD 6+3; AC 4 [15]; Atk 2 claws (1d4), 1 bite (1d8); Save 11"
    weapons = ["Claws ×2 1d4 natural", "Bite 1d8 natural"]
    found = {"name": "Troll", "hit_dice": "6+3", "aac": 15, "save": 11, "weapons": weapons}
    assert read(line) == (found, [])
    assert read_stat_line(line, BLANK, AC).read == ["Name", "Hit Dice", "AC", "Save", "Attacks"]


@pytest.mark.parametrize(
    ("line", "found", "problems"),
    [
        (
            "Kobold: HD 1d4 hp; AC 7[12]; Atk 1 weapon (1d6); Move 6; Save 18; AL C; CL/XP A/5",
            {"name": "Kobold", "hit_dice": "1/2", "aac": 12, "hp": 2, "save": 18}
            | {"weapons": ["Weapon 1d6"]},
            [],
        ),
        (
            "Wyvern: HD 8; HP 41, 37; AC 3[16]; Atk bite (2d8) or sting (1d6 + poison, save 9);"
            " Save 8; Special: regenerates (3 hp), damage 2d6 on a dive",
            {"name": "Wyvern", "hit_dice": "8", "hp": 41, "aac": 16, "save": 8}
            | {"weapons": ["Bite 2d8 natural", "Sting 1d6 natural"]}
            | {"notes": "regenerates (3 hp), damage 2d6 on a dive"},
            [],
        ),
        (
            "Ogre AC 5 [14], HD 4+1* (19hp), Att 1 × club (1d10 or by weapon), THAC0 15 [+4],"
            " MV 90’ (30’), SV D10 W11 P12 B13 S14 (4), ML 10, AL Chaotic, XP 125, NA 1d6, TT C",
            {"name": "Ogre", "hit_dice": "4+1", "hp": 19, "aac": 14, "thac0": 15}
            | {"weapons": ["Club 1d10"]},
            ["Save"],
        ),
        (
            "Dragon\r\nA winged terror.\r\nArmour Class −1 [20]\r\nHit Dice 10** (45hp)\r\n"
            "Attacks [2 × claw (1d8), 1 × bite (4d8)] or breath\r\nMovement 90’ (30’)",
            {"name": "Dragon", "hit_dice": "10", "hp": 45, "aac": 20}
            | {"weapons": ["Claw ×2 1d8 natural", "Bite 4d8 natural"]},
            [],
        ),
        (
            "Orc (AC 6, HD 1, hp 5, MV 120' (40'), #AT 1, D 1d8, Save F1, ML 8, AL C)",
            {"name": "Orc", "hit_dice": "1", "hp": 5, "aac": 13, "weapons": ["Attack 1d8"]},
            ["Save"],
        ),
        (
            "Bear\nArmor Class: 6\nHit Dice: 4\nAttacks: 2 claws/1 bite\nDamage: 1d3/1d3/1d6",
            {"name": "Bear", "hit_dice": "4", "aac": 13}
            | {"weapons": ["Claws ×2 1d3 natural", "Bite 1d6 natural"]},
            [],
        ),
        (
            "**Attack dog:** **HD** ½; **AC** 7; **Atk** bite (1 hp), +1 collar (d4+1)",
            {"name": "Attack dog", "hit_dice": "1/2", "aac": 12}
            | {"weapons": ["Bite 1 natural", "+1 collar 1d4+1"]},
            [],
        ),
        ("HD 2d8+2 hp 9 AAC 15", {"hit_dice": "2+2", "hp": 9, "aac": 15}, []),
        ("Rat: HD 1-4 hp, AC 9", {"name": "Rat", "hit_dice": "1/2", "aac": 10, "hp": 2}, []),
        ("HD 1-1, AC 6, 3 hp", {"hit_dice": "1−1", "aac": 13, "hp": 3}, []),
    ],
)
def test_each_published_style_is_read(line, found, problems):
    got, complaints = read(line)
    assert (got, [problem.partition(":")[0] for problem in complaints]) == (found, problems)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("HD 5-12", "is a range"),
        ("HD 3 to 5", "Hit Dice"),
        ("HD 19 hp", "Hit Dice"),
        ("AC 15", "If 15 is ascending"),
        ("AC 5 [15]", "AC 5 is [14]"),
        ("hp 2d8", "not one number"),
        ("Save 2nd level fighter", "not one number"),
        ("#AT 1, D 2-8", "such as 2d4"),
        ("Atk touch (1 level drain)", "as dice"),
        ("Atk breath (30' cone)", "as dice"),
        ("Atk bite 1d6", "like “bite (1d8)”"),
        ("a tall grey thing", "No HD, AC"),
        ("", "No HD, AC"),
    ],
)
def test_what_is_doubtful_is_reported_and_not_guessed(line, words):
    found, [problem] = read(line)
    assert found == {}
    assert words in problem


def test_one_unreadable_attack_does_not_spoil_the_others():
    found, problems = read("Atk gaze (petrifies), bite (1d10)")
    assert (found, len(problems)) == ({"weapons": ["Bite 1d10 natural"]}, 1)


@pytest.mark.parametrize("notation", [AC, DESCENDING_AC])
@pytest.mark.parametrize("line", ["AC 4 [15]", "AC 4 (15)", "AC 15/4"])
def test_both_armour_classes_together_need_no_notation(line, notation):
    assert read(line, notation=notation) == ({"aac": 15}, [])


def test_thac0_becomes_an_attack_bonus_where_that_is_what_counts():
    assert read("THAC0 15 [+4]", Sheet(id="new", game=Game.SW)) == ({"attack_bonus": 4}, [])


WORDS = [
    "HD", "AC", "AAC", "hp", "Atk", "D", "Save", "THAC0", "bite", "1d6", "999", "or",
    *"02½²٣x ()[]/:;,+-",
]  # fmt: skip


@given(st.text() | st.lists(st.sampled_from(WORDS) | st.just(" "), max_size=40).map("".join))
def test_any_text_gives_a_sheet_that_can_be_saved(line):
    sheet, labels, problems = read_stat_line(line, BLANK, DESCENDING_AC)
    assert SHEET.load(SHEET.dump(sheet)) == sheet
    assert labels or problems
