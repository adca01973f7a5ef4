from dataclasses import replace
from itertools import permutations

import pytest

from stunts.play import fight
from stunts.play.sheet import Role, Sheet
from stunts.rules import (
    MANEUVERS,
    TIERS,
    Attack,
    Consequence,
    ManeuverAttempt,
    PlainAttack,
    Target,
    parse_dice,
    resolve,
)

GOBLIN = Sheet(id="g", name="Goblin", role=Role.STOCK)
SWORD = Attack(parse_dice("1d8"))


@pytest.mark.parametrize(
    ("present", "count", "names"),
    [
        ([], 1, ["Goblin"]),
        ([], 2, ["Goblin 1", "Goblin 2"]),
        (["Goblin"], 1, ["Goblin 1", "Goblin 2"]),
        (["Goblin 2", "Goblin 10"], 1, ["Goblin 11"]),
        (["Goblin king", "Hobgoblin 3"], 1, ["Goblin"]),
    ],
)
def test_several_of_a_kind_are_numbered(present, count, names):
    foes = [Sheet(id=str(n), name=name) for n, name in enumerate(present)]
    assert [foe.name for foe in fight.muster(GOBLIN, count, foes)] == names


def test_a_new_foe_is_fresh_and_the_one_renumbered_keeps_its_wounds():
    hurt = replace(GOBLIN, wounds=3, conditions=("prone",), role=Role.FOE)
    old, new = fight.muster(hurt, 1, [hurt])
    assert old == replace(hurt, name="Goblin 1")
    assert new == Sheet(id=new.id, name="Goblin 2", role=Role.FOE)
    assert new.id != old.id


def test_a_long_name_leaves_room_for_the_number():
    assert fight.muster(replace(GOBLIN, name="x" * 60), 10, [])[-1].name == "x" * 55 + " 10"


def test_only_the_worst_consequence_stands_in_any_order():
    for order in permutations(tier.consequence for tier in TIERS):
        sheet = GOBLIN
        for consequence in order:
            sheet = fight.owed(sheet, consequence)
        assert sheet.owed == Consequence(automatic_hit=True, to_damage=6)


def test_a_consequence_goes_to_the_next_attack_and_is_used_up():
    sheet = fight.owed(GOBLIN, Consequence(to_hit=2))
    assert sheet.attack(sheet.weapon(0)).owed == Consequence(to_hit=2)
    assert fight.paid(sheet) == GOBLIN


def test_healing_stops_at_full():
    assert fight.wounded(fight.wounded(GOBLIN, 4), -9).wounds == 0


def test_a_condition_is_held_once_and_the_rules_own_in_any_case():
    sheet = GOBLIN
    for condition in ("Prone", "prone", "On fire"):
        sheet = fight.with_condition(sheet, condition)
    assert sheet.conditions == ("prone", "On fire")
    assert fight.without_condition(sheet, "prone").conditions == ("On fire",)


@pytest.mark.parametrize(
    ("attempt", "dice", "wounds", "conditions"),
    [
        (PlainAttack(SWORD, Target(aac=12)), [15, 6], 6, ()),
        (PlainAttack(SWORD), [15, 6], 0, ()),
        (
            ManeuverAttempt(MANEUVERS["trip"], SWORD, Target(aac=12, save=15)),
            [15, 2],
            0,
            ("prone",),
        ),
        (ManeuverAttempt(MANEUVERS["trip"], SWORD, Target(aac=12)), [15], 0, ()),
    ],
)
def test_only_what_is_settled_is_applied(attempt, dice, wounds, conditions):
    sheet = fight.struck(GOBLIN, resolve(attempt, dice), "prone")
    assert (sheet.wounds, sheet.conditions) == (wounds, conditions)


def test_a_new_fight_clears_all_but_wounds():
    sheet = replace(GOBLIN, wounds=3, conditions=("prone",), owed=Consequence(to_hit=2))
    assert fight.recovered(sheet) == replace(GOBLIN, wounds=3)
