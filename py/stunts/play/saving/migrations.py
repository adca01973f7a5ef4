"""Format 1, brought up to the present: its storage, and its exports and links.

Format 1 kept wounds on the sheet, one log for all campaigns, the time of a campaign's last change
in place of a version, and only a checksum of each sheet as the referee had sent it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Annotated, Any

from stunts.play.fields.common import FLAG, MANY
from stunts.play.fields.ids import ID, id_from
from stunts.play.fields.kinds import Number, Token, Value
from stunts.play.fields.nested import Many, Record
from stunts.play.fight.events import (
    NOTE,
    TIME,
    Attempted,
    Entry,
    Noted,
    Resisted,
    Retracted,
    entry_id,
)
from stunts.play.fight.folding import Checkpoint
from stunts.play.fight.state import FRESH, STATE, State
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.sheet import SHEET, Sheet
from stunts.rules import StuntsError

from . import formats
from .bundle import DATE, HOLDING, MOST_CAMPAIGNS, MOST_SHEETS, Bundle, Excerpt, Holding
from .seat import SITE, UNNAMED, VERSION, Copies, Copy, Heard, Phone, Seat
from .storage import RecordStorage, key_of

# The order that a checksum depends on.
_SHEET_KEYS = (
    "id", "campaign", "name", "game", "role", "public", "sample", "class", "level", "hit_dice",
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "skills", "aac",
    "hp", "thac0", "attack_bonus", "save", "dexterity_save", "critical", "size", "helm", "immune",
    "weapons", "stunts", "maneuvers", "notes", "wounds", "conditions", "owed",
)  # fmt: skip
_MANEUVER_KEYS = ("name", "effect", "to_hit", "size_counts")
_RECEIPT = Token("an id and a checksum", r"[a-z0-9-]{1,40} [0-9a-f]{8}")


@dataclass(frozen=True, kw_only=True)
class _Sheet(State, Sheet):
    pass


@dataclass(frozen=True, kw_only=True)
class _Campaign(Campaign):
    revised: Annotated[int, Number("Revised", VERSION.lowest, VERSION.highest)] = 0
    received: Annotated[tuple[str, ...], Many(_RECEIPT, MANY)] = ()


@dataclass(frozen=True, kw_only=True)
class _Phone(Phone):
    chosen: Annotated[tuple[str, ...], Many(ID, MANY)] = ()
    published: Annotated[str, ID] = ""


@dataclass(frozen=True, kw_only=True)
class _Entry(Attempted):
    id: Annotated[str, ID]
    time: Annotated[str, TIME] = ""
    note: Annotated[str, NOTE] = ""
    resisted: Annotated[bool, FLAG] = False
    undone: Annotated[bool, FLAG] = False


_KINDS: dict[str, Record[Any]] = {
    "sheet": Record(_Sheet),
    "campaign": Record(_Campaign),
    "phone": Record(_Phone),
    "entry": Record(_Entry),
}


@dataclass(frozen=True, kw_only=True)
class _Bundle:
    holding: Annotated[Holding, HOLDING] = Holding.EVERYTHING
    date: Annotated[str, DATE] = ""
    campaigns: Annotated[tuple[_Campaign, ...], Many(_KINDS["campaign"], MANY)]
    sheets: Annotated[tuple[_Sheet, ...], Many(_KINDS["sheet"], MOST_SHEETS)] = ()
    log: Annotated[tuple[_Entry, ...], Many(_KINDS["entry"], MANY)] = ()


def upgrade_bundle(data: dict[str, Any]) -> Bundle:
    old = Record(_Bundle).load(_with_sane_dice(data))
    if len(old.campaigns) > MOST_CAMPAIGNS:
        raise StuntsError(f"This holds more than the limit of {MOST_CAMPAIGNS:,} campaigns.")
    bundle = Bundle(
        holding=old.holding,
        date=old.date,
        campaigns=tuple(_part(Campaign, one) for one in old.campaigns),
        sheets=tuple(_part(Sheet, one) for one in old.sheets),
    )
    first, states = old.campaigns[0], _states(old.sheets)
    entries = defaultdict[str, list[Entry]](list)
    for campaign, entry in _filed(old.log, old.sheets, first.id):
        entries[campaign].append(entry)
    journals = tuple(
        Excerpt(one, Checkpoint.of(states[one]), tuple(sorted(entries[one], key=lambda e: e.id)))
        for one in dict.fromkeys([*states, *entries])
    )
    if old.holding != Holding.EVERYTHING:
        return replace(
            bundle,
            source=UNNAMED if first.revised else SITE,
            version=first.revised,
            journals=journals,
        )
    sheets = {sheet.id: sheet for sheet in old.sheets}
    return replace(
        bundle,
        seats=tuple(_seat(one, ()) for one in old.campaigns),
        copies=tuple(copies for one in old.campaigns for copies in _copies(one, sheets)),
        journals=journals,
    )


def upgrade_storage(records: RecordStorage, keys: Iterable[str]) -> bool:
    """Queue the writes, if any, in an order that is safe to cut off anywhere and run again.

    What a record held is written to its new place before the record itself is replaced.
    """
    old = dict(_old_records(records, sorted(keys)))
    sheets = {one.id: one for one in old.values() if isinstance(one, _Sheet)}
    phone = old.get("phone") or _Phone(**vars(records.get("phone") or Phone()))
    for campaign, states in _states(sheets.values()).items():
        opening = records.get(f"opening/{campaign}") or Checkpoint()
        merged = Checkpoint.of(opening.states | states, opening.through, opening.count)
        records.put(f"opening/{campaign}", merged)
    for one in old.values():
        if isinstance(one, _Campaign):
            chosen = [s.id for s in map(sheets.get, phone.chosen) if s and s.campaign == one.id]
            remembered: list[Seat | Copies] = [_seat(one, chosen), *_copies(one, sheets)]
            for record in remembered:
                if not records.get(key_of(record)):
                    records.put(key_of(record), record)
    for build in (Sheet, Campaign, Phone):
        for key, one in old.items():
            if isinstance(one, build):
                records.unreadable.pop(key, None)
                records.put(key, _part(build, one))
    _upgrade_log(records, keys, [one for one in old.values() if isinstance(one, _Entry)], phone)
    return bool(old)


def is_referees_copy(checksum: str, sheet: Sheet, state: State) -> bool:
    """Whether format 1 would have given this checksum to the sheet."""
    return checksum == _checksum(SHEET.dump(sheet) | STATE.dump(state))


def _upgrade_log(
    records: RecordStorage, keys: Iterable[str], log: list[_Entry], phone: Phone
) -> None:
    ordered = sorted(keys)
    sheets = [one for key in ordered if key.startswith("sheet/") and (one := records.get(key))]
    campaigns = [key.partition("/")[2] for key in ordered if key.startswith("campaign/")]
    campaigns = campaigns or [sheet.campaign for sheet in sheets] or ["recovered"]
    present = phone.campaign if phone.campaign in campaigns else campaigns[0]
    for campaign, entry in _filed(log, sheets, present):
        records.put(f"journal/{campaign}/{entry.id}", entry)
        if entry.all(Attempted):  # the last of those that an old entry becomes
            records.put(f"entry/{entry.id.partition('-')[2]}", None)


def _old_records(records: RecordStorage, keys: list[str]) -> Iterator[tuple[str, Any]]:
    for key in keys:
        name = key.partition("/")[0]
        if name not in _KINDS or (name != "entry" and records.get(key)):
            continue
        text = records.storage.read(key) or ""
        try:
            version, data = formats.parse(text)
            if version != 1:
                continue
            record = _KINDS[name].load(_with_sane_dice(data))
            if name != "phone" and key != f"{name}/{record.id}":
                raise StuntsError("It is filed under another id.")
            if name == "sheet" and not record.campaign:
                raise StuntsError("It belongs to no campaign.")
        except StuntsError as error:
            records.mark_unreadable(key, text, error)
        else:
            yield key, record


def _part(build: type[Value], old: Any) -> Value:
    """The fields of an old record that this class still has."""
    return build(**{name: getattr(old, name) for name in vars(build)["__dataclass_fields__"]})


def _states(sheets: Iterable[_Sheet]) -> defaultdict[str, dict[str, State]]:
    found = defaultdict[str, dict[str, State]](dict)
    for sheet in sheets:
        if (state := _part(State, sheet)) != FRESH:
            found[sheet.campaign][sheet.id] = state
    return found


def _seat(campaign: _Campaign, chosen: Iterable[str]) -> Seat:
    heard = (Heard(campaign.revised, id=UNNAMED),)
    return Seat(campaign.id, next(iter(chosen), ""), joined=bool(campaign.received), heard=heard)


def _copies(campaign: _Campaign, sheets: Mapping[str, _Sheet]) -> Iterator[Copies]:
    for sheet_id, checksum in dict(line.split() for line in campaign.received).items():
        sent = _as_sent(sheets[sheet_id], checksum) if sheet_id in sheets else None
        if sent:
            bare = replace(_part(Sheet, sent), campaign="", sample=False)
            yield Copies(sheet_id, (Copy(bare, _part(State, sent), (UNNAMED,)),))
        else:
            yield Copies(sheet_id, format_1_checksum=checksum)


def _as_sent(sheet: _Sheet, checksum: str) -> _Sheet | None:
    """The referee's copy, if all that the player has done since is to get hurt or add things."""
    fresh = replace(sheet, **vars(FRESH))
    guesses = product(
        {sheet, fresh}, {sheet.notes, ""}, _shorter(sheet.stunts), _shorter(sheet.maneuvers)
    )
    for whole, notes, stunts, moves in guesses:
        guess = replace(whole, notes=notes, stunts=stunts, maneuvers=moves)
        if _checksum(_KINDS["sheet"].dump(guess)) == checksum:
            return guess
    return None


def _shorter(items: tuple[Value, ...]) -> list[tuple[Value, ...]]:
    return [items[: len(items) - fewer] for fewer in range(min(len(items), 4) + 1)]


def _checksum(sheet: dict[str, Any]) -> str:
    for key in sheet.keys() & {"weapons", "stunts", "maneuvers"}:
        for item in sheet[key]:
            item.pop("id", None)
    if moves := sheet.get("maneuvers"):
        sheet["maneuvers"] = [{key: m[key] for key in _MANEUVER_KEYS if key in m} for m in moves]
    ordered = {key: sheet[key] for key in _SHEET_KEYS if key in sheet}
    return id_from(json.dumps(ordered, ensure_ascii=False))


def _filed(
    log: Iterable[_Entry], sheets: Iterable[Sheet], present: str
) -> Iterator[tuple[str, Entry]]:
    """Each entry under the campaign that has the people it names, or else the present one."""
    homes = defaultdict[str, set[str]](set)
    for sheet in sheets:
        homes[sheet.title].add(sheet.campaign)
    for old in log:
        by_who, by_foe = homes[old.who], homes[old.foe]
        likely = by_who & by_foe or by_who or by_foe or {present}
        campaign = present if present in likely else min(likely)
        first = entry_id(0, old.id)  # counter 0: before all that happens from now on
        remarks = [Noted(first, old.note)] if old.note else []
        if remarks or old.resisted:
            resisted = [Resisted(first)] if old.resisted else []
            yield campaign, Entry(f"{first}-noted", events=(*remarks, *resisted))
        if old.undone:
            yield campaign, Entry(f"{first}-undone", events=(Retracted(first),))
        yield campaign, Entry(first, old.heading, (_part(Attempted, old),), old.time)


def _with_sane_dice(data: Any) -> Any:
    """Format 1 let a one-sided die be multiplied by any number. That is only a number."""
    if isinstance(data, list):
        return [_with_sane_dice(item) for item in data]
    if not isinstance(data, dict):
        return data
    sane = {key: _with_sane_dice(value) for key, value in data.items()}
    if isinstance(damage := sane.get("damage"), str) and len(damage) < 200:
        sane["damage"] = re.sub(r"(\d+)d1×(\d{4,})", lambda n: str(int(n[1]) * int(n[2])), damage)
    return sane
