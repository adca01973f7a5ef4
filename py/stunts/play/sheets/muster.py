"""Bringing foes of a kind into the fight."""

from dataclasses import replace

from stunts.play.fields.common import LONGEST_NAME
from stunts.play.fields.ids import new_id

from .sheet import Role, Sheet


def muster(kind: Sheet, count: int, foes: list[Sheet]) -> list[Sheet]:
    """New foes of a kind, numbered on from those in the fight. A lone one there becomes 1."""
    name = kind.title[: LONGEST_NAME - 5].rstrip()
    numbers = [
        int(number)
        for foe in foes
        if foe.name.startswith(f"{name} ") and (number := foe.name[len(name) + 1 :]).isdecimal()
    ]
    alike = [foe for foe in foes if foe.name == name]
    fresh = replace(kind, name=name, role=Role.FOE, sample=False)
    alike += [replace(fresh, id=new_id()) for _ in range(count)]
    if len(alike) == 1 and not numbers:
        return alike
    first = max(numbers, default=0) + 1
    return [replace(foe, name=f"{name} {n}"[:LONGEST_NAME]) for n, foe in enumerate(alike, first)]
