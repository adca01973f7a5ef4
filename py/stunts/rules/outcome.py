"""What comes back from playing an attempt with dice."""

from dataclasses import dataclass
from typing import NamedTuple

from .endings import AnyEnding
from .table import Question
from .tiers import Consequence


class Answer(NamedTuple):
    """A die's face or an option's index, and whether a person gave it."""

    value: int
    typed: bool = True


class Face(NamedTuple):
    sides: int
    value: int
    typed: bool = False


@dataclass(frozen=True)
class Step:
    """One roll or decision: the dice, and a sum that a referee can check."""

    label: str
    faces: tuple[Face, ...] = ()
    text: str = ""

    def __str__(self) -> str:
        dice = ", ".join(f"d{face.sides}{' typed' * face.typed}" for face in self.faces)
        return f"{self.label} ({dice}): {self.text}" if dice else f"{self.label}: {self.text}"


class Die(NamedTuple):
    """A die that has to be thrown, what it is for, and what to hope for."""

    label: str
    sides: int
    wanted: str = ""


@dataclass(frozen=True)
class Waiting:
    """An attempt that needs one more answer. Resolve it again with `answers` and that one."""

    request: Die | Question
    steps: tuple[Step, ...]
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Outcome:
    """How an attempt ended, with a `line` to read aloud.

    `hit` and `effect` are None while they hang on a number that only the referee knows. If `reach`
    is set, `damage` counts only against an ascending AC of `reach` or less.
    """

    ending: AnyEnding
    line: str
    hit: bool | None
    effect: bool | None
    damage: int
    reach: int | None
    consequence: Consequence
    steps: tuple[Step, ...]
    answers: tuple[Answer, ...]
