"""Taking a referee's campaign, from a link or from the site."""

from dataclasses import replace
from enum import Enum, auto

from stunts.play.fields.ids import id_from
from stunts.play.fields.paths import Difference, differences
from stunts.play.fight.events import Entry
from stunts.play.saving import formats
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import BUNDLE, Bundle
from stunts.play.saving.seat import Rename
from stunts.play.saving.storage import Editable
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.sheet import SHEET, Role, Sheet

from .copies import bare, referees_copy
from .taking import Taking

_MOST_COMPARED = 30
_MOST_CHANGED_WITH_A_NAME = 4


class Age(Enum):
    NEWER = auto()
    SAME = auto()
    OLDER = auto()


def age_of(binder: Binder, bundle: Bundle) -> Age:
    """By the referee's own count. What a campaign file says is always the latest."""
    mine, seat = binder.campaigns.get(bundle.campaign.id), binder.seat(bundle.campaign.id)
    if mine is None or bundle.version is None or bundle.version > seat.version:
        return Age.NEWER
    if bundle.version < seat.version:
        return Age.OLDER
    seen = bundle.passed_on or seat.link == formats.checksum(BUNDLE, bundle)
    return Age.SAME if seen and not mine.deleted else Age.NEWER


def take_link(binder: Binder, bundle: Bundle, *, whatever_its_age: bool = False) -> Entry | None:
    """An older link changes nothing, and one of the same age only adds the sheets that it can."""
    age, title = Age.NEWER if whatever_its_age else age_of(binder, bundle), bundle.campaign.title
    taking = Taking(binder, bundle, bundle.campaign.id)
    known = binder.campaigns.get(taking.campaign)
    if age is Age.NEWER:
        records = _update(taking, bundle, deleted=False)
    else:
        for sheet in bundle.sheets if age is Age.SAME else ():
            if sheet.id not in binder.sheets:
                taking.sheet(sheet, from_referee=False)
        taking.add(replace(binder.campaigns[taking.campaign], deleted=False))
        records = taking.records(taking.seat)
    if known and not known.deleted and not taking.news and not taking.asks:
        with binder.writing():  # nothing that anyone would want to undo, but for wounds
            binder.save(records)
            return binder.commit(taking.campaign, f"Update of {title}", taking.events)
    label = f"Update of {title}" if known else f"Joining {title}"
    return binder.commit(taking.campaign, label, taking.events, records)


def take_deployment(binder: Binder, bundle: Bundle) -> None:
    """It cannot be undone: the next start would only bring it again."""
    taking = Taking(binder, bundle, bundle.campaign.id)
    known = binder.campaigns.get(taking.campaign)
    with binder.writing():
        binder.save(_update(taking, bundle, deleted=bool(known and known.deleted)))
        binder.commit(taking.campaign, f"Update of {bundle.campaign.title}", taking.events)


def id_from_name(campaign: str, name: str) -> str:
    """For a sheet in a campaign file that gives no id."""
    return f"{campaign[:30]}-{id_from(name)}"


def is_untouched(binder: Binder, sheet: Sheet) -> bool:
    sent = referees_copy(binder.copies(sheet.id))
    return sent is not None and (sent.sheet, sent.state) == (
        bare(sheet),
        binder.fighter(sheet).state,
    )


def _update(taking: Taking, bundle: Bundle, *, deleted: bool) -> list[Editable]:
    binder, seat, theirs = taking.binder, taking.seat, bundle.campaign
    campaign: Campaign = theirs
    if mine := binder.campaigns.get(theirs.id):
        campaign = taking.merged(seat.received, replace(mine, deleted=False), theirs)
    taking.add(replace(campaign, deleted=deleted))

    gone = _gone(binder, bundle)
    renames = _renames(binder, bundle, gone)
    held_back = {rename.new for rename in renames}
    for sheet in bundle.sheets:
        taken = taking.sheet(sheet, from_referee=True)
        if sheet.id in held_back:
            taking.news.remove(f"{sheet.title} is new.")
            taking.add(replace(taken, deleted=True))
            taking.asks = True
    for sheet in gone:
        taking.add(replace(binder.copies(sheet.id), listed=False))
        if not sheet.deleted and all(rename.old != sheet.id for rename in renames):
            _remove(taking, sheet)

    seat = replace(seat, joined=seat.joined or not mine, received=theirs)
    if bundle.version is None:
        seat = replace(seat, published=formats.checksum(BUNDLE, bundle.for_players()))
    else:
        seat = replace(seat, version=bundle.version, link=formats.checksum(BUNDLE, bundle))
    waiting = {one.id: one for one in (*seat.renames, *renames)}
    return taking.records(replace(seat, renames=tuple(waiting.values())))


def _gone(binder: Binder, bundle: Bundle) -> list[Sheet]:
    """The referee's sheets that are missing from a bundle that would have had them."""
    if bundle.passed_on:
        return []
    sent, campaign = {sheet.id for sheet in bundle.sheets}, bundle.campaign.id
    gone = []
    for sheet in (*binder.roster(campaign), *binder.roster(campaign, deleted=True)):
        if sheet.id not in sent and (copies := binder.copies(sheet.id)).listed:
            last = referees_copy(copies)
            if bundle.secrets or not (last.sheet if last else sheet).secret:
                gone.append(sheet)
    return gone


def _remove(taking: Taking, sheet: Sheet) -> None:
    if is_untouched(taking.binder, sheet):
        taking.add(replace(sheet, deleted=True))
        taking.news.append(f"{sheet.title} is removed.")
    else:
        taking.dispute(sheet, [Difference("deleted", False, True)])


def _renames(binder: Binder, bundle: Bundle, gone: list[Sheet]) -> list[Rename]:
    """Pair each sheet that has left a campaign file with the new one most like it."""
    new = [
        sheet
        for sheet in bundle.sheets
        if (sheet.id not in binder.sheets or binder.sheets[sheet.id].deleted)
        and not binder.copies(sheet.id).listed
        and sheet.id == id_from_name(bundle.campaign.id, sheet.name)
    ][:_MOST_COMPARED]
    worth_asking = [
        sheet
        for sheet in gone
        if not sheet.deleted and (sheet.role == Role.PARTY or not is_untouched(binder, sheet))
    ][:_MOST_COMPARED]
    pairs = []
    for old in worth_asking:
        last = referees_copy(binder.copies(old.id))
        for sheet in new:
            was = replace(last.sheet if last else bare(old), id=sheet.id, name=sheet.name)
            changes = len(list(differences(SHEET, was, bare(sheet))))
            if changes <= _MOST_CHANGED_WITH_A_NAME and was.role == sheet.role:
                pairs.append((changes, old.id, sheet.id))
    renames: list[Rename] = []
    for _, old_id, new_id in sorted(pairs):
        if all(one.old != old_id and one.new != new_id for one in renames):
            renames.append(Rename(old_id, new_id))
    return renames
