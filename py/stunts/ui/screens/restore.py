"""A backup, shown for what it holds before anything is changed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from stunts.play.saving.bundle import Holding
from stunts.play.sharing.backups import differing, restore
from stunts.play.sharing.taking import drop_samples
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.muster import encounters
from stunts.play.sheets.sheet import Sheet
from stunts.ui.app import App, GoneError
from stunts.ui.arrivals import take_published
from stunts.ui.commands import Command
from stunts.ui.render import Region, region
from stunts.ui.undo import announce

_MOST_NAMED = 12


def regions(app: App) -> list[Region]:
    bundle = app.tab.arrival
    assert bundle, "the view is left when its backup is"
    sheets = defaultdict[str, list[Sheet]](list)
    for sheet in bundle.sheets:
        sheets[sheet.campaign] += [] if sheet.deleted else [sheet]
    return [
        region(
            "lead",
            "restore.backup",
            date=bundle.date,
            campaigns=[(one.title, _names(sheets[one.id])) for one in bundle.campaigns],
            differing=_names(differing(app.home, bundle)),
            keyed=any(host.secret for host in bundle.hosts),
            most=_MOST_NAMED,
        )
    ]


def _names(records: Sequence[Sheet | Campaign]) -> list[str]:
    """An encounter is named once, in place of its foes."""
    sheets = [one for one in records if isinstance(one, Sheet)]
    loose = (one for one in records if not (isinstance(one, Sheet) and one.prepared))
    return [*(one.title for one in loose), *encounters(sheets)]


class Restore(Command):
    both: bool = False

    def run(self, app: App) -> None:
        bundle, home = app.tab.arrival, app.home
        if bundle is None or bundle.holding != Holding.EVERYTHING:
            raise GoneError
        entries = restore(home, bundle, both=self.both)
        changed = [campaign for campaign, entry in entries.items() if entry]
        if take_published(app) and app.published:
            # Its news would be of the way back from the backup, which nobody saw.
            home.save([replace(home.seat(app.published.campaign.id), news=())])
        app.enter((changed or [*entries])[0])
        drop_samples(home)
        app.forget_drafts("sheet", "campaign")
        app.tab.sheet = ""
        app.show(app.opening_view)
        app.device.ask_to_persist()
        if not app.saved:
            return
        if len(changed) == 1:
            announce(app, f"{app.campaign.title} is restored.", entries[changed[0]])
        elif changed:
            app.say(f"{len(changed)} campaigns are restored. Each has its own Undo.")
        else:
            app.say("This phone already has all that is in the backup.")
