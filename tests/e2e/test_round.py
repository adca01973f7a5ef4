"""A round of combat, counted in taps on a small phone, with no scrolling and no keyboard."""

import pytest
from playwright.sync_api import expect

from scripts.driving import PASTE

SMALL = {"viewport": {"width": 360, "height": 640}}
FOES = (
    "4 goblins: HD 1; hp 40; AC 6; Atk spear (1d6)\n2 ghouls: HD 2; hp 40; AC 6; Atk 2 claws (1d3)"
)
IN_REACH = """(control) => {
  const box = control.getBoundingClientRect();
  const x = box.x + box.width / 2;
  const edges = [box.top + 2, box.bottom - 2];
  return edges.every((y) => control.contains(document.elementFromPoint(x, y)));
}"""


class Thumb:
    """Taps only what is wholly in view, where it is, and counts."""

    def __init__(self, player):
        self.player, self.taps = player, 0
        player.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")

    def reaches(self, control):
        expect(self.player.screen.locator(".shield")).to_have_count(0)
        return control.evaluate(IN_REACH)

    def tap(self, *names):
        for name in names:
            exact = name[0].isdigit() or name == "Damage"
            control = self.player.screen.get_by_role("button", name=name, exact=exact)
            control = control.and_(self.player.screen.locator("main *")).first
            assert self.reaches(control), name
            box = control.bounding_box()
            self.player.page.touchscreen.tap(
                box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            )
            assert self.player.screen.locator(":is(input, textarea):focus").count() == 0
            self.taps += 1
        return self.taps


def hit_points(player, name):
    return int(player.fighter(name).locator("data[data-hp]").get_attribute("value"))


@pytest.fixture
def referee(phones):
    referee = phones.open("#sheet", **SMALL)
    referee.fill({"Hit points": "90"})
    for _ in range(3):
        referee.tap("Duplicate")
    referee.go("Fight")
    referee.tap("Remove the sample characters")
    referee.fill({PASTE: FOES})
    referee.tap("Add to the fight")
    return referee


def test_a_player_attacks_stunts_and_takes_damage_from_the_first_screen(phones):
    first = phones.open(**SMALL)
    for name in ("Leap", "Dive", "Swing from the chandelier and land with both boots on its chest"):
        first.fill({"What do you do?": name})
        first.tap("Save stunt")
    player = phones.open(profile=first.page.context)
    assert Thumb(player).tap("Damage", "7 damage") == 2
    assert hit_points(player, "Mira") == 4
    assert Thumb(player).tap("Attack with Sling") == 1
    expect(player.result).to_contain_text("Mira: Attack with Sling")
    assert Thumb(player).tap("Close the result", "Swing from the chandelier") == 2
    expect(player.result).to_contain_text("Stunt check")


def test_four_hits_and_every_foes_attacks_take_ten_taps_round_after_round(referee):
    for number in (1, 2):
        thumb = Thumb(referee)
        foes = [f"Goblin {n}" for n in (1, 2, 3, 4)] + ["Ghoul 1", "Ghoul 2"]
        assert all(thumb.reaches(referee.fighter(foe)) for foe in foes)
        for foe, points in (("Goblin 4", 7), ("Ghoul 1", 18), ("Goblin 3", 1), ("Goblin 4", 12)):
            thumb.tap(foe, f"{points} damage")
        thumb.tap("All foes attack")
        expect(referee.result.get_by_role("listitem")).to_have_count(6)
        assert thumb.tap("Next round") == 10
        assert hit_points(referee, "Goblin 4") == 40 - 19 * number


def test_with_real_dice_each_foe_is_one_more_tap(referee):
    referee.own_dice()
    assert Thumb(referee).tap("All foes attack", "3 damage", *["No damage"] * 4, "5 damage") == 7
    party = referee.screen.locator(".side [data-hp]").evaluate_all(
        "all => all.map(one => +one.value)"
    )
    assert (len(party), sum(party)) == (4, 4 * 90 - 8)


def test_on_a_laptop_the_party_the_foes_and_the_log_are_side_by_side(referee):
    referee.tap("Ghoul 1 attacks Mira", "Close the result")
    expect(referee.screen.get_by_role("article")).to_have_count(0)
    referee.page.set_viewport_size({"width": 1280, "height": 800})
    columns = [
        referee.fighter("Mira"),
        referee.fighter("Ghoul 1"),
        referee.screen.get_by_role("article"),
    ]
    for column in columns:
        expect(column).to_be_in_viewport(ratio=1)
    party, foes, log = (column.bounding_box() for column in columns)
    assert party["x"] + party["width"] < foes["x"] < foes["x"] + foes["width"] < log["x"]


def test_a_stunts_embed_shows_its_words_and_numbers_as_text_before_it_is_tapped(phones, wiki, site):
    url = f"{site}#stunt?embed=1&description=%3Cb%3ELeap&sr=14&to-damage=4"
    host = phones.visit(wiki(f'<iframe src="{url}" height="400"></iframe>'))
    cover = host.page.frame_locator("iframe").get_by_role("button", name="Tap to open")
    expect(cover).to_have_accessible_name(
        "<b>Leap Stunt Rating 14 To damage 4 d20 showing 20 Tap to open and roll"
    )


def test_all_of_a_5e_page_can_be_scrolled_clear_of_a_result(phones):
    player = phones.open("#maneuver")
    player.fill({"Who": "Tamsin"})
    player.roll()
    player.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    last = player.screen.locator("#left .region:not(:empty)").last.bounding_box()
    assert last["y"] + last["height"] <= player.screen.locator("#docked").bounding_box()["y"]


def test_undo_stays_in_reach_over_a_long_result_and_its_message(referee):
    referee.tap("Add foes")
    referee.fill({PASTE: "60 wights: HD 20; AC 6; D 20"})
    expect(referee.screen.get_by_role("group", name="New foe: Wight")).to_be_visible()
    referee.tap("Add to the fight", "All foes attack")
    expect(referee.message).to_contain_text("have not attacked")
    undo = referee.screen.get_by_role("banner").get_by_role("button", name="Undo")
    assert Thumb(referee).reaches(undo)
