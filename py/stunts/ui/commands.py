"""What a tap asks for: a class with typed fields, which names its objects by id.

`class TickOff(Command)` is run by `<button data-do="tick-off" data-sheet="a1">`. The first field
that no attribute gives takes the control's own text, if it has any.
"""

import re
from collections.abc import Mapping
from typing import Any, dataclass_transform

from stunts.play.fields.common import FLAG

from .app import App, Offer

COMMANDS: dict[str, type["Command"]] = {}


@dataclass_transform()
class Command:
    """Not a dataclass only because making sixty of those would slow every start."""

    keeps_result = False  # most put the last result away, to show the form again

    def __init_subclass__(cls) -> None:
        if COMMANDS.setdefault(_name_of(cls), cls) is not cls:
            raise TypeError(f"There are two commands called {cls.__name__}.")

    def __init__(self, *values: Any, **named: Any) -> None:
        vars(self).update(zip(type(self).__annotations__, values, strict=False), **named)

    def run(self, app: App) -> None:
        raise NotImplementedError

    def offered(self, label: str) -> Offer:
        return Offer(label, _name_of(type(self)), vars(self))


def read_command(name: str, attributes: Mapping[str, str], text: str | None) -> Command:
    build, values = COMMANDS[name], {}
    for field, annotation in build.__annotations__.items():
        if field in attributes:
            values[field] = _parsed(annotation, attributes[field])
        elif text is not None:
            values[field], text = _parsed(annotation, text), None
    return build(**values)


def _parsed(annotation: Any, text: str) -> Any:
    """What a person types has a kind, to complain with. What a template wrote needs none."""
    [kind] = getattr(annotation, "__metadata__", [FLAG if annotation is bool else None])
    return kind.parse(text) if kind else annotation(text)


def _name_of(command: type) -> str:
    return re.sub(r"\B(?=[A-Z])", "-", command.__name__).lower()
