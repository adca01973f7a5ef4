"""A backup, shown for what it holds before anything is changed."""

from collections import defaultdict

from stunts.play.saving.bundle import Holding
from stunts.play.sharing.backups import differing, restore
from stunts.play.sharing.taking import drop_samples
from stunts.ui.app import App, GoneError
from stunts.ui.arrivals import take_published
from stunts.ui.commands import Command
from stunts.ui.render import Region, region
from stunts.ui.undo import announce

_MOST_NAMED = 12


def regions(app: App) -> list[Region]:
    bundle = app.tab.arrival
    assert bundle, "the view is left when its backup is"
    names = defaultdict[str, list[str]](list)
    for sheet in bundle.sheets:
        names[sheet.campaign] += [] if sheet.deleted else [sheet.title]
    return [
        region(
            "lead",
            "restore.backup",
            date=bundle.date,
            campaigns=[(one.title, names[one.id]) for one in bundle.campaigns],
            differing=[one.title for one in differing(app.home, bundle)],
            most=_MOST_NAMED,
        )
    ]


class Restore(Command):
    both: bool = False

    def run(self, app: App) -> None:
        bundle, home = app.tab.arrival, app.home
        if bundle is None or bundle.holding != Holding.EVERYTHING:
            raise GoneError
        campaign, entry = restore(home, bundle, both=self.both)
        take_published(app)
        app.enter(campaign)
        drop_samples(home)
        app.forget_drafts("sheet", "state", "campaign")
        app.tab.sheet = ""
        app.show(app.opening_view)
        app.device.ask_to_persist()
        if app.saved:
            # Each campaign has its own Undo, and this message speaks of them all.
            announce(app, "The backup is restored.", entry if len(bundle.campaigns) == 1 else None)
