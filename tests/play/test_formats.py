import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stunts.play import formats, kinds, records, schema
from stunts.play.bundle import Bundle, Holding, to_share
from stunts.play.campaign import Campaign, TableRules
from stunts.play.log import Entry
from stunts.play.schema import BUNDLE, CAMPAIGN, ENTRY, SHEET
from stunts.play.sheet import Role, Sheet
from stunts.rules import Ending, Game, Step, StuntsError
from stunts.rules.outcome import Face

EXPORT = (Path(__file__).parents[1] / "frozen/format-1/export.json").read_text(encoding="utf-8")
FULL = formats.read(BUNDLE, EXPORT)
LINK = formats.pack(BUNDLE, FULL)
TABLE = Campaign(id="t")

SPELLINGS = ("a-1", "a 0123abcd", "2026-01-31 20:15", "d20 7", "d6 1 typed", "1/2", "3-1", "99+9")
DICE = ("0", "-3", "d%", "(1d4+1)x2", "2d6-1d4+3", "-1d4")


def accepts(kind, data):
    with suppress(StuntsError):
        kind.load(data)
        return True
    return False


def written(kind):
    """Valid JSON for a kind, made from the schema so that a new field is covered too."""
    match kind:
        case records.Record():
            every = {name.rstrip("_"): written(one) for name, one in kind.kinds.items()}
            needed = {key: every.pop(key) for key in list(every) if key in ("id", "ending", "line")}
            needed |= {"label": every.pop("label")} if "label" in every else {}
            return st.fixed_dictionaries(needed, optional=every)
        case records.Many():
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


def bundle_of(campaign, sheets, log):
    return Bundle(
        campaigns=(campaign,),
        sheets=tuple(replace(one, id=str(n), campaign=campaign.id) for n, one in enumerate(sheets)),
        log=tuple(replace(one, id=str(n)) for n, one in enumerate(log)),
    )


BUNDLES = st.builds(
    bundle_of,
    written(CAMPAIGN).map(CAMPAIGN.load),
    st.lists(written(SHEET).map(SHEET.load), max_size=2),
    st.lists(written(ENTRY).map(ENTRY.load), max_size=2),
)
ODD_VALUES = [
    None, True, 0, -1, 2.5, 10**30, 1e308, float("nan"), "", "x", "\ud800", "٣", "9" * 5000,
    [], [None], [[]], {}, {"": {}}, {"id": 1},
]  # fmt: skip


def link_to(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=") + "Z"


def valid_or_refused(reader, text):
    try:
        bundle = reader(BUNDLE, text)
    except StuntsError:
        return
    assert formats.unpack(BUNDLE, formats.pack(BUNDLE, bundle)) == bundle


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
    assert formats.unpack(BUNDLE, formats.pack(BUNDLE, bundle)) == bundle
    assert formats.read(BUNDLE, formats.export(bundle)) == bundle


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: ascii(value)[:12])
def test_any_value_in_any_place_is_valid_or_refused(value):
    for data in swapped(json.loads(EXPORT), value):
        valid_or_refused(formats.read, json.dumps(data))


@pytest.mark.parametrize(
    ("reader", "text"), [(formats.read, EXPORT), (formats.unpack, LINK)], ids=["export", "link"]
)
@given(at=st.integers(0, len(EXPORT)), cut=st.integers(0, 9), new=st.text(max_size=3))
def test_any_mutation_of_the_text_is_valid_or_refused(reader, text, at, cut, new):
    at %= len(text)
    valid_or_refused(reader, text[:at] + new + text[at + cut :])


@given(st.binary())
def test_any_bytes_in_a_link_are_valid_or_refused(content):
    valid_or_refused(formats.unpack, link_to(content))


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
    assert formats.read(BUNDLE, text) == FULL


@pytest.mark.parametrize("after", [")", ".", ").", "_", ">", "!", " and bring dice", "\r\n"])
def test_a_link_opens_with_chats_punctuation_after_it(after):
    assert formats.unpack(BUNDLE, LINK + after) == FULL


@pytest.mark.parametrize("after", ["", "…", ")"])
def test_a_link_cut_short_anywhere_is_incomplete(after):
    for length in range(len(LINK)):
        with pytest.raises(StuntsError, match="This link is incomplete"):
            formats.unpack(BUNDLE, LINK[:length] + after)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(" " * 2_000_001, "limit of 2 MB", id="large"),
        pytest.param("é" * 1_000_001, "limit of 2 MB", id="large in bytes"),
        pytest.param("[" * 100_000, "nested more than 20", id="lists"),
        pytest.param('{"]\\"]":' * 50_000, "nested more than 20", id="behind strings"),
        ('{"format": 2, "spells": []}', r"newer version of the app \(format 2\)"),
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
        formats.read(BUNDLE, content)
    with pytest.raises(StuntsError, match=message):
        formats.unpack(BUNDLE, link_to(content.encode()))


def test_a_small_link_that_expands_hugely_is_refused():
    bomb = link_to(bytes(30_000_000))
    assert len(bomb) < 50_000
    with pytest.raises(StuntsError, match="limit of 2 MB"):
        formats.unpack(BUNDLE, bomb)


def test_brackets_in_a_name_are_not_nesting():
    bundle = Bundle(campaigns=(Campaign(id="t", title='"\\' + "[" * 50),))
    assert formats.read(BUNDLE, formats.export(bundle)) == bundle


def usual_link():
    rules = TableRules(rating_bonus=2)
    campaign = Campaign(
        id="7c1e9a40b2", title="The Barrow Marches", game=Game.CLASSIC, rules=rules,
        revised=1798224023,
    )  # fmt: skip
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
    bundle = to_share(Holding.SHEET, campaign, [schema.SHEET.load(sheet)], "2026-01-31")
    return "https://someone.github.io/combat-stunts/" + formats.share_address(bundle)


def test_a_usual_characters_link_is_under_600_characters():
    assert len(usual_link()) < 600


def logged(text):
    steps = (Step("Attack", (Face(20, 12),), text),)
    log = (Entry(id=f"{n:04}", ending=Ending.HIT, line="Hits", steps=steps) for n in range(1000))
    return Bundle(campaigns=(TABLE,), log=tuple(log))


def test_an_export_with_a_full_log_is_imported_whole():
    bundle = logged("12 + 3 = 15, hits AC 4 [15] or worse")
    assert formats.read(BUNDLE, formats.export(bundle)) == bundle


def test_the_oldest_entries_give_way_to_keep_an_export_importable():
    bundle = logged("−" * 800)
    assert formats.read(BUNDLE, formats.export(bundle)).log == bundle.log[251:]


def test_players_get_the_party_and_only_public_foes():
    sheets = [
        Sheet(id=f"{role}-{public:d}", campaign="t", role=role, public=public)
        for role in Role
        for public in (False, True)
    ]
    shown = to_share(Holding.CAMPAIGN, TABLE, sheets, "").for_players().sheets
    assert [sheet.id for sheet in shown] == ["party-0", "party-1", "foe-1", "stock-1"]
