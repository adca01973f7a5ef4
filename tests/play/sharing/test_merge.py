from dataclasses import replace
from random import Random

import pytest

from stunts.play.fields.paths import changed, differences, find
from stunts.play.sharing.merge import merge
from stunts.play.sheets.items import NamedStunt, Weapon
from stunts.play.sheets.sheet import SHEET, Sheet

AXE, BOW = Weapon("Axe"), Weapon("Bow")
ADA = Sheet(id="ada", name="Ada", weapons=(AXE, BOW))
LEAP, DIVE = NamedStunt("Leap"), NamedStunt("Dive")


@pytest.mark.parametrize(
    ("mine", "theirs", "merged", "disputed"),
    [
        ({"name": "Adah"}, {"level": 2}, {"name": "Adah", "level": 2}, []),
        ({"level": 2}, {"level": 2}, {"level": 2}, []),
        ({"level": 3}, {"level": 2}, {"level": 3}, ["level"]),
        ({"stunts": (LEAP,)}, {"stunts": (DIVE,)}, {"stunts": (LEAP, DIVE)}, []),
        ({"skills": ("muscle",)}, {"skills": ("bravery",)}, {"skills": ("bravery", "muscle")}, []),
        (
            {"weapons": (replace(BOW, to_hit=1),)},
            {"weapons": (AXE, replace(BOW, name="Longbow"))},
            {"weapons": (replace(BOW, name="Longbow", to_hit=1),)},
            [],
        ),
        (
            {"weapons": (BOW,)},
            {"weapons": (replace(AXE, to_hit=1), BOW)},
            {"weapons": (BOW,)},
            [f"weapons.{AXE.id}"],
        ),
    ],
)
def test_each_sides_changes_stand_and_a_clash_is_asked_about(mine, theirs, merged, disputed):
    result = merge(SHEET, ADA, replace(ADA, **mine), replace(ADA, **theirs))
    assert result.record == replace(ADA, **merged)
    assert [one.path for one in result.disputed] == disputed


def test_with_no_base_nothing_is_guessed_and_my_own_items_stay():
    result = merge(SHEET, None, replace(ADA, hp=5, stunts=(LEAP,)), replace(ADA, level=2))
    assert result.record == replace(ADA, hp=5, stunts=(LEAP,))
    assert [one.path for one in result.disputed] == ["level", "hp"]


def edited(rng, sheet):
    for _ in range(rng.randint(0, 6)):
        weapon, stunt = rng.choice([AXE, BOW, Weapon("Club")]), rng.choice([LEAP, DIVE])
        edits = [
            (rng.choice(["level", "hp", "strength"]), rng.randint(1, 3)),
            (f"skills.{rng.choice(['muscle', 'acting'])}", rng.random() < 0.7),
            (f"weapons.{weapon.id}", rng.choice([weapon, None])),
            (f"stunts.{stunt.id}", replace(stunt, to_hit=rng.randint(0, 1))),
            *((f"weapons.{one.id}.to_hit", rng.randint(0, 2)) for one in sheet.weapons),
        ]
        sheet = changed(SHEET, sheet, *rng.choice(edits))
    return sheet


@pytest.mark.parametrize("seed", range(10))
def test_merging_loses_neither_sides_field_and_twice_is_the_same_as_once(seed):
    rng = Random(seed)
    for _ in range(100):
        base = edited(rng, ADA)
        mine, theirs = edited(rng, base), edited(rng, base)
        record, _, disputed = merge(SHEET, base, mine, theirs)
        for path, _, value in differences(SHEET, base, mine):
            assert find(SHEET, record, path).value == value
        asked = {one.path: one.after for one in disputed}
        assert all(find(SHEET, theirs, path).value == value for path, value in asked.items())
        for path, _, value in differences(SHEET, base, theirs):
            if not asked.keys() & {path, path.rpartition(".")[0]}:
                assert find(SHEET, record, path).value == value
        assert merge(SHEET, base, record, theirs) == (record, [], disputed)
        assert merge(SHEET, theirs, record, theirs) == (record, [], [])
