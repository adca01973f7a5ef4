"""The rulings that a table may reverse."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class HouseRules:
    """A flat bonus to every Stunt Rating, and the switches described in `SWITCHES`."""

    rating_bonus: int = 0
    fail_as_declared: bool = False
    drop_penalty: bool = False
    plain_second_roll: bool = False
    easy_head_shot: bool = False
    head_save_advantage: bool = False


AS_WRITTEN = HouseRules()


class Switch(NamedTuple):
    topic: str
    off: str
    on: str


SWITCHES = {
    "fail_as_declared": Switch(
        "stunts",
        "A penalty that lowers a stunt’s tier also softens its failure",
        "A stunt fails at its declared tier, whatever penalty was taken",
    ),
    "drop_penalty": Switch(
        "stunts",
        "After a failed check, the penalty still applies",
        "After a failed check, the penalty goes with the bonuses",
    ),
    "plain_second_roll": Switch(
        "old-school",
        "The roll after a natural 20 keeps the maneuver’s penalty",
        "The roll after a natural 20 has no maneuver penalty",
    ),
    "easy_head_shot": Switch(
        "5e",
        "A 5e head shot is at disadvantage",
        "A 5e head shot is a normal attack",
    ),
    "head_save_advantage": Switch(
        "5e",
        "The save against a 5e head shot is a plain one",
        "The save against a 5e head shot has advantage",
    ),
}
