import pytest

from stunts.rules import (
    MANEUVERS,
    Consequence,
    Edge,
    Ending,
    Question,
    StuntsError,
    Target,
    TwoRollAttempt,
    resolve,
    roll,
)
from tests.rules.tabletop import fifth, play, request, weapon


def attempt(attack=None, aac=12):
    return TwoRollAttempt(MANEUVERS["face"], attack or weapon(), Target(aac=aac, save=2))


@pytest.mark.parametrize(
    ("answers", "ending", "line"),
    [
        ((12, 12, 5), Ending.BOTH_HIT, "Hits, for 5 damage; unconscious"),
        ((12, 11, 1, 5), Ending.LANDED, "Hits, for 5 damage; unconscious, with a downside"),
        ((11, 12, 0), Ending.PULLED, "Misses"),
        ((11, 11), Ending.BACKFIRED, "Misses, with a downside"),
    ],
)
def test_two_rolls_decide_it_with_no_maneuver_modifier_and_no_save(answers, ending, line):
    outcome = play(attempt(), *answers)
    assert (outcome.ending, outcome.line) == (ending, line)
    assert outcome.hit is outcome.effect is line.startswith("Hits")


def test_with_one_hit_the_player_chooses_even_when_the_app_throws_the_dice():
    assert roll(attempt(), [12, 11]).request.options == (
        "Miss outright",
        "Land it, with a downside",
    )


@pytest.mark.parametrize("choice", [-1, 2])
def test_an_answer_must_be_one_of_the_options(choice):
    with pytest.raises(StuntsError, match="0 to 1"):
        resolve(attempt(), [12, 11, choice])


@pytest.mark.parametrize("attack", [weapon(), fifth()])
def test_a_natural_20_always_hits_but_is_no_critical(attack):
    assert play(attempt(attack, aac=30), 20, 20, 5).damage == 5


def test_a_wider_critical_range_is_no_sure_hit():
    assert play(attempt(fifth(critical=19), aac=30), 19, 19).ending is Ending.BACKFIRED


def test_5e_advantage_or_disadvantage_applies_to_both_rolls():
    assert play(attempt(fifth(edge=Edge.ADVANTAGE)), 2, 12, 12, 2, 5).ending is Ending.BOTH_HIT
    assert play(attempt(fifth(edge=Edge.DISADVANTAGE)), 2, 12, 12, 2).ending is Ending.BACKFIRED


def test_an_owed_consequence_counts_on_both_rolls_and_once_on_the_damage():
    assert play(attempt(weapon(owed=Consequence(False, 4, 4))), 8, 8, 5).damage == 9
    assert play(attempt(weapon(owed=Consequence(True, 0, 6))), 5).damage == 11


def test_against_an_unknown_armour_class_the_referee_says_how_many_hit():
    secret = attempt(aac=None)
    assert request(secret, 15, 11) == Question(
        "Referee",
        "Ask the referee. The first roll hits AC 4 [15] or worse; "
        "the second hits AC 8 [11] or worse.",
        ("Neither hits", "One hits", "Both hit"),
    )
    assert play(secret, 15, 11, 0).ending is Ending.BACKFIRED
    assert play(secret, 15, 11, 1, 0).ending is Ending.PULLED
    assert play(secret, 15, 11, 2, 5).ending is Ending.BOTH_HIT


@pytest.mark.parametrize(
    ("faces", "options", "last_option_leads_to"),
    [
        ((15, 15), ("Neither hits", "Both hit"), "Damage"),
        ((20, 15), ("One hits", "Both hit"), "Damage"),
        ((15, 1), ("Neither hits", "One hits"), "Your choice"),
    ],
)
def test_the_referee_is_offered_only_what_some_armour_class_gives(
    faces, options, last_option_leads_to
):
    assert request(attempt(aac=None), *faces).options == options
    assert request(attempt(aac=None), *faces, 1).label == last_option_leads_to


def test_the_referee_is_not_asked_about_natural_1s_and_20s():
    assert play(attempt(aac=None), 1, 1).ending is Ending.BACKFIRED
    assert request(attempt(aac=None), 20, 1).label == "Your choice"
