import pytest

from stunts.play.records import changed, find
from stunts.play.schema import SHEET
from stunts.play.sheet import Sheet, Weapon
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


def test_a_path_changes_one_value():
    sheet = changed(SHEET, Sheet(id="a", weapons=(Weapon(), Weapon())), "weapons.1.name", "Axe")
    sheet = changed(SHEET, sheet, "skills.muscle", True)
    assert sheet == Sheet(id="a", weapons=(Weapon(), Weapon("Axe")), skills=("muscle",))


@pytest.mark.parametrize(
    ("path", "optional"),
    [("hp", True), ("weapons.0.to_hit", True), ("level", False), ("hit_dice", False)],
)
def test_only_a_number_that_can_be_unknown_may_be_emptied(path, optional):
    assert find(SHEET, Sheet(id="a"), path)[2] is optional
