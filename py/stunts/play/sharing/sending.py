"""Making a link's bundle, and remembering what was sent, for when it comes back changed."""

from dataclasses import replace

from stunts.play.fields.ids import new_id
from stunts.play.fight.folding import Checkpoint
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import Bundle, Excerpt, Holding
from stunts.play.saving.seat import Copy, Heard
from stunts.play.sheets.sheet import Role, Sheet

from .copies import Kept, copy_of, referees_copy, with_copy


def send_sheet(binder: Binder, sheet: Sheet, date: str) -> Bundle:
    state, copies = binder.fighter(sheet).state, binder.copies(sheet.id)
    sent = replace(copy_of(sheet, state), own=True)
    binder.save([replace(copies, kept=with_copy(copies.kept, sent))])
    return Bundle(
        holding=Holding.SHEET,
        date=date,
        ancestors=_others(copies.kept, sent),
        campaigns=(binder.campaign(sheet.campaign),),
        sheets=(replace(sheet, sample=False),),
        journals=(Excerpt(sheet.campaign, Checkpoint.of({sheet.id: state})),),
    )


def send_campaign(binder: Binder, campaign: str, date: str, *, secrets: bool) -> Bundle:
    """Each link of a referee's outranks their last. A player can only pass one on."""
    seat, table = binder.seat(campaign), binder.campaign(campaign)
    if not seat.author:
        return _passed_on(binder, campaign, date, secrets=secrets)
    source = seat.source or new_id()
    heard = Heard(seat.version_of(source) + 1, id=source)
    sheets = [sheet for sheet in binder.roster(campaign) if secrets or not sheet.secret]
    states = {sheet.id: binder.fighter(sheet).state for sheet in sheets}
    sent = replace(copy_of(table, source=source), own=True)
    ancestors = [*_others(seat.kept, sent)]
    with binder.writing():
        binder.save([replace(seat.hearing(heard), source=source, kept=with_copy(seat.kept, sent))])
        for sheet in sheets:
            copies = binder.copies(sheet.id)
            sent = replace(copy_of(sheet, states[sheet.id], source), own=True)
            ancestors += _others(copies.kept, sent)
            if sheet.role != Role.FOE:  # those last only for a fight
                binder.save([replace(copies, kept=with_copy(copies.kept, sent))])
    deleted = binder.roster(campaign, Role.PARTY, Role.STOCK, deleted=True)
    return Bundle(
        holding=Holding.CAMPAIGN,
        date=date,
        source=source,
        version=heard.version,
        secrets=secrets,
        ancestors=tuple(ancestors),
        removed=tuple(sheet.id for sheet in deleted if binder.copies(sheet.id).listed),
        campaigns=(table,),
        sheets=tuple(replace(sheet, sample=False) for sheet in sheets),
        journals=(Excerpt(campaign, Checkpoint.of(states)),),
    )


def _passed_on(binder: Binder, campaign: str, date: str, *, secrets: bool) -> Bundle:
    """The campaign as the referee last sent it, and the sheets that this phone has added."""
    seat, sheets, states, added, ancestors = binder.seat(campaign), [], {}, [], []
    for sheet in binder.roster(campaign):
        kept = binder.copies(sheet.id).kept
        copy = referees_copy(kept) or copy_of(sheet, binder.fighter(sheet).state)
        if secrets or not copy.record.secret:
            sheets.append(replace(copy.record, campaign=campaign))
            states[sheet.id] = copy.state
            added += [] if copy.sources else [sheet.id]
            ancestors += [one.id for one in kept[: kept.index(copy)]] if copy.sources else []
            if not copy.sources:
                send_sheet(binder, sheet, date)
    table, last = referees_copy(seat.kept), seat.heard[-1] if seat.heard else None
    return Bundle(
        holding=Holding.CAMPAIGN,
        date=date,
        source=last.id if last else "",
        version=last.version if last else 0,
        passed_on=True,
        ancestors=tuple(ancestors),
        added=tuple(added),
        campaigns=(table.record if table else binder.campaign(campaign),),
        sheets=tuple(sheets),
        journals=(Excerpt(campaign, Checkpoint.of(states)),),
    )


def _others(kept: Kept, sent: Copy) -> tuple[str, ...]:
    return tuple(copy.id for copy in kept if copy.id != sent.id)
