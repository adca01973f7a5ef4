import pytest

from stunts.rules import (
    MANEUVERS,
    Consequence,
    Edge,
    Ending,
    HouseRules,
    Maneuver,
    ManeuverAttempt,
    SizeGap,
    Target,
)
from tests.rules.tabletop import fifth, play

ALL = MANEUVERS | {"sand": Maneuver("Sand", "blinded", 0)}
SURE_HIT = Consequence(automatic_hit=True, to_damage=6)


def attempt(name, attack=None, switch=None, **target):
    attack, foe = attack or fifth("1d8+3", bonus=5), {"aac": 13, "save": 1} | target
    rules = HouseRules(**{switch: True} if switch else {})
    return ManeuverAttempt(ALL[name], attack, Target(**foe), rules)


def test_the_articles_paladin_hits_with_15_so_the_orc_saves_against_dc_15():
    assert play(attempt("head"), 17, 10, 14).ending is Ending.SHRUGGED_OFF
    assert play(attempt("head"), 17, 10, 13).line == "Hits; it fails its save: unconscious"
    called = play(attempt("head", save=None), 17, 10)
    assert called.line == "Hits; Dexterity save, DC 15, or unconscious"


@pytest.mark.parametrize("name", MANEUVERS)
def test_a_maneuvers_penalty_becomes_disadvantage_and_is_not_added(name):
    assert play(attempt(name), 8, 20, 1).hit is True
    assert play(attempt(name), 20, 7).hit is False


@pytest.mark.parametrize(
    ("name", "own", "target", "edge"),
    [
        ("sand", Edge.NONE, {}, Edge.NONE),
        ("sand", Edge.ADVANTAGE, {}, Edge.ADVANTAGE),
        ("trip", Edge.ADVANTAGE, {}, Edge.BOTH),
        ("trip", Edge.DISADVANTAGE, {}, Edge.DISADVANTAGE),
        ("trip", Edge.BOTH, {}, Edge.BOTH),
        ("face", Edge.NONE, {"unaware": True}, Edge.NONE),
        ("head", Edge.ADVANTAGE, {"unconscious": True}, Edge.ADVANTAGE),
    ],
)
def test_any_advantage_cancels_any_disadvantage_on_the_attack(name, own, target, edge):
    assert attempt(name, fifth(edge=own), **target).attack_roll.edge is edge


@pytest.mark.parametrize(
    ("target", "saves", "effect"),
    [
        ({"size": SizeGap.LARGER}, (1, 14), False),
        ({"size": SizeGap.LARGER}, (13, 13), True),
        ({"size": SizeGap.SMALLER}, (20, 13), True),
        ({"size": SizeGap.SMALLER}, (14, 14), False),
        ({"size": SizeGap.SMALLER, "save_edge": Edge.ADVANTAGE}, (14,), False),
        ({"size": SizeGap.LARGER, "save_edge": Edge.BOTH}, (13,), True),
    ],
)
def test_size_gives_the_save_advantage_or_disadvantage_and_no_number(target, saves, effect):
    assert play(attempt("trip", **target), 10, 10, *saves).effect is effect


def test_a_natural_1_or_20_means_nothing_on_the_dexterity_save():
    assert play(attempt("sand", save=14), 10, 1).effect is False
    assert play(attempt("sand", save=0), 16, 20).effect is True


@pytest.mark.parametrize(("critical", "face"), [(20, 20), (19, 19)])
def test_a_critical_gives_the_effect_and_undoubled_damage_with_no_save_or_chain(critical, face):
    outcome = play(attempt("trip", fifth("1d8+3", critical=critical), aac=30), 20, face, 4)
    assert (outcome.ending, outcome.effect) == (Ending.CRITICAL_EFFECT, True)
    assert outcome.line == "A critical hit, for 7 damage; no save: prone"


def test_a_house_rule_makes_the_head_shot_alone_a_normal_attack():
    edges = {name: attempt(name, switch="easy_head_shot").attack_roll.edge for name in MANEUVERS}
    assert edges == dict.fromkeys(MANEUVERS, Edge.DISADVANTAGE) | {"head": Edge.NONE}


@pytest.mark.parametrize(
    ("name", "switch", "size", "words"),
    [
        ("head", None, "similar", "Dexterity save, DC 15"),
        ("head", None, "smaller", "Dexterity save with disadvantage, DC 15"),
        ("head", "head_save_advantage", "similar", "Dexterity save with advantage, DC 15"),
        ("head", "head_save_advantage", "smaller", "Dexterity save, DC 15"),
        ("face", "head_save_advantage", "similar", "Dexterity save, DC 15"),
    ],
)
def test_the_head_shots_save_bonus_is_advantage_only_by_house_rule(name, switch, size, words):
    assert attempt(name, switch=switch, size=SizeGap(size)).save_words(15) == words


def test_an_unconscious_target_fails_the_save_without_a_roll():
    outcome = play(attempt("sand", unconscious=True, save=None), 10)
    assert (outcome.effect, outcome.line) == (True, "Hits; no save: blinded")


def test_extra_dice_to_hit_raise_the_dc_even_when_the_hit_is_sure():
    blessed = attempt("sand", fifth(to_hit_dice="1d4"), save=None)
    assert play(blessed, 15, 3).line == "Hits; Dexterity save, DC 18, or blinded"


def test_an_owed_automatic_hit_rolls_only_for_the_dc():
    sure = attempt("sand", fifth(bonus=5, owed=SURE_HIT), save=None)
    assert play(sure, 1).line == "Hits; Dexterity save, DC 6, or blinded"
    assert play(sure, 20).line == "Hits; Dexterity save, DC 25, or blinded"


def test_no_die_is_thrown_for_the_dc_of_a_save_that_is_not_made():
    assert play(attempt("sand", fifth(owed=SURE_HIT), unconscious=True)).effect
    assert play(attempt("sand", fifth(to_hit_dice="1d4"), unconscious=True), 15).effect


def test_against_an_unknown_foe_the_line_gives_the_armour_class_and_the_dc():
    outcome = play(attempt("trip", aac=None, save=None), 10, 12)
    assert outcome.line == "Hits AC 15; Dexterity save, DC 15, or prone"
    assert (outcome.ending, outcome.hit, outcome.effect) == (Ending.SAVE_CALLED, None, None)
