import html
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from stunts.play import ideas
from stunts.play.sheet import Role
from stunts.rules import Stunt, StuntAttempt, StuntsError, odds
from stunts.rules.stunt import EVERY_STUNT
from stunts.site.campaign_file import read_campaign
from stunts.ui import loop
from stunts.ui.matchup import matchup

EXAMPLE = Path(__file__).parents[2] / "campaign.example.toml"


def add_foe(tester, line):
    tester.set("jottings.stat_line", line)
    tester.do("add-foe", "foe")
    return tester.app.tab.foe


def test_with_no_stunt_in_reach_it_says_what_would_help_and_offers_the_plain_attack(tester):
    tester.do("new-sheet", "character")
    tester.do("go", "#stunt")
    assert "Skilled mastery, or the Acting skill, or a campaign bonus of +1" in tester.refusal
    assert "Plain attack: d20, 1d6" in tester.text
    tester.set("campaign.rules.rating_bonus", "1")
    assert tester.figures == {"sd": "2", "check": "1/10"}


def test_a_fifth_edition_character_is_told_and_may_type_a_rating(tester):
    tester.do("play", "t-tamsin")
    assert "made for the old-school games" in tester.text
    tester.set("sheet.weapons.0.rating", "7")
    assert tester.figures == {"sd": "2", "check": "1/2"}


def test_a_penalty_shows_both_tiers_unless_the_house_rule_is_on(tester):
    tester.do("pick-stunt", "-5 4")
    assert "Describe it as Hard; it fails as Easy" in tester.text
    tester.do("stunt-idea")
    assert tester.app.tab.stunt.description in ideas.STUNTS["Hard"]
    tester.set("campaign.rules.fail_as_declared", "1")
    assert "if it fails: foe’s next attack is at +4, with +4 damage" in tester.text


@pytest.mark.parametrize("seed", range(12))
def test_the_starred_stunt_is_the_best_of_an_exhaustive_search(start, seed):
    rng = Random(seed)
    keys = f"sr={rng.randint(3, 26)}&bonus={rng.randint(0, 12)}&ac={rng.randint(-3, 9)}"
    tester = start(address=f"#stunt?{keys}&damage={rng.choice(['1d4-1', '1d8', '3d6+4'])}")
    tester.do("fold", "grid")
    [starred] = re.findall(r'value="(-?\d+) (-?\d+)"(?:(?!</button>).)*★', tester.html, re.DOTALL)
    now = matchup(tester.app)
    attempts = [StuntAttempt(stunt, now.rating, now.attack, now.target) for stunt in EVERY_STUNT]
    merit = {a.stunt: (odds(a).damage, -a.stunt.difficulty) for a in attempts if not a.refusal}
    assert merit[Stunt(*map(int, starred))] == max(merit.values())


def test_extras_last_for_one_roll_and_come_back_when_it_is_undone(tester):
    tester.set("situation.extra_to_hit", "1d4-2")
    tester.set("situation.extra_damage", "2d6")
    tester.throw("roll-stunt", 1, 10, 4, 1, 2, 3)
    assert "Hits AC 4 [15] or worse, for 8 damage" in tester.text
    assert "attack d20+3 · damage 1d6+2" in tester.text
    tester.do("undo")
    tester.throw("roll-stunt", 1, 10, 4, 1, 2, 3)
    assert "Hits AC 4 [15] or worse, for 8 damage" in tester.text


def test_a_failed_stunt_is_owed_to_the_foe_until_its_next_attack(tester):
    orc = add_foe(tester, "Orc: HD 1; AC 6; Atk spear (1d6)")
    tester.set("sheet.weapons.0.rating", "25")
    tester.do("pick-stunt", "0 7")
    tester.throw("roll-stunt", 10)
    assert "The disaster" in tester.text
    tester.throw(f"strike {orc} t-mira 0", 2)
    assert tester.app.find("t-mira").wounds == 8
    assert not tester.app.find(orc).owed
    tester.do("undo")
    assert tester.app.find("t-mira").wounds == 0
    assert tester.app.find(orc).owed.automatic_hit


def test_an_attack_offers_the_other_weapons_and_the_next_foe_still_standing(tester):
    tester.set("jottings.count", "3")
    first = add_foe(
        tester, "Ghoul: HD 2; AC 6; Atk 2 claws (1d3), 1 bite (1d4); Special: paralysis"
    )
    tester.do("wound", f"{tester.app.roster(Role.FOE)[1].id} 9")
    tester.do("strike", f"{first} t-mira 0")
    assert [offer.label for offer in tester.app.tab.played.offers] == [
        "Again",
        "Bite",
        "Next: Ghoul 3",
    ]
    for offer in tester.app.tab.played.offers[1:]:
        tester.do(offer.action, offer.value)
    assert [entry.heading for entry in tester.app.store.entries(2)] == [
        "Ghoul 3: Attack with Claws ×2 on Mira",
        "Ghoul 1: Attack with Bite on Mira",
    ]
    tester.do("go", "#fight")
    tester.do("open-card", first)
    assert re.findall(r"Ghoul \d|paralysis", tester.text) == [
        "Ghoul 1",
        "paralysis",
        "Ghoul 3",
        "Ghoul 2",
    ]


def test_hit_dice_given_as_a_die_of_hit_points_use_that_die(tester):
    assert tester.app.find(add_foe(tester, "Goblin: HD 1d6 hp; AC 6 [13]")).hp_left == 3


def test_a_campaign_link_that_brings_nothing_new_opens_on_the_remembered_name(start):
    campaign = read_campaign(EXAMPLE).for_players()
    referee = start(published=campaign)
    referee.do("share-campaign", "players")
    player = start(published=campaign, address=referee.app.shared.address)
    player.do("join", campaign.sheets[1].id)
    again = start(player.storage, campaign, referee.app.shared.address).app
    assert (again.tab.view, again.sheet.id) == ("stunt", campaign.sheets[1].id)


def test_damage_is_not_applied_to_a_sheet_whose_ac_is_unknown(tester):
    ghost = add_foe(tester, "Ghost: HD 4")
    tester.throw("attack", 12, 5)
    assert "Hits AC 4 [15] or worse, for 6 damage" in tester.text
    assert tester.app.find(ghost).wounds == 0


def test_a_saved_maneuver_rolls_in_one_tap_and_a_hidden_one_not_at_all(tester):
    tester.do("go", "#maneuver")
    for path, text in [("name", "Sand"), ("effect", "blinded"), ("to_hit", "-5")]:
        tester.set(f"custom.{path}", text)
    tester.do("save-maneuver")
    tester.throw("roll-maneuver own-0", 17)
    assert "Hits AC 4 [15] or worse; save, or blinded" in tester.text
    tester.set("campaign.rules.allowed.trip", "0")
    tester.do("go", "#maneuver?move=trip")
    assert "do not allow" in tester.refusal


def test_a_deployment_updates_the_rules_and_leaves_the_players_changes(start):
    first = read_campaign(EXAMPLE).for_players()
    tester = start(published=first)
    assert tester.app.tab.view == "join"
    tester.do("join", next(sheet.id for sheet in first.sheets if sheet.name == "Brannoc"))
    tester.set("sheet.level", "12")
    campaign = replace(first.campaigns[0], rules=replace(first.campaigns[0].rules, rating_bonus=9))
    later = start(tester.storage, replace(first, campaigns=(campaign,))).app
    assert (later.sheet.name, later.sheet.level, later.rules.rating_bonus) == ("Brannoc", 12, 9)


def controls(page):
    """Every event that the screen offers, with a choice of texts for its fields."""
    events = [[("leave", "", "")]]
    for tag in re.findall(
        r"<(?:button|input|textarea|summary|a) [^>]*>|<select .*?</select>", page, re.DOTALL
    ):
        has = {
            key: html.unescape(value)
            for key, value in re.findall(r'([\w-]+)="([^"]*)"', tag.partition(">")[0])
        }
        options = re.findall(r'<option value="([^"]*)"', tag)
        if has.get("href", "").startswith("#"):
            events.append([("do", "go", has["href"])])
        elif "data-fold" in has:
            events.append([("do", "fold", has["data-fold"])])
        elif "data-do" in has:
            values = options or [
                has.get("value", "") + text for text in (TEXTS if "data-from" in has else [""])
            ]
            events.append([("do", has["data-do"], value) for value in values])
        elif "name" in has:
            values = options or (["true", "false"] if "checkbox" in tag else TEXTS)
            verb = "pick" if options or "checkbox" in tag else "type"
            events.append([(verb, has["name"], value) for value in values])
    return events


TEXTS = ["", "-", "0", "1", "3", "7", "18", "-2", "999", "2d6", "1d", "<b>", "Orc: HD 1; AC 6"]


@pytest.mark.parametrize("seed", range(8))
def test_no_sequence_of_taps_breaks_the_app_or_what_it_saves(start, seed):
    rng, tester = Random(seed), start()
    for step in range(500):
        loop.handle(tester.app, *rng.choice(rng.choice(controls(tester.html))))
        if tester.app.shared and rng.random() < 0.2:
            tester.do("go", tester.app.shared.address)
            tester.app.shared = None
        if step % 25 == 0:
            again = tester.reloaded().app
            assert again.home.shelf.unreadable == {}
            assert again.home.sheets == tester.app.home.sheets
            assert again.tab.turn == tester.app.tab.turn


def test_undoing_a_roll_without_extras_leaves_those_typed_since(tester):
    tester.do("roll-stunt")
    tester.set("situation.extra_damage", "2d6")
    tester.do("undo")
    assert str(tester.app.tab.situation.extra_damage) == "2d6"


def test_the_bestiary_is_fetched_once_while_typing_and_again_after_a_failure(tester):
    fetches = []
    tester.app.device.fetch = lambda _name, then: fetches.append(then)
    tester.type("jottings.search", "ogre")
    assert len(fetches) == 1
    with pytest.raises(StuntsError, match="could not be loaded"):
        fetches[0](None)
    tester.type("jottings.search", "owl")
    assert len(fetches) == 2
