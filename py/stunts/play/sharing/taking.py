"""What it takes to bring a bundle's records into one campaign, worked out before any is saved."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from stunts.play.fields.paths import Difference, differences, find
from stunts.play.fight.events import Arrived, Event
from stunts.play.fight.state import FRESH
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import Bundle
from stunts.play.saving.edits import dumped
from stunts.play.saving.seat import MOST_NEWS, Copies, Copy, Dispute, Seat
from stunts.play.saving.storage import Editable, key_of, kind_of
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.sheet import Sheet

from .copies import bare, base_of, copy_of, with_copy
from .merge import merge
from .words import news_of

Definition = TypeVar("Definition", Sheet, Campaign)


class Taking:
    def __init__(self, binder: Binder, bundle: Bundle, campaign: str) -> None:
        self.binder, self.campaign = binder, campaign
        self.seat = binder.seat(campaign)
        self.put: dict[str, Editable] = {}
        self.events: list[Event] = []
        self.news: list[str] = []
        self.asks = False
        self._ancestors = set(bundle.ancestors)
        self._disputes = {dispute.id: dispute for dispute in self.seat.disputes}
        journal = bundle.journal(bundle.campaign.id)
        self._states = journal.opening.states if journal else None

    def add(self, *records: Editable) -> None:
        self.put |= {key_of(record): record for record in records}

    def sheet(self, theirs: Sheet, *, from_referee: bool, since: Sheet | None = None) -> Sheet:
        """Merge in a sheet that was sent, or what has been made of it `since`."""
        binder = self.binder
        mine, copies = binder.sheets.get(theirs.id), binder.copies(theirs.id)
        state = (self._states or {}).get(theirs.id, FRESH)
        copy = copy_of(theirs, state, from_referee=from_referee)
        base = base_of(copies, copy, self._ancestors) or _format_1_base(copies, theirs, copy)
        # What was deleted here stays deleted, for as long as the referee keeps sending it.
        deleted = from_referee and copies.listed and (mine is None or mine.deleted)
        sheet = bare(since or theirs)
        if not deleted and (mine is None or mine.deleted):
            self.news.append(f"{sheet.title} is new.")
        if mine:
            sheet = self.merged(base.sheet if base else None, bare(mine), sheet, quietly=deleted)
            held = binder.fighter(mine).state
            if self._states is None or held != (base.state if base else FRESH):
                state = held
        sample = bool(mine and mine.sample and sheet == bare(mine))
        sheet = replace(sheet, campaign=self.campaign, sample=sample, deleted=deleted)
        copies = with_copy(copies, copy)
        self.add(sheet, Copies(copies.id, copies.kept, listed=True) if from_referee else copies)
        self.events.append(Arrived(sheet.id, state))
        return sheet

    def merged(
        self,
        base: Definition | None,
        mine: Definition,
        theirs: Definition,
        *,
        quietly: bool = False,
    ) -> Definition:
        key = key_of(mine)
        record, taken, disputed = merge(kind_of(key), base, mine, theirs)
        for change in differences(kind_of(key), base, theirs) if base else ():
            self._disputes.pop(Dispute(key, change.path).id, None)  # they have moved on from it
        self.dispute(mine, disputed)
        self.news += () if quietly else (news_of(mine, change) for change in taken)
        return record  # type: ignore[no-any-return]

    def dispute(self, record: Sheet | Campaign, changes: Iterable[Difference]) -> None:
        key = key_of(record)
        for path, _, theirs in changes:
            dispute = Dispute(key, path, dumped(find(kind_of(key), record, path).kind, theirs))
            self._disputes[dispute.id] = dispute
            self.asks = True

    def records(self, seat: Seat) -> list[Editable]:
        """All that is to be saved, with the news and disputes left on this seat."""
        news = [*self.news, *seat.news] if self.campaign in self.binder.campaigns else []
        if len(news) > MOST_NEWS + 1:
            news[MOST_NEWS:] = [f"And {len(news) - MOST_NEWS} more."]
        seat = replace(seat, news=tuple(news), disputes=tuple(self._disputes.values()))
        return [*self.put.values(), seat]


def drop_samples(binder: Binder) -> None:
    """Once a real campaign is here, the first visit's can go, unless anything was done in it."""
    binder.erase(
        campaign
        for campaign in list(binder.campaigns.values())
        if campaign == Campaign(id=campaign.id)
        and campaign.id != binder.phone.campaign
        and not binder.journal(campaign.id)
        and {sheet.sample for sheet in binder.roster(campaign.id)} == {True}
    )


def _format_1_base(copies: Copies, theirs: Sheet, copy: Copy) -> Copy | None:
    """A checksum can still show that the referee has changed nothing."""
    if not copies.format_1_checksum:
        return None
    from stunts.play.saving.migrations import is_referees_copy  # seldom needed

    return copy if is_referees_copy(copies.format_1_checksum, theirs, copy.state) else None
