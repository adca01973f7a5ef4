"""The maneuver table, and maneuvers as Swords & Wizardry and Classic play them."""

import pytest

from stunts.rules import (
    MANEUVERS,
    Consequence,
    Ending,
    Game,
    Helm,
    HouseRules,
    Maneuver,
    ManeuverAttempt,
    SizeGap,
    StuntsError,
    Target,
    TwoRollAttempt,
    resolve,
)
from stunts.rules.maneuvers import CUSTOM_PENALTIES
from tests.rules.tabletop import fifth, play, request, weapon

ALL = MANEUVERS | {
    "sand": Maneuver("Sand", "blinded", 0),
    "shove": Maneuver("Shove", "pushed back", -5, size_counts=True),
}


def attempt(name, attack=None, *, plain_second_roll=False, **target):
    attack, foe = attack or weapon("1d8+1", game=Game.SW), {"aac": 12, "save": 14} | target
    rules = HouseRules(plain_second_roll=plain_second_roll)
    return ManeuverAttempt(ALL[name], attack, Target(**foe), rules)


@pytest.mark.parametrize("game", [Game.SW, Game.CLASSIC])
@pytest.mark.parametrize(
    ("name", "hits_on", "saves_on", "effect"),
    [
        ("head", 14, 12, "unconscious"),
        ("face", 17, 14, "unconscious"),
        ("disarm", 14, 14, "disarmed"),
        ("trip", 14, 14, "prone"),
        ("sand", 12, 14, "blinded"),
        ("shove", 17, 14, "pushed back"),
    ],
)
def test_a_maneuver_works_on_a_hit_and_a_failed_save(game, name, hits_on, saves_on, effect):
    maneuver = attempt(name, weapon(game=game))
    missed, saved = play(maneuver, hits_on - 1), play(maneuver, hits_on, saves_on)
    worked = play(maneuver, hits_on, saves_on - 1)
    assert (missed.ending, missed.effect) == (Ending.MISS, False)
    assert (saved.ending, saved.effect, saved.line) == (
        Ending.SHRUGGED_OFF,
        False,
        "Hits; it saves",
    )
    assert (worked.ending, worked.effect, worked.damage) == (Ending.EFFECT, True, 0)
    assert worked.line == f"Hits; it fails its save: {effect}"


def test_a_custom_maneuver_is_at_no_penalty_or_minus_two_or_minus_five():
    assert CUSTOM_PENALTIES == (0, -2, -5)


@pytest.mark.parametrize("state", ["unaware", "unconscious"])
@pytest.mark.parametrize(
    ("name", "hits_on", "saves_on"),
    [("head", 12, 12), ("face", 12, 14), ("disarm", 14, 14), ("trip", 14, 14), ("shove", 17, 14)],
)
def test_surprise_removes_only_a_head_or_face_shots_penalty(state, name, hits_on, saves_on):
    maneuver = attempt(name, **{state: True})
    assert request(maneuver).wanted == f"{hits_on} or better"
    assert request(maneuver, 19).wanted == f"it saves on {saves_on} or better"


@pytest.mark.parametrize(
    ("name", "larger", "smaller"),
    [
        ("head", 7, 17),
        ("face", 9, 19),
        ("disarm", 14, 14),
        ("trip", 9, 19),
        ("sand", 14, 14),
        ("shove", 9, 19),
    ],
)
def test_where_size_counts_it_is_worth_five_on_the_save(name, larger, smaller):
    for size, saves_on in ((SizeGap.LARGER, larger), (SizeGap.SMALLER, smaller)):
        assert play(attempt(name, size=size), 19, saves_on).effect is False
        assert play(attempt(name, size=size), 19, saves_on - 1).effect is True


@pytest.mark.parametrize("system", [ManeuverAttempt, TwoRollAttempt])
@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize(
    ("target", "impossible", "why"),
    [
        (Target(helm=Helm.OPEN), {"head"}, "a helm"),
        (Target(helm=Helm.GREAT), {"head", "face"}, "a great helm"),
        (Target(size=SizeGap.TENFOLD), {"head", "face", "trip", "shove"}, "ten times"),
        (Target(natural=True), {"disarm"}, "natural weapons"),
    ],
)
def test_an_impossible_maneuver_is_not_rolled(system, game, target, impossible, why):
    attempts = {name: system(maneuver, weapon(game=game), target) for name, maneuver in ALL.items()}
    assert {name for name in ALL if attempts[name].refusal} == impossible
    for name in impossible:
        with pytest.raises(StuntsError, match=why):
            resolve(attempts[name])


@pytest.mark.parametrize("system", [ManeuverAttempt, TwoRollAttempt])
@pytest.mark.parametrize(
    ("maneuver", "immune"),
    [(ALL["trip"], "prone"), (ALL["trip"], "Prone"), (Maneuver("Sweep", " PRONE "), "prone")],
)
def test_immunity_to_the_condition_makes_a_maneuver_impossible_in_5e(system, maneuver, immune):
    target = Target(immune=(immune,))
    assert "immune to being prone." in system(maneuver, fifth(), target).refusal
    assert system(maneuver, weapon(), target).refusal is None
    assert system(ALL["head"], fifth(), target).refusal is None


def test_a_natural_1_or_20_means_nothing_on_the_save():
    assert play(attempt("trip", save=6, size=SizeGap.LARGER), 19, 1).effect is False
    assert play(attempt("trip", save=16, size=SizeGap.SMALLER), 19, 20).effect is True


@pytest.mark.parametrize(
    ("after_the_20", "damage"),
    [
        pytest.param((13,), 0, id="a miss adds nothing"),
        pytest.param((14, 3), 4, id="a hit adds normal damage"),
        pytest.param((20, 19), 9, id="a 20 adds the maximum, and a third hit nothing"),
        pytest.param((20, 20, 20, 1), 27, id="each further 20 adds the maximum again"),
    ],
)
def test_a_natural_20_gives_the_effect_with_no_save_and_starts_a_chain(after_the_20, damage):
    outcome = play(attempt("trip"), 20, *after_the_20)
    assert (outcome.ending, outcome.effect) == (Ending.CRITICAL_EFFECT, True)
    assert outcome.damage == damage


def test_a_natural_1_on_the_second_roll_misses():
    assert play(attempt("trip", weapon(bonus=20)), 20, 1).damage == 0


def test_each_addition_in_the_chain_is_at_least_1():
    feeble = attempt("trip", weapon("1d4-6"))
    assert play(feeble, 20, 14, 4).damage == 1
    assert play(feeble, 20, 20, 20, 20, 5).damage == 3


def test_maximum_damage_includes_extra_dice():
    assert play(attempt("trip", weapon(damage_dice="1d6")), 20, 20, 5).damage == 14


def test_the_second_roll_keeps_the_maneuvers_penalty_unless_a_house_rule_lifts_it():
    assert request(attempt("face"), 20).wanted == "17 or better"
    assert request(attempt("face", plain_second_roll=True), 20).wanted == "12 or better"
    assert request(attempt("face", plain_second_roll=True)).wanted == "17 or better"


def test_owed_damage_needs_an_attack_that_deals_damage_and_is_paid_once():
    owed = attempt("trip", weapon(owed=Consequence(to_hit=4, to_damage=4)))
    assert play(owed, 10, 1).damage == 0
    assert play(owed, 20, 19, 3).damage == 7
    assert play(owed, 20, 20, 20, 5).damage == 20


def test_an_owed_automatic_hit_leaves_only_the_save():
    outcome = play(attempt("trip", weapon(owed=Consequence(True, 0, 6))), 13)
    assert (outcome.effect, outcome.damage) == (True, 0)


@pytest.mark.parametrize(
    ("unknown", "dice", "effect", "line"),
    [
        ("save", (17,), None, "Hits; save at +2, or unconscious"),
        ("aac save", (17,), None, "Hits AC 4 [15] or worse; save at +2, or unconscious"),
        ("aac", (17, 11), None, "Hits AC 4 [15] or worse; it fails its save: unconscious"),
        ("aac", (17, 12), False, "Hits AC 4 [15] or worse; it saves"),
        ("aac save", (1,), False, "Misses"),
    ],
)
def test_what_only_the_referee_knows_is_left_for_the_line_to_ask(unknown, dice, effect, line):
    outcome = play(attempt("head", **dict.fromkeys(unknown.split())), *dice)
    assert (outcome.effect, outcome.line) == (effect, line)


def test_against_an_unknown_armour_class_only_the_chains_damage_is_in_doubt():
    outcome = play(attempt("trip", aac=None), 20, 17, 5)
    assert (outcome.hit, outcome.effect, outcome.reach) == (True, True, 15)
    assert outcome.line == (
        "Natural 20, no save: prone; the second roll hits AC 4 [15] or worse, for 6 damage"
    )


def test_a_failed_save_settles_nothing_while_the_hit_is_in_doubt():
    outcome = play(attempt("trip", aac=None), 17, 1)
    assert (outcome.ending, outcome.hit, outcome.reach) == (Ending.ATTACK_CALLED, None, 15)
