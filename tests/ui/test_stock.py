"""Stock foes and prepared encounters."""

import pytest

from stunts.play.saving import formats
from tests.ui.adding import ROOM, edit, foes, paste
from tests.ui.tester import Tester


@pytest.fixture
def tester():
    return Tester("#fight")


def test_stock_keeps_a_groups_count_and_is_fresh_each_time(tester):
    paste(tester, ROOM).tap("Keep in stock", "3 × Gnoll Add from stock")
    tester.call_out("Gnoll 1", "5 damage").tap("3 × Gnoll Add from stock")
    assert list(foes(tester).values()) == [12, 9, 7] * 2
    assert [tester.state(f"Gnoll {n}").wounds for n in (1, 4)] == [5, 0]
    tester.set("new_foe/typed.count", "2").tap("Hyena Add from stock")
    assert {"Hyena 1", "Hyena 2"} <= foes(tester).keys()


@pytest.fixture
def prepared(tester):
    return paste(tester, ROOM).set("jottings.encounter", "7. Kennel").tap("Keep as an encounter")


def test_an_encounter_is_one_tap_and_can_be_used_again(prepared):
    assert not foes(prepared)
    prepared.tap("7. Kennel").call_out("Hyena", "5 damage").tap("New fight", "7. Kennel")
    assert foes(prepared) == {"Gnoll 1": 12, "Gnoll 2": 9, "Gnoll 3": 7, "Hyena": 13}
    assert prepared.app.fighter(prepared.app.roster("foe")[-1]).state.wounds == 0


def test_an_encounter_needs_a_name(tester):
    assert "a name first" in paste(tester, ROOM).tap("Keep as an encounter").app.message
    assert not tester.app.roster("stock")


def test_an_encounter_is_secret_until_it_is_made_public(prepared):
    def seen(label):
        return Tester(prepared.share(label), table="p").tap("I’m the referee").text

    assert "Kennel" not in seen("Share with players")
    assert "7. Kennel Add 3 × Gnoll, Hyena" in seen("Share with a referee")
    prepared.go("#campaign").tap("7. Kennel", "Let players see it")
    assert "7. Kennel" in seen("Share with players")


def test_one_public_foe_does_not_give_a_secret_encounter_away(prepared):
    paste(prepared, "Rat: HD 1; AC 9").tap("Keep in stock").go("#campaign").tap("Rat")
    prepared.set("sheet.public", "true").set("sheet.encounter", "7. Kennel")
    assert "Kennel" not in Tester(prepared.share(), table="p").tap("I’m the referee").text


def test_an_encounter_is_added_to_renamed_deleted_and_got_back(prepared):
    paste(prepared, "Rat: HD 1; AC 9").set("jottings.encounter", "7. Kennel")
    prepared.tap("Keep as an encounter").go("#campaign").tap("7. Kennel")
    prepared.tap("Rename", text="8. Yard").tap("Delete 8. Yard")
    assert not prepared.app.roster("stock")
    assert "8. Yard Add 3 × Gnoll, Hyena, Rat" in prepared.undo().go("#fight").text


def test_an_encounters_name_is_the_same_in_any_letter_case(prepared):
    paste(prepared, "Rat: HD 1; AC 9").set("jottings.encounter", "7. kennel")
    assert prepared.tap("Keep as an encounter").app.message == "Added to 7. Kennel: Rat."


def test_two_stock_foes_of_one_name_are_told_apart(tester):
    paste(tester, "Orc: HD 1; AC 6\nOrc: HD 3; AC 4").tap("Keep in stock")
    assert foes(tester.tap("Orc Add from stock: Classic · medium, HD 3")) == {"Orc": 13}


def test_a_deleted_encounters_foes_are_listed_with_its_name_and_their_number(prepared):
    prepared.go("#campaign").tap("7. Kennel", "Delete 7. Kennel", "Deleted (2)")
    assert "3 × Gnoll 7. Kennel ·" in prepared.text


def test_more_hit_points_on_a_groups_sheet_make_more_of_them(prepared):
    prepared.go("#campaign").tap("7. Kennel", "3 × Gnoll").set("sheet.listed_hp", "1, 2, 3, 4, 5")
    assert list(foes(prepared.go("#fight").tap("7. Kennel")).values()) == [1, 2, 3, 4, 5, 13]


@pytest.mark.parametrize(("kind", "offered"), [("3 × Gnoll", False), ("Hyena", True)])
def test_a_group_cannot_change_sides_as_one_sheet(prepared, kind, offered):
    prepared.go("#campaign").tap("7. Kennel", kind).handle("do", "fold", "more")
    assert any(one.has.get("id") == "sheet.role" for one in prepared.controls) == offered


def test_a_foe_that_is_got_back_takes_a_number_that_is_free(prepared):
    prepared.tap("7. Kennel", "New fight", "7. Kennel").go("#campaign").tap("Deleted (4)")
    prepared.tap("Get back Gnoll 2", "Get back Hyena")
    assert sorted(foes(prepared)) == [*(f"Gnoll {n}" for n in range(1, 5)), "Hyena", "Hyena 2"]


def test_how_many_are_added_from_stock_says_nothing_of_the_next_paste(tester):
    paste(tester, "Rat: HD 1; AC 9").tap("Keep in stock").set("new_foe/typed.count", "2")
    paste(tester.tap("Rat Add from stock"), "3 Orcs: HD 1; AC 6").tap("Add to the fight")
    assert list(foes(tester)) == ["Orc 1", "Orc 2", "Orc 3", "Rat 1", "Rat 2"]


def test_copies_of_a_public_foe_are_secret(tester):
    paste(tester, "Rat: HD 1; AC 9").tap("Keep in stock").go("#campaign").tap("Rat")
    tester.set("sheet.public", "true").tap("Duplicate").go("#fight").tap("Rat Add from stock")
    theirs = Tester(tester.share(), table="p").tap("I’m the referee").app.roster("stock", "foe")
    assert [(sheet.name, sheet.role) for sheet in theirs] == [("Rat", "stock")]


def test_a_foe_joins_an_encounter_by_its_name_in_any_letter_case(prepared):
    paste(prepared, "Rat: HD 1; AC 9").tap("Keep in stock").go("#campaign").tap("Rat")
    prepared.set("sheet.public", "true").set("sheet.encounter", "7. kennel")
    assert "7. Kennel Add 3 × Gnoll, Hyena, Rat" in prepared.go("#fight").text
    assert "Rat" not in Tester(prepared.share(), table="p").tap("I’m the referee").names
    prepared.go("#campaign").tap("Publish it as a site", "Download campaign.toml")
    assert prepared.device.files[-1].count("[[encounters]]") == 1


def test_a_foe_of_a_class_has_morale_on_its_sheet(tester):
    paste(tester, "Odo (F7, AC 2, hp 40, ML 9)").tap("Keep in stock").go("#campaign").tap("Odo")
    assert [c.has["value"] for c in tester.controls if c.has.get("id") == "sheet.morale"] == ["9"]


def test_a_foe_that_joins_the_party_leaves_its_secret_encounter(prepared):
    prepared.go("#campaign").tap("7. Kennel", "Hyena").set("sheet.role", "party")
    theirs = Tester(prepared.share(), table="p").tap("Hyena")
    assert (theirs.sheet("Hyena").role, theirs.sheet("Hyena").encounter) == ("party", "")
    assert "3 × Gnoll, Hyena" in prepared.go("#fight").undo().go("#fight").text


def test_a_link_for_players_has_no_earlier_secret_copy_of_a_foe(prepared):
    prepared.go("#campaign").tap("7. Kennel", "Hyena").set("sheet.notes", "a cursed prince")
    second = Tester(prepared.share("Share with a referee"), table="p").tap("I’m the referee")
    second.go("#campaign").tap("7. Kennel", "Hyena").set("sheet.notes", "friendly")
    link = second.set("sheet.role", "party").share()
    sent = formats.unpack(link.partition("=")[2])
    assert ("friendly" in sent, "prince" in sent, "Kennel" in sent) == (True, False, False)


def test_a_restored_fight_leaves_no_two_foes_with_one_name(prepared):
    backup = prepared.tap("7. Kennel").export()
    prepared.go("#fight").tap("New fight", "7. Kennel").paste(backup).tap("Update my copies")
    assert sorted(foes(prepared)) == [*(f"Gnoll {n}" for n in range(1, 7)), "Hyena", "Hyena 2"]


def test_a_kept_foes_average_follows_a_change_of_its_hit_dice(tester):
    tester.set("campaign.game", "5e").set("jottings.search", "ogre").tap("Ogre", "Keep in stock")
    tester.go("#campaign").tap("Ogre").set("sheet.hit_dice", "12d10+36")
    assert tester.sheet("Ogre").number("hp") == 102
    assert tester.undo().sheet("Ogre").number("hp") == 59
    assert tester.set("sheet.hp", "70").set("sheet.hit_dice", "2d10").sheet("Ogre").hp == 70


def test_typed_hit_points_stand_for_more_of_them_than_were_kept(tester):
    edit(paste(tester.set("phone.rolls_hp", "true"), "3 Orcs: HD 1; AC 6"), "hp", "4")
    tester.tap("Keep in stock").set("new_foe/typed.count", "30").tap("3 × Orc Add from stock")
    assert list(foes(tester).values()) == [4] * 30


def test_a_kept_foes_sheet_says_when_its_hit_points_will_be_rolled(prepared):
    prepared.set("phone.rolls_hp", "true").go("#campaign").tap("7. Kennel", "Hyena")
    assert "an average, so it is rolled" in prepared.set("sheet.hp", "13").text
    assert "rolled" not in prepared.set("sheet.listed_hp", "13").text
    assert foes(prepared.go("#fight").tap("7. Kennel"))["Hyena"] == 13


def test_foes_with_an_encounters_name_are_kept_as_they_are_added(tester):
    paste(tester, ROOM).set("jottings.encounter", "Hall").tap("Add to the fight")
    assert tester.app.message == "Ready as Hall: 3 × Gnoll, Hyena."
    assert (len(foes(tester)), len(tester.app.roster("stock"))) == (4, 2)
    assert not tester.reloaded().undo().app.roster("foe", "stock")


def test_twins_in_stock_are_told_apart_by_armour_and_hit_points(tester):
    paste(tester, "Ogre: HD 4; AC 5; hp 26\nOgre: HD 4; AC 2; hp 33").tap("Keep in stock")
    tester.tap("Ogre Add from stock: Classic · medium, HD 4, AC 2, hp 33")
    assert foes(tester) == {"Ogre": 33}


def test_a_backup_names_the_encounters_that_differ(prepared):
    backup = prepared.export()
    prepared.go("#campaign").tap("7. Kennel", "Delete 7. Kennel").paste(backup)
    assert "Your own copies are different: 7. Kennel. Updating" in prepared.text
