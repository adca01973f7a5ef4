"""What a referee keeps ready: stock foes, and prepared encounters."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

from stunts.play.fields.ids import new_id
from stunts.play.fight.rounds import Sight
from stunts.play.sheets.muster import encounters, muster
from stunts.play.sheets.new_foes import Origin
from stunts.play.sheets.sheet import SHEET, Role, Sheet
from stunts.rules import StuntsError
from stunts.rules.text import tidy
from stunts.ui.app import App, GoneError
from stunts.ui.commands import Command
from stunts.ui.new_foes import new_foes, put_new_foe
from stunts.ui.render import Region, region
from stunts.ui.undo import announce

from .rounds import joining

_MOST_NAMED = 3


def encounters_region(app: App, *, shelved: bool) -> Region:
    """Among the foes of a fight they take one row, and are not `shelved` in several."""
    prepared = [(name, _words(kinds)) for name, kinds in encounters(app.roster(Role.STOCK)).items()]
    return region("lead", "stock.ready", encounters=prepared, shelved=shelved)


def stock_region(app: App) -> Region:
    loose = [sheet for sheet in app.roster(Role.STOCK) if not sheet.encounter]
    alike = Counter(sheet.counted_title for sheet in loose)
    stock = [
        (one.id, one.counted_title, _numbers(app, one) if alike[one.counted_title] > 1 else "")
        for one in loose
    ]
    return region("lead", "stock.foes", stock=stock)


def _numbers(app: App, kind: Sheet) -> str:
    """To tell two of one name apart."""
    armour = "" if kind.aac is None else app.rules.armour_words(kind.game, kind.aac)
    points = ", ".join(map(str, kind.listed_hp[:3])) or kind.number("hp")
    return ", ".join(filter(None, (kind.summary, armour, f"hp {points}" if points else "")))


def editing_regions(app: App) -> list[Region]:
    """For the campaign's screen."""
    prepared = encounters(app.roster(Role.STOCK))
    return [
        region("side", "stock.heading", shown=bool(prepared)),
        *(
            region(
                "side",
                "stock.encounter",
                kinds[0].id,
                name=name,
                words=_words(kinds),
                public=all(kind.public for kind in kinds),
                kinds=app.tab.editing == f"encounter:{name}"
                and [(kind.id, kind.counted_title) for kind in kinds],
            )
            for name, kinds in prepared.items()
        ),
    ]


def bring_in(app: App, kinds: list[Sheet], name: str = "", *, keep_as: str = "") -> str:
    """Gives the id of its entry, as `keep` does."""
    rng, present = app.rng if app.home.phone.rolls_hp else None, app.roster(Role.FOE)
    shown = {foe.id for foe in present if app.journal.round.of(foe.id).sight != Sight.HIDDEN}
    foes, what = muster(kinds, present, rng, shown), name or _words(kinds)
    kept, news = _kept(app, kinds, keep_as) if keep_as else ([], "")
    entry = app.commit(f"Adding {what}", joining(app, foes), [*foes, *kept])
    if kept:
        announce(app, news, entry)
    if not app.find(app.tab.foe):
        app.target(foes[0].id)
    app.announcement = f"Added {what}."
    return entry.id if entry else ""


def keep(app: App, kinds: list[Sheet], encounter: str) -> str:
    kept, news = _kept(app, kinds, encounter)
    entry = app.commit(f"Keeping {kept[0].encounter or _words(kinds)}", put=kept)
    announce(app, news, entry)
    return entry.id if entry else ""


def _kept(app: App, kinds: list[Sheet], encounter: str) -> tuple[list[Sheet], str]:
    """With the news of it. Under the name of an encounter that there is already, they join it."""
    encounter = _known_as(app, encounter) or encounter
    joined, what = encounters(app.roster(Role.STOCK)).get(encounter, []), _words(kinds)
    public = bool(joined) and all(kind.public for kind in joined)
    kept = [replace(kind, id=new_id(), encounter=encounter, public=public) for kind in kinds]
    place = f"{'Added to' if joined else 'Ready as'} {encounter}" if encounter else "In stock"
    return kept, f"{place}: {what}.{' Players may see it.' * public}"


def _known_as(app: App, name: str) -> str:
    """The encounter that has this name, in whatever letter case."""
    return next((one for one in encounters(app.roster(Role.STOCK)) if tidy(one) == tidy(name)), "")


def _words(kinds: list[Sheet]) -> str:
    names = [kind.counted_title for kind in kinds]
    if len(names) <= _MOST_NAMED + 1:
        return ", ".join(names)
    return f"{', '.join(names[:_MOST_NAMED])} and {len(names) - _MOST_NAMED} more kinds"


def _kinds(app: App, encounter: str) -> list[Sheet]:
    if kinds := encounters(app.roster(Role.STOCK)).get(encounter):
        return kinds
    raise GoneError


class AddStock(Command):
    sheet: str

    def run(self, app: App) -> None:
        kind, [form, *_] = app.need(self.sheet), new_foes(app)
        if form.origin is Origin.TYPED and form.sheet.count > 1:  # "How many" goes before its own
            kind = replace(kind, count=form.sheet.count)
            put_new_foe(app, form.unamended("count"))
        bring_in(app, [kind])
        app.unfold("foe")  # one tap often follows another


class AddEncounter(Command):
    encounter: str

    def run(self, app: App) -> None:
        bring_in(app, _kinds(app, self.encounter), self.encounter)


class RenameEncounter(Command):
    encounter: str
    name: Annotated[str, SHEET.kinds["encounter"]]

    def run(self, app: App) -> None:
        kinds = _kinds(app, self.encounter)
        if not self.name:
            raise StuntsError("An encounter needs a name.")
        if (other := _known_as(app, self.name)) not in ("", self.encounter):
            raise StuntsError(f"There is an encounter called {other} already.")
        renamed = [replace(kind, encounter=self.name) for kind in kinds]
        app.commit(f"Renaming {self.encounter}", put=renamed)
        app.tab.editing = f"encounter:{self.name}"


class PublishEncounter(Command):
    encounter: str
    public: bool

    def run(self, app: App) -> None:
        kinds = [replace(kind, public=self.public) for kind in _kinds(app, self.encounter)]
        app.commit(f"Making {self.encounter} {'public' if self.public else 'secret'}", put=kinds)


class DeleteEncounter(Command):
    encounter: str

    def run(self, app: App) -> None:
        gone = [replace(kind, deleted=True) for kind in _kinds(app, self.encounter)]
        entry = app.commit(f"Deleting {self.encounter}", put=gone)
        announce(app, f"{self.encounter} is deleted.", entry)
