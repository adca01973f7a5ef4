from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

import pytest

from stunts.rules import (
    MANEUVERS,
    DeedAttempt,
    DefendersChoiceAttempt,
    Edge,
    Ending,
    FixedSaveAttempt,
    Helm,
    Maneuver,
    ManeuverAttempt,
    OpposedAttempt,
    Outcome,
    Question,
    SizeGap,
    StuntsError,
    Target,
    TwoRollAttempt,
    odds,
    resolve,
)
from stunts.rules.chances import damage_spread
from stunts.rules.table import OpenRoll, Verdict
from tests.rules import oracle
from tests.rules.scenes import ALL_MANEUVERS, random_scene, staged
from tests.rules.tabletop import fifth, play, request, weapon

TRIP, HEAD = MANEUVERS["trip"], MANEUVERS["head"]
HOUSE = (OpposedAttempt, FixedSaveAttempt, DeedAttempt, DefendersChoiceAttempt)


def opposed(rng, scene, name, sides):
    numbers = rng.randint(-3, 12), rng.randint(-3, 12)
    return OpposedAttempt(*sides, *numbers), oracle.opposed(scene, name, *numbers)


def fixed_save(rng, scene, name, sides):
    numbers = rng.randint(1, 30), rng.randint(-10, 10)
    return FixedSaveAttempt(*sides, *numbers), oracle.fixed_save(scene, name, *numbers)


def deed(rng, scene, name, sides):
    die = rng.randint(3, 12)
    return DeedAttempt(*sides, die), oracle.deed(scene, die)


def defenders_choice(rng, scene, name, sides):
    return DefendersChoiceAttempt(*sides), oracle.defenders_choice(scene)


def any_modifiers(rng, scene, name, sides):
    to_hit, to_save, size = rng.randint(-10, 10), rng.randint(-10, 10), rng.random() < 0.5
    attempt = ManeuverAttempt(Maneuver("Own", "pinned", to_hit, size, to_save), *staged(scene))
    count = oracle.fifth_maneuver if scene.fifth else oracle.old_school_maneuver
    return attempt, count(scene, (to_hit, to_save, size))


procedures = pytest.mark.parametrize(
    "procedure", [opposed, fixed_save, deed, defenders_choice, any_modifiers]
)


def cases(procedure, count, **changes):
    rng = Random(procedure.__name__)
    for _ in range(count):
        scene, name = replace(random_scene(rng), **changes), rng.choice(list(ALL_MANEUVERS))
        yield procedure(rng, scene, name, (ALL_MANEUVERS[name], *staged(scene)[:2]))


@procedures
def test_the_odds_match_an_independent_calculation(procedure):
    for attempt, expected in cases(procedure, 150):
        found = odds(attempt)
        assert (found.hit, found.effect, found.damage) == expected, attempt
        assert sum(found.endings.values()) == 1


def every_fall(attempt, answers=(), chance=Fraction(1)):
    result = resolve(attempt, answers)
    if isinstance(result, Outcome):
        yield result, chance
    elif isinstance(result.request, Question):
        yield from every_fall(attempt, (*answers, 0), chance)
    else:
        for face in range(1, result.request.sides + 1):
            yield from every_fall(attempt, (*answers, face), chance / result.request.sides)


@pytest.mark.parametrize("procedure", [opposed, fixed_save, deed, defenders_choice])
def test_throwing_every_fall_of_the_dice_gives_the_odds_and_the_spread(procedure):
    plain = {"damage": "1d4-3", "extra_damage": "0", "extra_to_hit": "0", "edge": "none"}
    for attempt, (_, effect, _) in cases(procedure, 6, **plain, save_edge="none", size="similar"):
        endings, spread, effects = Counter(), Counter(), 0
        for outcome, chance in every_fall(attempt):
            endings[outcome.ending] += chance
            spread[outcome.damage] += chance
            effects += chance * outcome.effect
        assert (endings, spread, effects) == (odds(attempt).endings, damage_spread(attempt), effect)


@pytest.mark.parametrize(
    ("attempt", "dice", "line", "effect"),
    [
        (OpposedAttempt(TRIP, weapon(), contest=3, resist=1), (10, 12), "It is not beaten", False),
        (OpposedAttempt(TRIP, weapon(bonus=3), resist=1), (10, 11), "It is beaten: prone", True),
        (OpposedAttempt(TRIP, weapon(bonus=9), resist=-12), (1, 20), "It is beaten: prone", True),
        (OpposedAttempt(TRIP, weapon(bonus=3)), (14,), "17 to beat, or prone; a tie holds", None),
        (
            OpposedAttempt(TRIP, fifth(edge=Edge.ADVANTAGE), Target(size=SizeGap.LARGER)),
            (2, 17),
            "17 to beat, or prone; it rolls with advantage, and a tie holds",
            None,
        ),
        (FixedSaveAttempt(TRIP, fifth(bonus=5)), (), "Save against DC 13, or prone", None),
        (FixedSaveAttempt(TRIP, fifth(), Target(save=2), dc=13), (11,), "It saves", False),
        (FixedSaveAttempt(TRIP, fifth(), Target(unconscious=True)), (), "No save: prone", True),
        (FixedSaveAttempt(HEAD, weapon()), (), "Save, or unconscious", None),
        (
            FixedSaveAttempt(TRIP, weapon(), Target(size=SizeGap.SMALLER), to_save=2),
            (),
            "Save at −3, or prone",
            None,
        ),
        (DeedAttempt(TRIP, weapon(), Target(aac=12)), (3, 9, 4), "Hits, for 7 damage; prone", True),
        (DeedAttempt(TRIP, weapon(), Target(aac=12)), (2, 10, 4), "Hits, for 6 damage", False),
        (DeedAttempt(TRIP, weapon(), Target(aac=2), 12), (12, 1), "Misses", False),
        (DeedAttempt(TRIP, fifth(), Target(aac=30)), (1, 20, 4), "Hits, for 5 damage", False),
        (DeedAttempt(TRIP, fifth()), (3, 12, 4), "Hits AC 15, for 7 damage; prone", None),
        (DefendersChoiceAttempt(TRIP, weapon(), Target(aac=12)), (12, 1), "Hits; prone", True),
        (
            DefendersChoiceAttempt(TRIP, weapon(), Target(aac=12)),
            (12, 0, 4),
            "Hits, for 4 damage",
            False,
        ),
        (DefendersChoiceAttempt(TRIP, fifth()), (20,), "Natural 20: prone", True),
        (
            DefendersChoiceAttempt(TRIP, fifth(critical=19)),
            (19, 4),
            "Hits AC 19, for 4 damage, or prone instead, as it chooses",
            None,
        ),
    ],
)
def test_each_procedure_ends_in_a_line_to_read_aloud(attempt, dice, line, effect):
    outcome = play(attempt, *dice)
    assert (outcome.line, outcome.effect) == (line, effect)


@pytest.mark.parametrize("system", HOUSE)
def test_what_is_impossible_with_a_save_is_impossible_under_any_procedure(system):
    assert "helm" in system(HEAD, weapon(), Target(helm=Helm.OPEN)).refusal
    assert "ten times" in system(TRIP, weapon(), Target(size=SizeGap.TENFOLD)).refusal


def test_surprise_lifts_a_penalty_and_leaves_a_bonus():
    eager = ManeuverAttempt(replace(HEAD, to_hit=3), weapon(), Target(unaware=True))
    assert str(eager.attack_roll) == "d20+3"


def test_a_number_out_of_range_is_refused():
    with pytest.raises(StuntsError, match="Deed die goes from d3 to d12, not 20"):
        DeedAttempt(TRIP, weapon(), deed=20)


def test_the_defender_is_asked_even_when_the_app_rolls():
    attempt = DefendersChoiceAttempt(TRIP, weapon(), Target(aac=2))
    assert request(attempt, 12).options == ("It takes the damage", "It suffers the effect")


def test_odds_say_what_choice_they_assume():
    sides = TRIP, weapon(), Target(aac=12, save=15)
    assert odds(ManeuverAttempt(*sides)).assumes == ()
    assert odds(TwoRollAttempt(*sides)).assumes == ("you miss outright when only one roll hits",)
    assert "takes the damage" in odds(DefendersChoiceAttempt(*sides)).assumes[0]


@dataclass(frozen=True)
class Scripted:
    script: object
    target = Target(aac=10)
    refusal = None

    def play(self, table):
        self.script(table)
        return Verdict(Ending.HIT, "Hits")


def test_the_spread_counts_all_the_damage_of_an_attempt():
    def twice(table):
        table.deal(weapon("1d2").damage, 1)
        table.deal(weapon("1d2-2").damage, 1)
        table.deal(weapon("1d2").damage, 1)

    assert damage_spread(Scripted(twice)) == {3: 1 / 4, 4: 1 / 2, 5: 1 / 4}
    chained = damage_spread(ManeuverAttempt(TRIP, weapon("3"), Target(aac=40, save=2)))
    assert (sum(chained.values()), chained[6]) == (1, Fraction(19, 20**4))


def roll_for_ever(table):
    while table.roll(OpenRoll(label="Again", sides=2)) == 1:
        pass


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (lambda table: [table.roll(OpenRoll(label="Die")) for _ in range(9)], "too many"),
        (roll_for_ever, "too many"),
        (lambda table: table.ask(Question("Pick", "Left?", ("Yes", "No"))), "depend on an answer"),
    ],
)
def test_odds_that_cannot_be_counted_are_refused(script, cause):
    with pytest.raises(StuntsError, match=cause):
        odds(Scripted(script))
