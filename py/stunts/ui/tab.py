"""What belongs to one browser tab: the view, the tools' forms, and an attempt under way."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from stunts.play.bundle import Bundle
from stunts.play.sheet import D6, NamedStunt, Sheet
from stunts.rules import Dice, Edge, Game, Helm, Maneuver, SizeGap
from stunts.rules.dice import NO_DICE
from stunts.rules.games import PIVOT
from stunts.rules.outcome import Answer
from stunts.rules.table import Attempt

VIEWS = ("sheet", "stunt", "maneuver", "fight", "log", "campaign", "join", "share")


@dataclass(frozen=True)
class Numbers:
    """An attacker without a sheet."""

    game: Game = Game.CLASSIC
    rating: int | None = None
    thac0: int = PIVOT
    bonus: int = 0
    damage: Dice = D6
    system: str = "saves"


@dataclass(frozen=True)
class Situation:
    """The foe and the moment. None is taken from the foe's sheet, or else is unknown."""

    aac: int | None = None
    save: int | None = None
    dexterity_save: int | None = None
    size: SizeGap | None = None
    helm: Helm | None = None
    natural: bool | None = None
    unaware: bool | None = None
    edge: Edge | None = None
    save_edge: Edge = Edge.NONE
    extra_to_hit: Dice = NO_DICE
    extra_damage: Dice = NO_DICE

    def with_extras_of(self, other: "Situation") -> "Situation":
        return replace(self, extra_to_hit=other.extra_to_hit, extra_damage=other.extra_damage)


@dataclass(frozen=True)
class Jottings:
    """Fields that belong to no record."""

    stat_line: str = ""
    search: str = ""
    count: int = 1
    markup: str = "markdown"


class Draft(NamedTuple):
    """Text that is still being typed or cannot be read, and what the field held `before`."""

    path: str
    text: str = ""
    error: str = ""
    before: str = ""


class Offer(NamedTuple):
    """A button on a result, for the roll that is likely to come next."""

    label: str
    action: str
    value: str = ""


@dataclass(frozen=True, kw_only=True)
class Turn:
    """An attempt with the answers so far, and the ids of the sheets that it will change."""

    attempt: Attempt
    what: str
    description: str = ""
    attacker: str = ""
    foe: str = ""
    offers: tuple[Offer, ...] = ()
    answers: tuple[Answer, ...] = ()


@dataclass(kw_only=True)
class Tab:
    view: str = "stunt"
    address: str = ""  # the fragment last acted on
    sheet: str = ""
    plain: bool = False  # attacking with `numbers`, not with the sheet
    weapon: int = 0
    foe: str = ""
    move: str = "trip"
    numbers: Numbers = Numbers()
    situation: Situation = Situation()
    stunt: NamedStunt = NamedStunt(to_damage=1)
    custom: Maneuver = Maneuver()
    jottings: Jottings = Jottings()
    new_foe: Sheet | None = None
    card: str = ""  # the sheet that is opened up in the fight
    card_weapon: int = 0
    log_page: int = 0
    folds: tuple[str, ...] = ()
    drafts: tuple[Draft, ...] = ()
    turn: Turn | None = None
    result: str = ""  # the log entry on show
    played: Turn | None = None  # the turn that it came from
    inflicted: str = ""  # the condition that it gave the foe
    visit: Bundle | None = None  # what came in a link or file, until it is kept
