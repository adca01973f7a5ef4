"""A new deployment, under each kind of page that is open and has no service worker."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scripts.table_tour import is_live, open_table
from stunts.site import build
from stunts.site.campaign_file import read_campaign
from stunts.site.relay import local_relay
from tests.e2e.test_frames import frame_tag, framed
from tests.e2e.test_offline import EXAMPLE, forget_http_cache, installed
from tests.e2e.test_table import attack, expect_hp


@pytest.fixture(scope="module")
def builds(server):
    old = read_campaign(EXAMPLE)
    new = replace(old, campaigns=(replace(old.campaign, title="The New Marches"),))
    with local_relay(0) as relay:
        yield [build.assemble(one, f"{server.origin}/moving/", [relay]) for one in (old, new)]


@pytest.fixture
def site(server, builds):
    server.sites["/moving/"] = builds[0]
    return f"{server.origin}/moving/"


@pytest.fixture
def deploy(server, builds, phones):
    phones.excuse("404", "Failed to fetch")
    return lambda: server.sites.update({"/moving/": builds[1]})


def expect_new(phone):
    expect(phone.screen.locator("h1")).to_have_text("The New Marches", timeout=120_000)
    expect(phone.ready().screen.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("sandbox", [None, "allow-scripts"])
def test_a_cover_that_is_tapped_afterwards_starts_the_new_version(
    phones, wiki, site, deploy, sandbox
):
    host = phones.visit(wiki(frame_tag(f"{site}#stunt?embed=1&sr=14&to-hit=1", sandbox)))
    player = framed(host)
    expect(player.screen.get_by_text("Tap to open and roll")).to_be_visible()
    steps_back = host.page.evaluate("history.length")
    deploy()
    player.tap_on("Tap to open and roll")
    expect_new(player)
    player.own_dice()  # a 10 would fail without a word of the rating
    player.roll(4, 15, 5)
    expect(player.result).to_contain_text("Stunt Rating 14")
    assert host.page.evaluate("history.length") == steps_back


def test_a_page_that_is_still_loading_starts_the_new_version(phones, deploy):
    profile, held = phones.profile(service_workers="block"), []
    profile.route("**/start.js", lambda route: held.append(route), times=1)
    player = phones.visit("#maneuver", profile)
    expect(player.reading).to_be_visible()
    deploy()
    held.pop().continue_()
    expect_new(player)
    assert player.page.url.endswith("#maneuver")


def test_a_frame_in_play_goes_on_and_offers_the_update_when_it_needs_a_file(
    phones, wiki, site, deploy
):
    player = framed(phones.visit(wiki(frame_tag(f"{site}#stunt", "allow-scripts")))).ready()
    deploy()
    player.roll()
    expect(player.result).to_be_visible()
    player.go("Sheet")
    player.tap("Share or put in my wiki", "QR code")
    expect(player.screen.locator("main")).to_contain_text("Tap “Update now”")
    player.tap("Update now")
    expect_new(player)


def test_a_table_plays_on_while_its_phones_run_different_versions(phones, deploy):
    referee = installed(phones.open())
    referee.tap("I’m the referee")
    deploy()
    forget_http_cache(referee)
    player = phones.open(open_table(referee))  # all that this needs is fetched after the deployment
    player.tap("Join the table")
    is_live(player).tap_on("Brannoc")
    player.fill({"Target": "Orc 1 (unhurt)"})
    player.own_dice()
    assert len({phone.page.evaluate("page.settings.app") for phone in (referee, player)}) == 2
    attack(player, 15, 1)
    expect_hp(referee, "Orc 1", 39)

    referee.reload()
    with referee.page.expect_navigation():
        referee.tap("Update now")
    player.tap("Again")
    player.throw(15, 2)
    expect_hp(referee.ready(), "Orc 1", 36)
    for phone in (referee, player):
        expect_new(phone)
