"""What stays under the thumb: Roll, the pad of faces, and the result."""

from dataclasses import replace

from stunts.play import ideas
from stunts.play.markup import chat_line
from stunts.rules import Die, Ending
from stunts.ui import turns
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.render import Region, region

from . import shell

_MISHAPS = {
    Ending.ATTACK_LOST: ("The disaster", ideas.DISASTERS),
    Ending.LANDED: ("The downside", ideas.DOWNSIDES),
    Ending.BACKFIRED: ("The downside", ideas.DOWNSIDES),
}


def regions(app: App) -> list[Region]:
    return [
        region(
            "dock", "dock.message", message=app.message, undoable=app.undoable, by_hand=app.by_hand
        ),
        _stage(app)._replace(id="at-stage"),
    ]


def roll_bar(app: App, verb: str, *, allowed: bool) -> Region:
    return region(
        "thumb",
        "dock.roll_bar",
        own_dice=form(app, "phone")("own_dice"),
        verb=verb,
        allowed=allowed,
        hidden=app.tab.turn is not None,
    )


def _stage(app: App) -> Region:
    tab = app.tab
    if tab.turn:
        pause = turns.waiting(tab.turn)
        macro = "dock.pad" if isinstance(pause.request, Die) else "dock.question"
        return region("dock", macro, turn=tab.turn, pause=pause)
    entry = app.store.entry(tab.result)
    if entry is None or tab.played is None:
        return region("dock", "dock.nothing")
    return region(
        "dock",
        "dock.result",
        entry=entry,
        note=form(app, "entry")("note"),
        mishap=_MISHAPS.get(entry.ending),
        listing="mishaps" in tab.folds,
        attacker=app.find(tab.played.attacker),
        foe=app.find(tab.played.foe),
        can_resist=bool(tab.inflicted) and not entry.resisted,
        offers=tab.played.offers,
    )


@action("close-result")
def close_result(app: App, _: str) -> None:
    app.tab.result = ""


@action("mishap", keeps_result=True)
def mishap(app: App, text: str) -> None:
    """Note the chosen disaster or downside, or with no text, another idea for one."""
    entry = app.store.entry(app.tab.result)
    if entry and entry.ending in _MISHAPS:
        others = [idea for idea in _MISHAPS[entry.ending][1] if idea != entry.note]
        app.store.record(replace(entry, note=text if text in others else app.rng.choice(others)))
        app.unfold("mishaps", opened=False)


@action("copy-entry", keeps_result=True)
def copy_entry(app: App, entry_id: str) -> None:
    if entry := app.store.entry(entry_id):
        shell.copy(app, chat_line(entry))
