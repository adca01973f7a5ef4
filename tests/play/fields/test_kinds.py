import pytest

from stunts.play.fields.common import AC, DESCENDING_AC, NAME
from stunts.play.fields.kinds import Extra, Flag
from stunts.play.sheets.items import WEAPON
from stunts.play.sheets.sheet import SHEET
from stunts.rules import HitDice, StuntsError
from stunts.rules.errors import UnfinishedError

TO_HIT, DAMAGE = WEAPON.kinds["to_hit"], WEAPON.kinds["damage"]


@pytest.mark.parametrize(
    ("text", "number"), [("+2", 2), ("−2", -2), ("–2", -2), (" 2 ", 2), ("２", 2), ("- 2", -2)]
)
def test_a_number_is_read_however_it_is_typed(text, number):
    assert TO_HIT.parse(text) == number


@pytest.mark.parametrize("text", ["", " ", "-", "+", "−"])
@pytest.mark.parametrize("kind", [TO_HIT, AC, DESCENDING_AC])
def test_a_half_typed_number_is_unfinished(kind, text):
    with pytest.raises(UnfinishedError):
        kind.parse(text)


@pytest.mark.parametrize("data", ["two", "1 2", "2.5", "1e1", "9" * 5000, 2.5, True, [2], 31])
def test_anything_else_is_no_number(data):
    with pytest.raises(StuntsError) as refusal:
        TO_HIT.load(data)
    assert not isinstance(refusal.value, UnfinishedError)


def test_a_number_out_of_range_is_told_the_range():
    with pytest.raises(StuntsError, match="To hit goes from −30 to \\+30, not 31"):
        TO_HIT.parse("31")


def test_stepping_stops_at_the_ends_and_follows_the_notation():
    assert (TO_HIT.step(30, 1), AC.step(15, 1), DESCENDING_AC.step(15, 1)) == (
        30, 16, 14,
    )  # fmt: skip


@pytest.mark.parametrize("kind", [AC, DESCENDING_AC])
@pytest.mark.parametrize(
    ("text", "aac"), [("6 [13]", 13), ("[13]", 13), ("AC 6[13]", 13), ("−2 [21]", 21)]
)
def test_a_bracketed_armour_class_means_the_same_at_any_table(kind, text, aac):
    assert kind.parse(text) == aac


def test_a_bare_armour_class_is_in_the_tables_notation():
    assert [DESCENDING_AC.parse(text) for text in ("6", "-2")] == [13, 21]
    assert AC.parse("6") == 6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("15", r"If 15 is ascending, write \[15\] or 4"),
        ("15 [4]", r"If 15 is ascending, write \[15\] or 4"),
        ("5 [15]", r"AC 5 is \[14\], not \[15\]"),
        ("6 [1", "Write both"),
        ("[41]", "AC goes from"),
    ],
)
def test_a_doubtful_armour_class_is_refused(text, message):
    with pytest.raises(StuntsError, match=message):
        DESCENDING_AC.parse(text)


@pytest.mark.parametrize("kind", [AC, DESCENDING_AC])
def test_every_armour_class_reads_back_as_shown(kind):
    assert [kind.parse(kind.show(aac)) for aac in range(41)] == list(range(41))


@pytest.mark.parametrize(
    ("data", "dice"),
    [("3+1", (3, 1)), ("1-1", (1, -1)), ("½", (0, 0)), ("4**", (4, 0)), (0.5, (0, 0)), (3, (3, 0))],
)
def test_hit_dice_are_read_from_text_or_a_number(data, dice):
    assert SHEET.kinds["hit_dice"].load(data) == HitDice(*dice)


@pytest.mark.parametrize(
    ("data", "saved"),
    [(" 1 D 8 ", "1d8"), ("1d8–1", "1d8−1"), ("9 (1d12 + 3) slashing", "1d12+3"), (5, "5")],
)
def test_damage_is_saved_in_one_spelling(data, saved):
    assert DAMAGE.dump(DAMAGE.load(data)) == saved


def test_dice_that_could_not_be_read_back_are_refused_when_typed():
    with pytest.raises(StuntsError, match="120 characters"):
        DAMAGE.parse("+".join(["d4"] * 35))


def test_an_extra_may_be_empty_but_not_huge():
    extra = Extra("Extra", 20)
    assert [extra.show(extra.parse(text)) for text in ("", "d4", "-2")] == ["", "+1d4", "−2"]
    with pytest.raises(StuntsError, match="at most 20"):
        extra.parse("-21")


@pytest.mark.parametrize(
    "name", ["<img onerror=x>", "{{7*7}}", "[[x]]", "a|b", "@everyone", "👩‍🚀", "\u200fשלום"]
)
def test_a_name_stays_that_text(name):
    assert NAME.parse(name) == name


def test_text_loses_only_what_cannot_be_shown():
    assert NAME.parse(" Old\r\n Wick\0\ud83d ") == "Old Wick"
    assert SHEET.kinds["notes"].parse("a\r\n\r\n b\r\n") == "a\n\n b"


def test_a_long_name_is_refused_and_not_cut():
    with pytest.raises(StuntsError, match="Name takes at most 60 characters"):
        NAME.parse("x" * 61)


def test_a_flag_is_a_plain_yes_or_no():
    assert [Flag("").load(data) for data in (True, "Yes", 0, "OFF")] == [True, True, False, False]
    with pytest.raises(StuntsError, match="neither true"):
        Flag("").load("maybe")


@pytest.mark.parametrize(
    ("field", "data", "value"),
    [
        ("class_", "magic user", "magic-user"),
        ("class_", "MAGIC_USER", "magic-user"),
        ("skills", ["Acrobatics", "Danger sense", "dangersense"], ("danger sense", "acrobatics")),
        ("size", "LARGE", "large"),
        ("game", "S&W", "sw"),
    ],
)
def test_a_choice_is_known_in_any_case_or_spacing(field, data, value):
    assert SHEET.kinds[field].load(data) == value


@pytest.mark.parametrize(
    ("field", "data", "message"),
    [
        ("class_", "figther", "Unknown class “figther”. Did you mean “fighter”?"),
        ("class_", "MU", "Unknown class “MU”. Did you mean “magic-user”?"),
        ("skills", ["acrobat"], "[1]: Unknown skill “acrobat”. Did you mean “acrobatics”?"),
        ("size", "larg", "Unknown size “larg”. Did you mean “large”?"),
        ("helm", "xyz", "Unknown helm “xyz”. Choose from: none, open, great."),
    ],
)
def test_an_unknown_choice_is_named_with_the_nearest(field, data, message):
    with pytest.raises(StuntsError) as refusal:
        SHEET.kinds[field].load(data)
    assert str(refusal.value) == message
