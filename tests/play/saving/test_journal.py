from random import Random

import pytest

from stunts.play.fight.events import Damaged, Healed
from stunts.play.fight.folding import fold
from stunts.play.saving import journal as journal_module
from stunts.play.saving.binder import Binder
from stunts.play.saving.storage import MemoryStorage
from stunts.play.sheets.campaign import Campaign


class Counting(MemoryStorage):
    reads = 0

    def read(self, key):
        self.reads += 1
        return super().read(key)


def played(count):
    binder = Binder(storage := Counting())
    binder.save([Campaign(id="t")])
    for _ in range(count):
        binder.commit("t", "", [Damaged("orc", 1)])
    return storage


def test_old_entries_are_folded_in_and_a_start_reads_only_the_last_few():
    storage = played(3049)
    storage.reads = 0
    journal = Binder(storage).journal("t")
    assert journal.states["orc"].wounds == 3049
    assert storage.reads < 60
    assert 1000 <= len(journal) < 1100
    assert len(storage) < 1130


def test_a_damaged_checkpoint_costs_nothing_but_time():
    storage = played(120)
    storage.update({key: "{" for key in storage if key.startswith("checkpoint/")})
    assert Binder(storage).journal("t").states["orc"].wounds == 120


def test_undo_walks_back_past_a_checkpoint_and_redo_forward_again():
    storage = played(55)
    for way, steps, wounds in (("undo", 30, 25), ("redo", 20, 45), ("undo", 45, 0)):
        for _ in range(steps):
            binder = Binder(storage)
            binder.retract("t", getattr(binder.journal("t").undoable, way))
        assert sum(one.wounds for one in binder.journal("t").states.values()) == wounds
    assert binder.journal("t").undoable.undo is None


def test_nothing_can_be_redone_once_something_else_is_done():
    binder = Binder(played(2))
    binder.retract("t", binder.journal("t").undoable.undo)
    binder.commit("t", "", [Damaged("orc", 4)])
    assert binder.journal("t").undoable.redo is None


@pytest.mark.parametrize("seed", range(20))
def test_checkpoints_never_change_the_fold_whatever_two_tabs_do(seed, monkeypatch):
    monkeypatch.setattr(journal_module, "KEPT_ENTRIES", 40)
    monkeypatch.setattr(journal_module, "_BETWEEN_CHECKPOINTS", 5)
    rng, storage, everything = Random(seed), played(0), {}
    tabs = [Binder(storage), Binder(storage)]
    for _ in range(300):
        tab, move = rng.choice(tabs), rng.random()
        if rng.random() < 0.8:  # or else it writes before it hears of the other
            tab.catch_up()
        if move < 0.35 and (last := rng.choice(tab.journal("t").undoable)):
            entry = tab.retract("t", last)
        else:
            event = rng.choice([Damaged, Damaged, Healed])(rng.choice("ab"), rng.randint(1, 9))
            entry = tab.commit("t", "", [event])
        everything |= {entry.id: entry} if entry else {}
        whole = fold({}, (everything[key] for key in sorted(everything, reverse=True)))
        assert Binder(storage).journal("t").states == whole
