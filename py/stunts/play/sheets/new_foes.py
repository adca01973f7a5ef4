"""Foes that are not added yet: each as it was read, its doubts, and what was changed by hand."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Any

from stunts.play.fields.common import FLAG, MANY
from stunts.play.fields.ids import ID, new_id
from stunts.play.fields.kinds import Choice, Text, Verbatim
from stunts.play.fields.nested import Many, Record
from stunts.play.fields.paths import changed, differences, dumped, find
from stunts.rules import StuntsError
from stunts.rules.text import tidy

from .sheet import SHEET, Sheet, with_count_kept_up

LONGEST_PASTE = 500_000
ATTACKS = "weapons"  # the path of a doubt about how often each is made
_NUMBERS = ("hit_dice", "level", "aac", "weapons")
_WORDS = Text("Text", 1000)


class Grade(StrEnum):
    REMARK = "remark"  # it is right, but not as it is printed
    UNSURE = "unsure"
    UNREAD = "unread"  # the foe cannot be added until the field is filled in


class Origin(StrEnum):
    TYPED = "typed"
    PASTED = "pasted"
    PICKED = "picked"  # from the bestiary, or typed in before others came


@dataclass(frozen=True)
class Option:
    """A value for a field, as it would be saved."""

    label: Annotated[str, _WORDS]
    value: Annotated[Any, Verbatim("Value")] = None


@dataclass(frozen=True)
class Doubt:
    """About the field at `path`, if there is one."""

    path: Annotated[str, _WORDS]
    text: Annotated[str, _WORDS]
    options: Annotated[tuple[Option, ...], Many(Record(Option), 20)] = ()
    grade: Annotated[Grade, Choice("Grade", Grade)] = Grade.UNSURE

    @property
    def asks(self) -> bool:
        """Whether the answer may have to be typed."""
        return self.grade is Grade.UNREAD or (self.grade is Grade.UNSURE and not self.options)


@dataclass(frozen=True)
class Amendment:
    path: Annotated[str, _WORDS]
    value: Annotated[Any, Verbatim("Value")] = None

    def moved(self, ids: Mapping[str, str]) -> "Amendment":
        return replace(self, path=".".join(ids.get(part, part) for part in self.path.split(".")))


@dataclass(frozen=True)
class NewFoe:
    id: Annotated[str, ID]
    read: Annotated[Sheet, SHEET]
    doubts: Annotated[tuple[Doubt, ...], Many(Record(Doubt), MANY)] = ()
    origin: Annotated[Origin, Choice("Origin", Origin)] = Origin.PASTED
    amendments: Annotated[tuple[Amendment, ...], Many(Record(Amendment), MANY)] = ()
    left_out: Annotated[bool, FLAG] = False

    @cached_property
    def sheet(self) -> Sheet:
        sheet, paths = self.read, {one.path for one in self.amendments}
        # An average goes with its dice, unless those were only worked out from it.
        redone = "hit_dice" in paths and all(doubt.path != "hit_dice" for doubt in self.doubts)
        if redone and sheet.hp == sheet.suggested.get("hp"):
            sheet = replace(sheet, hp=None)
        for one in self.amendments:
            with suppress(LookupError, StuntsError):  # its weapon is no longer in the paste
                kind = find(SHEET, sheet, one.path).kind
                value = None if one.value is None else kind.load(one.value)
                sheet = with_count_kept_up(sheet, changed(SHEET, sheet, one.path, value))
        return sheet

    @property
    def blank(self) -> bool:
        return self.origin is Origin.TYPED and self.sheet == self.read

    @property
    def to_add(self) -> Sheet:
        """Typed hit points are listed for each if they are the average, which would be rolled."""
        sheet = self.sheet
        typed = any(one.path == "hp" for one in self.amendments) and not sheet.listed_hp
        if typed and sheet.hp and sheet.hp == sheet.suggested.get("hp"):
            return replace(sheet, listed_hp=(sheet.hp,) * sheet.count)
        return sheet

    @property
    def open_doubts(self) -> list[Doubt]:
        settled = {one.path for one in self.amendments}
        settled |= {ATTACKS for path in settled if path.startswith(ATTACKS)}
        moot = {one.path for one in self.doubts if one.path and not self.has(one.path)}
        return [doubt for doubt in self.doubts if doubt.path not in settled | moot]

    @property
    def unread(self) -> list[str]:
        """The paths of the fields that have still to be filled in."""
        return [doubt.path for doubt in self.open_doubts if doubt.grade is Grade.UNREAD]

    @property
    def overruled(self) -> list[str]:
        """The labels of the fields in which a hand edit stands over what is printed."""
        asked = {doubt.path for doubt in self.doubts} | (
            {"count"} if self.read.count == 1 else set()
        )
        asked |= {f"{ATTACKS}.{one.id}.times" for one in self.read.weapons if ATTACKS in asked}
        paths = (one.path for one in differences(SHEET, self.read, self.sheet))
        labels = (find(SHEET, self.read, path).kind.label for path in paths if path not in asked)
        return list(dict.fromkeys(labels))

    def has(self, path: str) -> bool:
        with suppress(LookupError):
            return bool(find(SHEET, self.sheet, path))
        return False

    def holds(self, doubt: Doubt, option: Option) -> bool:
        kind, value, _ = find(SHEET, self.sheet, doubt.path)
        waiting = doubt.grade is Grade.UNREAD and doubt in self.open_doubts
        return not waiting and option.value == dumped(kind, value)

    def amended(self, path: str, value: Any) -> "NewFoe":
        """With a value, as it would be saved, that stands whatever is read from now on."""
        return replace(self, amendments=(*self.unamended(path).amendments, Amendment(path, value)))

    def unamended(self, path: str) -> "NewFoe":
        return replace(self, amendments=tuple(one for one in self.amendments if one.path != path))

    def following(self, earlier: "NewFoe | None") -> "NewFoe":
        if earlier is None:
            return self
        # A weapon's id comes from its name, so one that is respelled is known by its place.
        before, after = ([one.id for one in foe.read.weapons] for foe in (earlier, self))
        pairs = zip(before, after, strict=True) if len(before) == len(after) else ()
        ids = {old: new for old, new in pairs if old not in after and new not in before}
        amendments = tuple(one.moved(ids) for one in earlier.amendments)
        if self._has_replaced(earlier):
            return replace(self, amendments=tuple(one for one in amendments if one.path != "name"))
        return replace(self, amendments=amendments, left_out=earlier.left_out)

    def _has_replaced(self, earlier: "NewFoe") -> bool:
        """Whether it is plainly printed under another name, and not just further typed."""
        old, new = tidy(earlier.read.name), tidy(self.read.name)
        asked = any(doubt.path == "name" for doubt in (*earlier.doubts, *self.doubts))
        return not (asked or old in new or new in old or old[:2] == new[:2])


def read_again(before: Sequence[NewFoe], read: Sequence[NewFoe]) -> tuple[NewFoe, ...]:
    """A changed paste's foes. Each keeps the hand edits of the earlier one that is most like it."""
    earlier = [foe for foe in before if foe.origin is Origin.PASTED]
    typed, apart = _typed_and_picked(before, [foe.read for foe in read])
    same: dict[str, NewFoe] = {}
    for likeness in (attrgetter("name", *_NUMBERS), attrgetter("name"), attrgetter(*_NUMBERS)):
        waiting = defaultdict[object, list[NewFoe]](list)
        for foe in reversed(earlier):
            waiting[likeness(foe.read)].append(foe)
        for foe in read:
            if foe.id not in same and (alike := waiting[likeness(foe.read)]):
                same[foe.id] = alike.pop()
        earlier = [foe for alike in waiting.values() for foe in reversed(alike)]
    foes = [foe.following(same.get(foe.id) or (typed.pop() if typed else None)) for foe in read]
    return (*typed, *foes, *apart)


def with_picked(before: Sequence[NewFoe], sheet: Sheet) -> tuple[NewFoe, ...]:
    typed, apart = _typed_and_picked(before, [sheet])
    picked = NewFoe(new_id(), sheet, origin=Origin.PICKED).following(next(iter(typed), None))
    return (*(foe for foe in before if foe.origin is Origin.PASTED), *apart, picked)


def _typed_and_picked(
    foes: Sequence[NewFoe], coming: Sequence[Sheet]
) -> tuple[list[NewFoe], list[NewFoe]]:
    """What is typed goes to the first foe that is `coming`, unless it is plainly another."""
    typed = [foe for foe in foes if foe.origin is Origin.TYPED and not foe.blank]
    picked = [foe for foe in foes if foe.origin is Origin.PICKED]
    if not (typed and coming):
        return typed, picked
    [form], (first, *others) = typed, coming
    uncounted, name = form.unamended("count"), tidy(form.sheet.name)
    named_otherwise = name and first.name and name != tidy(first.name)
    any_of_a_room = not name and others and not uncounted.blank
    if named_otherwise or any_of_a_room:
        return [], [*picked, NewFoe(new_id(), form.to_add, origin=Origin.PICKED)]
    return [uncounted if others or first.count > 1 else form], picked


NEW_FOE = Record(NewFoe)
