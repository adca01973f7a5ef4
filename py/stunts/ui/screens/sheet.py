"""The character sheet."""

from dataclasses import replace

from stunts.play.fields.ids import new_id
from stunts.play.fields.paths import changed, find
from stunts.play.sheets.arming import armed
from stunts.play.sheets.campaign import CUSTOM
from stunts.play.sheets.items import WEAPON, NamedManeuver, Weapon
from stunts.play.sheets.markup import sheet_rows
from stunts.play.sheets.moves import named_move
from stunts.play.sheets.muster import can_be_rolled
from stunts.play.sheets.sheet import ABILITIES, SHEET, Role, Sheet, copy_name
from stunts.rules import Game
from stunts.rules.armoury import ARMOURY
from stunts.rules.games import CLASSES
from stunts.rules.rating import SKILL_BONUS
from stunts.rules.stunt import hardest_tier
from stunts.ui.app import App
from stunts.ui.commands import Command
from stunts.ui.editing import after_edit
from stunts.ui.forms import Form, form
from stunts.ui.parts import book, editor
from stunts.ui.parts.roster import sheet_groups
from stunts.ui.render import Region, region
from stunts.ui.undo import announce

_MORE = (*ABILITIES[2:], "critical", "notes", "encounter")


def regions(app: App) -> list[Region]:
    sheet, own = app.sheet, not app.guest
    menu = region(
        "lead",
        "sheet.menu",
        groups=sheet_groups(app),
        chosen=sheet and sheet.id,
        game=own and app.table_game,
    )
    if sheet is None:
        return [menu]
    if app.guest and app.device.embedded:
        return [region("lead", "play.about", rows=sheet_rows(sheet, app.rules))]
    whole = form(app, f"sheet:{sheet.id}")
    classes = list(dict.fromkeys([*CLASSES[sheet.game], sheet.class_, "other"]))
    kind = {"game": sheet.game, "monster": bool(sheet.hit_dice)}
    numbers = ("aac", "hp", "thac0", "attack_bonus", "attacks", "morale", "challenge", "listed_hp")
    rolled = sheet.role == Role.STOCK and app.home.phone.rolls_hp and can_be_rolled(sheet)
    saves = [save.field for save in sheet.saving_throws]
    saves += ["save"] if sheet.game is Game.CLASSIC else []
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
            "sheet.numbers",
            fields=_fields(whole, "strength", "dexterity", "count", *numbers),
            role=sheet.role,
            group=bool(sheet.listed_hp) or sheet.count > 1 or rolled,
            rolled=rolled,
            **kind,
        ),
        *(_weapon(app, whole, weapon, n) for n, weapon in enumerate(sheet.weapons, 1)),
        region("side", "sheet.add_weapon", sheet=sheet.id),
        region(
            "side", "sheet.skills", skills=[whole(f"skills.{one}") for one in SKILL_BONUS], **kind
        ),
        region(
            "rest",
            "sheet.saves",
            form=_if_open(app, whole, "saves", *saves),
            saves=sheet.saving_throws,
            **kind,
        ),
        region("rest", "sheet.more", form=_if_open(app, whole, "more", *_MORE)),
        region("rest", "sheet.book", empty=not sheet.stunts and not sheet.maneuvers, **kind),
        *(
            region("rest", "book.row", one.id, editor=book.editing(app, sheet, one))
            for one in sheet.stunts
        ),
        *(_maneuver(app, whole, one) for one in sheet.maneuvers),
        region("rest", "sheet.add_maneuver", sheet=sheet.id, allowed=CUSTOM in app.rules.allowed),
        region("rest", "sheet.keeping", sheet=sheet.id, game=own and app.table_game),
        region("paper", "sheet.paper", title=sheet.title, rows=sheet_rows(sheet, app.rules)),
    ]


def _if_open(app: App, whole: Form, fold: str, *names: str) -> Form | None:
    """A fold with an error in it stays open."""
    return whole if fold in app.tab.folds or whole.fails(*names) else None


def _fields(whole: Form, *names: str, prefix: str = "") -> dict[str, object]:
    """Only the fields that a region shows, so that typing elsewhere does not redraw it."""
    return {name: whole(prefix + name) for name in names}


def _weapon(app: App, whole: Form, weapon: Weapon, number: int) -> Region:
    sheet: Sheet = whole.record
    rating, path = sheet.rating(weapon, app.rules), f"weapons.{weapon.id}"
    folded = (f"{path}.{name}" for name in ("rating", "times", "note"))
    return region(
        "side",
        "sheet.weapon",
        weapon.id,
        sheet=sheet.id,
        item=weapon.id,
        number=number,
        fields=_fields(whole, *WEAPON.kinds, prefix=f"{path}."),
        attack=sheet.attack(weapon),
        terms=sheet.suggested_rating(weapon, app.rules),
        hardest=None if rating is None else hardest_tier(rating),
        monster=bool(sheet.hit_dice),
        arms=() if weapon.name else ARMOURY[sheet.game],
        opened=app.tab.editing == f"{whole.root}.{path}" or whole.fails(*folded),
    )


def _maneuver(app: App, whole: Form, named: NamedManeuver) -> Region:
    move = named_move(app.campaign, f"own-{named.id}", named)
    sheet: Sheet = whole.record
    offers = book.moves(sheet.id, "maneuvers", sheet.maneuvers, named)
    offers.append(book.RemoveItem(sheet.id, "maneuvers", named.id).offered("Remove"))
    return editor.row(app, "rest", whole, f"maneuvers.{named.id}", move, offers)


@after_edit("sheet.game")
def _change_game(app: App) -> None:
    app.forget_drafts("sheet")  # the other game's fields are no longer on screen


class Duplicate(Command):
    sheet: str

    def run(self, app: App) -> None:
        sheet = app.need(self.sheet)
        twin = replace(sheet, id=new_id(), name=copy_name(sheet.title))
        # A copy is the start of another foe. An encounter's are public or secret together.
        twin = replace(twin, public=sheet.public and sheet.prepared)
        entry = app.edit(f"Duplicating {sheet.title}", twin)
        app.choose(twin)
        announce(app, f"This is now {twin.title}.", entry)


class AddWeapon(Command):
    sheet: str

    def run(self, app: App) -> None:
        weapon = Weapon(id=new_id())
        app.edit("New weapon", changed(SHEET, app.need(self.sheet), f"weapons.{weapon.id}", weapon))


class AddManeuver(Command):
    sheet: str

    def run(self, app: App) -> None:
        move = NamedManeuver(id=new_id())
        app.edit("New maneuver", changed(SHEET, app.need(self.sheet), f"maneuvers.{move.id}", move))
        app.tab.editing = f"sheet:{self.sheet}.maneuvers.{move.id}"


class PickWeapon(Command):
    sheet: str
    weapon: str
    name: str

    def run(self, app: App) -> None:
        sheet, path = app.need(self.sheet), f"weapons.{self.weapon}"
        weapon = find(SHEET, sheet, path).value
        for arm in ARMOURY[sheet.game]:
            if weapon and arm.name == self.name:
                app.edit(arm.name, changed(SHEET, sheet, path, armed(sheet, weapon, arm)))
                app.forget_drafts(f"sheet:{sheet.id}.{path}.")


class Print(Command):
    def run(self, app: App) -> None:
        app.device.print_page()
