from dataclasses import replace

import pytest

from stunts.play.fight.events import Damaged
from stunts.play.saving.binder import Binder
from stunts.play.saving.files import exports, read_bundle
from stunts.play.saving.seat import Phone
from stunts.play.saving.storage import MemoryStorage, key_of
from stunts.play.sharing.backups import backup
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.items import Weapon
from stunts.play.sheets.sheet import Sheet
from tests.storages import Cramped

TABLE = Campaign(id="t")
AXE, BOW, CLUB = Weapon("Axe"), Weapon("Bow"), Weapon("Club")
ADA = Sheet(id="ada", campaign="t", name="Ada", weapons=(AXE, BOW, CLUB))
NEWER = '{"format":99,"id":"ada","campaign":"t"}'
DAMAGED = [
    '{"format":2,"id":"ada","name":"A',
    *(
        f'{{"format":{number},{keys}}}'
        for number in (1, 2)
        for keys in (
            '"id":"ada","campaign":"t","level":"x"',
            '"id":"bo","campaign":"t"',
            '"id":"ada"',
        )
    ),
    "",
]


def seed(*records):
    return lambda: {key_of(record): record for record in records or (TABLE, ADA)}


@pytest.fixture
def storage():
    storage = Cramped()
    Binder(storage).save([TABLE, ADA])
    return storage


def test_the_seed_is_shown_at_once_but_written_only_on_the_first_change():
    binder = Binder(storage := MemoryStorage(), seed())
    assert binder.commit("t", "Nothing", [Damaged("ada", 0)], [ADA]) is None
    assert (binder.sheets, storage) == ({"ada": ADA}, {})
    binder.save([Phone(own_dice=True)])
    assert sorted(storage) == ["campaign/t", "phone", "revision", "sheet/ada"]


def test_a_deleted_seed_does_not_come_back():
    Binder(storage := MemoryStorage(), seed()).commit("t", "", put=[replace(ADA, deleted=True)])
    assert Binder(storage, seed()).roster("t") == []


def test_two_first_visits_with_different_seeds_both_keep_their_work():
    storage, bo = MemoryStorage(), Sheet(id="bo", campaign="u")
    one, other = Binder(storage, seed()), Binder(storage, seed(Campaign(id="u"), bo))
    one.save([replace(ADA, level=2)])
    other.save([replace(bo, level=3)])
    assert [sheet.level for sheet in Binder(storage).sheets.values()] == [2, 3]


def test_two_tabs_that_have_not_heard_of_each_other_both_deal_their_damage(storage):
    one, other = Binder(storage), Binder(storage)
    one.commit("t", "5", [Damaged("ada", 5)])
    other.commit("t", "3", [Damaged("ada", 3)])
    for binder in (one, other, Binder(storage)):
        binder.catch_up()
        assert binder.fighter(ADA).state.wounds == 8


def test_undoing_an_edit_spares_what_was_changed_since_and_keeps_a_lists_order(storage):
    binder = Binder(storage)
    entry = binder.commit("t", "", put=[replace(ADA, level=2, hp=9, weapons=(CLUB,))])
    binder.save([replace(binder.sheets["ada"], hp=12)])
    Binder(storage).retract("t", entry)
    assert Binder(storage).sheets["ada"] == replace(ADA, hp=12)


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(storage):
    storage.room, binder = storage.used, Binder(storage)
    binder.commit("t", "", [Damaged("ada", 5)], [bo := Sheet(id="bo", campaign="t")])
    binder.reload()
    assert (binder.saved, binder.sheets["bo"], binder.fighter(ADA).state.wounds) == (False, bo, 5)
    storage.room *= 10
    binder.commit("t", "", [Damaged("ada", 1)])
    again = Binder(storage)
    assert (binder.saved, again.sheets["bo"], again.fighter(ADA).state.wounds) == (True, bo, 6)


def test_with_storage_denied_everything_can_still_be_exported():
    storage = Cramped()
    storage.room, binder = 0, Binder(storage, seed())
    binder.commit("t", "", [Damaged("ada", 5)], [replace(ADA, level=2)])
    [bundle] = map(read_bundle, exports(backup(binder, "t", "")))
    assert (storage, bundle.sheets[0].level, bundle.journals[0].states["ada"].wounds) == ({}, 2, 5)


@pytest.mark.parametrize("text", DAMAGED)
def test_a_damaged_record_gives_way_to_a_good_one_and_is_kept_until_discarded(storage, text):
    storage["sheet/ada"] = text
    binder = Binder(storage, seed())
    assert (binder.sheets, binder.records.unreadable["sheet/ada"].text) == ({}, text)
    binder.save([ADA])
    again = Binder(storage)
    assert (binder.saved, again.sheets) == (True, {"ada": ADA})
    assert [problem.text for problem in again.records.unreadable.values()] == [text]
    again.discard_unreadable()
    assert (Binder(storage).records.unreadable, Binder(storage).sheets) == ({}, {"ada": ADA})


def test_what_a_newer_version_wrote_is_never_overwritten_and_that_is_not_called_saved(storage):
    storage.room, binder = 0, Binder(storage)
    binder.save([replace(ADA, level=22)])
    storage.room, storage["sheet/ada"], storage["revision"] = 10**9, NEWER, "theirs"
    binder.catch_up()
    binder.commit("t", "", [Damaged("ada", 1)])
    assert (storage["sheet/ada"], binder.saved) == (NEWER, False)


def test_discarding_spares_a_record_that_another_tab_has_mended(storage):
    storage["sheet/ada"] = "{"
    binder = Binder(storage)
    Binder(storage).save([ADA])
    binder.catch_up()
    binder.discard_unreadable()
    assert Binder(storage).sheets == {"ada": ADA}


def test_sheets_outlive_their_damaged_campaign(storage):
    storage["campaign/t"] = "{"
    binder = Binder(storage)
    assert (binder.campaign().title, binder.roster("t")) == ("Recovered sheets", [ADA])
    binder.commit("t", "", [Damaged("ada", 1)])
    assert storage["campaign/t"] == "{"


def test_other_keys_are_no_business_of_the_binder(storage):
    storage["stills"] = "<html>"
    assert (Binder(storage).records.unreadable, storage["stills"]) == ({}, "<html>")


def test_erasing_a_campaign_leaves_nothing_of_it(storage):
    binder = Binder(storage)
    for _ in range(60):
        binder.commit("t", "", [Damaged("ada", 1)])
    binder.erase([TABLE])
    assert list(storage) == ["revision"]


def test_a_roster_is_in_natural_order():
    names = ["ada", "Goblin", "Goblin 2", "Goblin 10", "Zed"]
    sheets = [Sheet(id=str(n), campaign="t", name=name) for n, name in enumerate(names[::-1])]
    binder = Binder(MemoryStorage(), seed(TABLE, *sheets))
    assert [sheet.name for sheet in binder.roster("t")] == names
