"""The campaign's log, a page at a time."""

from itertools import islice

from stunts.play.fight.log import log_of
from stunts.play.saving.journal import KEPT_ENTRIES
from stunts.ui.app import App
from stunts.ui.commands import Command
from stunts.ui.render import Region, region
from stunts.ui.undo import Redo

_PAGE = 20


def regions(app: App) -> list[Region]:
    page, journal = app.tab.log_page, app.journal
    shown = list(islice(log_of(journal.newest_first()), page * _PAGE, (page + 1) * _PAGE + 1))
    undoing = journal.undoable.redo
    return [
        region(
            "lead",
            "log.entries",
            shown=shown[:_PAGE],
            page=page,
            more=len(shown) > _PAGE,
            length=f"{KEPT_ENTRIES:,}",
            redo=undoing and Redo(app.campaign.id, undoing.id).offered(f"Redo: {undoing.label}"),
        )
    ]


class LogPage(Command):
    page: int

    def run(self, app: App) -> None:
        app.tab.log_page = self.page
