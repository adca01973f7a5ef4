import pytest

from stunts.rules import Ending, Game
from stunts.rules.save import SAVE_MODIFIERS, LoneSave
from tests.rules.tabletop import play, request


@pytest.mark.parametrize("game", [Game.SW, Game.CLASSIC])
@pytest.mark.parametrize(("modifier", "saves_on"), [(0, 14), (7, 7), (-5, 19)])
def test_an_old_school_save_succeeds_when_it_meets_the_number(game, modifier, saves_on):
    assert play(LoneSave(game, 14, modifier), saves_on).ending is Ending.SAVED
    assert play(LoneSave(game, 14, modifier), saves_on - 1).ending is Ending.SAVE_FAILED


@pytest.mark.parametrize(
    ("save", "modifier", "wanted"),
    [
        (6, 5, "it cannot fail"),
        (7, 5, "it saves on 2 or better"),
        (15, -5, "it saves on 20 or better"),
        (16, -5, "it cannot save"),
    ],
)
def test_a_save_can_be_sure_or_hopeless(save, modifier, wanted):
    assert request(LoneSave(Game.SW, save, modifier)).wanted == wanted


@pytest.mark.parametrize(
    ("modifier", "dice", "dc"), [(0, (9,), 12), (5, (9, 15), 18), (-5, (9, 15), 12)]
)
def test_a_lone_5e_save_names_the_highest_dc_that_it_meets(modifier, dice, dc):
    outcome = play(LoneSave(Game.FIFTH, 3, modifier), *dice)
    assert outcome.line == f"It saves against DC {dc} or less"


def test_the_modifiers_on_offer_are_those_that_a_maneuver_and_size_can_give():
    assert SAVE_MODIFIERS == [-5, -3, 2, 5, 7]
