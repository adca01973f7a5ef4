import pytest

from stunts.ui.links import stunt_address
from stunts.ui.matchup import matchup
from tests.ui.tester import Tester

STUNT = "#stunt?sr=14&thac0=17&bonus=1&damage=1d8%2B1&ac=5&to-hit=1&to-damage=4"
FIGURES = {"sd": "11", "check": "3/10", "hit": "103/200", "damage": "1397/400"}
TRIP = "#maneuver?move=trip&bonus=3&damage=1d8"


@pytest.mark.parametrize(
    "address",
    [
        STUNT,
        STUNT.replace("%2B", "+"),
        STUNT.replace("ac=5", "aac=14"),
        STUNT.replace("ac=5", "ac=5%20[14]"),
        STUNT.replace("&", "&amp;"),
        STUNT.replace("to-hit=1", "to-hit=+1"),
        f"{STUNT}).",
        STUNT.upper(),
    ],
)
def test_the_same_link_however_it_is_written(address):
    assert Tester(address).figures == FIGURES


@pytest.mark.parametrize(
    ("keys", "figures"),
    [
        ("game=sw", {}),
        ("game=sw&aac=13", {"damage": "211/1900"}),
        ("game=classic&ac=6&save=16", {"effect": "7/20", "damage": "211/1900"}),
        ("game=sw&aac=13&save=16&size=smaller", {"effect": "9/20", "damage": "211/1900"}),
        ("game=sw&aac=13&system=two-roll", {"effect": "121/400"}),
        ("game=5e&ac=13&system=two-roll&edge=disadvantage", {"effect": "14641/160000"}),
        ("game=5e&aac=13&save=-10&edge=advantage", {"effect": "11/20", "damage": "9/40"}),
    ],
)
def test_a_maneuver_shows_the_figures_that_its_numbers_allow(keys, figures):
    assert Tester(f"{TRIP}&{keys}").figures == figures


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (
            "#stunt?sr=11&to-damage=4",
            "needs Stunt Rating 12; you have 11. Try +0 to hit, +3 damage",
        ),
        ("#stunt?sr=11&to-hit=-3&to-damage=4", "needs Stunt Rating 12"),
        ("#stunt?sr=20&to-hit=4", "To hit goes from −10 to +3, not 4. (The link’s “to-hit”.)"),
        ("#stunt?sr=20&to-hit=-1", "needs a bonus"),
        ("#stunt?to-hit=1", "Type a Stunt Rating"),
        ("#stunt?sr=14&damage=1-6", "Damage: “1-6” is a range"),
        ("#stunt?sr=14&ac=13", "aac=13"),
        ("#stunt?sr=14&ac=5&aac=15", "disagrees"),
        ("#maneuver?move=head&helm=open", "against a helm"),
        ("#maneuver?move=face&helm=great", "against a great helm"),
        ("#maneuver?move=disarm&natural=1", "natural weapons"),
        ("#maneuver?move=trip&size=tenfold&system=two-roll", "ten times"),
        ("#stunt?sr=14&rules=drop-penality", "Did you mean “drop_penalty”?"),
        ("#maneuver?game=4e", "Unknown game"),
    ],
)
def test_a_refusal_says_why_and_shows_no_figures(address, cause):
    tester = Tester(address)
    assert cause in tester.refusal
    assert tester.figures == {}
    tester.handle("do", f"roll-{tester.app.tab.view}", None)
    assert tester.log == []


def test_a_link_starts_afresh_whatever_came_before(tester):
    tester.go("#stunt?sr=x&damage=9d9&game=5e")
    tester.set("situation.extra_to_hit", "4")
    tester.go(STUNT)
    assert tester.figures == FIGURES
    assert tester.storage == {}


def test_ac_is_descending_in_a_link_whatever_the_campaign_writes(tester):
    tester.set("campaign.rules.notation", "ascending")
    tester.go(STUNT)
    assert tester.figures == FIGURES


def test_an_unknown_key_is_pointed_out_and_the_rest_works():
    tester = Tester(f"{STUNT}&todamage=2")
    assert "Did you mean “to-damage”?" in tester.app.message
    assert tester.figures == FIGURES


def test_a_shared_stunt_opens_as_it_was_prepared(tester):
    tester.set("stunt.description", "Up & over_ (100%)… 🎲.")
    tester.set("stunt.to_hit", "-2")
    other = Tester(stunt_address(tester.app.tab.stunt, matchup(tester.app)))
    assert other.app.tab.stunt == tester.app.tab.stunt
    assert "d10: 9 or less · attack d20+1 · damage 1d6+2" in other.text
