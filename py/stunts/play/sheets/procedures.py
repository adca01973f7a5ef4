"""The systems and their numbers as fields, made from the registry so that a new system has them."""

import re
from dataclasses import field, make_dataclass
from typing import Annotated, Any

from stunts.play.fields.kinds import Choice, Number
from stunts.rules import StuntsError
from stunts.rules.errors import UnfinishedError
from stunts.rules.system import Need, Whose
from stunts.rules.systems import SYSTEMS
from stunts.rules.text import quoted, tidy

_TITLES = {key: one.title + " (house rule)" * one.house_rule for key, one in SYSTEMS.items()}
SYSTEM, PROCEDURE = Choice("Maneuvers", _TITLES), Choice("Procedure", _TITLES)
NUMBER_KEYS = sorted({need.key for one in SYSTEMS.values() for need in one.needs})


class _Die(Number):
    """Kept as its number of sides."""

    def parse(self, text: str) -> int:
        if found := re.fullmatch(r"(?:1? ?d ?)?(\d{1,4})", words := tidy(text)):
            return super().parse(found[1])
        error = UnfinishedError if words in ("", "d", "1d") else StuntsError
        raise error(f"{quoted(text)} is not one die, like {self.show(self.lowest)}.")

    def show(self, value: int) -> str:
        return f"d{value}"

    def dump(self, value: int) -> object:
        return self.show(value)


def _kind(need: Need) -> Number:
    start = min(max(0, need.lowest), need.highest)
    build = _Die if need.is_die else Number
    return build(need.label, need.lowest, need.highest, sign=need.lowest < 0, start=start)


def _numbers(name: str, *whose: Whose) -> Any:
    needs = {n.key: n for one in SYSTEMS.values() for n in one.needs if n.whose in whose}
    fields = [
        (key, Annotated[int | None, _kind(n)], field(default=None)) for key, n in needs.items()
    ]
    namespace = {"__doc__": name}
    return make_dataclass(name, fields, namespace=namespace, frozen=True, kw_only=True)


# Bases for records. None is always "whatever it would be otherwise".
OwnNumbers: Any = _numbers("OwnNumbers", Whose.PRINTED, Whose.MANEUVER)
UsualNumbers: Any = _numbers("UsualNumbers", Whose.MANEUVER)
TypedNumbers: Any = _numbers("TypedNumbers", Whose.MANEUVER, Whose.ATTACKER, Whose.FOE)
