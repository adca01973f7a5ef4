"""What it takes to bring a bundle's records into one campaign, worked out before any is saved."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from stunts.play.fields.paths import Difference, differences, find
from stunts.play.fight.events import Arrived, Event
from stunts.play.fight.state import FRESH, STATE, State
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import Bundle
from stunts.play.saving.edits import dumped
from stunts.play.saving.seat import MOST_NEWS, Copies, Copy, Dispute, Seat
from stunts.play.saving.storage import Editable, key_of, kind_of
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.sheet import Sheet

from .copies import Definition, bare, comes_from, copy_of, shared_with, with_copy
from .merge import merge
from .words import IN_THE_FIGHT, news_of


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
        self._states = journal.states if journal else None

    def add(self, *records: Editable) -> None:
        self.put |= {key_of(record): record for record in records}

    def table(self, theirs: Campaign, source: str) -> Campaign:
        """Merge in the campaign itself."""
        mine, copy = self.binder.campaigns.get(theirs.id), copy_of(theirs, source=source)
        shared = shared_with(self.seat.kept, copy, self._ancestors)
        self.seat = replace(self.seat, kept=_keeping(self.seat.kept, copy, shared))
        return self.merged(shared, bare(mine), bare(theirs)) if mine else bare(theirs)

    def sheet(self, theirs: Sheet, source: str = "", since: Sheet | None = None) -> Sheet:
        """Merge in a referee's or, with no `source`, a player's sheet, as it has become `since`."""
        binder = self.binder
        mine, copies = binder.sheets.get(theirs.id), binder.copies(theirs.id)
        state = (self._states or {}).get(theirs.id, FRESH)
        copy = copy_of(theirs, state, source)
        shared = shared_with(copies.kept, copy, self._ancestors) or _format_1_base(
            copies, theirs, copy
        )
        # What was deleted here stays deleted, for as long as the referee keeps sending it.
        deleted = bool(source) and copies.listed and (mine is None or mine.deleted)
        sheet = bare(since or theirs)
        if not deleted and (mine is None or mine.deleted):
            self.news.append(f"{sheet.title} is new.")
        if mine:
            told = len(self.news)
            sheet = self.merged(shared, bare(mine), sheet)
            state = self._state(mine, shared[-1].state if shared else FRESH, state)
            if deleted:
                del self.news[told:]
            if source and not any(comes_from(one, source) for one in copies.kept):
                self._disputes.pop(Dispute(key_of(mine), "deleted").id, None)  # it is back
        sample = bool(mine and mine.sample and sheet == bare(mine))
        sheet = replace(sheet, campaign=self.campaign, sample=sample, deleted=deleted)
        kept = _keeping(copies.kept, copy, shared)
        self.add(sheet, Copies(copies.id, kept) if source else replace(copies, kept=kept))
        self.events.append(Arrived(sheet.id, state))
        return sheet

    def merged(self, shared: list[Copy], mine: Definition, theirs: Definition) -> Definition:
        """From the last of the copies that both sides have had."""
        key, base = key_of(mine), shared[-1].record if shared else None
        record, taken, disputed = merge(kind_of(key), base, mine, theirs)
        for change in differences(kind_of(key), base, theirs) if base else ():
            self._disputes.pop(Dispute(key, change.path).id, None)  # they have moved on from it
        sent = [copy.record for copy in shared[:-1] if copy.own]
        self.dispute(mine, (one for one in disputed if not _is_an_echo(one, sent)))
        self.news += (news_of(mine, change) for change in taken)
        return record  # type: ignore[no-any-return]

    def dispute(self, record: Sheet | Campaign, changes: Iterable[Difference]) -> None:
        key = key_of(record)
        for path, _, theirs in changes:
            kind = STATE if path == IN_THE_FIGHT else find(kind_of(key), record, path).kind
            dispute = Dispute(key, path, dumped(kind, theirs))
            self._disputes[dispute.id] = dispute
            self.asks = True

    def _state(self, sheet: Sheet, base: State, theirs: State) -> State:
        mine = self.binder.fighter(sheet).state
        if self._states is None or theirs in (base, mine):
            return mine
        change = Difference(IN_THE_FIGHT, mine, theirs)
        if mine != base:
            self.dispute(sheet, [change])
            return mine
        self._disputes.pop(Dispute(key_of(sheet), IN_THE_FIGHT).id, None)
        self.news.append(news_of(sheet, change))
        return theirs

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


def _keeping(kept: tuple[Copy, ...], theirs: Copy, shared: list[Copy]) -> tuple[Copy, ...]:
    return with_copy(kept, theirs, stale=bool(shared) and shared[-1].id == theirs.id)


def _is_an_echo(change: Difference, sent: list[Sheet | Campaign]) -> bool:
    """Whether their value is only one that this phone sent them, and has since moved on from."""
    for record in sent[-1:]:
        with suppress(LookupError):
            return bool(find(kind_of(key_of(record)), record, change.path).value == change.after)
    return False


def _format_1_base(copies: Copies, sent: Sheet, theirs: Copy) -> list[Copy]:
    """A checksum can still show that the referee has changed nothing."""
    if not copies.format_1_checksum:
        return []
    from stunts.play.saving.migrations import is_referees_copy  # seldom needed

    return [theirs] if is_referees_copy(copies.format_1_checksum, sent, theirs.state) else []
