"""Making a link's bundle, and remembering what was sent, for when it comes back changed."""

from dataclasses import replace

from stunts.play.fight.folding import Checkpoint
from stunts.play.saving import formats
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import BUNDLE, Bundle, Excerpt, Holding
from stunts.play.sheets.sheet import Role, Sheet

from .copies import copy_of, with_copy


def send_sheet(binder: Binder, sheet: Sheet, date: str) -> Bundle:
    bundle = _bundle(binder, Holding.SHEET, sheet.campaign, [sheet], date)
    sent = copy_of(sheet, binder.fighter(sheet).state)
    binder.save([with_copy(binder.copies(sheet.id), sent)])
    return bundle


def send_campaign(binder: Binder, campaign: str, date: str, *, secrets: bool) -> Bundle:
    """Each link of the referee's outranks the last. One that a player passes on outranks none."""
    seat = binder.seat(campaign)
    sheets = [sheet for sheet in binder.roster(campaign) if secrets or not sheet.secret]
    bundle = replace(_bundle(binder, Holding.CAMPAIGN, campaign, sheets, date), secrets=secrets)
    with binder.writing():
        if seat.author:
            bundle = replace(bundle, version=(version := max(seat.version, 0) + 1), passed_on=False)
            binder.save([replace(seat, version=version, link=formats.checksum(BUNDLE, bundle))])
        for sheet in binder.roster(campaign, Role.PARTY):
            sent = copy_of(sheet, binder.fighter(sheet).state)
            copies = with_copy(binder.copies(sheet.id), sent)
            binder.save([replace(copies, listed=copies.listed or seat.author)])
    return bundle


def _bundle(
    binder: Binder, holding: Holding, campaign: str, sheets: list[Sheet], date: str
) -> Bundle:
    states = {sheet.id: binder.fighter(sheet).state for sheet in sheets}
    ancestors = []
    for sheet in sheets:
        itself = copy_of(sheet).id
        ancestors += [copy.id for copy in binder.copies(sheet.id).kept if copy.id != itself]
    return Bundle(
        holding=holding,
        date=date,
        version=binder.seat(campaign).version,
        passed_on=True,
        ancestors=tuple(ancestors),
        campaigns=(binder.campaign(campaign),),
        sheets=tuple(replace(sheet, sample=False) for sheet in sheets),
        journals=(Excerpt(campaign, Checkpoint.of(states)),),
    )
