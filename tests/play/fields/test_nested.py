from dataclasses import dataclass, replace

import pytest

from stunts.play.fields.nested import Record
from stunts.play.fields.paths import changed, find
from stunts.play.sheets.items import Weapon
from stunts.play.sheets.sheet import SHEET, Sheet
from stunts.rules import StuntsError


def test_defaults_are_left_out_and_null_means_the_default():
    assert SHEET.dump(Sheet(id="a", class_="elf", weapons=())) == {
        "id": "a", "class": "elf", "weapons": [],
    }  # fmt: skip
    assert SHEET.load({"ID": "a", "Hit Dice": None}) == Sheet(id="a")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "id: This key is missing."),
        ({"id": "a", "Id": "b"}, "Id: This key is given twice."),
        ({"id": "a", "dex": 9}, "Unknown key “dex”. Did you mean “dexterity”?"),
        ({"id": "a", "weapons": [{}, {"to_hit": "x"}]}, "weapons[2].to_hit: “x” is not a whole"),
        ({"id": "a", "weapons": [{}] * 51}, "weapons: There are 51 of these; the limit is 50."),
        ({"id": "a", "skills": "muscle"}, "skills: Expected a list, not “muscle”."),
    ],
)
def test_a_fault_is_named_with_the_keys_that_lead_to_it(data, message):
    with pytest.raises(StuntsError) as refusal:
        SHEET.load(data)
    assert str(refusal.value).startswith(message)


def test_a_field_that_is_not_described_is_an_error_and_not_dropped():
    @dataclass(frozen=True, kw_only=True)
    class Spellcaster(Sheet):
        spells: int = 0

    with pytest.raises(TypeError, match=r"Spellcaster\.spells has no kind"):
        Record(Spellcaster)


def test_items_without_ids_get_the_same_ones_everywhere_and_namesakes_different_ones():
    data = {"id": "a", "weapons": [{"name": "Dagger"}] * 3}
    sheet = SHEET.load(data)
    assert len({weapon.id for weapon in sheet.weapons}) == 3
    assert sheet == SHEET.load(data) == SHEET.load(SHEET.dump(sheet))


def test_a_path_changes_one_value():
    first, second = Weapon(id="x"), Weapon(id="y")
    sheet = changed(SHEET, Sheet(id="a", weapons=(first, second)), "weapons.y.name", "Axe")
    sheet = changed(SHEET, sheet, "skills.muscle", True)
    assert sheet == Sheet(id="a", weapons=(first, replace(second, name="Axe")), skills=("muscle",))


@pytest.mark.parametrize(
    ("path", "optional"),
    [("hp", True), (f"weapons.{Weapon().id}.to_hit", True), ("level", False), ("weapons.x", True)],
)
def test_only_an_item_or_a_number_that_can_be_unknown_may_be_none(path, optional):
    assert find(SHEET, Sheet(id="a"), path)[2] is optional
