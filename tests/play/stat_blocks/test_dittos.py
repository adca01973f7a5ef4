"""A monster that is like an earlier one, but for a few of its numbers."""

import pytest

from tests.play.stat_blocks.reading import AIM, CAT, attacks, numbers, read, read_all

ORCS = "Orcs (4): AC 6, HD 1, hp 5, #AT 1 spear, D 1d6, THAC0 18, Save C1, ML 8"
WOLF = "Wolf: AC 7, HD 2, bite 1d6"
IMPS = "Imps (4): AC 15, HP 7, CR 1/4, sting +4 (1d6+2)"


def doubts(foe):
    return [doubt.text for doubt in foe.doubts if doubt.grade != "remark"]


@pytest.mark.parametrize(
    ("text", "in_full"),
    [
        (
            f"{ORCS}\nChief: as above but hp 8",
            "Chief: AC 6, HD 1, hp 8, Att spear (1d6), THAC0 18, Save C1, ML 8",
        ),
        (
            f"{ORCS}\n{WOLF}\nChief: as an orc, but AC 4",
            "Chief: AC 4, HD 1, hp 5, Att spear (1d6), THAC0 18, Save C1, ML 8",
        ),
        (
            f"{ORCS}\nArchers (3): as above, AC 7, shortbow 1d6",
            "Archers (3): AC 7, HD 1, hp 5, Att shortbow (1d6), THAC0 18, Save C1, ML 8",
        ),
        (
            f"{ORCS}\n{WOLF}\n\n2. KITCHEN. 2 orcs (as above, hp 7, 2) stir a pot.",
            "Orcs (2): AC 6, HD 1, hp 7, 2, Att spear (1d6), THAC0 18, Save C1, ML 8",
        ),
        (f"{IMPS}\nBoss: as above but 21 hp", "Boss: AC 15, HP 21, CR 1/4, sting +4 (1d6+2)"),
        (f"{IMPS}\nBoss: as above, but AC 17", "Boss: AC 17, HP 7, CR 1/4, sting +4 (1d6+2)"),
        (f"{IMPS}\nSnik (imp stats, AC 17, HP 9)", "Snik: AC 17, HP 9, CR 1/4, sting +4 (1d6+2)"),
    ],
)
def test_it_has_the_rest_from_that_one_and_says_so(text, in_full):
    lender, *_, foe = read_all(text)
    whole = read(in_full).sheet
    assert (numbers(foe.sheet), attacks(foe.sheet)) == (numbers(whole), attacks(whole))
    assert f"What it leaves out is copied from “{lender.sheet.name}s”." in doubts(foe)


def test_with_other_hit_dice_it_hits_and_saves_by_those():
    _, chief = read_all(f"{ORCS}\nChief: as above, but AC 4, HD 3")
    assert numbers(chief.sheet) == {"name": "Chief", "hit_dice": "3", "aac": 15, "morale": 8}


def test_hit_points_that_its_lenders_dice_cannot_roll_are_asked_about():
    _, chief = read_all(f"{ORCS}\nChief: as above but hp 15")
    assert "15 hit points do not fit 1 Hit Dice." in doubts(chief)


def test_a_5e_block_lends_its_abilities():
    cat, boss = read_all(f"{CAT}Bite. {AIM} 5 (1d6 + 2) damage.\n\nBoss: as above, but AC 16")
    assert numbers(boss.sheet) == numbers(cat.sheet) | {"name": "Boss", "aac": 16}
    assert doubts(boss) == ["What it leaves out is copied from “Fen Cat”."]


@pytest.mark.parametrize(
    "line",
    [
        "Chief: as room 4, hp 8",
        "Chief: hp 8, HD 2, Save as orc",
        "Slime (HD 2, hp 9). Treasure as above.",
        "Zombie: HD 2, hp 9, turned as an orc",
        "Vex (HD 4, hp 20) uses orc captain stats",
        "Chief: AC 4, HD 3, axe 1d8, Special: light-shy as an orc",
    ],
)
def test_nothing_else_is_copied(line):
    _, chief = read_all(f"{ORCS}\n{line}")
    assert (numbers(chief.sheet), doubts(chief)) == (numbers(read(line).sheet), doubts(read(line)))
