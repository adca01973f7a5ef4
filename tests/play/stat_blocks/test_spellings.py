"""Labels with more to them: "Morale (ML)", "Damage Dice", "Secondary Attack"."""

import pytest

from tests.play.stat_blocks.reading import attacks, numbers, read, unsure

FIELDS = {
    "Armor Class": "5", "Hit Dice": "3", "Hit Points": "12", "Attacks": "2 fists",
    "Damage": "1d6", "Saving Throw": "T4", "Morale": "8",
}  # fmt: skip


def block(label="", gloss="", link=": "):
    lines = (f"{one}{gloss * (one == label)}{link}{value}" for one, value in FIELDS.items())
    return "\n".join(["Imp", *lines])


@pytest.mark.parametrize("link", [": ", " ", "\t", " | "])
@pytest.mark.parametrize(
    ("label", "gloss"),
    [
        ("Armor Class", "AC"),
        ("Armor Class", "descending"),
        ("Hit Dice", "HD"),
        ("Hit Dice", "d8"),
        ("Hit Points", "hp"),
        ("Hit Points", "avg."),
        ("Attacks", "#AT"),
        ("Attacks", "per round"),
        ("Damage", "Dmg"),
        ("Damage", "per attack"),
        ("Saving Throw", "SV"),
        ("Morale", "ML"),
        ("Morale", "2d6"),
    ],
)
def test_a_gloss_changes_nothing(label, gloss, link):
    foe, plain = read(block(label, f" ({gloss})", link)), read(block()).sheet
    assert (numbers(foe.sheet), attacks(foe.sheet)) == (numbers(plain), "2 Fist 1d6")
    assert unsure(foe) == []


@pytest.mark.parametrize(
    ("printed", "aac"),
    [("AC (ascending): 9", 9), ("AC (desc): 9", 10), ("AC (desc/asc): 5/14", 14)],
)
def test_a_gloss_says_which_way_armour_goes(printed, aac):
    foe = read(f"Imp\n{printed}\nHD: 2\nDamage: 1d6")
    assert (foe.sheet.aac, unsure(foe)) == (aac, [])


@pytest.mark.parametrize(
    "printed",
    ["Hit Points (Hit Dice): 50 hp (12 HD)", "HP (HD): 50 (12)", "Hit Dice (Hit Points): 12 (50)"],
)
def test_one_label_for_hit_points_and_hit_dice(printed):
    foe = read(f"Imp\nAC: 2\n{printed}\nDamage: 1d6\nSave: T4")
    assert (foe.sheet.hp, str(foe.sheet.hit_dice), unsure(foe)) == (50, "12", [])


def test_an_ac_for_some_of_the_time_is_no_gloss():
    foe = read("Imp\nAC: 7\nAC (with shield): 6\nHD: 2\nDamage: 1d6")
    assert foe.sheet.aac == 12
    assert "AC (with shield): 6" in foe.sheet.notes


@pytest.mark.parametrize(
    ("label", "longer"),
    [
        ("Armor Class", "Base AC"),
        ("Hit Dice", "HD [d8]"),
        ("Hit Dice", "HD†"),
        ("Attacks", "Attacks per Turn"),
        ("Attacks", "Attack Routine"),
        ("Attacks", "Primary Attack"),
        ("Damage", "Damage Dice"),
        ("Morale", "Morale Level"),
    ],
)
def test_a_word_more_changes_nothing(label, longer):
    foe, plain = read(block().replace(label, longer)), read(block()).sheet
    assert (numbers(foe.sheet), attacks(foe.sheet)) == (numbers(plain), "2 Fist 1d6")
    assert unsure(foe) == []


@pytest.mark.parametrize(
    "printed",
    [
        "Morale (in lair): 8",
        "Morale Check: 8",
        "Attack Value: 17",
        "Attacks [#]: 2",
    ],
)
def test_a_field_under_a_label_that_is_not_understood_is_not_passed_over(printed):
    foe = read(f"Imp\nAC: 5\nHD: 3\nDamage: 1d6\n{printed}")
    assert any(printed in doubt.text for doubt in foe.doubts)


def test_its_most_hit_points_are_no_second_monster():
    sheet = read("Imp\nAC: 5\nHD: 3\nHP: 12\nMax HP: 20\nDamage: 1d4").sheet
    assert (sheet.count, sheet.hp) == (1, 12)


@pytest.mark.parametrize("between", ["\n", "\n\n", "\nML: 8\n"])
@pytest.mark.parametrize(
    ("first", "second", "times", "doubts"),
    [
        ("Attack 1", "Attack 2", 1, ["attacks"]),
        ("Attack #1", "Attack #2", 1, ["attacks"]),
        ("Attack", "Attack", 1, ["attacks"]),
        ("Primary Attack", "Secondary Attack", 1, ["attacks"]),
        ("Melee", "Ranged", 0, []),
        ("Melee Attack", "Missile Attack", 0, []),
        ("Attack (melee)", "Attack (ranged)", 0, []),
    ],
)
def test_a_line_for_each_attack(first, second, times, doubts, between):
    foe = read(f"Imp\nAC: 5\nHD: 3\n{first}: claw (1d4){between}{second}: spit (1d8)")
    assert (attacks(foe.sheet), unsure(foe)) == (f"1 Claw 1d4, {times} Spit 1d8", doubts)


@pytest.mark.parametrize(
    "printed",
    [
        "Attack: axe\nDamage: 1d8\nAttack: bite\nDamage: 1d4",
        "Attacks: 2\nMelee Damage: 1d8\nRanged Damage: 1d4",
        "Attack 1: axe (1d8); Attack 2: bite (1d4); ML 8",
    ],
)
def test_dice_under_a_second_label_are_not_passed_over(printed):
    assert unsure(read(f"Imp\nAC: 5\nHD: 3\n{printed}")) == ["attacks"]


def test_once_it_has_hit_is_no_count():
    foe = read("Imp\nAC: 5\nHD: 3\nAttacks and Damage: 2 claws (1d4), once a victim is held fast")
    assert attacks(foe.sheet) == "2 Claw 1d4"


FIFTH = "Imp\nSmall fiend, evil\nAC 13\nHP 10 (3d6)\nSTR 8 DEX 14 CON 10 INT 10 WIS 10 CHA 10\n"


@pytest.mark.parametrize(
    "printed",
    [
        "Dex Save: +5\nCon Save: +3",
        "Dex save +5, Con save +3",
        "Save Bonuses: Dex +5, Con +3",
        "Saves (prof.): Dex +5, Con +3",
    ],
)
def test_5e_saves_under_other_labels(printed):
    sheet = read(f"{FIFTH}{printed}\nClaw: +4 to hit, 1d4").sheet
    assert (sheet.dexterity, sheet.dexterity_save, sheet.ability_saves.constitution) == (14, 5, 3)


@pytest.mark.parametrize("label", ["Attacks", "Attacks per round", "Number of attacks"])
def test_a_5e_number_of_attacks_under_a_label(label):
    foe = read(f"{FIFTH}{label}: 2\nClaw: +4 to hit, 1d4")
    assert (attacks(foe.sheet), unsure(foe)) == ("2 Claw 1d4 +4", [])


@pytest.mark.parametrize("action", ["Hex: DC 12 Dex save: -2 to hit", "Gust: Dex save - 5 ft"])
def test_a_save_that_it_calls_for_is_not_its_own(action):
    assert read(f"{FIFTH}Claw: +4 to hit, 1d4\n{action}").sheet.dexterity_save is None


@pytest.mark.parametrize("printed", ["Attack: 5", "Attacks: 1"])
def test_a_5e_bonus_or_single_attack_makes_no_routine(printed):
    foe = read(f"{FIFTH}{printed}\nClaw: +4 to hit, 1d4\nBite: +4 to hit, 1d6")
    assert (attacks(foe.sheet), unsure(foe)) == ("1 Claw 1d4 +4, 0 Bite 1d6 +4", [])


@pytest.mark.parametrize(
    "fields",
    [
        "Mv: 120 (40), S: C4, M: 7",
        "M: 120 (40), S: C4, M: 7",
        "Mv 120', S C4, M 7",
        "Save C4; M 7.",
        "Mv: 12, M: 7, S: C4",
        "S C4 M 7",
        "Save C4, M7",
        "Save C4, AL C, M 7 (9 in its lair)",
        "M 9, Save C4, ML 7",
        "MV 90'\nS: C4\nM: 7",
        "MV 90', S: D11 W12 P14 B16 S15, M: 7",
    ],
)
def test_initials_for_move_save_and_morale(fields):
    foe, clean = (read(f"Imp: AC 7, HD 1, D 1d3, {one}") for one in (fields, "Save C4, ML 7"))
    assert (numbers(foe.sheet), attacks(foe.sheet)) == (numbers(clean.sheet), "1 Attack 1d3")
    assert foe.doubts == ()


@pytest.mark.parametrize("fields", ["Save F1, Nerve 7", "Save F1, Nerve: 7, XP 10"])
def test_a_number_under_an_unknown_label_is_asked_about_after_a_save(fields):
    foe = read(f"Imp: AC 7, HD 1, D 1d3, {fields}")
    assert foe.sheet.morale is None
    assert ["unknown label" in doubt.text for doubt in foe.doubts] == [True]


@pytest.mark.parametrize(
    ("fields", "read_as", "asked"),
    [
        ("Move 9, M: 7", {"morale": 7}, []),
        ("Move 9, M 7", {"morale": 7}, ["morale"]),
        ("M: 7", {"morale": 7}, ["morale"]),
        ("M 6, Save F1", {"morale": 6, "saves": "12/13/14/15/16"}, ["morale"]),
        ("M4, Move 9", {"saves": "13/14/13/16/15"}, []),
        ("F4, Move 9", {"saves": "10/11/12/13/14"}, []),
        ("AL C, S L 9' tall, MM 76", {"size": "large"}, []),
        ("M 18", {}, []),
        ("M 180' (60')", {}, []),
        ("AL C, S: M", {"size": "medium"}, []),
        ("ST 17, IN 9, WS 10, DX 12, CN 15, CH 11", {}, []),
    ],
)
def test_other_initials_after_its_damage(fields, read_as, asked):
    foe = read(f"Imp: AC 7, HD 1, D 1d3, {fields}")
    assert numbers(foe.sheet) == {"name": "Imp", "hit_dice": "1", "aac": 12} | read_as
    assert (attacks(foe.sheet), unsure(foe)) == ("1 Attack 1d3", asked)


@pytest.mark.parametrize(
    "printed",
    [
        "Atk spear d6+1",
        "Att claw d4, bite d6",
        "#AT 2, Damage: d4/d8",
        "#AT 3, Dmg d3/d3/d6",
        "Att bite, d3",
        "#AT 3, Dmg d4, d4, d6",
    ],
)
def test_a_die_with_a_capital_is_the_same_die(printed):
    small, capital = (
        read(f"Imp: AC 7, HD 1, {one}, ML 7") for one in (printed, printed.replace("d", "D"))
    )
    assert (attacks(capital.sheet), capital.doubts) == (attacks(small.sheet), ())


def test_an_initial_that_may_be_a_move_stays_in_the_notes():
    assert read("Imp: AC 7, HD 1, D 1d3, M 9").sheet.notes == "M 9"
