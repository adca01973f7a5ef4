"""Exact odds, found by playing an attempt down every branch."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any, cast

from .attack import PlainAttack
from .dice import Dice
from .endings import Ending
from .errors import StuntsError
from .maneuver_attempt import ManeuverAttempt
from .stunt import StuntAttempt
from .table import Edge, Judgement, Question, Roll, Verdict
from .two_rolls import TwoRollAttempt

AnyAttack = PlainAttack | StuntAttempt | ManeuverAttempt | TwoRollAttempt

# Each d20 of a chain is a 20 one time in twenty: 1/20 + 1/400 + … more hits in all.
_MEAN_CHAIN_LENGTH = Fraction(1, 19)


@dataclass(frozen=True)
class Odds:
    """`damage` is the mean per attempt. `effect` is None while the target's save is unknown."""

    hit: Fraction
    effect: Fraction | None
    damage: Fraction
    endings: Mapping[Ending, Fraction]


def odds(attempt: AnyAttack) -> Odds:
    """The exact odds of an attempt on a target whose AC is known."""
    hit = effect = damage = Fraction(0)
    effect_known = True
    endings = defaultdict[Ending, Fraction](Fraction)
    for chance, verdict, branch in _branches(attempt):
        endings[verdict.ending] += chance
        if verdict.hit:
            hit += chance
        if verdict.effect:
            effect += chance
        effect_known &= verdict.effect is not None
        if branch.dealt:
            damage += chance * branch.mean_damage
    return Odds(hit, effect if effect_known else None, damage, dict(endings))


def damage_spread(attempt: PlainAttack | StuntAttempt) -> dict[int, Fraction]:
    """The chance of each amount of damage, a miss counting as 0."""
    spread = defaultdict[int, Fraction](Fraction)
    for chance, _, branch in _branches(attempt):
        dice, least = branch.dealt[0] if branch.dealt else (Dice(), 0)
        for total, ways in dice.totals(least).items():
            spread[total] += chance * Fraction(ways, dice.ways)
    return dict(sorted(spread.items()))


@lru_cache(maxsize=256)
def judgements(roll: Roll[Any]) -> tuple[tuple[Any, int], ...]:
    """Each result that a roll can have, with the number of ways the dice give it."""
    found = Counter[Hashable]()
    bonuses = roll.bonus.totals().items()
    for face in range(1, roll.sides + 1):
        # The better of two dice is this face in 2 × face − 1 ways; the worse mirrors it.
        rank = face if roll.edge == Edge.ADVANTAGE else roll.sides + 1 - face
        face_ways = 2 * rank - 1 if roll.edge.two_dice else 1
        for bonus, ways in bonuses:
            found[roll.judge(face, face + bonus)] += face_ways * ways
    return tuple(found.items())


class _Branch:
    """A table that follows `path`, then takes each first result and notes the forks not taken."""

    def __init__(self, path: tuple[int, ...]) -> None:
        self._path = path
        self._taken: tuple[int, ...] = ()
        self.forks: list[tuple[int, ...]] = []
        self.ways = self.out_of = 1
        self.dealt: list[tuple[Dice, int]] = []
        self._chained = 0

    def roll(self, roll: Roll[Judgement]) -> Judgement:
        results, depth = judgements(roll), len(self._taken)
        if depth < len(self._path):
            index = self._path[depth]
        else:
            index = 0
            self.forks += [(*self._taken, other) for other in range(1, len(results))]
        self._taken += (index,)
        result, ways = results[index]
        self.ways *= ways
        self.out_of *= roll.sides ** (2 if roll.edge.two_dice else 1) * roll.bonus.ways
        return cast("Judgement", result)

    def ask(self, question: Question) -> int:
        return 0

    def deal(self, damage: Dice, least: int, label: str = "") -> None:
        self.dealt.append((damage, least))

    def chain(self, damage: int) -> None:
        self._chained += damage

    @property
    def mean_damage(self) -> Fraction:
        chained = self._chained * _MEAN_CHAIN_LENGTH
        return sum((dice.mean(least) for dice, least in self.dealt), chained)


def _branches(attempt: AnyAttack) -> Iterator[tuple[Fraction, Verdict, _Branch]]:
    if attempt.refusal:
        raise StuntsError(attempt.refusal)
    if attempt.target.aac is None:
        raise StuntsError("The odds depend on the target’s AC, which is not known.")
    paths: list[tuple[int, ...]] = [()]
    while paths:
        branch = _Branch(paths.pop())
        verdict = attempt.play(branch)
        paths += branch.forks
        yield Fraction(branch.ways, branch.out_of), verdict, branch
