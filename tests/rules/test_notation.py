from contextlib import suppress
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stunts.rules import Dice, HitDice, StuntsError, parse_dice, parse_hit_dice
from stunts.rules.errors import UnfinishedError

READINGS = {
    "1d8": ["d8", "1D8", " 1 d 8 ", "１ｄ８", "(1d8)"],
    "1d8−1": ["1d8−1", "1d8–1", "1d8 + -1", "1d8-1"],
    "1d8+1": ["1d8+2-1"],
    "2d6+1d4+3": ["2d6+1d4+3"],
    "1d6+3": ["3+1d6"],
    "−1d12+20": ["20-1d12", "20-d12"],
    "5": ["5"],
    "1d4×2": ["1d4x2", "1d4×2", "1d4*2"],
    "1d4×2+2": ["(1d4+1)x2"],
    "1d100": ["d%"],
    "1d12+3": ["9 (1d12 + 3) slashing", "9 (1d12 + 3) slashing damage."],
    "1d8+2d6+1": [
        "5 (1d8 + 1) piercing damage plus 7 (2d6) poison damage",
        "5 (1d8 + 1) + 7 (2d6)",
    ],
    "2d6+1": ["1 piercing damage plus 7 (2d6) poison damage"],
    "5d100": ["5d100"],
}
PIECES = [*"0126dd+-x*()% ./½２−٣", "10", "500", "1d6", "2d8", "plus", "to", "fire", "hd"]
ANY_TEXT = st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
ANY_SUM = st.lists(
    st.tuples(
        st.sampled_from(["+", "-", " − "]),
        st.sampled_from(["d2", "1d4", "2d6", "d%", "1d3x2", "1", "12"]),
    ).map("".join),
    min_size=1,
    max_size=6,
).map("".join)


@pytest.mark.parametrize(
    ("typed", "read"), [(typed, read) for read, ways in READINGS.items() for typed in ways]
)
def test_dice_are_read_as_players_type_and_paste_them(typed, read):
    assert str(parse_dice(typed)) == read


@pytest.mark.parametrize(
    ("typed", "lowest", "highest"),
    [("1d4x2", 2, 8), ("d%", 1, 100), ("1d8–1", 0, 7), ("1d6-1d4", -3, 5), ("5", 5, 5)],
)
def test_dice_know_their_lowest_and_highest_totals(typed, lowest, highest):
    assert (parse_dice(typed).lowest, parse_dice(typed).highest) == (lowest, highest)


def test_a_doubled_roll_is_not_twice_as_many_dice():
    assert parse_dice("1d4x2").totals() == {2: 1, 4: 1, 6: 1, 8: 1}


def test_the_mean_counts_a_total_below_the_minimum_as_the_minimum():
    assert parse_dice("1d4-2").mean(1) == Fraction(5, 4)


@pytest.mark.parametrize(
    ("typed", "hint"),
    {
        "1-6": "1d6", "2-8": "2d4", "2–7": "1d6+1", "3 to 18": "3d6", "1-6 damage": "1d6",
        "(1-6)": "1d6", "+2-8": "2d4", "1-6+1": "1d6", "(2-12)x2": "2d6", "1-10+1d4": "1d10",
    }.items(),
)  # fmt: skip
def test_a_range_is_refused_with_the_dice_that_give_it(typed, hint):
    with pytest.raises(StuntsError) as refusal:
        parse_dice(typed)
    assert str(refusal.value).endswith(f"is a range. Write it as dice, such as {hint}.")


@pytest.mark.parametrize("typed", ["", "-", "d", "1d", "1d8+", "1d4x", "(1d4+1", "(1d4+1)x"])
def test_half_typed_dice_are_refused_as_unfinished(typed):
    with pytest.raises(UnfinishedError, match=r"like 1d8\+1"):
        parse_dice(typed)


@pytest.mark.parametrize(
    "typed",
    ["d0", "0d6", "1d6x0", "1d6 or 1d8", "(1d6) or (1d8)", "1d6 2", "1d8 (1d10)", "1d8+1 (1d10+1)"],
)
def test_what_is_not_one_roll_is_refused_with_an_example(typed):
    with pytest.raises(StuntsError, match=r"like 1d8\+1") as refusal:
        parse_dice(typed)
    assert refusal.type is StuntsError


@pytest.mark.parametrize("typed", ["501", "5d100+1", "999999999d999999999", "1d6x100", "-501"])
def test_a_total_above_500_is_refused_naming_the_limit(typed):
    with pytest.raises(StuntsError, match="limit of 500"):
        parse_dice(typed)


@pytest.mark.parametrize("typed", ["9" * 5000, "+".join(["d2"] * 40)], ids=["typed", "printed"])
def test_dice_too_long_to_read_back_are_refused(typed):
    with pytest.raises(StuntsError, match="120 characters"):
        parse_dice(typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    {
        "3+1": (3, 1), "1-1": (1, -1), "1−1": (1, -1), "½": (0, 0), "1/2": (0, 0), "4**": (4, 0),
        " ３ + 1* ": (3, 1), "99": (99, 0),
    }.items(),
)  # fmt: skip
def test_hit_dice_are_read_as_books_print_them(typed, read):
    assert parse_hit_dice(typed) == HitDice(*read)


@pytest.mark.parametrize("typed", ["", "3+", "1 1", "1½", "-1", "many", "100"])
def test_other_hit_dice_are_refused(typed):
    with pytest.raises(StuntsError, match="Hit Dice"):
        parse_hit_dice(typed)


@settings(max_examples=400)
@given(ANY_TEXT | ANY_SUM)
def test_any_text_is_refused_or_gives_dice_that_read_back_as_they_print(text):
    try:
        dice = parse_dice(text)
    except StuntsError:
        return
    assert isinstance(dice, Dice)
    assert dice.highest <= 500
    assert parse_dice(str(dice)) == dice


@given(ANY_TEXT)
def test_any_text_is_refused_or_gives_hit_dice_that_read_back_as_they_print(text):
    hit_dice = HitDice(1)
    with suppress(StuntsError):
        hit_dice = parse_hit_dice(text)
    assert parse_hit_dice(str(hit_dice)) == hit_dice


def test_huge_multipliers_are_refused_even_when_they_cancel_out():
    with pytest.raises(StuntsError, match="multiplies by more than the limit of 1,000"):
        parse_dice("250d1x9999999999999999-250d1x9999999999999999")


@pytest.mark.parametrize(
    "typed", ["200d6-700", "3d4x3-2d6x2+1d1x7", "1d100-1d2x50", "2d1x900-1d1x900-700"]
)
def test_the_ways_to_each_total_are_those_that_icepool_counts(typed):
    dice = parse_dice(typed)
    counted = sum((number @ icepool.d(sides)) * times for number, sides, times in dice.terms)
    assert dice.totals() == dict((counted + dice.flat).items())
