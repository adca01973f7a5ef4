"""Numbers that come before their labels."""

import pytest

from tests.play.stat_blocks.reading import attacks, numbers, read, read_all, unsure

WORG = "Worg: AC 13, HP 26, bite +5 (2d6+3)"
WOLF = "Wolf: HD 2, AC 7, bite 1d6, ML 8"


def said(foe):
    return numbers(foe.sheet), attacks(foe.sheet), unsure(foe)


@pytest.mark.parametrize(
    ("text", "usual"),
    [
        ("Worg: 13 AC, 26 HP, bite +5 (2d6+3)", WORG),
        ("Worg: 26 HP, 13 AC (hide), bite +5 (2d6+3)", WORG),
        ("Worg (13 AC, 26 HP) bite +5, 2d6+3", WORG),
        ("Worg - 13 AC / 26 HP / bite +5 2d6+3", WORG),
        ("Worg | 13 AC | 26 HP | bite +5 2d6+3", WORG),
        ("Worg 13ac 26hp bite +5 2d6+3", WORG),
        ("Worg\n26 HP\n13 AC\n50 ft speed\nBite +5, 2d6+3", WORG),
        ("Worg: 26 (4d10+4) HP, 13 AC, 1/2 CR", "Worg: HP 26 (4d10+4), AC 13, CR 1/2"),
        ("Wolf: 2 HD, 7 AC, 1d6 bite, 8 morale", WOLF),
        ("Wolf: HD 2, 7 [12] AC, bite 1d6, 8 ML", WOLF),
        ("Wolf 2HD AC7 bite 1d6, ML 8", WOLF),
        ("Wolf\n2 Hit Dice\n7 Armor Class\n8 ML\nBite 1d6", WOLF),
        ("Wolf: 2 HD 9 hp AC 7", "Wolf: HD 2, hp 9, AC 7"),
        ("Wolf: HD 2, AC 7, 18 THAC0, 16 save", "Wolf: HD 2, AC 7, THAC0 18, Save 16"),
        ("Wolf 2 HD 7 AC 8 ML bite 1d6", "Wolf HD 2 AC 7 ML 8 bite 1d6"),
        ("Wyrm: 11** HD, 50 hp, 2 AC", "Wyrm: HD 11, hp 50, AC 2"),
        ("Wolf 2 HD, (9, 6) HP, 12 AC", "Wolf: HD 2, hp 9, 6, AC 12"),
    ],
)
def test_they_read_as_they_would_after_them(text, usual):
    assert said(read(text)) == said(read(usual))


@pytest.mark.parametrize(
    "blocks",
    [
        ["Imp: AC 15, HP 7, sting +4 (1d6+2)", "Worg: 13 AC, 26 HP, bite +5 (2d6+3)"],
        ["Orc: AC 6, HD 1, D 1d6", "Wolf 2 HD AC 7 bite 1d6"],
        ["Orc: 1 HD, 6 AC, 1d6 spear, 7 ML", "Wolf: 2 HD, 7 AC, 1d6 bite, 8 ML"],
        ["3 Orcs 1 HD 6 AC spear 1d6", "2 Wolves 2 HD 7 AC bite 1d6"],
    ],
)
def test_each_of_a_room_keeps_its_own(blocks):
    assert [said(foe) for foe in read_all("\n".join(blocks))] == [said(read(b)) for b in blocks]


@pytest.mark.parametrize(
    "words",
    [
        "Special: rage, -2 AC",
        "Special: shell (+2 AC)",
        "The gate has 20 hp, 15 AC",
        "One in ten is a chief with 4 HD, 16 AC",
    ],
)
def test_a_modifier_or_a_sentence_stays_as_it_is(words):
    foe = read(f"{WOLF}\n{words}")
    assert said(foe)[:2] == said(read(WOLF))[:2]
    assert words in foe.sheet.notes


@pytest.mark.parametrize(
    "fields",
    [
        "+6 to hit, bite 1d6",
        "bite 1d6, +6 attack",
        "+6 AB, bite 1d6",
        "#AT 1 bite, D 1d6, ML 8, +6 to hit",
        "bite +6 to hit, 1d6",
    ],
)
def test_an_old_school_bonus_before_its_label_is_taken_and_asked_about(fields):
    foe = read(f"Wolf: HD 2, AC 7, {fields}")
    assert (foe.sheet.thac0, attacks(foe.sheet), unsure(foe)) == (13, "1 Bite 1d6", ["attacks"])


def test_a_powers_bonus_is_not_its_own():
    foe = read(f"{WOLF}, Special: rage, +2 to hit")
    assert (foe.sheet.thac0, unsure(foe)) == (None, [])


@pytest.mark.parametrize(
    "text",
    [
        "Goblin 1 AC - 6 HD - 2 Dmg - 1d6",
        "Goblin 1 AC 6 HD 2 ML — Dmg 1d6",
        "Goblins x3 AC 6 HD 2 Move (30 ft) Dmg 1d6",
        "Goblin 1 AC 6 HD 2 hp 9 Save\nF1 Dmg 1d6",
    ],
)
def test_a_number_in_the_name_shifts_nothing(text):
    goblin = read(text).sheet
    assert (goblin.aac, str(goblin.hit_dice)) == (13, "2")
