from dataclasses import replace

import pytest

from stunts.play import formats
from stunts.play.campaign import Campaign, Phone, TableRules
from stunts.play.log import Entry
from stunts.play.schema import BUNDLE
from stunts.play.sheet import NamedStunt, Sheet, Weapon
from stunts.play.shelf import MemoryStorage
from stunts.play.store import Store
from stunts.rules import Ending, parse_dice

TABLE = Campaign(id="t")
AXE, BOW = Weapon("Axe"), Weapon("Bow")
ADA = Sheet(id="ada", campaign="t", name="Ada", weapons=(AXE, BOW), conditions=("prone",))
SEED = [TABLE, ADA]
LEAP, DIVE = NamedStunt("Leap"), NamedStunt("Dive")
UNREADABLE = [
    '{"format":1,"id":"ada","name":"A',
    '{"format":2,"id":"ada","campaign":"t"}',
    '{"format":1,"id":"ada","campaign":"t","level":"high"}',
    '{"format":1,"id":"bo","campaign":"t"}',
    '{"format":1,"id":"ada"}',
    "",
]


class Cramped(MemoryStorage):
    """Has room for so many keys. Over that, it refuses everything but removals."""

    room = 99

    def write(self, key, text):
        return (text is None or len({*self, key}) <= self.room) and super().write(key, text)


def entry(number):
    return Entry(id=f"{number:05}", ending=Ending.HIT, line="Hits")


def reopened(storage):
    return Store(storage, [])


@pytest.fixture
def storage():
    storage = Cramped()
    reopened(storage).commit(SEED)
    return storage


def test_the_seed_is_shown_at_once_but_written_only_on_the_first_change():
    store = Store(storage := MemoryStorage(), SEED)
    assert store.commit([ADA, Phone()]) == []
    assert (store.sheets, storage) == ({"ada": ADA}, {})
    store.commit([Phone(own_dice=True)])
    assert sorted(storage) == ["campaign/t", "phone", "sheet/ada"]


def test_a_deleted_seed_does_not_come_back():
    Store(storage := MemoryStorage(), SEED).commit(remove=[ADA])
    assert Store(storage, SEED).sheets == {}


@pytest.mark.parametrize("planted", [True, False], ids=["stored", "seed"])
@pytest.mark.parametrize(
    ("first", "second", "both"),
    [
        ({"name": "Adah"}, {"level": 2}, {"name": "Adah", "level": 2}),
        ({"level": 3}, {"level": 2}, {"level": 2}),
        ({"stunts": (LEAP,)}, {"stunts": (DIVE,)}, {"stunts": (DIVE, LEAP)}),
        ({"conditions": ()}, {"conditions": ("prone", "pinned")}, {"conditions": ("pinned",)}),
        (
            {"weapons": (Weapon("Axe", to_hit=1), BOW)},
            {"weapons": (Weapon("Adze"), Weapon("Sling"))},
            {"weapons": (Weapon("Adze", to_hit=1), Weapon("Sling"))},
        ),
        (
            {"weapons": (Weapon("Axe", parse_dice("1d6+1")), BOW)},
            {"weapons": (Weapon("Axe", parse_dice("2d4")), BOW)},
            {"weapons": (Weapon("Axe", parse_dice("2d4")), BOW)},
        ),
    ],
)
def test_two_tabs_never_undo_each_other(storage, planted, first, second, both):
    storage = storage if planted else MemoryStorage()
    one, other = Store(storage, SEED), Store(storage, SEED)
    one.commit([replace(ADA, **first)])
    other.commit([replace(ADA, **second)])
    one.refresh("sheet/ada")
    assert one.sheets == other.sheets == reopened(storage).sheets == {"ada": replace(ADA, **both)}


def test_two_tabs_can_each_change_a_house_rule(storage):
    one, other = reopened(storage), reopened(storage)
    one.commit([replace(TABLE, rules=TableRules(rating_bonus=2))])
    other.commit([replace(TABLE, rules=TableRules(drop_penalty=True))])
    assert reopened(storage).campaign.rules == TableRules(rating_bonus=2, drop_penalty=True)


def test_two_first_visits_with_different_seeds_both_keep_their_work():
    storage, bo = MemoryStorage(), Sheet(id="bo", campaign="u")
    one, other = Store(storage, SEED), Store(storage, [Campaign(id="u"), bo])
    one.commit([replace(ADA, level=2)])
    other.commit([replace(bo, level=3)])
    store = reopened(storage)
    assert [sheet.level for sheet in store.sheets.values()] == [2, 3]
    assert store.campaigns == {"t": TABLE, "u": Campaign(id="u")}


def test_a_stale_tab_does_not_bring_back_a_deleted_sheet(storage):
    one, other = reopened(storage), reopened(storage)
    one.commit(remove=[ADA])
    other.commit([replace(ADA, level=2)])
    assert other.sheets == reopened(storage).sheets == {}


def test_two_tabs_share_one_log(storage):
    one, other = reopened(storage), reopened(storage)
    one.record(entry(1))
    other.record(entry(2))
    one.refresh("entry/00002")
    assert one.entries() == [entry(2), entry(1)]


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(storage):
    storage.room, store = 2, reopened(storage)
    store.commit([bo := Sheet(id="bo", campaign="t")])
    store.reload()
    assert (store.sheets["bo"], list(store.shelf.unsaved)) == (bo, ["sheet/bo"])
    store.commit(remove=[ADA])
    assert (store.shelf.unsaved, reopened(storage).sheets) == ({}, {"bo": bo})


def test_with_storage_denied_everything_can_still_be_exported():
    storage = Cramped()
    storage.room, store = 0, Store(storage, SEED)
    store.commit([replace(ADA, level=2)])
    store.record(entry(1))
    bundle = formats.read(BUNDLE, formats.export(store.everything()))
    assert (storage, bundle.sheets[0].level, bundle.log) == ({}, 2, (entry(1),))


@pytest.mark.parametrize("text", UNREADABLE)
def test_an_unreadable_record_is_kept_until_it_is_discarded(storage, text):
    storage["sheet/ada"] = text
    store = Store(storage, SEED)
    assert (store.sheets, store.shelf.unreadable["sheet/ada"].text) == ({}, text)
    store.commit([ADA])
    store.commit(remove=[ADA])
    store.commit([ADA])
    assert (storage["sheet/ada"], store.sheets) == (text, {"ada": ADA})
    store.shelf.discard_unreadable()
    assert (store.shelf.unreadable, reopened(storage).sheets) == ({}, {"ada": ADA})


def test_a_waiting_write_does_not_overwrite_what_a_newer_version_wrote_meanwhile(storage):
    storage.room, store = 0, reopened(storage)
    store.commit([replace(ADA, level=2)])
    storage.room, storage["sheet/ada"] = 99, UNREADABLE[1]
    store.record(entry(1))
    assert storage["sheet/ada"] == UNREADABLE[1]


def test_discarding_spares_a_record_that_another_tab_has_mended(storage):
    good, storage["sheet/ada"] = storage["sheet/ada"], "{"
    store = reopened(storage)
    storage["sheet/ada"] = good
    store.shelf.discard_unreadable()
    assert storage["sheet/ada"] == good


def test_sheets_outlive_their_damaged_campaign(storage):
    storage["campaign/t"] = "{"
    store = reopened(storage)
    assert (store.campaign.title, store.roster("t")) == ("Recovered sheets", [ADA])
    store.commit([store.campaign])
    assert storage["campaign/t"] == "{"


def test_other_keys_are_no_business_of_the_store(storage):
    storage["stills"] = "<html>"
    store = reopened(storage)
    store.refresh("stills")
    assert (store.shelf.unreadable, storage["stills"]) == ({}, "<html>")


def test_the_log_keeps_its_last_thousand():
    store = Store(storage := MemoryStorage(), SEED)
    for number in range(1003):
        store.record(entry(number))
    store.record(replace(entry(3), undone=True))
    kept = reopened(storage).entries()
    assert (len(storage), kept[0], kept[-1].id, kept[-1].undone) == (
        1000,
        entry(1002),
        "00003",
        True,
    )


def test_revert_undoes_a_change_whole(storage):
    before, store = dict(storage), reopened(storage)
    changes = store.commit([Campaign(id="u")], remove=[ADA, TABLE])
    assert store.revert(changes)
    assert (storage, store.campaigns, store.sheets) == (before, {"t": TABLE}, {"ada": ADA})


def test_revert_does_nothing_once_another_tab_has_built_on_the_change(storage):
    store = reopened(storage)
    changes = store.commit([replace(TABLE, title="New"), replace(ADA, level=2)])
    reopened(storage).commit([replace(ADA, level=3)])
    before = dict(storage)
    assert not store.revert(changes)
    assert storage == before


def test_a_roster_is_in_natural_order():
    names = ["ada", "Goblin", "Goblin 2", "Goblin 10", "Zed"]
    sheets = [Sheet(id=str(n), campaign="t", name=name) for n, name in enumerate(names[::-1])]
    assert [sheet.name for sheet in Store.in_memory([TABLE, *sheets]).roster("t")] == names
