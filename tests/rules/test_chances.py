from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from stunts.rules import (
    MANEUVERS,
    Ending,
    Helm,
    ManeuverAttempt,
    Outcome,
    PlainAttack,
    Stunt,
    StuntAttempt,
    StuntsError,
    Target,
    TwoRollAttempt,
    odds,
    resolve,
)
from stunts.rules.chances import damage_spread
from tests.rules import oracle
from tests.rules.scenes import ALL_MANEUVERS, random_scene, staged
from tests.rules.tabletop import weapon


def scenes(count, games=("classic", "sw", "5e")):
    rng = Random(1)
    return [random_scene(rng, games) for _ in range(count)]


def figures(attempt):
    found = odds(attempt)
    assert sum(found.endings.values()) == 1
    return found.hit, found.effect, found.damage


def random_stunt(rng, scene):
    rating = rng.randint(3, 30)
    numbers = rng.choice(oracle.legal_stunts(rating))
    return StuntAttempt(Stunt(*numbers), rating, *staged(scene))


def test_a_plain_attacks_odds_match_an_independent_calculation():
    for scene in scenes(150):
        assert figures(PlainAttack(*staged(scene)[:2])) == oracle.plain(scene), scene


def test_a_stunts_odds_match_an_independent_calculation():
    rng = Random(2)
    for scene in scenes(300):
        attempt = random_stunt(rng, scene)
        assert figures(attempt) == oracle.stunt(scene, attempt.rating, *attempt.stunt), attempt


@pytest.mark.parametrize("name", ALL_MANEUVERS)
@pytest.mark.parametrize(
    ("games", "expected"),
    [(("classic", "sw"), oracle.old_school_maneuver), (("5e",), oracle.fifth_maneuver)],
    ids=["old-school", "5e"],
)
def test_a_maneuvers_odds_match_an_independent_calculation(name, games, expected):
    rng = Random(name)
    for scene in (random_scene(rng, games) for _ in range(60)):
        attempt = ManeuverAttempt(ALL_MANEUVERS[name], *staged(scene))
        assert figures(attempt) == expected(scene, name), scene


def test_the_odds_of_two_rolls_match_an_independent_calculation():
    for scene in scenes(100):
        attempt = TwoRollAttempt(MANEUVERS["face"], *staged(scene)[:2])
        assert figures(attempt) == oracle.two_rolls(scene), scene
        endings, hits = odds(attempt).endings, oracle.hits_in_two_rolls(scene)
        assert endings.get(Ending.PULLED, 0) == hits.probability(1), scene


def test_the_spread_of_damage_sums_to_one_and_has_the_expected_mean():
    rng = Random(3)
    for scene in scenes(100):
        for attempt in (PlainAttack(*staged(scene)[:2]), random_stunt(rng, scene)):
            spread = damage_spread(attempt)
            assert (sum(spread.values()), min(spread) >= 0) == (1, True)
            assert sum(total * chance for total, chance in spread.items()) == odds(attempt).damage


def every_fall(attempt, answers=(), chance=Fraction(1)):
    result = resolve(attempt, answers)
    if isinstance(result, Outcome):
        yield result, chance
        return
    sides = result.request.sides
    for face in range(1, sides + 1):
        yield from every_fall(attempt, (*answers, face), chance / sides)


def test_throwing_every_fall_of_the_dice_gives_the_odds():
    rng = Random(4)
    for scene in scenes(25):
        simple = replace(scene, damage="3", extra_damage="0", edge="none")
        attempt, endings, mean = random_stunt(rng, simple), Counter(), 0
        for outcome, chance in every_fall(attempt):
            endings[outcome.ending] += chance
            mean += chance * outcome.damage
        assert (endings, mean) == (odds(attempt).endings, odds(attempt).damage), attempt


def test_with_an_unknown_save_only_the_effect_has_no_odds():
    found = odds(ManeuverAttempt(MANEUVERS["trip"], weapon(), Target(aac=12)))
    assert (found.hit, found.effect) == (Fraction(7, 20), None)


def test_there_are_no_odds_against_an_unknown_armour_class_or_for_the_impossible():
    with pytest.raises(StuntsError, match="not known"):
        odds(PlainAttack(weapon()))
    with pytest.raises(StuntsError, match="helm"):
        odds(ManeuverAttempt(MANEUVERS["head"], weapon(), Target(aac=12, helm=Helm.OPEN)))
