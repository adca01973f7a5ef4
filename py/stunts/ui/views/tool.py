"""What the stunt builder and the maneuver roller share: who attacks, whom, and with what extras."""

from typing import TypeVar

from stunts.play.schema import MOST_IN_A_LIST
from stunts.play.sheet import Role, save_field
from stunts.rules import StuntsError
from stunts.ui import turns
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.matchup import Matchup, matchup, opponents
from stunts.ui.render import Region, region
from stunts.ui.tab import Offer

Item = TypeVar("Item")


def sheet_groups(app: App) -> list[tuple[Role, list[tuple[str, str]]]]:
    """The campaign's sheets as ids and names, for a menu."""
    roster = app.roster()
    groups = [(role, [(s.id, s.title) for s in roster if s.role == role]) for role in Role]
    return [(role, names) for role, names in groups if names]


def attacker_regions(app: App, now: Matchup) -> list[Region]:
    sheet = now.attacker
    return [
        region(
            "lead",
            "tool.attacker",
            groups=sheet_groups(app),
            chosen=sheet.id if sheet else "",
            weapons=[weapon.title for weapon in sheet.weapons] if sheet else [],
            weapon=app.tab.weapon,
        ),
        region(
            "lead",
            "tool.numbers",
            form=None if sheet else form(app, "numbers"),
            view=app.tab.view,
            owed=now.attack.owed,
            opened="numbers" in app.tab.folds,
        ),
    ]


def foe_regions(app: App, now: Matchup) -> list[Region]:
    situation = form(app, "situation")
    return [
        region(
            "rest",
            "tool.foe_menu",
            foes=[(foe.id, foe.title) for foe in opponents(app, now.attacker)],
            chosen=now.foe.id if now.foe else "",
        ),
        region(
            "rest",
            "tool.foe",
            form=situation,
            foe=now.foe,
            game=now.attack.game,
            save=save_field(now.attack.game) if app.tab.view == "maneuver" else "",
            two_rolls=now.two_rolls,
        ),
    ]


def extras_region(app: App) -> Region:
    opened = "extras" in app.tab.folds
    return region("rest", "tool.extras", form=form(app, "situation"), opened=opened)


def unread(app: App, *roots: str) -> list[str]:
    """The errors that stop a roll: in the shared fields, or in those with these roots."""
    roots = (*roots, "situation", *(() if app.attacker else ("numbers",)))
    errors = []
    for path, _, error, _ in app.tab.drafts:
        root, _, name = path.partition(".")
        if error and root in roots:
            label = form(app, root)(name).kind.label if name else ""
            errors.append(error if error.startswith(label) else f"{label}: {error}")
    return errors


def require_readable(app: App, *roots: str) -> None:
    if errors := unread(app, *roots):
        raise StuntsError(errors[0])


def appended(items: tuple[Item, ...], item: Item, what: str) -> tuple[Item, ...]:
    if len(items) >= MOST_IN_A_LIST:
        raise StuntsError(f"The limit is {MOST_IN_A_LIST} {what}. Remove one first.")
    return (*items, item)


def without(items: tuple[Item, ...], index: str) -> tuple[Item, ...]:
    return (*items[: int(index)], *items[int(index) + 1 :])


@action("play")
def play(app: App, sheet_id: str) -> None:
    """Choose a sheet, or with no id, plain numbers."""
    if sheet_id:
        app.choose(app.need(sheet_id))
    else:
        app.tab.plain = True
        app.unfold("numbers")


@action("wield")
def wield(app: App, index: str) -> None:
    app.tab.weapon = int(index)


@action("face")
def face(app: App, foe_id: str) -> None:
    app.face(foe_id)


@action("attack")
def attack(app: App, _: str) -> None:
    require_readable(app)
    turns.plain_attack(app, matchup(app), Offer("Again", "attack"))


@action("drop-unread")
def drop_unread(app: App, _: str) -> None:
    app.tab.drafts = ()
