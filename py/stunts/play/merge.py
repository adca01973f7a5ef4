"""Taking in a link, a file or a published campaign without losing what the phone has."""

from dataclasses import replace
from typing import NamedTuple

from .bundle import Bundle, Holding
from .campaign import Campaign, new_id
from .formats import checksum
from .schema import LONGEST_NAME, SHEET
from .sheet import Sheet
from .shelf import Stored
from .store import Store


class Merge(NamedTuple):
    """What to commit, and the bundle's first campaign and sheet under the ids they have here."""

    put: list[Stored]
    remove: list[Stored]
    campaign: str
    sheet: str = ""


def copy_name(name: str) -> str:
    return f"{name[: LONGEST_NAME - 7]} (copy)".strip()


def conflicts(store: Store, bundle: Bundle) -> list[Sheet | Campaign]:
    """The bundle's records of which the phone has a different copy."""
    found: list[Sheet | Campaign] = [sheet for sheet in bundle.sheets if _differs(store, sheet)]
    if bundle.holding != Holding.SHEET:
        found += [one for one in bundle.campaigns if store.campaigns.get(one.id, one) != one]
    return found


def keep(store: Store, bundle: Bundle, *, both: bool) -> Merge:
    """Add what is new. Where the phone has a different copy, replace it, or keep `both`."""
    homes: dict[str, str] = {}
    put: list[Stored] = []
    for campaign in bundle.campaigns:
        home = campaign
        if bundle.holding == Holding.SHEET:
            home = store.campaigns.get(campaign.id, store.campaign)
        elif both and store.campaigns.get(campaign.id, campaign) != campaign:
            home = replace(campaign, id=new_id(), title=copy_name(campaign.title))
        homes[campaign.id] = home.id
        put.append(home)

    sheets = []
    for sheet in bundle.sheets:
        mine, home_id = store.sheets.get(sheet.id), homes[sheet.campaign]
        if mine and bundle.holding == Holding.SHEET:
            home_id = mine.campaign
        if mine and both and (_differs(store, sheet) or home_id != mine.campaign):
            sheet = replace(sheet, id=new_id(), name=copy_name(sheet.name))
        sheets.append(replace(sheet, campaign=home_id))

    if bundle.holding == Holding.SHEET:
        return Merge([*put, *sheets], [], sheets[0].campaign, sheets[0].id)
    samples = _samples(store, bundle) if store.untouched else []
    return Merge([*put, *sheets], samples, homes[bundle.campaigns[0].id])


def join(store: Store, bundle: Bundle, *, newest: bool = False) -> Merge:
    """Take a referee's campaign: its rules if they are the newest, and none of a player's changes.

    A sheet that is as the referee last sent it follows the referee. One that was changed or
    deleted on this phone stays so. Untouched samples go.
    """
    theirs = bundle.campaigns[0]
    mine = store.campaigns.get(theirs.id)
    newest = newest or mine is None or theirs.revised >= mine.revised
    received = dict(line.split() for line in mine.received) if mine else {}
    author = mine is not None and not received  # the referee, opening their own link
    put: list[Stored] = []
    for sheet in bundle.sheets:
        own = store.sheets.get(sheet.id)
        if own is None:
            follows = sheet.id not in received
        else:
            follows = newest and checksum(SHEET, own) == received.get(sheet.id)
        if follows:
            put.append(sheet)
            received[sheet.id] = checksum(SHEET, sheet)
        elif own:
            put.append(own := replace(own, campaign=theirs.id, sample=False))
            if not author and (own == sheet or sheet.id not in received):
                received[sheet.id] = checksum(SHEET, sheet)
    lines = tuple(f"{sheet_id} {mark}" for sheet_id, mark in received.items())
    put.append(replace(theirs if newest or not mine else mine, received=lines))
    return Merge(put, _samples(store, bundle), theirs.id)


def _differs(store: Store, sheet: Sheet) -> bool:
    mine = store.sheets.get(sheet.id)
    return mine is not None and mine != replace(sheet, campaign=mine.campaign, sample=mine.sample)


def _samples(store: Store, bundle: Bundle) -> list[Stored]:
    """The untouched samples, and their campaign if it holds nothing else."""
    arriving = {record.id for record in bundle.sheets} | {one.id for one in bundle.campaigns}
    samples = [one for one in store.sheets.values() if one.sample and one.id not in arriving]
    in_use = {sheet.campaign for sheet in store.sheets.values() if sheet not in samples}
    emptied = {sample.campaign for sample in samples} - in_use - arriving
    return [
        *samples,
        *(store.campaigns[i] for i in emptied if store.campaigns[i] == Campaign(id=i)),
    ]
