"""Exact odds, found by playing an attempt down every branch."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, cast

from .attack import PlainAttack
from .dice import Dice
from .endings import AnyEnding
from .errors import StuntsError
from .stunt import StuntAttempt
from .system import System
from .table import Assumption, Edge, Judgement, Question, Roll

AnyAttack = PlainAttack | StuntAttempt | System

_MOST_BRANCHES = 5000
_MOST_ROLLS = 50  # on one branch
_TOO_MANY = f"This can go more than {_MOST_BRANCHES:,} ways, which is too many to count its odds."
# Each d20 of a chain is a 20 one time in twenty: 1/20 + 1/400 + … more hits in all.
_MEAN_CHAIN_LENGTH = Fraction(1, 19)
_LONGEST_CHAIN_SPREAD = 8


@dataclass(frozen=True)
class Odds:
    """`damage` is the mean per attempt. `effect` is None while the foe's number is unknown.

    `assumes` says how the attempt's choices, if it has any, were taken to go.
    """

    hit: Fraction
    effect: Fraction | None
    damage: Fraction
    endings: Mapping[AnyEnding, Fraction]
    assumes: tuple[str, ...] = field(default=(), compare=False)

    def chance_of(self, ending: AnyEnding) -> Fraction:
        return self.endings.get(ending, Fraction(0))


class _End(NamedTuple):
    """All that the odds need to know of how a branch ended."""

    ending: AnyEnding
    hit: bool | None
    effect: bool | None
    dealt: tuple[tuple[Dice, int], ...]
    chained: int
    assumed: tuple[str, ...]


def _lacks_armour_class(attempt: AnyAttack) -> bool:
    attacks = attempt.attacks() if isinstance(attempt, System) else True
    return attacks and attempt.target.aac is None


def odds(attempt: AnyAttack) -> Odds:
    """The exact odds of an attempt. One with an attack roll needs the target's AC."""
    hit = effect = damage = Fraction(0)
    ends = list(_ends(attempt))
    endings = defaultdict[AnyEnding, Fraction](Fraction)
    for end, chance in ends:
        endings[end.ending] += chance
        if end.hit:
            hit += chance
        if end.effect:
            effect += chance
        if end.dealt or end.chained:
            chained = end.chained * _MEAN_CHAIN_LENGTH
            damage += chance * sum((dice.mean(least) for dice, least in end.dealt), chained)
    known = all(end.effect is not None for end, _ in ends)
    assumes = dict.fromkeys(words for end, _ in ends for words in end.assumed)
    return Odds(hit, effect if known else None, damage, dict(endings), tuple(assumes))


def damage_spread(attempt: AnyAttack) -> dict[int, Fraction]:
    """The chance of each amount of damage in all, a miss counting as 0.

    A critical chain has no end, so one of more than eight further 20s counts as eight.
    """
    spread = Counter[int]()
    for end, chance in _ends(attempt):
        totals, out_of = Counter({0: 1}), 1
        parts = [dice.totals(least) for dice, least in end.dealt]
        for part in (*parts, _chain_totals(end.chained)) if end.chained else parts:
            sums = Counter[int]()
            for total, ways in totals.items():
                sums.update({total + more: ways * its_ways for more, its_ways in part.items()})
            totals, out_of = sums, out_of * sum(part.values())
        spread.update({total: chance * ways / out_of for total, ways in totals.items()})
    return {total: Fraction(chance) for total, chance in sorted(spread.items())}


def _chain_totals(damage: int) -> Mapping[int, int]:
    longest = _LONGEST_CHAIN_SPREAD
    shorter = {links * damage: 19 * 20 ** (longest - links - 1) for links in range(longest)}
    return shorter | {longest * damage: 1}


@lru_cache(maxsize=1024)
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
        self.dealt: tuple[tuple[Dice, int], ...] = ()
        self.chained = 0
        self.assumed: tuple[str, ...] = ()

    def roll(self, roll: Roll[Judgement]) -> Judgement:
        results, depth = judgements(roll), len(self._taken)
        if depth < len(self._path):
            index = self._path[depth]
        else:
            index = 0
            self.forks += [(*self._taken, other) for other in range(1, len(results))]
        self._taken += (index,)
        if depth == _MOST_ROLLS:
            raise StuntsError(_TOO_MANY)
        result, ways = results[index]
        self.ways *= ways
        self.out_of *= roll.sides ** (2 if roll.edge.two_dice else 1) * roll.bonus.ways
        return cast("Judgement", result)

    def ask(self, question: Question, assumption: Assumption | None = None) -> int:
        if assumption is None:
            raise StuntsError(f"The odds depend on an answer: {question.text}")
        self.assumed += (assumption.words,)
        return assumption.option

    def deal(self, damage: Dice, least: int, label: str = "") -> None:
        self.dealt += ((damage, least),)

    def chain(self, damage: int) -> None:
        self.chained += damage


def _ends(attempt: AnyAttack) -> Iterator[tuple[_End, Fraction]]:
    """Like branches are added up in whole numbers first, as fractions are slow."""
    if attempt.refusal:
        raise StuntsError(attempt.refusal)
    if _lacks_armour_class(attempt):
        raise StuntsError("The odds depend on the target’s AC, which is not known.")
    found = Counter[tuple[_End, int]]()
    paths: list[tuple[int, ...]] = [()]
    for _ in range(_MOST_BRANCHES):
        branch = _Branch(paths.pop())
        verdict = attempt.play(branch)
        paths += branch.forks
        end = _End(
            verdict.ending,
            verdict.hit,
            verdict.effect,
            branch.dealt,
            branch.chained,
            branch.assumed,
        )
        found[end, branch.out_of] += branch.ways
        if not paths:
            return ((end, Fraction(ways, out_of)) for (end, out_of), ways in found.items())
    raise StuntsError(_TOO_MANY)
