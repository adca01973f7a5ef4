"""Adding foes: from Hit Dice, a pasted stat line, the campaign's stock or the 5e bestiary."""

from dataclasses import replace

from stunts.play.fields.ids import new_id
from stunts.play.sheets.bestiary import Bestiary
from stunts.play.sheets.muster import muster
from stunts.play.sheets.sheet import Role, Sheet
from stunts.play.sheets.stat_line import Reading, read_stat_line
from stunts.rules import StuntsError
from stunts.ui.app import App
from stunts.ui.commands import Command
from stunts.ui.editing import after_edit
from stunts.ui.forms import form, new_foe
from stunts.ui.render import Region, region
from stunts.ui.undo import announce


def form_region(app: App, *, opened: bool) -> Region:
    """The form is `opened` while there are no foes, and otherwise folded away."""
    if not opened and "foe" not in app.tab.folds:
        return region("lead", "foes.folded")._replace(id="at-foes")
    jottings = app.tab.jottings
    return region(
        "lead",
        "foes.adding",
        folding=not opened,
        form=form(app, "new_foe"),
        jottings=form(app, "jottings"),
        mixed=app.campaign.game is None,
        stock=[(sheet.id, sheet.title) for sheet in app.roster(Role.STOCK)],
        reading=_reading(app) if jottings.stat_line else None,
        matches=app.bestiary.search(jottings.search) if app.bestiary else None,
        attribution=app.bestiary.attribution if app.bestiary else "",
    )._replace(id="at-foes")


def _reading(app: App) -> Reading:
    foe = new_foe(app)
    blank = Sheet(id=foe.id, game=foe.game, role=foe.role, hit_dice=foe.hit_dice)
    return read_stat_line(app.tab.jottings.stat_line, blank, app.rules.armour_class(foe.game))


@after_edit("jottings.stat_line")
def _fill_from_stat_line(app: App) -> None:
    if (reading := _reading(app)).read:
        app.tab.new_foe = reading.sheet
        app.forget_drafts("new_foe")


@after_edit("jottings.search")
def _load_bestiary(app: App) -> None:
    def then(text: str | None) -> None:
        if text is None:
            app.bestiary_asked_for = False
            raise StuntsError("The bestiary could not be loaded. Check the signal and type again.")
        app.bestiary = Bestiary(text)

    if not app.bestiary_asked_for:
        app.bestiary_asked_for = True
        app.device.fetch("bestiary.json", then)


class PickMonster(Command):
    monster: str

    def run(self, app: App) -> None:
        if app.bestiary:
            app.tab.new_foe = app.bestiary.monster(self.monster)
            app.tab.jottings = replace(app.tab.jottings, search="")
            app.forget_drafts("new_foe")


class AddFoe(Command):
    role: Role

    def run(self, app: App) -> None:
        for draft in app.tab.drafts:
            if draft.path.startswith(("new_foe.", "jottings.count")):
                raise StuntsError(draft.error)
        foe = replace(new_foe(app), campaign=app.campaign.id)
        if self.role == Role.STOCK:
            foe = replace(foe, id=new_id(), role=Role.STOCK)
            announce(
                app, f"{foe.title} is in stock.", app.commit(f"Stocking {foe.title}", put=[foe])
            )
        else:
            _muster(app, foe)
        app.tab.new_foe = None
        app.tab.jottings = replace(app.tab.jottings, stat_line="", count=1)


class AddStock(Command):
    sheet: str

    def run(self, app: App) -> None:
        _muster(app, app.need(self.sheet))
        app.tab.jottings = replace(app.tab.jottings, count=1)
        app.unfold("foe")  # one tap often follows another


def _muster(app: App, kind: Sheet) -> None:
    count = app.tab.jottings.count
    foes = muster(kind, count, app.roster(Role.FOE))
    app.commit(f"Adding {count} × {kind.title}", put=foes)
    app.unfold("foe", opened=False)
    if not app.find(app.tab.foe):
        app.target(foes[0].id)
    app.announcement = f"Added {count} × {kind.title}."
