from dataclasses import replace

import pytest

from stunts.play import merge
from stunts.play.bundle import Bundle, Holding
from stunts.play.campaign import Campaign, TableRules
from stunts.play.samples import samples
from stunts.play.sheet import Sheet
from stunts.play.shelf import MemoryStorage
from stunts.play.store import Store

TABLE = Campaign(id="t", title="Marches")
ADA, BO = Sheet(id="ada", campaign="t", name="Ada"), Sheet(id="bo", campaign="t", name="Bo")


def link(version, sheets=(ADA, BO)):
    """The referee's campaign, in which the house bonus and every level are the version."""
    campaign = replace(TABLE, revised=version, rules=TableRules(rating_bonus=version))
    sheets = tuple(replace(sheet, level=version) for sheet in sheets)
    return Bundle(holding=Holding.CAMPAIGN, campaigns=(campaign,), sheets=sheets)


def lone(sheet):
    return Bundle(holding=Holding.SHEET, campaigns=link(9).campaigns, sheets=(sheet,))


def take(store, how, bundle, **options):
    taken = how(store, bundle, **options)
    store.commit(taken.put, taken.remove)
    return taken


def levels(store, campaign="t"):
    return {sheet.name: sheet.level for sheet in store.roster(campaign)}


@pytest.fixture
def new_phone():
    return Store(MemoryStorage(), samples("home"))


@pytest.fixture
def player(new_phone):
    take(new_phone, merge.join, link(2))
    return new_phone


def test_a_new_sheet_is_kept_in_the_present_campaign(new_phone):
    assert merge.conflicts(new_phone, lone(ADA)) == []
    taken = take(new_phone, merge.keep, lone(ADA), both=False)
    assert (taken.campaign, taken.sheet, list(new_phone.campaigns)) == ("home", "ada", ["home"])
    assert merge.conflicts(new_phone, lone(ADA)) == []


@pytest.mark.parametrize(
    ("level", "both", "after"),
    [(2, False, {"Ada": 2}), (2, True, {"Ada": 1, "Ada (copy)": 2}), (1, True, {"Ada": 1})],
)
def test_a_different_copy_is_updated_or_kept_beside_and_the_rules_stay(level, both, after):
    store, bundle = Store.in_memory([TABLE, ADA]), lone(replace(ADA, level=level))
    assert len(merge.conflicts(store, bundle)) == level - 1
    take(store, merge.keep, bundle, both=both)
    assert (levels(store), store.campaigns) == (after, {"t": TABLE})


def test_a_backup_restores_over_the_phone_and_deletes_nothing():
    store = Store.in_memory([TABLE, ADA, BO])
    take(store, merge.keep, replace(link(2, [ADA]), holding=Holding.EVERYTHING), both=False)
    assert (levels(store), store.campaign.rules.rating_bonus) == ({"Ada": 2, "Bo": 1}, 2)


def test_keeping_both_makes_a_second_campaign():
    store = Store.in_memory([TABLE, ADA])
    copy = take(store, merge.keep, replace(link(2), holding=Holding.EVERYTHING), both=True).campaign
    assert (levels(store), store.campaigns["t"]) == ({"Ada": 1}, TABLE)
    assert levels(store, copy) == {"Ada (copy)": 2, "Bo": 2}
    assert store.campaigns[copy].title == "Marches (copy)"


def test_a_backup_on_a_new_phone_replaces_the_samples(new_phone):
    take(new_phone, merge.keep, Bundle(campaigns=(TABLE,), sheets=(ADA,)), both=False)
    assert (new_phone.campaigns, new_phone.sheets) == ({"t": TABLE}, {"ada": ADA})


def test_joining_brings_the_party_and_the_samples_go(player):
    assert (list(player.campaigns), list(player.sheets)) == (["t"], ["ada", "bo"])


def test_a_sample_that_was_made_a_character_stays(new_phone):
    new_phone.commit([replace(new_phone.sheets["home-mira"], level=4, sample=False)])
    take(new_phone, merge.join, link(2))
    assert (levels(new_phone, "home"), len(new_phone.campaigns)) == ({"Mira": 4}, 2)


@pytest.mark.parametrize(
    ("version", "newest", "kept"), [(3, False, 3), (1, False, 2), (1, True, 1)]
)
def test_rules_and_untouched_sheets_follow_only_the_newest(player, version, newest, kept):
    take(player, merge.join, link(version), newest=newest)
    assert (player.campaign.rules.rating_bonus, levels(player)) == (kept, {"Ada": kept, "Bo": kept})


def test_a_players_changes_and_deletions_outlast_newer_links(player):
    player.commit([replace(ADA, level=9), replace(ADA, id="cy", name="Cy")], remove=[BO])
    for version in (3, 4):
        take(player, merge.join, link(version))
    assert (player.campaign.rules.rating_bonus, levels(player)) == (4, {"Ada": 9, "Cy": 1})


def test_a_sheet_missing_from_a_newer_link_stays(player):
    take(player, merge.join, link(3, [BO]))
    assert levels(player) == {"Ada": 2, "Bo": 3}


def test_a_sheet_follows_again_once_the_referee_has_caught_up_with_it(player):
    player.commit([replace(ADA, level=3)])
    for version in (3, 4):
        take(player, merge.join, link(version))
    assert levels(player) == {"Ada": 4, "Bo": 4}


def test_a_sheet_kept_before_joining_moves_in_unchanged_and_stays_deleted(new_phone):
    take(new_phone, merge.keep, lone(replace(ADA, level=9)), both=False)
    take(new_phone, merge.join, link(2))
    assert levels(new_phone) == {"Ada": 9, "Bo": 2}
    new_phone.commit(remove=[ADA])
    take(new_phone, merge.join, link(3))
    assert levels(new_phone) == {"Bo": 3}


def test_the_referees_own_link_changes_nothing_on_their_phone():
    bundle = link(2)
    store = Store.in_memory([*bundle.campaigns, *bundle.sheets])
    assert store.commit(merge.join(store, bundle).put) == []
