"""The copies of a record that have passed between phones, from which a merge takes its base.

A campaign can have several sources: the site, and each referee's phone. Each goes its own way, so a
base is only ever a copy that the sender is known to have had.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from stunts.play.fields.ids import id_from
from stunts.play.fight.state import FRESH, State
from stunts.play.saving.seat import MOST_SOURCES, UNNAMED, Copy
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.sheet import Sheet

Definition = TypeVar("Definition", Sheet, Campaign)
Kept = tuple[Copy, ...]

_KEPT = 6


def bare(record: Definition) -> Definition:
    """Without what concerns only the phone that it is on."""
    if isinstance(record, Sheet):
        return replace(record, campaign="", sample=False, deleted=False)
    return replace(record, deleted=False)


def copy_of(record: Definition, state: State = FRESH, source: str = "", mark: str = "") -> Copy:
    return Copy(bare(record), state, (source,) if source else (), id=mark)


def next_copy(line: Kept, new: Copy) -> Copy:
    """With the last one's id if nothing has changed, and otherwise with one that none of them has.

    That id depends only on the line, so phones that saw the same deployments agree on it.
    """
    if line and line[-1].is_like(new):
        return replace(new, id=line[-1].id)
    return replace(new, id=id_from(f"{line[-1].id} {new.id}")) if line else new


def last_received(kept: Kept) -> Copy | None:
    """A referee's copy, or else one that was a referee's until they dropped the sheet."""
    received = [copy for copy in kept if copy.sources] or [copy for copy in kept if not copy.own]
    return received[-1] if received else None


def comes_from(copy: Copy, source: str) -> bool:
    """A source that was not named may be any."""
    return bool(source) and (source in copy.sources or UNNAMED in copy.sources)


def shared_with(kept: Kept, theirs: Copy, ancestors: Collection[str]) -> list[Copy]:
    """Those that the sender has had too, oldest first. The last is the base."""
    shared = [
        copy
        for copy in kept
        if copy.id == theirs.id
        or copy.id in ancestors
        or any(comes_from(copy, source) for source in theirs.sources)
    ]
    return shared or [copy for copy in kept if copy.is_like(theirs)]


def without_source(kept: Kept, source: str) -> Kept:
    return tuple(
        replace(copy, sources=tuple(one for one in copy.sources if one not in (source, UNNAMED)))
        if comes_from(copy, source)
        else copy
        for copy in kept
    )


def with_copy(kept: Kept, new: Copy, *, stale: bool = False) -> Kept:
    """The last few stay, and each source's last. A `stale` one keeps its place."""
    for source in new.sources:
        kept = without_source(kept, source)
    if same := next((copy for copy in kept if copy.id == new.id), None):
        sources = (*same.sources, *new.sources)[-MOST_SOURCES:]
        new = replace(new, sources=sources, own=same.own or new.own)
    if same and stale:
        return tuple(new if copy is same else copy for copy in kept)
    copies = [*(copy for copy in kept if copy is not same), new]
    return (*[copy for copy in copies[:-_KEPT] if copy.sources][-MOST_SOURCES:], *copies[-_KEPT:])
