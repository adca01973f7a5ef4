"""Sharing a sheet, a stunt or a campaign: a link, a QR code, embed code and a stat block."""

from dataclasses import replace
from typing import NamedTuple

from stunts.play.bundle import Holding, to_share
from stunts.play.formats import share_address
from stunts.play.markup import MARKUPS, Rows, sheet_rows, stunt_words
from stunts.play.sheet import Role
from stunts.rules import StuntAttempt, StuntsError
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.links import escaped, stunt_address
from stunts.ui.qr import LONGEST_QR, Code, qr_code
from stunts.ui.render import Region, region

from . import shell, stunt


class Shared(NamedTuple):
    title: str
    address: str
    rows: Rows
    note: str
    embeddable: bool = True
    code: Code | None = None


def regions(app: App) -> list[Region]:
    shared, site = app.shared, app.device.site
    if shared is None:
        return [region("lead", "share.nothing")]
    url = site + shared.address
    view, _, query = shared.address.partition("?")
    markup = form(app, "jottings")("markup")
    link = region(
        "lead",
        "share.link",
        shared=shared,
        url=url,
        can_share=app.device.can_share,
        fits=len(url) <= LONGEST_QR,
    )
    if not shared.embeddable:
        return [link]
    return [
        link,
        region(
            "side",
            "share.embed",
            title=shared.title,
            url=f"{site}{view}?embed=1&title={escaped(shared.title)}&{query}",
            preview=not app.device.framed,
        ),
        region(
            "rest",
            "share.stat_block",
            markup=markup,
            text=MARKUPS[markup.value].stat_block(shared.title, shared.rows, url),
        ),
    ]


@action("share-sheet")
def share_sheet(app: App, sheet_id: str) -> None:
    sheet = app.need(sheet_id)
    address = share_address(to_share(Holding.SHEET, app.campaign, [sheet], app.today))
    note = "The whole sheet is in the link, as it is today. Later changes need a new link."
    _show(app, Shared(sheet.title, address, sheet_rows(sheet, app.rules), note))


@action("share-stunt")
def share_stunt(app: App, _: str) -> None:
    now, named = stunt.ready(app), app.tab.stunt
    attempt = StuntAttempt(named.numbers, now.rating or 0, now.attack, rules=now.rules)
    rows = [
        (
            "Stunt",
            f"{stunt_words(named)}; SD {named.numbers.difficulty}, {named.numbers.tier.name}",
        ),
        ("Check", f"d10, {attempt.check.wanted}"),
        ("Attack", str(attempt.attack_roll(named.to_hit))),
        ("Damage", str(now.attack.damage_roll(named.to_damage))),
        ("If it fails", named.numbers.failure_tier(now.rules).cost),
    ]
    note = "The link opens this stunt with these numbers, and needs no sheet."
    _show(app, Shared(named.description or "A stunt", stunt_address(named, now), rows, note))


@action("share-campaign")
def share_campaign(app: App, audience: str) -> None:
    campaign = replace(app.campaign, revised=int(app.device.now().timestamp()))
    bundle = to_share(Holding.CAMPAIGN, campaign, app.roster(), app.today)
    players = audience == "players"
    if players:
        bundle = bundle.for_players()
        note = "For players: the house rules, the party, and only the foes marked public."
    else:
        note = "For referees only: this link holds every foe."
    rows = [(sheet.title, sheet.summary) for sheet in bundle.sheets if sheet.role == Role.PARTY]
    _show(app, Shared(campaign.title or "Campaign", share_address(bundle), rows, note, players))


def _show(app: App, shared: Shared) -> None:
    app.shared = shared
    app.show("share")


@action("send")
def send(app: App, url: str) -> None:
    def then(sent: bool) -> None:
        if not sent:
            shell.copy(app, url)

    app.device.share(app.shared.title if app.shared else "", url, then)


@action("qr")
def qr(app: App, _: str) -> None:
    def then(installed: bool) -> None:
        if not installed:
            raise StuntsError("The QR code could not be loaded. Check the signal and try again.")
        if app.shared:
            app.shared = app.shared._replace(code=qr_code(app.device.site + app.shared.address))

    app.device.install("qr.zip", then)
