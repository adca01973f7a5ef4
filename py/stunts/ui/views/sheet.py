"""The character sheet."""

from dataclasses import replace

from stunts.play.campaign import new_id
from stunts.play.markup import sheet_rows
from stunts.play.merge import copy_name
from stunts.play.records import changed
from stunts.play.schema import ABILITIES, SHEET, WEAPON
from stunts.play.sheet import Role, Sheet, Weapon
from stunts.rules import HitDice
from stunts.rules.games import CLASSES
from stunts.rules.rating import SKILL_BONUS
from stunts.rules.stunt import hardest_tier
from stunts.ui.actions import action, after_edit
from stunts.ui.app import App
from stunts.ui.forms import Form, form
from stunts.ui.render import Region, region

from . import tool


def regions(app: App) -> list[Region]:
    sheet = app.sheet
    menu = region("lead", "sheet.menu", groups=tool.sheet_groups(app), chosen=sheet and sheet.id)
    if sheet is None:
        return [menu]
    whole, folds = form(app, "sheet"), app.tab.folds
    classes = list(dict.fromkeys([*CLASSES[sheet.game], sheet.class_, "other"]))
    numbers = ("aac", "hp", "wounds", "thac0", "attack_bonus", "save", "dexterity_save")
    return [
        menu,
        region(
            "lead",
            "sheet.identity",
            fields=_fields(whole, "name", "game", "class_", "level", "hit_dice", "size"),
            classes=classes,
            sample=sheet.sample,
        ),
        region(
            "lead",
            "sheet.abilities",
            fields=_fields(whole, *ABILITIES),
            skills=[whole(f"skills.{skill}") for skill in SKILL_BONUS],
            game=sheet.game,
            monster=bool(sheet.hit_dice),
        ),
        region(
            "lead",
            "sheet.defence",
            fields=_fields(whole, *numbers, "helm", "critical", "size"),
            game=sheet.game,
            monster=bool(sheet.hit_dice),
        ),
        *(_weapon(app, whole, sheet, index) for index in range(len(sheet.weapons))),
        region("side", "sheet.add_weapon"),
        region("rest", "sheet.book", stunts=sheet.stunts, maneuvers=sheet.maneuvers),
        region(
            "rest", "sheet.more", form=whole if "more" in folds or whole.fails("notes") else None
        ),
        region("rest", "sheet.keeping", sheet_id=sheet.id),
        region("paper", "sheet.paper", title=sheet.title, rows=sheet_rows(sheet, app.rules)),
    ]


def _fields(whole: Form, *names: str, prefix: str = "") -> dict[str, object]:
    """Only the fields that a region shows, so that typing elsewhere does not redraw it."""
    return {name: whole(prefix + name) for name in names}


def _weapon(app: App, whole: Form, sheet: Sheet, index: int) -> Region:
    weapon = sheet.weapons[index]
    rating = sheet.rating(weapon, app.rules)
    return region(
        "side",
        "sheet.weapon",
        str(index),
        index=index,
        fields=_fields(whole, *WEAPON.kinds, prefix=f"weapons.{index}."),
        attack=sheet.attack(weapon),
        terms=sheet.suggested_rating(weapon, app.rules),
        hardest=None if rating is None else hardest_tier(rating),
        monster=bool(sheet.hit_dice),
    )


@after_edit("sheet.game")
def _change_game(app: App) -> None:
    app.forget_drafts("sheet")  # the other game's fields are no longer on screen


@action("new-sheet")
def new_sheet(app: App, kind: str) -> None:
    sheet = Sheet(id=new_id(), campaign=app.campaign.id, game=app.table_game)
    if kind == "monster":
        sheet = replace(sheet, hit_dice=HitDice(1), role=Role.STOCK)
    app.commit(f"new {kind}", [app.campaign, sheet])
    app.choose(sheet)
    app.show("sheet")


@action("edit-sheet")
def edit_sheet(app: App, sheet_id: str) -> None:
    app.play_as(app.need(sheet_id))
    app.show("sheet")


@action("duplicate")
def duplicate(app: App, sheet_id: str) -> None:
    sheet = app.need(sheet_id)
    twin = replace(sheet, id=new_id(), name=copy_name(sheet.title), sample=False)
    app.commit("duplicate", [twin])
    app.choose(twin)
    app.say(f"This is now {twin.title}.")


@action("delete")
def delete(app: App, sheet_id: str) -> None:
    sheet = app.need(sheet_id)
    app.commit(f"deletion of {sheet.title}", remove=[sheet])
    app.forget_drafts("sheet")
    app.say(f"{sheet.title} is deleted.", undoable=True)


@action("add-weapon")
def add_weapon(app: App, _: str) -> None:
    if sheet := app.sheet:
        weapons = tool.appended(sheet.weapons, Weapon(), "weapons")
        app.edit("new weapon", replace(sheet, weapons=weapons))


@action("strike-off")
def strike_off(app: App, item: str) -> None:
    """Remove one of the sheet's weapons, stunts or maneuvers, given as "weapons 2"."""
    name, index = item.split()
    if sheet := app.sheet:
        fewer = changed(SHEET, sheet, name, tool.without(getattr(sheet, name), index))
        app.edit("removal", fewer)
        app.forget_drafts("sheet")


@action("print")
def print_sheet(app: App, _: str) -> None:
    app.device.print_page()
