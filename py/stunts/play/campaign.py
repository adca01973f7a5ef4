"""A campaign, its house rules, and what one phone remembers for itself."""

import random
from dataclasses import dataclass

from stunts.rules import MANEUVERS, Game, HouseRules, Maneuver

CUSTOM = "custom"


@dataclass(frozen=True)
class TableRules(HouseRules):
    """The rules' own switches, and the choices that only the app cares about."""

    notation: str = "descending"
    system: str = "saves"
    allowed: tuple[str, ...] = (*MANEUVERS, CUSTOM)


@dataclass(frozen=True, kw_only=True)
class Campaign:
    """`game` is None at a mixed table. `revised` orders a campaign's links, in seconds since 1970.

    `received` has "id checksum" for each sheet as the referee last sent it, which is how a
    player's own changes are told from the referee's.
    """

    id: str
    title: str = "My table"
    game: Game | None = None
    rules: TableRules = TableRules()
    maneuvers: tuple[Maneuver, ...] = ()
    revised: int = 0
    received: tuple[str, ...] = ()


@dataclass(frozen=True)
class Phone:
    """`chosen` has the character last played in each campaign; `published` is a checksum."""

    campaign: str = ""
    chosen: tuple[str, ...] = ()
    own_dice: bool = False
    published: str = ""


def new_id() -> str:
    return f"{random.SystemRandom().getrandbits(40):010x}"
