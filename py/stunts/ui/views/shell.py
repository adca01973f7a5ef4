"""What surrounds every view: the heading, notices, the bottom bar, undo and folds."""

import json
from dataclasses import replace

from stunts.play.campaign import Campaign
from stunts.rules import StuntsError
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.render import Region, region

from . import visit


def top(app: App) -> list[Region]:
    shelf = app.home.shelf
    own_title = app.campaign.title if app.campaign.title != Campaign.title else ""
    return [
        region(
            "top",
            "shell.masthead",
            title=own_title,
            undo=app.history[-1].label if app.history else "",
            view=app.tab.view,
        ),
        region(
            "top",
            "shell.notices",
            full=any(key not in shelf.unreadable for key in shelf.unsaved),
            unreadable=[problem.reason for problem in shelf.unreadable.values()],
            sure="discard" in app.tab.folds,
            trouble=app.trouble,
        ),
        visit.banner(app),
    ]


def bar(app: App) -> Region:
    return region("bar", "shell.bar", view=app.tab.view)


@action("fold", keeps_result=True)
def fold(app: App, name: str) -> None:
    app.unfold(name, opened=name not in app.tab.folds)


@action("undo")
def undo(app: App, _: str) -> None:
    if not app.history:
        raise StuntsError("There is nothing to undo.")
    done = app.history.pop()
    if not app.store.revert(done.changes):
        raise StuntsError(f"That {done.label} cannot be undone: it has been changed since.")
    if entry := app.store.entry(done.entry):
        app.store.record(replace(entry, undone=True))
    if done.spent:
        app.tab.situation = app.tab.situation.with_extras_of(done.spent)
    app.forget_drafts("sheet", "campaign")
    app.say(f"Undone: {done.label}.")


@action("copy", keeps_result=True)
def copy(app: App, text: str) -> None:
    def then(copied: bool) -> None:
        if copied:
            app.say("Copied.")
        else:
            app.by_hand = text

    app.device.copy(text, then)


@action("dismiss", keeps_result=True)
def dismiss(app: App, _: str) -> None:
    app.by_hand = app.trouble = ""


@action("save-unreadable")
def save_unreadable(app: App, how: str) -> None:
    kept = {key: problem.text for key, problem in app.home.shelf.unreadable.items()}
    text = json.dumps(kept, indent=2)
    if how == "copy":
        copy(app, text)
    else:
        app.device.download("combat-stunts-unreadable.json", text)


@action("discard-unreadable")
def discard_unreadable(app: App, _: str) -> None:
    app.home.shelf.discard_unreadable()
    app.unfold("discard", opened=False)
