"""A sheet from a link, played with apart from the phone's own until it is kept."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from stunts.play.fields.ids import new_id
from stunts.play.fight.events import Adopted, Arrived, Entry, counter_of, entry_id
from stunts.play.fight.folding import effective, fold
from stunts.play.fight.state import FRESH
from stunts.play.saving import formats
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import BUNDLE, Bundle, Excerpt
from stunts.play.saving.seat import UNNAMED, Copies, Copy
from stunts.play.saving.storage import Storage, key_of
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.sheet import Sheet, copy_name

from .backups import excerpt, refiled
from .copies import bare, copy_of
from .taking import Taking


class Keeping(StrEnum):
    HERE = "here"  # over the phone's own copy, or else in the campaign that it would join
    BOTH = "both"
    APART = "apart"  # in its own campaign, with that one's house rules


class _Drawer:
    """A part of the tab's storage for one link, so that opening it again loses nothing."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix

    def names(self) -> Iterable[str]:
        own = (key for key in self._storage.names() if key.startswith(self._prefix))
        return [key.removeprefix(self._prefix) for key in own]

    def read(self, key: str) -> str | None:
        return self._storage.read(self._prefix + key)

    def write(self, key: str, text: str | None) -> bool:
        return self._storage.write(self._prefix + key, text)


class Guest:
    def __init__(self, bundle: Bundle, tab_storage: Storage, clock: Callable[[], str]) -> None:
        self.bundle, self.sent = bundle, bundle.sheets[0]
        self._drawer = _Drawer(tab_storage, f"guest-{formats.checksum(BUNDLE, bundle)}/")
        self.binder = Binder(self._drawer, self._seed, clock)

    @property
    def sheet(self) -> Sheet:
        return self.binder.sheets.get(self.sent.id, self.sent)

    @property
    def played_with(self) -> bool:
        return self.binder.journal(self.bundle.campaign.id).last > self._came_with

    def destination(self, home: Binder, present: str) -> Campaign:
        """Where it would be kept. A phone with nothing of its own takes the link's house rules."""
        theirs, mine = self.bundle.campaign, home.sheets.get(self.sent.id)
        for known in (mine and home.campaigns[mine.campaign], home.campaigns.get(theirs.id)):
            if known and not known.deleted:
                return known
        here = home.campaign(present)
        only_samples = all(sheet.sample for sheet in home.sheets.values())
        unused = only_samples and here == Campaign(id=here.id)
        alike = here.rules == theirs.rules and here.plays_as(theirs)
        return theirs if unused and not alike else here

    def brings_news(self, home: Binder, present: str) -> bool:
        """Whether keeping it would change the phone's own copy."""
        taking = Taking(home, self.bundle, self.destination(home, present).id)
        taking.sheet(self.sent, since=self.sheet)
        happened = effective(taking.events, home.journal(taking.campaign).states)
        return bool(taking.news or taking.asks or happened or self.played_with)

    def own_copy(self, home: Binder) -> Sheet | None:
        mine = home.sheets.get(self.sent.id)
        return None if not mine or mine.deleted or home.campaigns[mine.campaign].deleted else mine

    def keep(self, home: Binder, present: str, how: Keeping) -> tuple[Sheet, Entry | None]:
        """Save it, with all that was made and rolled while it was tried out."""
        theirs = self.bundle.campaign
        campaign = theirs if how is Keeping.APART else self.destination(home, present)
        taking, ids = Taking(home, self.bundle, campaign.id), {}
        seat = taking.seat
        taking.add(replace(home.campaigns.get(campaign.id, campaign), deleted=False))
        if campaign == theirs and campaign.id not in home.campaigns:
            seat = replace(seat, joined=True, kept=(copy_of(theirs, source=UNNAMED),))
        if how is Keeping.BOTH:
            ids[self.sent.id] = new_id()
            sheet = replace(bare(self.sheet), id=ids[self.sent.id], campaign=campaign.id)
            taking.add(sheet := replace(sheet, name=copy_name(sheet.name)))
            taking.events.append(Arrived(sheet.id, self._copy.state))
        else:
            sheet = taking.sheet(self.sent, since=self.sheet)
        if self.sent.id not in home.sheets or how is Keeping.BOTH:
            taking.news.clear()
        for other in self.binder.roster(theirs.id):
            if other.id != self.sent.id:
                taking.add(replace(other, campaign=campaign.id))
        for twin in home.roster(campaign.id):
            if twin.sample and twin.name == sheet.name and twin.id != sheet.id:
                taking.add(replace(twin, deleted=True))
        with home.writing():
            self._carry_over(taking, ids)
            entry = home.commit(
                campaign.id, f"Keeping {sheet.title}", taking.events, taking.records(seat)
            )
        return sheet, entry

    def discard(self) -> None:
        for key in self._drawer.names():
            self._drawer.write(key, None)

    @property
    def _journal(self) -> Excerpt:
        return self.bundle.journal(self.bundle.campaign.id) or Excerpt(self.bundle.campaign.id)

    @cached_property
    def _came_with(self) -> str:
        """The last of the entries that were in the link itself."""
        return max([self._journal.opening.through, *(one.id for one in self._journal.entries)])

    @cached_property
    def _copy(self) -> Copy:
        state = self._journal.states.get(self.sent.id, FRESH)
        return copy_of(self.sent, state, mark=self.bundle.mark_of.get(self.sent, ""))

    def _carry_over(self, taking: Taking, sheets: dict[str, str]) -> None:
        """Its entries follow all that the campaign's journal has."""
        journal = taking.binder.journal(taking.campaign)
        shift = counter_of(journal.last) + 1

        def later(entry: str) -> str:
            return entry_id(counter_of(entry) + shift, entry.partition("-")[2])

        played = excerpt(self.binder.journal(self.bundle.campaign.id)).entries
        since = [refiled(entry, later, sheets) for entry in played if entry.id > self._came_with]
        entries = [refiled(entry, later, sheets) for entry in played]
        if any(copy.id == self._copy.id for copy in taking.binder.copies(self.sent.id).kept):
            entries = since  # the link's own are here already
        arrivals = {one.sheet: one.state for one in taking.events if isinstance(one, Arrived)}
        states = fold(arrivals, reversed(since))
        journal.insert(entries)
        taking.events = [
            *(Adopted(entry.id) for entry in entries),
            *(Arrived(sheet, states.get(sheet, FRESH)) for sheet in arrivals),
        ]

    def _seed(self) -> dict[str, Any]:
        campaign, journal = self.bundle.campaign, self._journal
        copies = Copies(self.sent.id, (self._copy,))
        return {
            **{key_of(record): record for record in (campaign, self.sent, copies)},
            f"opening/{campaign.id}": journal.opening,
            **{f"journal/{campaign.id}/{entry.id}": entry for entry in journal.entries},
        }
