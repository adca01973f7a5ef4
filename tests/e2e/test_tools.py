"""The three forms, as a player uses them."""

import re

import pytest
from playwright.sync_api import expect

MANEUVERS = {
    "Head shot": "unconscious",
    "Face shot": "unconscious",
    "Disarm": "disarmed",
    "Trip": "prone",
    "Custom": "blinded",
}


def test_make_a_character_roll_a_stunt_and_find_her_after_a_reload(phones, player):
    player.go("Sheet")
    player.tap("New character")
    player.fill({"Name": "Wren", "Class": "Thief", "Level": "5", "Strength": "13"})
    player.fill({"Dexterity": "16", "Acrobatics": True, "Weapon": "Sabre", "Damage": "1D8 + 1"})
    player.fill({"Mastery": "Skilled"})
    weapon = player.screen.get_by_role("group", name="Weapon 1")
    expect(weapon).to_contain_text(
        "Stunt Rating 11: Strength +1, Dexterity +2, Thief +3, Skilled +1, Acrobatics +4. "
        "Hardest tier in reach: Medium."
    )
    expect(player.field("THAC0")).to_have_value("17")

    player.go("Stunt")
    player.fill({"What do you do?": "Over the table"})
    player.tap("Raise To hit", "Raise To hit", "Raise To damage")
    expect(player.reading).to_contain_text(
        "d10: 3 or less · attack d20+5 · damage 1d8+3 · if it fails: foe’s next attack is at +2"
    )
    assert player.figures() == {"sd": "8", "check": "3/10"}
    player.own_dice()
    player.roll(4, 10, 5)
    expect(player.result.get_by_role("heading")).to_have_text("The stunt fails")
    expect(player.line).to_have_text(
        "Hits AC 4 [15] or worse, for 6 damage; its next attack is at +2"
    )

    player.fill({"AC (descending)": "4"})
    assert player.figures() == {"sd": "8", "check": "3/10", "hit": "29/50", "damage": "179/50"}
    player.roll(3, 8, 8)
    expect(player.result.get_by_role("heading")).to_have_text("Stunt and hit")
    expect(player.line).to_have_text("Hits, for 11 damage")

    later = phones.open("#sheet", player.page.context)
    expect(later.field("Name")).to_have_value("Wren")
    player.reload()
    player.go("Sheet")
    expect(player.field("Damage")).to_have_value("1d8+1")


@pytest.mark.parametrize("who", ["Mira", "Osric", "Tamsin"])
def test_each_maneuver_rolls_with_the_foe_unknown_and_known(player, who):
    fifth = who == "Tamsin"
    attack = (18, 18) if fifth else (18,)
    player.go("Maneuver")
    player.fill({"Who": who})
    player.own_dice()
    for known in (False, True):
        if known:
            player.fill(
                {"AC": "12", "Dexterity save": "1"}
                if fifth
                else {"AC (descending)": "7", "Save": "15"}
            )
        for name, effect in MANEUVERS.items():
            player.maneuver(name)
            if name == "Custom":
                player.fill({"Effect": effect})
            assert set(player.figures()) == ({"effect", "damage"} if known else set())
            player.roll(*attack, *([2] if known else []))
            if known:
                line = f"Hits; it fails its save: {effect}"
            elif fifth:
                line = f"Hits AC 24; Dexterity save, DC 24, or {effect}"
            else:
                reach = 21 - (5 if name == "Face shot" else 2)
                save = "save at +2" if name == "Head shot" else "save"
                line = f"Hits AC {19 - reach} [{reach}] or worse; {save}, or {effect}"
            expect(player.line).to_have_text(line)
            player.tap("Close the result")


def test_a_critical_chain_shows_every_roll(phones):
    player = phones.open("#maneuver?game=sw&move=trip&bonus=3&damage=1d8&aac=13&save=16")
    player.own_dice()
    player.roll(20, 20, 20, 7)
    expect(player.line).to_contain_text("no save: prone; the second roll hits, for 16 damage")
    expect(player.result.get_by_role("listitem")).to_have_count(5)


def test_two_rolls_ask_the_referee_and_stop_for_the_choice(phones):
    player = phones.open("#maneuver?game=sw&system=two-roll&move=trip&bonus=3&damage=1d8")
    player.own_dice()
    player.roll(15, 4)
    player.tap("One hits", "Land it, with a downside")
    player.throw(6)
    expect(player.line).to_have_text("Hits, for 6 damage; prone, with a downside")
    player.tap("Pick from a list", "You fall prone as well")
    player.go("Log")
    expect(player.screen.get_by_role("article")).to_contain_text("You fall prone as well")


def test_links_take_effect_at_once_and_change_nothing_stored(phones):
    player = phones.open("#stunt?sr=14&thac0=17&bonus=1&damage=1d8+1&ac=5&to-hit=1&to-damage=4")
    assert player.figures() == {"sd": "11", "check": "3/10", "hit": "103/200", "damage": "1397/400"}
    player.follow("#maneuver?game=sw&move=trip&bonus=3&damage=1d8&aac=13&save=16&size=larger")
    # 12 to 19 hit and 10 or less fails to save; a 20 always works, and starts the chain.
    assert player.figures() == {"effect": "1/4", "damage": "211/1900"}
    player.follow("#stunt?sr=14&ac=15")
    expect(player.screen.locator("[data-refusal]")).to_contain_text("aac=15")
    assert player.figures() == {}
    expect(player.button("Roll")).to_be_disabled()
    player.page.go_back()
    expect(player.screen.get_by_role("radio", name="Trip")).to_be_checked()
    assert player.page.evaluate("localStorage.length") == 0


def test_bad_input_is_explained_beside_its_field_and_loses_nothing(player):
    player.go("Sheet")
    damage = player.field("Damage").first
    damage.fill("")
    damage.press_sequentially("2-8")
    expect(damage).to_have_accessible_description(re.compile("is a range.*2d4"))
    expect(damage).to_have_value("2-8")
    expect(damage).to_be_focused()
    player.go("Stunt")
    expect(player.reading).to_contain_text("damage 1d6+2")


def test_two_fresh_visits_roll_different_dice(phones):
    def twenty_dice():
        player = phones.open("#stunt?sr=1&damage=20d20")
        player.own_dice()
        player.tap("Plain attack")
        player.throw(15)
        player.tap("Roll all the rest")
        return player.result.get_by_role("listitem").last.inner_text()

    assert twenty_dice() != twenty_dice()


def test_it_starts_with_an_iphones_user_agent(phones, playwright):
    player = phones.open(user_agent=playwright.devices["iPhone 15"]["user_agent"])
    player.roll()
    expect(player.result).to_contain_text("Stunt check")


def test_the_policy_refuses_inline_script(phones):
    phones.excuse("Content Security Policy")
    player = phones.open()
    player.page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert player.page.evaluate("window.ran") is None
