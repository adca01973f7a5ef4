"""What a way of settling a maneuver has to say about itself.

Forms, links, odds, the log and the rules pages are all drawn from this.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Self

from .attack import UNKNOWN_FOE, Attack, Target
from .dice import Dice
from .endings import AnyEnding
from .errors import StuntsError
from .games import Game
from .house import HouseRules
from .maneuvers import SIZE_ON_SAVE, Maneuver
from .table import Edge, Table, Verdict
from .text import plain, signed

OLD_SCHOOL, FIFTH = (Game.CLASSIC, Game.SW), (Game.FIFTH,)


class Prowess(NamedTuple):
    """What a sheet says, to suggest numbers from. `strength` and `dexterity` are 5e modifiers."""

    game: Game
    attack_bonus: int = 0
    strength: int = 0
    dexterity: int = 0
    proficiency: int = 0


class Whose(Enum):
    PRINTED = auto()  # every maneuver has its own, as the article's table gives them
    MANEUVER = auto()
    ATTACKER = auto()
    FOE = auto()


class Need(NamedTuple):
    """A number that a system needs. Its `key` is the attempt's field, and the link's key.

    One that can be negative is a modifier. `suggest` gets the foe's prowess if the number is the
    foe's, and otherwise the attacker's.
    """

    key: str
    label: str
    lowest: int
    highest: int
    whose: Whose = Whose.MANEUVER
    games: tuple[Game, ...] = tuple(Game)
    is_die: bool = False
    suggest: Callable[[Prowess], int] | None = None
    hint: str = ""

    def show(self, number: int) -> str:
        return f"d{number}" if self.is_die else signed(number) if self.lowest < 0 else str(number)


class Figure(NamedTuple):
    """One of the odds to show: "hit", "effect", "damage" or an ending's chance."""

    label: str
    of: str | AnyEnding
    marked: bool = True  # as a data-figure on the page


class Term(NamedTuple):
    label: str
    text: str


class Example(NamedTuple):
    """For the rules page: a story, a maneuver link's keys, and the dice that fall."""

    story: str
    keys: str
    dice: tuple[int, ...]


@dataclass(frozen=True)
class System:
    """A maneuver, attempted under the system that the subclass is."""

    maneuver: Maneuver
    attack: Attack
    target: Target = UNKNOWN_FOE

    key: ClassVar[str]
    title: ClassVar[str]
    short: ClassVar[str] = ""  # the title in a word or two, for a narrow column
    house_rule: ClassVar[bool] = True  # not from the articles, and so with a page made from these:
    rule: ClassVar[tuple[str, ...]] = ()
    example: ClassVar[Example | None] = None
    needs: ClassVar[tuple[Need, ...]] = ()
    # What it reads, beyond what makes a maneuver impossible.
    reads: ClassVar[tuple[str, ...]] = ("aac", "edge")
    secret: ClassVar[str] = "its save"  # without which the effect has no odds
    figures: ClassVar[tuple[Figure, ...]] = (Figure("Effect", "effect"),)

    def __post_init__(self) -> None:
        for need in self.needs:
            number = None if need.whose is Whose.PRINTED else getattr(self, need.key)
            if number is not None and not need.lowest <= number <= need.highest:
                span = f"{need.show(need.lowest)} to {need.show(need.highest)}"
                raise StuntsError(f"{need.label} goes from {span}, not {plain(number)}.")

    @classmethod
    def of(
        cls,
        maneuver: Maneuver,
        attack: Attack,
        target: Target,
        rules: HouseRules,
        numbers: Mapping[str, int],
    ) -> Self:
        return cls(maneuver, attack, target, **numbers)

    @classmethod
    def attacks(cls) -> bool:
        return "aac" in cls.reads

    @classmethod
    def page(cls) -> str:
        return f"house-{cls.key}.html"

    @property
    def refusal(self) -> str | None:
        return self.maneuver.obstacle(self.target, self.attack.game)

    @property
    def terms(self) -> tuple[Term, Term]:
        """What to roll, and then what follows."""
        raise NotImplementedError

    @property
    def brief(self) -> str:
        """For a maneuver's card."""
        return self.terms[0].text

    @property
    def note(self) -> str:
        """Whatever else is worth knowing before the roll."""
        return ""

    def play(self, table: Table) -> Verdict:
        raise NotImplementedError

    def resistance(self, bonus: int, modifier: int = 0) -> tuple[Dice, Edge]:
        """The foe's roll, with the maneuver's modifier and size as each game counts them."""
        size = SIZE_ON_SAVE.get(self.target.size, 0) if self.maneuver.size_counts else 0
        if self.attack.game.old_school:
            return Dice(flat=bonus + modifier + size), Edge.NONE
        return Dice(flat=bonus), self.target.save_edge.plus(modifier).plus(size)

    def resistance_words(self, modifier: int = 0) -> str:
        """For a foe whose own number is not known: " at +5", " with advantage", or nothing."""
        bonus, edge = self.resistance(0, modifier)
        return f" at {signed(bonus.flat)}" if bonus else f" with {edge}" if edge.two_dice else ""
