"""Records by key, kept in a storage that may be full, damaged, or shared with another tab."""

from collections.abc import Iterable
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple, Protocol

from stunts.rules import Consequence, Dice, StuntsError

from . import formats
from .campaign import Campaign, Phone
from .log import Entry
from .records import Record
from .schema import CAMPAIGN, ENTRY, MOST_IN_A_LIST, PHONE, SHEET
from .sheet import Sheet

Stored = Campaign | Sheet | Phone | Entry

_KINDS: dict[str, Record[Any]] = {
    "campaign": CAMPAIGN, "sheet": SHEET, "phone": PHONE, "entry": ENTRY,
}  # fmt: skip


class Storage(Protocol):
    def names(self) -> Iterable[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> bool:
        """Store the text, or remove the key for None. False if the storage refuses."""


class MemoryStorage(dict[str, str]):
    def names(self) -> list[str]:
        return list(self)

    def read(self, key: str) -> str | None:
        return self.get(key)

    def write(self, key: str, text: str | None) -> bool:
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text
        return True


class Unreadable(NamedTuple):
    text: str
    reason: str


def key_of(record: Stored) -> str:
    return "phone" if isinstance(record, Phone) else f"{type(record).__name__.lower()}/{record.id}"


def is_record(key: str) -> bool:
    return key.partition("/")[0] in _KINDS


class Shelf:
    """Decodes each record when it is first asked for.

    What cannot be read stays in storage untouched. What cannot be written stays in memory, as
    `unsaved`, and is tried again at each write.
    """

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.unreadable: dict[str, Unreadable] = {}
        self.unsaved: dict[str, Stored | None] = {}
        self._seen: dict[str, tuple[str | None, Stored | None]] = {}

    def keys(self) -> set[str]:
        return {*filter(is_record, self.storage.names()), *self.unsaved}

    def get(self, key: str) -> Stored | None:
        """The record as it stands now, whichever tab wrote it."""
        text = self.storage.read(key)
        if key not in self._seen or self._seen[key][0] != text:
            self._seen[key] = text, self._decode(key, text)
        return self.unsaved.get(key, self._seen[key][1])

    def put(self, key: str, record: Stored | None) -> None:
        self.unsaved.pop(key, None)
        self.unsaved[key] = record
        # Newest first, since a removal makes room for the rest. One refusal speaks for them all.
        for waiting in reversed(list(self.unsaved)):
            self.get(waiting)  # finds out if something unreadable is there by now
            if waiting not in self.unreadable and not self._write(waiting):
                break

    def discard_unreadable(self) -> None:
        for key in list(self.unreadable):
            record = self.get(key)
            if key in self.unreadable:  # unless another tab has mended it
                self.storage.write(key, None)
                self.put(key, record)

    def _write(self, key: str) -> bool:
        record = self.unsaved[key]
        text = formats.write(_KINDS[key.partition("/")[0]], record) if record else None
        if not self.storage.write(key, text):
            return False
        del self.unsaved[key], self._seen[key]
        if record:
            self._seen[key] = text, record
        return True

    def _decode(self, key: str, text: str | None) -> Stored | None:
        self.unreadable.pop(key, None)
        if text is None:
            return None
        try:
            record: Stored = formats.read(_KINDS[key.partition("/")[0]], text)
            if key_of(record) != key:
                raise StuntsError("It is filed under another id.")
            if isinstance(record, Sheet) and not record.campaign:
                raise StuntsError("It belongs to no campaign.")
        except StuntsError as error:
            self.unreadable[key] = Unreadable(text, str(error))
            return None
        return record


def rebased(before: Any, after: Any, current: Any) -> Any:
    """What changed from `before` to `after`, laid over what another tab has written.

    Where both changed the same single value, the later change stands.
    """
    if after == before:
        return current
    if current == before or isinstance(after, Dice | Consequence):
        return after
    if is_dataclass(after):
        rows = ((name, getattr(before, name), value) for name, value in vars(after).items())
        return replace(current, **{n: rebased(b, a, getattr(current, n)) for n, b, a in rows})
    return _rebased_list(before, after, current) if type(after) is tuple else after


def _rebased_list(
    before: tuple[Any, ...], after: tuple[Any, ...], current: tuple[Any, ...]
) -> tuple[Any, ...]:
    if len(before) == len(after) == len(current) and all(map(is_dataclass, after)):
        return tuple(map(rebased, before, after, current))
    kept = [item for item in after if item in current or item not in before]
    added = [item for item in current if item not in before and item not in after]
    return (*kept, *added)[: max(len(kept), MOST_IN_A_LIST)]
