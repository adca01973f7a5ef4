from dataclasses import replace

import pytest

from stunts.play.sheets.muster import muster
from stunts.play.sheets.sheet import Role, Sheet

GOBLIN = Sheet(id="g", name="Goblin", role=Role.STOCK)


@pytest.mark.parametrize(
    ("present", "count", "names"),
    [
        ([], 1, ["Goblin"]),
        ([], 2, ["Goblin 1", "Goblin 2"]),
        (["Goblin"], 1, ["Goblin 1", "Goblin 2"]),
        (["Goblin 2", "Goblin 10"], 1, ["Goblin 11"]),
        (["Goblin king", "Hobgoblin 3"], 1, ["Goblin"]),
    ],
)
def test_several_of_a_kind_are_numbered(present, count, names):
    foes = [Sheet(id=str(n), name=name) for n, name in enumerate(present)]
    assert [foe.name for foe in muster(GOBLIN, count, foes)] == names


def test_a_new_foe_has_a_new_id_and_the_one_renumbered_keeps_its_own():
    present = replace(GOBLIN, role=Role.FOE)
    old, new = muster(present, 1, [present])
    assert old == replace(present, name="Goblin 1")
    assert new == Sheet(id=new.id, name="Goblin 2", role=Role.FOE)
    assert new.id != old.id


def test_a_long_name_leaves_room_for_the_number():
    assert muster(replace(GOBLIN, name="x" * 60), 10, [])[-1].name == "x" * 55 + " 10"
