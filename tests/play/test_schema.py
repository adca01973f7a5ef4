"""The saved format is a promise: the files in tests/frozen never change, and always open."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from stunts.play import formats, schema
from stunts.play.bundle import Bundle, Holding
from stunts.play.campaign import Campaign, Phone, TableRules
from stunts.play.log import Entry
from stunts.play.records import Many, Record
from stunts.play.sheet import NamedStunt, Sheet, Weapon
from stunts.play.shelf import MemoryStorage
from stunts.play.store import Store
from stunts.rules import Consequence, Dice, Ending, HitDice, Maneuver, Step
from stunts.rules.dice import Term
from stunts.rules.outcome import Face

FROZEN = Path(__file__).parents[1] / "frozen"

MARCHES = Campaign(
    id="marches", title="The Barrow Marches", game="sw",
    rules=TableRules(
        rating_bonus=2, fail_as_declared=True, drop_penalty=True, plain_second_roll=True,
        easy_head_shot=True, head_save_advantage=True, notation="ascending", system="two-roll",
        allowed=("disarm", "trip", "custom"),
    ),
    maneuvers=(Maneuver("Shield shove", "pushed back", -5, size_counts=True),),
    revised=1790000000, received=("brannoc 0123abcd",),
)  # fmt: skip
BRANNOC = Sheet(
    id="brannoc", campaign="marches", name="Brannoc", game="sw", class_="ranger", level=4,
    strength=16, dexterity=13, constitution=15, intelligence=9, wisdom=11, charisma=8,
    skills=("bravery", "danger sense"), aac=16, hp=27, thac0=17, attack_bonus=2, save=12,
    helm="open",
    weapons=(
        Weapon("Long sword", Dice((Term(1, 8),), 1), to_hit=1, mastery="grand master", rating=14),
        Weapon("Sling", Dice((Term(1, 4, times=2),), -1), uses_dexterity=True),
    ),
    stunts=(NamedStunt("Hook its shield aside", -1, 3),), maneuvers=(Maneuver("Pin", "pinned", 0),),
    notes="Owes Ysolde 3 sp.\nÆrlig 🗡", wounds=5,
)  # fmt: skip
WIGHT = Sheet(
    id="wight", campaign="marches", name="Wight", game="5e", role="foe", public=True,
    hit_dice=HitDice(6, 18), dexterity_save=2, critical=19, size="large", helm="great",
    immune=("exhaustion", "poisoned"), weapons=(Weapon("Touch", natural=True),),
    conditions=("prone", "pushed back"), owed=Consequence(True, 4, 6),
)  # fmt: skip
RAT = Sheet(
    id="rat", campaign="marches", name="Rat", role="stock", sample=True, hit_dice=HitDice(0),
    weapons=(),
)  # fmt: skip
ENTRY = Entry(
    id="0001", time="2026-01-31 20:15", who="Brannoc", foe="Wight", what="Stunt",
    description="Hook its shield aside", ending=Ending.STUNT_HIT, line="Hits for 9 damage",
    steps=(Step("Attack", (Face(20, 12, typed=True), Face(4, 3)), "12 + 3 = 15"),),
    note="The floor gives way", resisted=True, undone=True,
)  # fmt: skip
PHONE = Phone(campaign="marches", chosen=("brannoc",), own_dice=True, published="89abcdef")
EVERYTHING = Bundle(
    date="2026-01-31", campaigns=(MARCHES,), sheets=(BRANNOC, WIGHT, RAT), log=(ENTRY,)
)

DEFAULTS = {
    "Bundle": {"holding": "everything", "date": "", "sheets": [], "log": []},
    "Campaign": {
        "title": "My table", "game": None, "rules": {}, "maneuvers": [], "revised": 0,
        "received": [],
    },
    "TableRules": {
        "rating_bonus": 0, "fail_as_declared": False, "drop_penalty": False,
        "plain_second_roll": False, "easy_head_shot": False, "head_save_advantage": False,
        "notation": "descending", "system": "saves",
        "allowed": ["head", "face", "disarm", "trip", "custom"],
    },
    "Maneuver": {"name": "", "effect": "", "to_hit": -2, "size_counts": False},
    "Sheet": {
        "campaign": "", "name": "", "game": "classic", "role": "party", "public": False,
        "sample": False, "class_": "fighter", "level": 1, "hit_dice": None, "strength": 10,
        "dexterity": 10, "constitution": 10, "intelligence": 10, "wisdom": 10, "charisma": 10,
        "skills": [], "aac": None, "hp": None, "thac0": None, "attack_bonus": None, "save": None,
        "dexterity_save": None, "critical": 20, "size": "medium", "helm": "none", "immune": [],
        "weapons": [{}], "stunts": [], "maneuvers": [], "notes": "", "wounds": 0,
        "conditions": [], "owed": {},
    },
    "Weapon": {
        "name": "", "damage": "1d6", "to_hit": None, "mastery": "basic", "uses_dexterity": False,
        "natural": False, "rating": None,
    },
    "NamedStunt": {"description": "", "to_hit": 0, "to_damage": 0},
    "Consequence": {"automatic_hit": False, "to_hit": 0, "to_damage": 0},
    "Entry": {
        "time": "", "who": "", "foe": "", "what": "", "description": "", "steps": [], "note": "",
        "resisted": False, "undone": False,
    },
    "Step": {"faces": [], "text": ""},
    "Phone": {"campaign": "", "chosen": [], "own_dice": False, "published": ""},
}  # fmt: skip


def frozen(name):
    return (FROZEN / "format-1" / name).read_text(encoding="utf-8")


def records_in(kind):
    if isinstance(kind, Many):
        yield from records_in(kind.item)
    elif isinstance(kind, Record):
        yield kind
        for inner in kind.kinds.values():
            yield from records_in(inner)


def keys_used(kind, data):
    if isinstance(kind, Many):
        for item in data:
            yield from keys_used(kind.item, item)
    elif isinstance(kind, Record):
        for name, inner in kind.kinds.items():
            if name.rstrip("_") in data:
                yield kind.label, name
                yield from keys_used(inner, data[name.rstrip("_")])


RECORDS = {one.label: one for top in (schema.BUNDLE, schema.PHONE) for one in records_in(top)}


def test_format_1_opens_whole_from_storage():
    store = Store(MemoryStorage(json.loads(frozen("stored.json"))), [])
    assert (store.campaigns, store.phone, store.entries()) == ({"marches": MARCHES}, PHONE, [ENTRY])
    assert (store.roster("marches"), store.shelf.unreadable) == ([BRANNOC, RAT, WIGHT], {})


def test_format_1_opens_whole_from_an_export():
    assert formats.read(schema.BUNDLE, frozen("export.json")) == EVERYTHING


def test_format_1_opens_whole_from_a_link():
    bundle = formats.unpack(schema.BUNDLE, frozen("link.txt").removeprefix("#open?d="))
    assert bundle == replace(EVERYTHING, holding=Holding.CAMPAIGN)


def test_a_sheets_checksum_never_changes():
    # Phones hold these, and would take a different one for a player's own edit.
    assert formats.checksum(schema.SHEET, BRANNOC) == "67de7451"


def test_the_present_format_has_frozen_samples_that_use_every_key():
    folder = FROZEN / f"format-{schema.FORMAT}"
    stored = json.loads((folder / "stored.json").read_bytes())
    link = (folder / "link.txt").read_text(encoding="utf-8").removeprefix("#open?d=")
    used = {
        *keys_used(schema.BUNDLE, schema.BUNDLE.dump(formats.unpack(schema.BUNDLE, link))),
        *keys_used(schema.PHONE, json.loads(stored["phone"])),
    }
    assert used == {(label, name) for label, record in RECORDS.items() for name in record.kinds}


@pytest.mark.parametrize("label", RECORDS)
def test_defaults_are_part_of_the_format(label):
    record = RECORDS[label]
    assert DEFAULTS[label] == {
        name: None if record.defaults[name] is None else kind.dump(record.defaults[name])
        for name, kind in record.kinds.items()
        if name in record.defaults
    }
