import json
from pathlib import Path
from statistics import median_low

import pytest

from scripts import extract_bestiary
from stunts.play.sheets.ladder import ladder
from stunts.play.sheets.sheet import SHEET
from stunts.play.stat_blocks import read_stat_blocks
from stunts.rules import (
    MANEUVERS,
    Attack,
    Game,
    ManeuverAttempt,
    PlainAttack,
    Target,
    parse_dice,
    resolve,
)

BESTIARY = json.loads((Path(__file__).parents[3] / "static/bestiary.json").read_bytes())
MONSTERS = {row["name"]: SHEET.load(row) for row in BESTIARY["monsters"]}
CLUB = Attack(parse_dice("1d4"), bonus=25, game=Game.FIFTH)


def test_every_entry_loads_under_its_own_id_with_the_attribution():
    assert len({monster.id for monster in MONSTERS.values()}) == len(BESTIARY["monsters"]) == 318
    assert "Creative Commons Attribution 4.0" in BESTIARY["attribution"]


def test_every_entry_can_be_attacked_and_tripped_or_is_said_to_be_immune():
    for monster in MONSTERS.values():
        target = Target(aac=monster.aac, save=monster.dexterity_save, immune=monster.immune)
        assert resolve(PlainAttack(CLUB, target), [19, 3]).damage == 3
        trip = ManeuverAttempt(MANEUVERS["trip"], CLUB, target)
        if "prone" in monster.immune:
            assert trip.refusal == "Impossible: this foe is immune to being prone."
        else:
            assert resolve(trip, [19, 19, 1]).effect is True


def test_only_entries_without_an_attack_have_no_weapon():
    assert [name for name, monster in MONSTERS.items() if not monster.weapons] == [
        "Frog", "Giant Fly", "Sea Horse", "Shrieker",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "numbers", "attacks", "immune"),
    [
        ("Goblin", ("small", 15, 7, 2), "Scimitar +4 1d6+2 held, Shortbow +4 1d6+2 held", ""),
        ("Troll", ("large", 15, 84, 1), "Bite +7 1d6+4, Claw +7 2d6+4", ""),
        ("Sprite", ("tiny", 15, 2, 4), "Longsword +2 1 held, Shortbow +6 1 held", ""),
        ("Giant Spider", ("large", 14, 26, 3), "Bite +5 1d8+3, Web +5 0", ""),
        (
            "Knight", ("medium", 18, 52, 0),
            "Greatsword +5 2d6+3 held, Heavy Crossbow +2 1d10 held", "",
        ),
        (
            "Werewolf", ("medium", 11, 58, 1),
            "Bite +4 1d8+2, Claws +4 2d4+2, Spear +4 1d6+2 held", "",
        ),
        (
            "Adult Red Dragon", ("huge", 19, 256, 6),
            "Bite +14 2d10+2d6+8, Claw +14 2d6+8, Tail +14 2d8+8", "",
        ),
        (
            "Gelatinous Cube", ("large", 6, 84, -4), "Pseudopod +4 3d6",
            "blinded charmed deafened exhaustion frightened prone",
        ),
        (
            "Ghost", ("medium", 11, 45, 1), "Withering Touch +5 4d6+3",
            "charmed exhaustion frightened grappled paralyzed petrified poisoned prone restrained",
        ),
        (
            "Tarrasque", ("gargantuan", 25, 676, 0),
            "Bite +19 4d12+10, Claw +19 4d8+10, Horns +19 4d10+10, Tail +19 4d6+10",
            "charmed frightened paralyzed poisoned",
        ),
    ],
)  # fmt: skip
def test_an_entry_agrees_with_the_srd(name, numbers, attacks, immune):
    monster = MONSTERS[name]
    weapons = (
        f"{w.name} {w.to_hit:+} {w.damage}{' held' * (not w.natural)}" for w in monster.weapons
    )
    assert (monster.size, monster.aac, monster.hp, monster.dexterity_save) == numbers
    assert (", ".join(weapons), " ".join(monster.immune)) == (attacks, immune)


def test_it_is_what_the_reader_makes_of_the_srd():
    assert json.loads(extract_bestiary.bestiary()) == BESTIARY


def test_the_reader_finds_the_same_numbers_in_the_whole_pdf_with_its_words_still_broken():
    text = extract_bestiary.pages(extract_bestiary.raw_pages("5.1"))
    foes = read_stat_blocks(text[text.index("Aboleth\nLarge") :][:480_000], None)
    known = {"".join(name.split()): monster for name, monster in MONSTERS.items()}
    assert len(foes) > 290

    def numbers(sheet):
        attacks = [(weapon.damage, weapon.to_hit, weapon.times) for weapon in sheet.weapons]
        return sheet.aac, sheet.hp, sheet.challenge, sheet.maneuver_save, sheet.immune, attacks

    for foe in foes[:-1]:
        assert numbers(foe.sheet) == numbers(known["".join(foe.sheet.name.split())]), foe.sheet.name


@pytest.mark.parametrize(
    ("name", "times"),
    [("Troll", [1, 2]), ("Tarrasque", [1, 2, 1, 1]), ("Hydra", [5]), ("Goblin", [1, 0])],
)
def test_multiattack_is_the_routine(name, times):
    assert [weapon.times for weapon in MONSTERS[name].weapons] == times


def test_riders_and_immunities_that_are_easy_to_miss():
    assert (
        "DC 11 Constitution saving throw, taking 9 (2d8) poison"
        in MONSTERS["Giant Spider"].weapon().note
    )
    assert MONSTERS["Rug of Smothering"].weapon().note.startswith("The creature is grappled")
    assert "paralyzed" in MONSTERS["Shield Guardian"].immune


def test_a_hit_shows_the_whole_of_its_rider_and_none_of_the_description():
    described = [MONSTERS[name] for name in ("Bandit", "Commoner", "Giant Fire Beetle", "Thug")]
    assert [weapon.note for one in described for weapon in one.weapons if weapon.note] == []
    assert MONSTERS["Death Dog"].weapon().note.endswith("hit point maximum to 0.")
    assert MONSTERS["Horned Devil"].weapons[1].note.endswith("receives magical healing.")
    assert "no more than twelve zombies" in MONSTERS["Wight"].weapons[0].note


def test_its_words_are_whole_and_its_notes_are_each_monsters_own():
    notes = "\n".join(monster.notes for monster in MONSTERS.values())
    for slip in ("de serts", "atthe", "2d 8", "2 4 hours", "( ", " ,", "Appendix", "Insect Swarms"):
        assert slip not in notes


def test_the_ladder_of_5e_foes_has_the_bestiarys_medians():
    for challenge, foe in ladder(Game.FIFTH).items():
        rows = (row for row in BESTIARY["monsters"] if row.get("challenge") == str(challenge))
        numbers = [
            (one.aac, one.dexterity_save, max(one.prowess.strength, one.prowess.dexterity))
            for one in (foe, *map(SHEET.load, rows))
        ]
        assert numbers[0] == tuple(map(median_low, zip(*numbers[1:], strict=True)))
