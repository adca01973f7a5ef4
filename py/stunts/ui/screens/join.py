"""Joining a campaign: who is holding this phone?"""

from dataclasses import replace

from stunts.play.saving.bundle import Bundle, Holding
from stunts.play.sharing.taking import drop_samples
from stunts.play.sharing.updates import take_link
from stunts.play.sheets.sheet import Role
from stunts.ui.app import App
from stunts.ui.commands import Command
from stunts.ui.parts.roster import NewSheet
from stunts.ui.render import Region, region


def regions(app: App) -> list[Region]:
    link = _link(app)
    sheets = sorted(link.sheets, key=lambda one: one.name.casefold()) if link else app.roster()
    return [
        region(
            "lead",
            "join.welcome",
            title=(link.campaign if link else app.campaign).title,
            party=[sheet for sheet in sheets if sheet.role == Role.PARTY and not sheet.deleted],
            by_link=bool(link),
        )
    ]


class Join(Command):
    sheet: str

    def run(self, app: App) -> None:
        _take_a_seat(app, referee=False)
        held = app.binder.sheets.get(self.sheet)
        if held and held.deleted:
            app.commit(f"Restoring {held.title}", put=[replace(held, deleted=False)])
        app.choose(app.need(self.sheet))
        app.show(app.opening_view)


class JoinAsSomeoneNew(Command):
    def run(self, app: App) -> None:
        _take_a_seat(app, referee=False)
        NewSheet(app.table_game).run(app)


class JoinAsReferee(Command):
    def run(self, app: App) -> None:
        _take_a_seat(app, referee=True)
        app.show(app.opening_view)


def _link(app: App) -> Bundle | None:
    arrival = app.tab.arrival
    return arrival if arrival and arrival.holding == Holding.CAMPAIGN else None


def _take_a_seat(app: App, *, referee: bool) -> None:
    if link := _link(app):
        take_link(app.home, link)
        app.enter(link.campaign.id)
        drop_samples(app.home)
    app.binder.save([replace(app.seat, referee=referee)])
    app.device.ask_to_persist()
