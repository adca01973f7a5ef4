"""Screens drawn ahead, for the page to show until Python is up."""

from copy import copy
from dataclasses import replace

from stunts.play.saving.binder import Binder
from stunts.play.saving.storage import Editable, MemoryStorage, key_of

from . import loop
from .app import App
from .device import Device
from .parts.roster import NewSheet
from .render import Renderer

# The samples' ids in the screens that the build draws, before a phone has ids of its own.
BUILT_TABLE = "first-visit"
# The id in the screen of a new character, until static/page/stills.js puts in a real one.
_NEW_SHEET = "sheet-to-come"


def still_screens(app: App, renderer: Renderer, views: tuple[str, ...]) -> dict[str, str]:
    """Each view as it would open, by address, and under "new" a new character's sheet."""
    screens = {f"#{view}": _drawn(_quiet(app, view), renderer) for view in views}
    kept: list[Editable] = [app.campaign, app.seat, *app.roster()]
    records = {key_of(record): record for record in kept}
    scratch = App(Device(), Binder(MemoryStorage(), records.copy), MemoryStorage())
    NewSheet(app.table_game, sheet=_NEW_SHEET).run(scratch)
    return screens | {"new": _drawn(scratch, renderer)}


def _quiet(app: App, view: str) -> App:
    still = copy(app)
    still.tab = replace(app.tab, view=view, result="")
    still.message = still.by_hand = still.trouble = ""
    return still


def _drawn(app: App, renderer: Renderer) -> str:
    renderer.patches(loop.screen(app))
    return renderer.screen()
