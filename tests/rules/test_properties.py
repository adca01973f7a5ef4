"""What holds for every attempt, whatever the dice."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from stunts.rules import (
    Helm,
    ManeuverAttempt,
    Outcome,
    PlainAttack,
    Question,
    Stunt,
    StuntAttempt,
    StuntsError,
    TwoRollAttempt,
    Waiting,
    resolve,
)
from stunts.rules.save import LoneSave
from tests.rules.scenes import ALL_MANEUVERS, random_scene, staged

SEEDS = st.integers(0, 2**32).map(Random)


@st.composite
def attempts(draw):
    attack, target, rules = staged(random_scene(draw(SEEDS)))
    secrets = dict.fromkeys(draw(st.lists(st.sampled_from(["aac", "save"]), max_size=2)))
    target = replace(target, helm=draw(st.sampled_from([Helm.NONE, *Helm])), **secrets)
    maneuver = draw(st.sampled_from(list(ALL_MANEUVERS.values())))
    stunt = Stunt(draw(st.integers(-11, 4)), draw(st.integers(-11, 11)))
    systems = [
        StuntAttempt(stunt, draw(st.integers(0, 40)), attack, target, rules),
        ManeuverAttempt(maneuver, attack, target, rules),
        TwoRollAttempt(maneuver, attack, target),
        PlainAttack(attack, target),
        LoneSave(attack.game, draw(st.integers(-5, 20)), draw(st.integers(-5, 7))),
    ]
    return draw(st.sampled_from(systems))


def finish(attempt, rng):
    """Play to the end, one answer at a time, with dice that often show their highest face."""
    result = resolve(attempt)
    while isinstance(result, Waiting):
        asked = result.request
        if isinstance(asked, Question):
            answer = rng.randrange(len(asked.options))
        else:
            answer = rng.choice([asked.sides, *(rng.randint(1, asked.sides) for _ in range(3))])
        earlier, result = result, resolve(attempt, [*result.answers, answer])
        assert result.steps[: len(earlier.steps)] == earlier.steps
    return result


POSSIBLE = attempts().filter(lambda attempt: not attempt.refusal)


@settings(max_examples=200)
@given(attempts(), st.lists(st.integers(0, 4) | st.integers(-1, 21), max_size=10))
def test_any_answers_give_an_outcome_or_a_wait_or_a_refusal(attempt, answers):
    try:
        result = resolve(attempt, answers)
    except StuntsError:
        return
    assert not attempt.refusal
    assert isinstance(result, Outcome) or len(result.answers) == len(answers)


@given(POSSIBLE, SEEDS)
def test_replaying_the_answers_gives_the_same_result(attempt, rng):
    for result in (finish(attempt, rng), resolve(attempt, rng=rng)):
        assert resolve(attempt, result.answers) == result


@settings(max_examples=200)
@given(POSSIBLE, SEEDS)
def test_a_hit_never_heals_and_a_miss_never_harms(attempt, rng):
    outcome = finish(attempt, rng)
    assert outcome.damage >= 0
    if outcome.hit is False:
        assert (outcome.damage, outcome.effect) == (0, False)
    elif attempt.attack.game.old_school and not isinstance(attempt, ManeuverAttempt):
        assert outcome.damage >= 1
