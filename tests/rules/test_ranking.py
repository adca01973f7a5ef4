from random import Random

import pytest

from stunts.rules import Stunt, StuntAttempt, StuntsError, Target, odds, rank_stunts
from tests.rules import oracle
from tests.rules.scenes import random_scene, staged
from tests.rules.tabletop import weapon


@pytest.mark.parametrize("rating", range(3, 31))
def test_stunts_rank_by_expected_damage_and_ties_go_to_the_lower_difficulty(rating):
    attack, target, rules = staged(random_scene(Random(rating)))
    expected = {
        numbers: odds(StuntAttempt(Stunt(*numbers), rating, attack, target, rules)).damage
        for numbers in oracle.legal_stunts(rating)
    }
    ranked = rank_stunts(rating, attack, target, rules)
    assert {prospect.stunt: prospect.damage for prospect in ranked} == expected
    order = [(-expected[each.stunt], oracle.final_difficulty(*each.stunt)) for each in ranked]
    assert order == sorted(order)


def test_below_a_rating_of_3_no_stunt_is_in_reach():
    assert rank_stunts(2, weapon(), Target(aac=12)) == []


def test_there_is_no_best_stunt_against_an_unknown_armour_class():
    with pytest.raises(StuntsError, match="not known"):
        rank_stunts(12, weapon(), Target())
