from random import Random

import pytest

from stunts.rules import (
    Die,
    Edge,
    Outcome,
    PlainAttack,
    Stunt,
    StuntAttempt,
    StuntsError,
    Target,
    resolve,
    roll,
)
from tests.rules.tabletop import fifth, play, request, weapon

STUNT = StuntAttempt(Stunt(1, 4), 14, weapon("2d6-1", bonus=1, thac0=17), Target(aac=15))


def test_dice_are_asked_for_one_at_a_time_with_what_to_hope_for():
    assert [request(STUNT, *[3, 11, 4][:given]) for given in range(4)] == [
        Die("Stunt check", 10, "3 or less"),
        Die("Attack", 20, "11 or better"),
        Die("Damage", 6),
        Die("Damage", 6),
    ]


def test_each_step_shows_a_sum_that_a_referee_can_check():
    assert [str(step) for step in play(STUNT, 3, 11, 4, 2).steps] == [
        "Stunt check (d10 typed): 3 + 11 = 14, within Stunt Rating 14",
        "Attack (d20 typed): 11 + 2 = 13, THAC0 17, hits AC 4 [15]",
        "Damage (d6 typed, d6 typed): 4 + 2 + 3 = 9",
    ]


def test_a_miss_asks_for_no_damage_and_leaves_spare_answers_unused():
    assert [answer.value for answer in resolve(STUNT, [3, 10, 6, 6]).answers] == [3, 10]


@pytest.mark.parametrize(
    ("extra", "face", "hit"),
    [
        ("1d4", 10, False),
        ("1d4", 14, True),
        ("2d4", 13, True),
        ("1d4", 15, True),
        ("-1d4", 15, False),
        ("-1d4", 19, True),
    ],
)
def test_extra_dice_that_can_change_nothing_are_not_thrown_but_still_count(extra, face, hit):
    outcome = play(PlainAttack(fifth("3", to_hit_dice=extra), Target(aac=15)), face)
    assert outcome.hit is hit
    assert outcome.steps[0].text.startswith(
        f"{face}, {'hits' if hit else 'misses'} AC 15, whatever"
    )


def test_against_an_unknown_armour_class_extra_dice_are_thrown_unless_the_face_settles_it():
    blessed = PlainAttack(weapon("3", to_hit_dice="1d4"))
    assert play(blessed, 12, 3).reach == 15
    assert (play(blessed, 1).hit, play(blessed, 20).hit) == (False, True)


def test_advantage_asks_for_two_dice():
    attempt = PlainAttack(fifth(edge=Edge.ADVANTAGE))
    assert request(attempt).label == "Attack, first die"
    assert request(attempt, 5).label == "Attack, second die"


def test_0_on_a_d10_is_10_and_on_percentile_dice_100():
    assert resolve(STUNT, [0]) == resolve(STUNT, [10])
    assert play(PlainAttack(weapon("d%")), 20, 0).damage == 100


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ([3, 21], "A d20 shows 1 to 20, not 21."),
        ([3, 0], "A d20 shows 1 to 20, not 0."),
        ([11], "A d10 shows 1 to 10, not 11."),
        ([3, 11, -1], "A d6 shows 1 to 6, not −1."),
    ],
)
def test_a_face_that_the_die_does_not_have_is_refused(answers, message):
    with pytest.raises(StuntsError, match=message):
        resolve(STUNT, answers)


def test_random_dice_finish_what_typed_ones_began_and_are_told_apart():
    outcome = resolve(STUNT, [3, 11], Random(1))
    assert [answer.typed for answer in outcome.answers] == [True, True, False, False]
    assert isinstance(roll(STUNT), Outcome)


def test_random_dice_show_every_face():
    rng, attempt = Random(1), PlainAttack(weapon("1d6"))
    assert {resolve(attempt, [20], rng).damage for _ in range(100)} == {1, 2, 3, 4, 5, 6}


def test_a_step_says_when_damage_was_raised_to_the_minimum():
    attempt = PlainAttack(weapon("1d4-2"))
    assert play(attempt, 20, 2).steps[-1].text == "2 − 2 = 0, raised to 1"
    assert play(attempt, 20, 3).steps[-1].text == "3 − 2 = 1"
