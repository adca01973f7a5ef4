"""The one loop: an event comes in, an action changes state, and the screen is described anew."""

from collections.abc import Callable
from dataclasses import replace

from stunts.play import formats, merge
from stunts.play.bundle import Bundle
from stunts.play.samples import samples
from stunts.play.schema import BUNDLE
from stunts.play.shelf import Storage, Stored
from stunts.play.store import Store
from stunts.rules import StuntsError

from . import editing, links
from .actions import ACTIONS, KEEP_RESULT, action
from .app import App
from .device import Device
from .render import Region, Renderer
from .tab import VIEWS
from .tab_schema import TAB, playable
from .views import campaign, dock, fight, log, maneuver, share, sheet, shell, stunt, visit

# The samples' ids in the screens that the build draws, before a phone has ids of its own.
BUILT_TABLE = "first-visit"

_VIEWS: dict[str, Callable[[App], list[Region]]] = {
    "sheet": sheet.regions,
    "stunt": stunt.regions,
    "maneuver": maneuver.regions,
    "fight": fight.regions,
    "log": log.regions,
    "campaign": campaign.regions,
    "join": visit.join_regions,
    "share": share.regions,
}


def start(device: Device, storage: Storage, table: str, published: Bundle | None = None) -> App:
    """The app on this storage. A first visit finds the published campaign, or else the samples."""
    seed = samples(table)
    if published is None:
        return App(device, Store(storage, seed))
    mark = formats.checksum(BUNDLE, published)

    def joined(store: Store) -> tuple[list[Stored], list[Stored]]:
        taken = merge.join(store, published, newest=True)
        known = taken.campaign in store.campaigns
        current = store.campaign.id if known else taken.campaign
        return [*taken.put, replace(store.phone, campaign=current, published=mark)], taken.remove

    app = App(device, Store(storage, joined(Store.in_memory(seed))[0]))
    if app.home.phone.published != mark and "phone" not in app.home.shelf.unreadable:
        app.home.commit(*joined(app.home))
        app.say(f"{published.campaigns[0].title} is up to date with the referee’s latest.")
    return app


def resume(app: App, saved_tab: str | None, address: str) -> None:
    """Open an address, picking up the tab's own state if it is being reloaded."""
    try:
        tab = playable(formats.read(TAB, saved_tab)) if saved_tab else None
    except StuntsError:
        tab = None  # nothing lasting is kept in a tab, so it can simply start afresh
    if tab:
        app.visit(tab.visit)
        app.tab = tab
    if not tab or tab.address != address:
        guarded(app, lambda: go(app, address))


def suspend(app: App) -> str:
    return formats.write(TAB, replace(app.tab, visit=visit.as_it_stands(app)))


def handle(app: App, verb: str, name: str, value: str) -> None:
    """One event: "do" an action, "type" or "pick" in a field, or "leave" the field typed in.

    Leaving ignores the field's text, as by then the field may stand for another sheet.
    """
    if verb != "leave":
        app.message = ""
        if name not in KEEP_RESULT and not name.startswith(("entry.", "phone.")):
            app.tab.result = ""
            app.forget_drafts("entry")

    def act() -> None:
        if verb != "type":
            editing.finish_typing(app)
        if verb == "do":
            ACTIONS[name](app, value)
        elif verb != "leave":
            editing.type_into(app, name, value, final=verb == "pick")

    guarded(app, act)


def guarded(app: App, work: Callable[[], None]) -> None:
    try:
        work()
    except StuntsError as error:
        app.say(str(error))


@action("go")
def go(app: App, address: str) -> None:
    view, keys = links.split_address(address)
    app.trouble = ""
    app.tab.address = address
    app.device.show_address(address)
    if view == "open":
        visit.open_link(app, keys)
        return
    app.tab.view = view if view in VIEWS else app.opening_view
    if keys and view in ("stunt", "maneuver"):
        if app.tab.visit:
            app.visit(None)
        links.fill_tool(app, keys)


def screen(app: App) -> list[Region]:
    return [*shell.top(app), *_VIEWS[app.tab.view](app), *dock.regions(app), shell.bar(app)]


def still_screens(app: App, renderer: Renderer, views: tuple[str, ...]) -> dict[str, str]:
    """Each view as it would open, by address, for the page to show until Python is up."""
    screens = {}
    for view in views:
        still = App(app.device, app.home)
        still.store, still.tab = app.store, replace(app.tab, view=view, result="")
        renderer.patches(screen(still))
        screens[f"#{view}"] = renderer.screen()
    return screens
