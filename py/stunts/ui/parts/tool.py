"""What the stunt builder and the maneuver roller share: who attacks, whom, and with what extras."""

from dataclasses import replace

from stunts.play.fields.ids import distinct
from stunts.play.fields.paths import changed
from stunts.play.sheets.campaign import CUSTOM
from stunts.play.sheets.items import NamedManeuver, NamedStunt
from stunts.play.sheets.moves import Move
from stunts.play.sheets.sheet import SHEET, Sheet, save_field
from stunts.rules.house import SWITCHES
from stunts.rules.system import Whose
from stunts.ui.app import App
from stunts.ui.commands import Command
from stunts.ui.editing import after_edit
from stunts.ui.forms import form
from stunts.ui.matchup import Matchup, opponents
from stunts.ui.render import Region, region
from stunts.ui.undo import announce

from .roster import sheet_groups


def attacker_regions(app: App, now: Matchup) -> list[Region]:
    sheet = now.attacker
    return [
        region(
            "lead",
            "tool.attacker",
            groups=sheet_groups(app),
            chosen=sheet.id if sheet else "",
            weapons=[(weapon.id, weapon.title) for weapon in sheet.weapons] if sheet else [],
            weapon=now.weapon.id if now.weapon else "",
        ),
        region(
            "lead",
            "tool.numbers",
            form=None if sheet else form(app, "numbers"),
            view=app.tab.view,
            owed=now.attack.owed,
            opened="numbers" in app.tab.folds,
            rulings=[
                switch.on if getattr(now.rules, name) else switch.off
                for name, switch in SWITCHES.items()
                if getattr(now.rules, name) != getattr(app.rules, name)
            ],
        ),
    ]


def foe_regions(app: App, now: Matchup, move: Move | None = None) -> list[Region]:
    """With a maneuver, also what makes it impossible and all that its system reads and needs."""
    needs = move.needs(now.attack.game) if move else []
    elsewhere = (Whose.PRINTED, Whose.MANEUVER) if move and move.key == CUSTOM else (Whose.PRINTED,)
    situation = form(app, "situation")
    extras = region("rest", "tool.extras", form=situation, opened="extras" in app.tab.folds)
    return [
        region(
            "rest",
            "tool.foe_menu",
            foes=[(foe.id, foe.title) for foe in opponents(app, now.attacker)],
            chosen=now.foe.sheet.id if now.foe else "",
        ),
        region(
            "rest",
            "tool.foe",
            form=situation,
            foe=now.foe,
            game=now.attack.game,
            save=save_field(now.attack.game) if app.tab.view == "maneuver" else "",
            reads=move.system.reads if move else ("aac", "edge"),
            needs=[need for need in needs if need.whose not in elsewhere],
        ),
        *([extras] if move is None or move.system.attacks() else []),
    ]


def write_in_book(app: App, sheet: Sheet, part: str, item: NamedStunt | NamedManeuver) -> str:
    """In place of the one with its name, if there is one. Gives its id."""
    book = getattr(sheet, part)
    namesake = next((one for one in book if one.title == item.title), None)
    item_id = (namesake or distinct([*book, replace(item, id="")])[-1]).id
    sheet = changed(SHEET, sheet, f"{part}.{item_id}", replace(item, id=item_id))
    entry = app.edit(f"Saving “{item.title}”", sheet)
    done = "Replaced" if namesake and entry else "Saved"
    announce(app, f"{done} in {sheet.title}’s stunt book.", entry)
    return item_id


@after_edit("numbers.game")
@after_edit("numbers.thac0")
@after_edit("numbers.bonus")
def _forget_linked_attacker(app: App) -> None:
    app.tab.linked = app.tab.linked and replace(app.tab.linked, sheets=())


class Play(Command):
    """Choose a sheet, or with no id, plain numbers."""

    sheet: str

    def run(self, app: App) -> None:
        if self.sheet:
            app.choose(app.need(self.sheet))
        else:
            app.tab.plain = True
            app.unfold("numbers")


class Wield(Command):
    weapon: str

    def run(self, app: App) -> None:
        app.tab.weapon = self.weapon


class Target(Command):
    foe: str

    def run(self, app: App) -> None:
        app.target(self.foe)


class DropUnread(Command):
    def run(self, app: App) -> None:
        app.tab.drafts = ()
