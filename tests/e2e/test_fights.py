"""One scripted fight for each system, with typed dice."""

from playwright.sync_api import expect

from scripts.driving import PASTE

TROLL = "Troll: HD 6+3; AC 4 [15]; Atk 2 claws (1d4), 1 bite (1d8); Save 11"


def expect_fight(referee, name, *texts, without=()):
    referee.go("Fight")
    for text in texts:
        expect(referee.fighter(name)).to_contain_text(text)
    for text in without:
        expect(referee.fighter(name)).not_to_contain_text(text)


def expect_log(player, count, *texts):
    player.go("Log")
    entries = player.screen.get_by_role("article")
    expect(entries).to_have_count(count)
    if texts and entries.first.locator("[aria-expanded=false]").count():
        entries.first.get_by_role("button").tap()
    for text in texts:
        expect(entries.first).to_contain_text(text)


def add_troll(referee):
    referee.go("Fight")
    referee.fill({PASTE: TROLL})
    preview = referee.screen.get_by_role("group", name="New foe: Troll")
    expect(preview).to_contain_text("AC 4 · 30 hp · Save 11")
    referee.tap("Add to the fight")
    referee.own_dice()


def test_stunts_with_the_player_and_the_referee_on_separate_phones(phones):
    player, referee = phones.open(), phones.open()
    add_troll(referee)
    expect_fight(referee, "Troll", "30 of 30 hp", "AC 4 ·")

    player.own_dice()
    player.fill({"What do you do?": "Up its back", "To hit": "1", "To damage": "4"})
    player.roll(9, 14, 3)
    expect(player.line).to_have_text(
        "Hits AC 2 [17] or worse, for 4 damage; its next attack is at +4, with +4 damage"
    )
    expect_log(player, 1, "The stunt fails", "Up its back", "9 + 11 = 20", "(typed)")

    referee.open_card("Troll")
    referee.tap("4 damage")
    for gives in ("+4 to hit, +4 damage", "+2 to hit"):
        referee.open_card("Troll", "Effect")
        referee.tap(gives)
    expect_fight(referee, "Troll", "26 of 30 hp", "+4 to hit, +4 damage")
    referee.reload()
    expect_fight(referee, "Troll", "26 of 30 hp", "+4 to hit, +4 damage")

    referee.open_card("Troll", "Attack")
    referee.tap_on("Bite, once")
    expect(referee.screen.get_by_role("region", name="Your dice")).to_contain_text("4 or better")
    referee.throw(4, 2)  # THAC0 13 against AC 5 needs 8, or 4 with what it is owed
    expect_fight(referee, "Mira", "5 of 11 hp")
    expect_fight(referee, "Troll", without=["to hit"])
    expect_log(
        referee, 3, "Attack with Bite (it is at +4, with +4 damage) on Mira", "Hits, for 6 damage"
    )

    referee.go("Fight")
    referee.open_card("Troll", "Save")
    referee.tap("Roll save")
    referee.throw(10)
    expect(referee.line).to_have_text("It fails the save")
    referee.tap("Prone")
    expect_fight(referee, "Troll", "prone")
    expect_log(player, 1)


def test_maneuvers_are_applied_overruled_undone_and_resumed(player):
    player.go("Maneuver")
    player.fill({"Who": "Osric"})
    player.go("Fight")
    player.fill({"Name": "Goblin", "How many": "2", "Hit Dice": "1-1", "AC (descending)": "6"})
    player.tap("Add to the fight")
    player.own_dice()
    expect_fight(player, "Goblin 2", "3 of 3 hp")

    player.go("Maneuver")
    player.fill({"Target": "Goblin 2"})
    player.roll(12)
    player.reload()
    expect(player.screen.get_by_role("region", name="Your dice")).to_contain_text("17 or better")
    player.throw(16)
    expect(player.line).to_have_text("Hits; it fails its save: prone")
    expect_fight(player, "Goblin 2", "3 of 3 hp", "prone")
    expect_log(player, 1, "Osric: Trip with Long sword on Goblin 2", "It works")

    player.go("Maneuver")
    player.maneuver("Disarm")
    player.roll(15, 3)
    player.tap("It resists")
    expect_fight(player, "Goblin 2", "prone", without=["disarmed"])
    expect_log(player, 2, "It resists")

    player.go("Maneuver")
    player.maneuver("Head shot")
    player.roll(20, 13, 4)
    expect(player.result).to_contain_text("Goblin 2: −2 of 3 hp, prone, unconscious")
    expect_fight(player, "Goblin 2", "Down", "−2 of 3 hp")
    expect_log(player, 3, "Critical", "for 5 damage")
    player.undo()
    expect_fight(player, "Goblin 2", "3 of 3 hp", "prone", without=["unconscious"])
    expect_log(player, 3, "(undone)")

    player.go("Fight")
    player.open_card("Goblin 1", "Attack")
    player.tap("Maneuver…")
    player.fill({"Target": "Osric"})
    expect(player.screen.locator("[data-refusal]")).to_have_text("Impossible against a helm.")
    player.maneuver("Trip")
    player.roll(18, 10)
    expect_fight(player, "Osric", "24 of 24 hp", "prone")
    player.tap("New fight")
    expect_fight(player, "Osric", without=["prone"])
    expect(player.fighter("Goblin 1")).to_have_count(0)


def test_fifth_edition_against_the_bestiary(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.fill({"Who": "Tamsin"})
    player.go("Fight")
    assert not any("bestiary" in url for url in fetched)
    player.fill({"Search the bestiary": "ogr"})
    expect(player.button("Ogre")).to_be_visible()
    player.field("Search the bestiary").press("Enter")
    expect(player.screen.get_by_text("System Reference Document 5.1")).to_be_visible()
    player.tap("Add to the fight")
    player.own_dice()
    expect_fight(player, "Ogre", "59 of 59 hp", "AC 11")

    player.go("Maneuver")
    player.roll(17, 9, 15)
    expect(player.line).to_have_text("Hits; it fails its save: prone")  # 15 − 1 against DC 15
    expect_fight(player, "Ogre", "59 of 59 hp", "prone")
    expect_log(player, 1, "disadvantage, 9 + 6 = 15")

    player.go("Maneuver")
    expect(player.button("Advantage")).to_have_attribute("aria-pressed", "true")
    player.maneuver("Disarm")
    player.roll(20, 5)  # one d20: the advantage and disadvantage cancel
    expect_fight(player, "Ogre", "51 of 59 hp", "disarmed")
    expect_log(player, 2, "A critical hit, for 8 damage")


def test_two_rolls_as_a_house_rule(player):
    player.go("Campaign")
    player.fill({"Maneuvers": "Two attack rolls", "Face shot": False})
    add_troll(player)
    player.go("Maneuver")
    expect(player.screen.get_by_role("radio")).to_have_count(4)
    expect(player.screen.get_by_text("Impossible against natural weapons.")).to_be_visible()
    assert player.figures() == {"effect": "81/400"}

    player.roll(12, 11)
    player.tap("Miss outright")
    expect_fight(player, "Troll", "30 of 30 hp", without=["prone"])
    expect_log(player, 1, "Pulled back")

    player.go("Maneuver")
    player.roll(2, 3)
    player.tap("Give me an idea")
    expect(player.field("The downside")).not_to_have_value("")
    expect_log(player, 2, "It backfires")

    player.go("Maneuver")
    player.roll(12, 20, 6)
    expect_fight(player, "Troll", "23 of 30 hp", "prone")
    expect_log(player, 3, "Both hit", "Hits, for 7 damage; prone")


def test_a_referee_makes_trip_the_defenders_choice_and_compares_it_in_a_wiki(phones, wiki, player):
    player.go("Campaign")
    player.screen.get_by_role("button", name="Trip").tap()
    player.fill({"Procedure": "The defender’s choice (house rule)"})
    expect(player.screen.get_by_role("group", name="Against a sample foe")).to_contain_text("5%")
    add_troll(player)
    player.go("Maneuver")
    player.roll(15)
    player.tap("It suffers the effect")
    expect_fight(player, "Troll", "30 of 30 hp", "prone")

    player.go("Maneuver")
    player.go("Compare")
    player.fill({"One line for each": "Maneuver"})
    table = player.screen.get_by_role("table").inner_text()
    player.tap("Share or put in my wiki")
    host = phones.visit(wiki(player.field("Embed code").input_value()))
    embed = host.page.frame_locator("iframe")
    embed.get_by_text("Tap to open").tap()
    expect(embed.get_by_role("img", name="A chart")).to_be_visible(timeout=60_000)
    assert embed.get_by_role("table").inner_text() == table


def test_a_face_can_be_typed_refused_or_left_to_the_app(player):
    player.own_dice()
    player.roll()
    player.field("Type the face").fill("0")
    player.field("Type the face").press("Enter")
    expect(player.screen.get_by_text("a 10 always fails")).to_be_visible()
    player.fill({"Type the face": "21"})
    player.tap("Enter")
    expect(player.message).to_have_text("A d20 shows 1 to 20, not 21.")
    player.throw(15)
    player.tap("Roll it for me")
    steps = player.result.get_by_role("listitem")
    expect(steps.nth(1)).to_contain_text("(typed)")
    expect(steps.nth(2)).not_to_contain_text("(typed)")


def test_the_last_attempt_repeats_in_one_tap_and_a_saved_stunt_in_two(player):
    player.fill({"What do you do?": "Rope swing", "AC (descending)": "5"})
    player.unfold("Every stunt in reach")
    player.screen.get_by_role("button", name="★").tap()
    assert player.figures()["sd"] == "8"
    player.tap("Save stunt", "Roll", "Roll")
    expect_log(player, 2, "Rope swing")
    player.go("Stunt")
    player.screen.get_by_role("button", name="Rope swing").tap()
    expect_log(player, 3, "Rope swing", "+1 to hit, +3 damage")


def test_a_room_is_pasted_kept_as_an_encounter_and_fought_after_a_reload(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.go("Fight")
    assert not any("stat_blocks" in url for url in fetched)
    room = "Here lurk 2 newts (AC 8, HD 2 or 3, hp 9, 6, #AT 1 bite, D 1-4 + <i>rot</i>)."
    player.fill({PASTE: room, "Or keep them as an encounter, called": "<b>Pool</b>"})
    player.tap("3 HD")
    player.page.reload()
    player.ready().tap("Keep as an encounter", "<b>Pool</b> Add 2 × Newt")
    expect_fight(player, "Newt 2", "6 of 6 hp", "AC 8")
    player.own_dice()
    player.open_card("Newt 1", "Attack")
    player.tap_on("Bite, once")
    player.throw(12, 3)
    expect(player.result).to_contain_text("THAC0 17")
    expect(player.result).to_contain_text("On a hit: rot")
