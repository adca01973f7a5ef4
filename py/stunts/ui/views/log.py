"""The log, a page at a time."""

from stunts.play.log import LOG_LENGTH
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.render import Region, region

_PAGE = 20


def regions(app: App) -> list[Region]:
    page = app.tab.log_page
    return [
        region(
            "lead",
            "log.entries",
            entries=app.store.entries(_PAGE, skip=page * _PAGE),
            page=page,
            more=app.store.log_length > (page + 1) * _PAGE,
            length=f"{LOG_LENGTH:,}",
        )
    ]


@action("log-page")
def log_page(app: App, page: str) -> None:
    app.tab.log_page = int(page)
