import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stunts.play.fields import kinds, nested
from stunts.play.fight.events import ENTRY, Attempted, Damaged, Entry, entry_id
from stunts.play.saving import formats
from stunts.play.saving.binder import Binder
from stunts.play.saving.bundle import Bundle, Excerpt
from stunts.play.saving.files import exports, read_bundle, share_address
from stunts.play.saving.seat import COPIES, SEAT
from stunts.play.saving.storage import MemoryStorage
from stunts.play.sharing.backups import restore
from stunts.play.sharing.sending import send_campaign, send_sheet
from stunts.play.sheets.campaign import CAMPAIGN, Campaign, TableRules
from stunts.play.sheets.sheet import SHEET, Role, Sheet
from stunts.rules import Ending, Game, Step, StuntsError
from stunts.rules.outcome import Face


def link_of(bundle):
    return share_address(bundle).removeprefix("#open?d=")


def read_link(text):
    return read_bundle(formats.unpack(text))


OLD_EXPORT, EXPORT = (
    (Path(__file__).parents[2] / f"frozen/format-{number}/export.json").read_text(encoding="utf-8")
    for number in (1, 2)
)
FULL = read_bundle(EXPORT)
LINK = link_of(FULL)
TABLE = Campaign(id="t")

SPELLINGS = (
    "a-1", "000000001-a", "sheet/a", "2026-01-31 20:15", "d20 7", "d6 1 typed", "1/2", "3-1", "99+9"
)  # fmt: skip
DICE = ("0", "-3", "d%", "(1d4+1)x2", "2d6-1d4+3", "-1d4")


def accepts(kind, data):
    with suppress(StuntsError):
        kind.load(data)
        return True
    return False


def written(kind):
    """Valid JSON for a kind, made from the schema so that a new field is covered too."""
    match kind:
        case nested.Record():
            every = {name: written(one) for name, one in kind.kinds.items()}
            needed = {name: every.pop(name) for name in list(every) if name not in kind.defaults}
            optional = {name.rstrip("_"): one for name, one in every.items()}
            return st.fixed_dictionaries(needed, optional=optional)
        case nested.OneOf():
            each = [st.fixed_dictionaries({k: written(v)}) for k, v in kind.records.items()]
            return st.one_of(each)
        case nested.Many():
            return st.lists(written(kind.item), max_size=2)
        case kinds.Text():
            return st.text(max_size=20)
        case kinds.Number():
            return st.integers(kind.lowest, kind.highest)
        case kinds.Choice():
            return st.sampled_from([kind.dump(option) for option in kind.options])
        case kinds.Flag():
            return st.booleans()
    return st.sampled_from([text for text in (*SPELLINGS, *DICE) if accepts(kind, text)])


def without_copies(kind):
    return written(kind).map(lambda data: kind.load(data | {"kept": []}))


def bundle_of(campaign, sheets, log, seats, copies):
    entries = tuple(replace(one, id=entry_id(n, "a")) for n, one in enumerate(log))
    return Bundle(
        campaigns=(campaign,),
        sheets=tuple(replace(one, id=str(n), campaign=campaign.id) for n, one in enumerate(sheets)),
        seats=tuple(seats),
        copies=tuple(copies),
        journals=(Excerpt(campaign.id, entries=entries),),
    )


BUNDLES = st.builds(
    bundle_of,
    written(CAMPAIGN).map(CAMPAIGN.load),
    *(st.lists(written(kind).map(kind.load), max_size=2) for kind in (SHEET, ENTRY)),
    *(st.lists(without_copies(kind), max_size=2) for kind in (SEAT, COPIES)),
)
ODD_VALUES = [
    None, True, 0, -1, 2.5, 10**30, 1e308, float("nan"), "", "x", "\ud800", "٣", "9" * 5000,
    [], [None], [[]], {}, {"": {}}, {"id": 1},
]  # fmt: skip


def imported(bundle):
    return [read_bundle(part) for part in exports(bundle)]


def link_to(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=") + "Z"


def valid_or_refused(reader, text):
    try:
        bundle = reader(text)
    except StuntsError:
        return
    assert read_link(link_of(bundle)) == bundle


def swapped(data, new):
    """Every copy of the data that has one part, at any depth, replaced."""
    yield new
    if isinstance(data, dict):
        yield from (data | {key: part} for key in data for part in swapped(data[key], new))
    elif isinstance(data, list):
        for n, item in enumerate(data):
            yield from ([*data[:n], part, *data[n + 1 :]] for part in swapped(item, new))


@settings(max_examples=60)
@given(BUNDLES)
def test_links_and_exports_round_trip(bundle):
    assert read_link(link_of(bundle)) == bundle
    assert imported(bundle) == [bundle]


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: ascii(value)[:12])
@pytest.mark.parametrize("export", [OLD_EXPORT, EXPORT], ids=["format 1", "format 2"])
def test_any_value_in_any_place_is_valid_or_refused(export, value):
    for data in swapped(json.loads(export), value):
        valid_or_refused(read_bundle, json.dumps(data))


@pytest.mark.parametrize(
    ("reader", "text"), [(read_bundle, EXPORT), (read_link, LINK)], ids=["export", "link"]
)
@given(at=st.integers(0, len(EXPORT)), cut=st.integers(0, 9), new=st.text(max_size=3))
def test_any_mutation_of_the_text_is_valid_or_refused(reader, text, at, cut, new):
    at %= len(text)
    valid_or_refused(reader, text[:at] + new + text[at + cut :])


@given(st.binary())
def test_any_bytes_in_a_link_are_valid_or_refused(content):
    valid_or_refused(read_link, link_to(content))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + EXPORT,
        EXPORT.replace("\n", "\r\n"),
        json.dumps(json.loads(EXPORT), sort_keys=True),
    ],
    ids=["byte-order mark", "CRLF", "key order"],
)
def test_how_a_file_was_saved_makes_no_difference(text):
    assert read_bundle(text) == FULL


@pytest.mark.parametrize("after", [")", ".", ").", "_", ">", "!", " and bring dice", "\r\n"])
def test_a_link_opens_with_chats_punctuation_after_it(after):
    assert read_link(LINK + after) == FULL


@pytest.mark.parametrize("after", ["", "…", ")"])
def test_a_link_cut_short_anywhere_is_incomplete(after):
    for length in range(len(LINK)):
        with pytest.raises(StuntsError, match="This link is incomplete"):
            read_link(LINK[:length] + after)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(" " * 2_000_001, "limit of 2 MB", id="large"),
        pytest.param("é" * 1_000_001, "limit of 2 MB", id="large in bytes"),
        pytest.param("[" * 100_000, "nested more than 20", id="lists"),
        pytest.param('{"]\\"]":' * 50_000, "nested more than 20", id="behind strings"),
        ('{"format": 3, "spells": []}', r"newer version of the app \(format 3\)"),
        ("[]", "not Combat Stunts data"),
        ('{"format": 1', "not readable JSON"),
        ('{"format": 1, "campaigns": []}', "0 campaigns"),
        ('{"format": 1, "campaigns": [{"id": "t"}, {"id": "t"}]}', "same id"),
        ('{"format": 1, "campaigns": [{"id": "t"}], "sheets": [{"id": "a"}]}', "is missing"),
        ('{"format": 1, "campaigns": [{"id": "t"}], "holding": "sheet"}', "0 sheets"),
    ],
)
def test_a_file_or_link_is_refused_with_the_reason(content, message):
    with pytest.raises(StuntsError, match=message):
        read_bundle(content)
    with pytest.raises(StuntsError, match=message):
        read_link(link_to(content.encode()))


def test_a_small_link_that_expands_hugely_is_refused():
    bomb = link_to(bytes(30_000_000))
    assert len(bomb) < 50_000
    with pytest.raises(StuntsError, match="limit of 2 MB"):
        read_link(bomb)


def test_brackets_in_a_name_are_not_nesting():
    bundle = Bundle(campaigns=(Campaign(id="t", title='"\\' + "[" * 50),))
    assert imported(bundle) == [bundle]


def holding(*records):
    binder = Binder(MemoryStorage())
    binder.save(records)
    return binder


def usual_link():
    rules = TableRules(rating_bonus=2)
    campaign = Campaign(id="7c1e9a40b2", title="The Barrow Marches", game=Game.CLASSIC, rules=rules)
    sheet = {
        "id": "f03d85c6e1", "campaign": campaign.id, "name": "Ysolde of the Fens",
        "class": "halfling", "level": 5, "strength": 13, "dexterity": 17, "constitution": 12,
        "intelligence": 14, "wisdom": 9, "charisma": 11, "aac": 14, "hp": 19, "save": 12,
        "skills": ["acting", "muscle", "acrobatics"],
        "weapons": [
            {"name": "Hand axe +1", "damage": "1d6+2", "to_hit": 4, "mastery": "expert"},
            {"name": "Silver knife", "damage": "1d4+1"},
            {"name": "Sling", "damage": "1d4", "uses_dexterity": True},
        ],
        "stunts": [{"description": "Slide under the table and stab", "to_hit": 1, "to_damage": 3}],
    }  # fmt: skip
    bundle = send_sheet(holding(campaign), SHEET.load(sheet), "2026-01-31")
    return "https://someone.github.io/combat-stunts/" + share_address(bundle)


def test_a_usual_characters_link_is_under_600_characters():
    assert len(usual_link()) < 600


def logged(text):
    steps = (Step("Attack", (Face(20, 12),), text),)
    events = Attempted(ending=Ending.HIT, line="Hits", steps=steps), Damaged("orc", 1)
    entries = tuple(Entry(entry_id(n, "a"), events=events) for n in range(1, 1001))
    return Bundle(campaigns=(TABLE,), journals=(Excerpt("t", entries=entries),))


def test_an_export_with_a_full_log_is_imported_whole():
    bundle = logged("12 + 3 = 15, hits AC 4 [15] or worse")
    assert imported(bundle) == [bundle]


def test_the_oldest_entries_are_folded_in_to_keep_an_export_importable():
    bundle = logged("−" * 800)
    [[journal]] = [part.journals for part in imported(bundle)]
    assert journal.entries == bundle.journals[0].entries[251:]
    assert journal.states["orc"].wounds == 1000


@pytest.mark.parametrize(("campaigns", "sheets"), [(1001, 1), (1, 1100)])
def test_more_than_one_file_may_hold_is_exported_in_parts_that_restore_it_all(campaigns, sheets):
    tables = [Campaign(id=f"t{n}") for n in range(campaigns)]
    party = [Sheet(id=f"s{n}", campaign="t0", notes="x" * 2000) for n in range(sheets)]
    parts = imported(Bundle(campaigns=tuple(tables), sheets=tuple(party)))
    assert len(parts) == 2
    binder = holding()
    for part in parts:
        restore(binder, part)
    assert {*binder.campaigns.values(), *binder.sheets.values()} == {*tables, *party}


def test_players_get_the_party_and_only_public_foes():
    sheets = [
        Sheet(id=f"{role}-{public:d}", campaign="t", role=role, public=public)
        for role in Role
        for public in (False, True)
    ]
    shown = send_campaign(holding(TABLE, *sheets), "t", "", secrets=False).sheets
    assert [sheet.id for sheet in shown] == ["foe-1", "party-0", "party-1", "stock-1"]
