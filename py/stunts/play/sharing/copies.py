"""The copies of a sheet that have passed between phones, from which a merge takes its base."""

from collections.abc import Collection
from dataclasses import replace

from stunts.play.fight.state import FRESH, State
from stunts.play.saving.seat import Copies, Copy
from stunts.play.sheets.sheet import Sheet

_KEPT = 4


def bare(sheet: Sheet) -> Sheet:
    """Without what concerns only the phone that it is on."""
    return replace(sheet, campaign="", sample=False, deleted=False)


def copy_of(sheet: Sheet, state: State = FRESH, *, from_referee: bool = False) -> Copy:
    return Copy(bare(sheet), state, from_referee)


def referees_copy(copies: Copies) -> Copy | None:
    return next((copy for copy in reversed(copies.kept) if copy.from_referee), None)


def with_copy(copies: Copies, new: Copy) -> Copies:
    """The last few stay, and the referee's last however old it is."""
    referees = referees_copy(copies)
    if referees and referees.id == new.id and not new.from_referee:
        return copies
    kept = [*(copy for copy in copies.kept if copy.id != new.id), new]
    older = [copy for copy in kept[:-_KEPT] if copy is referees and not new.from_referee]
    return replace(copies, kept=(*older, *kept[-_KEPT:]))


def base_of(copies: Copies, theirs: Copy, ancestors: Collection[str]) -> Copy | None:
    """The latest copy that the sender is known to have had too."""
    for copy in reversed(copies.kept):
        if copy.id == theirs.id or copy.id in ancestors:
            return copy
        if copy.from_referee and theirs.from_referee:
            return copy
    return None
