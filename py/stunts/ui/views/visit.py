"""Trying out what came in a link or a file, then keeping it, joining it or leaving it."""

from dataclasses import replace

from stunts.play import formats, merge
from stunts.play.bundle import Bundle, Holding
from stunts.play.campaign import Campaign
from stunts.play.schema import BUNDLE
from stunts.play.sheet import Role
from stunts.rules import StuntsError
from stunts.ui.actions import ACTIONS, action
from stunts.ui.app import App
from stunts.ui.links import split_address
from stunts.ui.render import Region, region
from stunts.ui.tab import Tab
from stunts.ui.tab_schema import TAB, playable

_ENTRIES_CARRIED = 20


def banner(app: App) -> Region:
    bundle = app.tab.visit
    if bundle is None or app.tab.view == "join":
        return region("top", "visit.banner", bundle=None)
    return region(
        "top",
        "visit.banner",
        bundle=bundle,
        embedded=app.device.embedded,
        conflicts=len(merge.conflicts(app.home, as_it_stands(app) or bundle)),
    )


def join_regions(app: App) -> list[Region]:
    bundle = app.tab.visit
    mine = app.home.campaigns.get(app.campaign.id) if bundle else None
    return [
        region(
            "lead",
            "visit.join",
            campaign=app.campaign,
            party=app.roster(Role.PARTY),
            visiting=bool(bundle),
            standing=""
            if not mine
            else "older"
            if mine.revised > app.campaign.revised
            else "newer",
        )
    ]


def as_it_stands(app: App) -> Bundle | None:
    """What is being tried out, with anything that has been done to it since."""
    bundle = app.tab.visit
    if bundle is None:
        return None
    now = app.store.everything(bundle.date, len(bundle.log) + _ENTRIES_CARRIED)
    fits = len(now.campaigns) == 1 and (bundle.holding != Holding.SHEET or len(now.sheets) == 1)
    return replace(now, holding=bundle.holding) if fits else now


def open_link(app: App, keys: dict[str, str]) -> None:
    try:
        bundle = formats.unpack(BUNDLE, keys.get("d", ""))
        tab = playable(formats.unpack(TAB, keys["tab"])) if "tab" in keys else None
    except StuntsError as error:
        app.trouble = app.announcement = f"{error} Nothing on this phone has changed."
        return
    _open(app, bundle, tab)


def open_text(app: App, text: str) -> None:
    """Exported JSON, or a share link pasted where it cannot be followed."""
    if not text.strip():
        raise StuntsError("Nothing was imported: that is empty.")
    try:
        if not text.lstrip("\ufeff \t\r\n").startswith("{") and "#open?" in text:
            _, keys = split_address(text[text.index("#open?") :].strip())
            bundle = formats.unpack(BUNDLE, keys.get("d", ""))
        else:
            bundle = formats.read(BUNDLE, text)
    except StuntsError as error:
        raise StuntsError(f"Nothing was imported. {error}") from None
    _open(app, bundle)
    app.show(app.tab.view)


def _open(app: App, bundle: Bundle, tab: Tab | None = None) -> None:
    app.visit(bundle)
    if tab:
        app.tab = replace(tab, address=app.tab.address, visit=bundle, drafts=())
    elif bundle.holding != Holding.CAMPAIGN:
        app.tab.view = app.usual_tool
    elif _nothing_new(app, bundle):
        app.visit(None)
        app.enter(bundle.campaigns[0].id)
        app.show(app.opening_view)
    else:
        app.tab.view = "join"


def _nothing_new(app: App, bundle: Bundle) -> bool:
    """Whether the phone has joined this campaign, and joining again would change nothing."""
    home = app.home
    mine = home.campaigns.get(bundle.campaigns[0].id)
    return mine is not None and all(
        replace(record, revised=mine.revised) == mine
        if isinstance(record, Campaign)
        else record in home.sheets.values()
        for record in merge.join(home, bundle, newest=True).put
    )


@action("keep")
def keep(app: App, how: str) -> None:
    if bundle := as_it_stands(app):
        tab = app.tab
        taken = merge.keep(app.home, bundle, both=how == "both")
        _take(app, taken, bundle)
        app.tab = replace(tab, visit=None, turn=None if how == "both" else tab.turn)
        if sheet := app.find(taken.sheet):
            app.choose(sheet)
        app.show(tab.view)
        app.say("Kept on this phone.")


@action("join")
def join(app: App, sheet_id: str) -> None:
    """Join as this character, as "new" for one not yet made, or with no id as the referee."""
    if bundle := as_it_stands(app):
        _take(app, merge.join(app.home, bundle), bundle)
    if sheet := app.find(sheet_id):
        app.choose(sheet)
        app.show(app.opening_view)
    elif sheet_id == "new":
        ACTIONS["new-sheet"](app, "character")
    else:
        app.show("fight")


@action("leave")
def leave(app: App, _: str) -> None:
    app.visit(None)
    app.show(app.opening_view)


@action("new-tab", keeps_result=True)
def new_tab(app: App, _: str) -> None:
    """Carry everything out of a frame whose storage will not last."""
    bundle = as_it_stands(app) or app.store.everything(app.today, _ENTRIES_CARRIED)
    tab = replace(app.tab, address="", visit=None)
    url = f"{app.device.site}{formats.share_address(bundle)}&tab={formats.pack(TAB, tab)}"
    if not app.device.open_tab(url):
        app.by_hand = url


def _take(app: App, taken: merge.Merge, bundle: Bundle) -> None:
    app.visit(None)
    app.commit("import", taken.put, taken.remove)
    for entry in bundle.log:
        if not app.home.entry(entry.id):
            app.home.record(entry)
    app.enter(taken.campaign)
