"""Kinds that hold other kinds, and dotted paths into them, such as "weapons.0.damage"."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any

from stunts.rules import StuntsError
from stunts.rules.text import quoted

from .kinds import Choice, Flag, Kind, Value, squashed, unknown


class PlacedError(StuntsError):
    """A fault in a file or link, with the keys that lead to it."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place, self.cause = place, cause


def load_at(place: str, load: Callable[[Any], Value], data: object) -> Value:
    try:
        return load(data)
    except PlacedError as error:
        dot = "" if error.place.startswith("[") else "."
        raise PlacedError(f"{place}{dot}{error.place}", error.cause) from None
    except StuntsError as error:
        raise PlacedError(place, str(error)) from None


class Holder(Kind[Value]):
    def child(self, value: Value, name: str) -> tuple[Kind[Any], Any]:
        """The kind and value found under a name."""
        raise NotImplementedError

    def with_child(self, value: Value, name: str, child: Any) -> Value:
        raise NotImplementedError


class Record(Holder[Value]):
    """A dataclass or named tuple, as an object from which default values are left out."""

    def __init__(self, build: type[Value], /, **kinds: Kind[Any]) -> None:
        super().__init__(build.__name__)
        self.build, self.kinds = build, kinds
        # A field is called `class_` only because Python has taken `class`.
        self._names = {name.rstrip("_"): name for name in kinds}
        self.defaults: Mapping[str, Any] = (
            {field.name: field.default for field in fields(build) if field.default is not MISSING}
            if is_dataclass(build)
            else vars(build)["_field_defaults"]
        )

    def load(self, data: object) -> Value:
        if not isinstance(data, dict):
            raise StuntsError(f"Expected keys and values, not {quoted(data)}.")
        values = {}
        for key, item in data.items():
            name = self._names.get(key) or self._name_for(key)
            if name in values:
                raise PlacedError(key, "This key is given twice.")
            if item is not None:
                values[name] = load_at(key, self.kinds[name].load, item)
        for key, name in self._names.items():
            if name not in values and name not in self.defaults:
                raise PlacedError(key, "This key is missing.")
        return self.build(**values)

    def _name_for(self, key: str) -> str:
        for known, name in self._names.items():
            if squashed(known) == squashed(key):
                return name
        raise StuntsError(unknown("key", key, self._names))

    def dump(self, value: Value) -> dict[str, object]:
        return {
            key: self.kinds[name].dump(item)
            for key, name in self._names.items()
            if (item := getattr(value, name)) != self.defaults.get(name, MISSING)
        }

    def child(self, value: Value, name: str) -> tuple[Kind[Any], Any]:
        return self.kinds[name], getattr(value, name)

    def with_child(self, value: Any, name: str, child: Any) -> Any:
        return replace(value, **{name: child})


class Many(Holder[tuple[Value, ...]]):
    def __init__(self, item: Kind[Value], most: int) -> None:
        super().__init__(item.label)
        self.item, self.most = item, most

    def load(self, data: object) -> tuple[Value, ...]:
        if not isinstance(data, list):
            raise StuntsError(f"Expected a list, not {quoted(data)}.")
        if len(data) > self.most:
            raise StuntsError(f"There are {len(data):,} of these; the limit is {self.most:,}.")
        return tuple(load_at(f"[{n}]", self.item.load, item) for n, item in enumerate(data, 1))

    def dump(self, value: tuple[Value, ...]) -> object:
        return [self.item.dump(item) for item in value]

    def child(self, value: tuple[Value, ...], name: str) -> tuple[Kind[Any], Any]:
        return self.item, value[int(name)]

    def with_child(self, value: tuple[Value, ...], name: str, child: Any) -> tuple[Value, ...]:
        return (*value[: int(name)], child, *value[int(name) + 1 :])


class Several(Many[str]):
    """Any number of a choice's options. In a form, each is a tick box under its own name."""

    def __init__(self, choice: Choice[str]) -> None:
        super().__init__(choice, most=100)
        self.options = choice.options
        self._boxes = {option: Flag(label) for option, label in self.options.items()}

    def load(self, data: object) -> tuple[str, ...]:
        chosen = super().load(data)
        return tuple(option for option in self.options if option in chosen)

    def child(self, value: tuple[str, ...], name: str) -> tuple[Kind[Any], Any]:
        return self._boxes[name], name in value

    def with_child(self, value: tuple[str, ...], name: str, child: Any) -> tuple[str, ...]:
        return tuple(one for one in self.options if (child if one == name else one in value))


class OneOf(Kind[Any]):
    """One of several records, as an object whose only key says which."""

    def __init__(self, **records: Record[Any]) -> None:
        super().__init__("")
        self._records = records

    def load(self, data: object) -> Any:
        if not isinstance(data, dict) or len(data) != 1 or not data.keys() & self._records:
            raise StuntsError(f"Expected one of: {', '.join(self._records)}.")
        [(key, item)] = data.items()
        return load_at(key, self._records[key].load, item)

    def dump(self, value: Any) -> object:
        records = self._records.items()
        return {key: record.dump(value) for key, record in records if type(value) is record.build}


def find(kind: Any, value: Any, path: str) -> tuple[Kind[Any], Any, bool]:
    """The kind and value at a path, and whether that value may be left unknown."""
    optional = False
    for name in path.split("."):
        optional = isinstance(kind, Record) and kind.defaults.get(name, MISSING) is None
        kind, value = kind.child(value, name)
    return kind, value, optional and kind.clearable


def changed(kind: Any, value: Value, path: str, new: Any) -> Value:
    """A copy of the value with `new` at the path."""
    name, _, rest = path.partition(".")
    if rest:
        inner_kind, inner = kind.child(value, name)
        new = changed(inner_kind, inner, rest, new)
    result: Value = kind.with_child(value, name, new)
    return result
