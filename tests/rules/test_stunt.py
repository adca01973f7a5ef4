from fractions import Fraction

import pytest

from stunts.rules import (
    TIERS,
    Consequence,
    Ending,
    HouseRules,
    Stunt,
    StuntAttempt,
    StuntsError,
    Target,
    resolve,
)
from stunts.rules.stunt import EVERY_STUNT, hardest_tier
from stunts.rules.tiers import tier_of
from tests.rules.tabletop import play, request, weapon


def attempt(to_hit, to_damage, rating=30, *, aac=15, damage="1d8", **switches):
    stunt, rules = Stunt(to_hit, to_damage), HouseRules(**switches)
    return StuntAttempt(stunt, rating, weapon(damage), Target(aac=aac), rules)


@pytest.mark.parametrize(
    ("name", "lowest", "highest", "caps"),
    [
        ("Easy", 1, 6, (1, 2)),
        ("Medium", 7, 10, (2, 3)),
        ("Hard", 11, 14, (3, 4)),
        ("Extreme", 15, 18, (3, 6)),
        ("Impossible", 19, 26, (3, 10)),
    ],
)
def test_each_tier_has_its_span_of_difficulty_and_its_caps(name, lowest, highest, caps):
    (tier,) = {tier_of(difficulty) for difficulty in range(lowest, highest + 1)}
    assert (tier.name, (tier.most_to_hit, tier.most_to_damage)) == (name, caps)


@pytest.mark.parametrize("stunt", [Stunt(0, 4), Stunt(1, 4)])
def test_the_articles_four_damage_is_difficulty_11_with_or_without_one_to_hit(stunt):
    assert (stunt.difficulty, stunt.rating_needed, stunt.tier.name) == (11, 12, "Hard")


def test_a_penalty_lowers_the_difficulty_but_not_the_rating_needed():
    stunt = Stunt(-3, 4)
    assert (stunt.difficulty, stunt.rating_needed, stunt.tier.name) == (8, 12, "Hard")
    assert attempt(-3, 4, rating=11).refusal == "This stunt needs Stunt Rating 12, not 11."


@pytest.mark.parametrize(
    ("to_hit", "by_damage"),
    [
        (0, [None, 2, 4, 7, 11, 15, 15, 19, 19, 19, 20]),
        (1, [2, 4, 6, 8, 11, 15, 15, 19, 19, 20, 22]),
        (2, [7, 7, 8, 10, 12, 15, 16, 19, 20, 22, 24]),
        (3, [11, 11, 11, 12, 14, 16, 18, 20, 22, 24, 26]),
    ],
)
def test_difficulty_is_twice_the_bonuses_or_the_floor_of_the_tier_they_need(to_hit, by_damage):
    stunts = [Stunt(to_hit, to_damage) for to_damage in range(11)]
    assert [None if stunt.flaw else stunt.declared_difficulty for stunt in stunts] == by_damage


def test_either_penalty_counts_point_for_point_down_to_difficulty_1():
    assert [Stunt(2, -points).difficulty for points in (1, 5, 6, 10)] == [6, 2, 1, 1]
    assert [Stunt(-points, 2).difficulty for points in (1, 3, 4)] == [3, 1, 1]


def test_a_stunt_needs_a_rating_above_its_difficulty():
    assert attempt(0, 4, rating=12).refusal is None
    assert attempt(0, 4, rating=11).check_chance == 0
    with pytest.raises(StuntsError, match="needs Stunt Rating 12"):
        resolve(attempt(0, 4, rating=11))


@pytest.mark.parametrize(
    ("numbers", "why"),
    [
        ((4, 0), r"above \+3"),
        ((0, 11), r"or \+10"),
        ((0, 0), "needs a bonus"),
        ((-1, -1), "needs a bonus"),
        ((-11, 1), "no lower than −10"),
        ((1, -11), "no lower than −10"),
    ],
)
def test_a_stunt_has_a_bonus_and_stays_within_the_limits(numbers, why):
    with pytest.raises(StuntsError, match=why):
        resolve(attempt(*numbers, rating=99))


def test_bonuses_above_every_cap_have_no_difficulty():
    with pytest.raises(StuntsError, match="No stunt goes above"):
        _ = Stunt(4, 0).difficulty


def test_there_are_173_stunts():
    assert len(set(EVERY_STUNT)) == 173


def test_the_hardest_tier_in_reach_starts_below_the_rating():
    tiers = [hardest_tier(rating) for rating in (2, 3, 7, 8, 11, 12, 15, 16, 19, 20)]
    assert tiers == [None, *(TIERS[index] for index in (0, 0, 1, 1, 2, 2, 3, 3, 4))]


def test_the_check_passes_when_the_die_and_the_final_difficulty_are_within_the_rating():
    stunt = attempt(-3, 4, rating=12)
    assert play(stunt, 4, 1).ending is Ending.STUNT_MISS
    assert play(stunt, 5, 1).ending is Ending.FAILED_MISS
    assert (stunt.check_chance, request(stunt).wanted) == (Fraction(4, 10), "4 or less")


def test_a_natural_10_always_fails_the_check():
    assert play(attempt(0, 1), 9, 1).ending is Ending.STUNT_MISS
    assert play(attempt(0, 1), 10, 1).ending is Ending.FAILED_MISS


@pytest.mark.parametrize(
    ("numbers", "dice", "ending", "damage"),
    [
        ((1, 2), (1, 14, 3), Ending.STUNT_HIT, 5),
        ((1, 2), (1, 13), Ending.STUNT_MISS, 0),
        ((1, 2), (10, 15, 3), Ending.FAILED_HIT, 3),
        ((1, 2), (10, 14), Ending.FAILED_MISS, 0),
        ((1, 5), (10,), Ending.ATTACK_LOST, 0),
    ],
)
def test_there_are_five_endings_and_only_a_pass_earns_the_bonuses(numbers, dice, ending, damage):
    outcome = play(attempt(*numbers), *dice)
    assert (outcome.ending, outcome.damage, outcome.hit) == (ending, damage, damage > 0)
    assert ending.guidance


@pytest.mark.parametrize(
    ("to_damage", "dice", "consequence", "line"),
    [
        (2, (10, 1), (False, 0, 0), "Misses"),
        (3, (10, 1), (False, 2, 0), "Misses; its next attack is at +2"),
        (4, (10, 1), (False, 4, 4), "Misses; its next attack is at +4, with +4 damage"),
        (5, (10,), (False, 4, 4), "The attack is lost; its next attack is at +4, with +4 damage"),
        (
            7,
            (10,),
            (True, 0, 6),
            "The attack is lost; its next attack hits automatically, with +6 damage",
        ),
    ],
)
def test_a_failed_check_brings_the_tiers_consequence(to_damage, dice, consequence, line):
    outcome = play(attempt(0, to_damage), *dice)
    assert (outcome.consequence, outcome.line) == (Consequence(*consequence), line)


def test_a_passed_check_owes_the_foe_nothing():
    assert not play(attempt(3, 10), 1, 1).consequence


def test_a_harder_tiers_consequence_is_the_worse_one():
    easy, medium, hard, extreme, impossible = (tier.consequence for tier in TIERS)
    assert easy < medium < hard == extreme < impossible


def test_a_stunt_fails_at_its_final_tier_or_by_house_rule_at_its_declared_one():
    assert play(attempt(-5, 5), 10, 1).consequence == Consequence(to_hit=2)
    declared = play(attempt(-5, 5, fail_as_declared=True), 10)
    assert (declared.ending, declared.consequence) == (Ending.ATTACK_LOST, Consequence(False, 4, 4))


def test_a_penalty_outlasts_a_failed_check_unless_a_house_rule_drops_it():
    assert play(attempt(-3, 2), 10, 17).hit is False
    assert play(attempt(1, -3), 10, 15, 8).damage == 5
    assert play(attempt(-3, 2, drop_penalty=True), 10, 15, 8).damage == 8
    assert play(attempt(1, -3, drop_penalty=True), 10, 15, 8).damage == 8


@pytest.mark.parametrize("check", [1, 10])
@pytest.mark.parametrize(("aac", "hit"), [(17, True), (18, False), (25, False)])
def test_under_a_penalty_to_hit_a_natural_20_hits_only_if_its_total_does(check, aac, hit):
    assert play(attempt(-3, 2, aac=aac, damage="3"), check, 20).hit is hit


def test_a_foe_out_of_reach_is_said_to_be_so_before_the_roll():
    assert request(attempt(-3, 2, aac=18), 1).wanted == "out of reach, even on a 20"


def test_without_a_penalty_to_hit_a_natural_20_still_hits():
    assert play(attempt(0, 2, aac=25, damage="3"), 1, 20).hit
    assert play(attempt(1, -2, aac=25, damage="3"), 1, 20).hit
    assert play(attempt(-3, 2, aac=25, damage="3", drop_penalty=True), 10, 20).hit


def test_to_damage_is_added_last_and_the_hit_still_deals_1():
    assert play(attempt(0, 2, damage="(1d4+1)x2"), 1, 15, 3).damage == 10
    assert play(attempt(0, 2, damage="1d4-3"), 1, 15, 2).damage == 1
    assert play(attempt(1, -10), 1, 15, 8).damage == 1


@pytest.mark.parametrize(
    ("dice", "ending", "line"),
    [
        ((1, 16, 2), Ending.STUNT_CALLED, "Hits AC 4 [15] or worse, for 6 damage"),
        ((1, 20, 2), Ending.STUNT_CALLED, "Hits AC 0 [19] or worse, for 6 damage"),
        (
            (10, 16, 6),
            Ending.FAILED_CALLED,
            "Hits AC 4 [15] or worse, for 6 damage; its next attack is at +2",
        ),
    ],
)
def test_against_an_unknown_armour_class_the_stunt_is_called_out(dice, ending, line):
    outcome = play(attempt(-1, 4, aac=None), *dice)
    assert (outcome.ending, outcome.line, outcome.hit) == (ending, line, None)


def test_a_called_stunt_keeps_the_best_armour_class_that_it_hits():
    assert play(attempt(1, 2, aac=None), 1, 14, 2).reach == 15
    assert play(attempt(1, 2, aac=15), 1, 14, 2).reach is None


def test_each_tier_says_what_a_failure_costs():
    assert [tier.cost for tier in TIERS] == [
        "nothing",
        "foe’s next attack is at +2",
        "foe’s next attack is at +4, with +4 damage",
        "attack lost, and foe’s next attack is at +4, with +4 damage",
        "attack lost, and foe’s next attack hits automatically, with +6 damage",
    ]
