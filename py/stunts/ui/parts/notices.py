"""What stands above every view: trouble with storage, and the news and questions of an update."""

import json
from dataclasses import replace
from itertools import islice

from stunts.play.sharing.questions import open_disputes, open_renames, settle, settle_rename
from stunts.ui.app import App
from stunts.ui.commands import Command
from stunts.ui.render import Region, region
from stunts.ui.undo import announce

from . import banner, shell

_ASKED_AT_ONCE = 8


def regions(app: App) -> list[Region]:
    records, campaign = app.home.records, app.campaign.id
    disputes = list(open_disputes(app.binder, campaign))
    return [
        region(
            "top",
            "notices.storage",
            full=not app.home.saved and any(k not in records.unreadable for k in records.unsaved),
            unreadable=[problem.reason for problem in records.unreadable.values()],
            sure="discard" in app.tab.folds,
            trouble=app.trouble,
        ),
        banner.arrival(app),
        region("top", "notices.news", lines=app.seat.news),
        region("top", "notices.disputes", asked=disputes[:_ASKED_AT_ONCE], count=len(disputes)),
        region(
            "top", "notices.rename", waiting=list(islice(open_renames(app.binder, campaign), 1))
        ),
    ]


class DismissNews(Command):
    keeps_result = True

    def run(self, app: App) -> None:
        app.binder.save([replace(app.seat, news=())])


class Settle(Command):
    """One dispute, or with none named, all of them."""

    theirs: bool
    dispute: str = ""

    def run(self, app: App) -> None:
        entry = settle(app.binder, app.campaign.id, self.dispute, theirs=self.theirs)
        app.forget_drafts("sheet", "campaign")
        announce(app, "Theirs is taken." if self.theirs else "Yours stays.", entry)


class SettleRename(Command):
    rename: str
    same: bool

    def run(self, app: App) -> None:
        if entry := settle_rename(app.binder, app.campaign.id, self.rename, same=self.same):
            announce(app, f"{entry.label}.", entry)


class SaveUnreadable(Command):
    as_text: bool = False

    def run(self, app: App) -> None:
        kept = {key: problem.text for key, problem in app.home.records.unreadable.items()}
        text = json.dumps(kept, indent=2)
        if self.as_text:
            shell.copy(app, text)
        else:
            app.device.download("combat-stunts-unreadable.json", text)


class DiscardUnreadable(Command):
    def run(self, app: App) -> None:
        app.home.discard_unreadable()
        app.unfold("discard", opened=False)
