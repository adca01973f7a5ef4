"""The referee's fight: hit points, conditions and consequences, a tap or two each."""

from stunts.play import fight
from stunts.play.kinds import Number
from stunts.play.schema import CONDITIONS, MOST_HP
from stunts.play.sheet import Role, Sheet
from stunts.rules import TIERS, StuntsError
from stunts.rules.save import LoneSave
from stunts.ui import turns
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.matchup import matchup_of, opponents
from stunts.ui.render import Region, region
from stunts.ui.tab import Offer, Situation, Turn

from . import foes

_DAMAGE = Number("Damage", 0, MOST_HP)
_MOST_WEAPONS_OFFERED = 3


def regions(app: App) -> list[Region]:
    enemies = sorted(app.roster(Role.FOE), key=lambda foe: foe.down)
    party = app.roster(Role.PARTY)
    return [
        region("lead", "fight.foes_heading", empty=not enemies),
        *(_card(app, "lead", sheet) for sheet in enemies),
        foes.form_region(app, opened=not enemies),
        region("side", "fight.party_heading", samples=any(sheet.sample for sheet in party)),
        *(_card(app, "side", sheet) for sheet in party),
        region("rest", "fight.ending", own_dice=form(app, "phone")("own_dice")),
    ]


def _card(app: App, place: str, sheet: Sheet) -> Region:
    if sheet.id != app.tab.card:
        return region(place, "fight.card", sheet.id, sheet=sheet)
    return region(
        place,
        "fight.card",
        sheet.id,
        sheet=sheet,
        opened={
            "targets": [(one.id, one.title) for one in opponents(app, sheet)],
            "weapon": app.tab.card_weapon,
            "conditions": CONDITIONS,
            "tiers": [tier for tier in TIERS if tier.consequence],
        },
    )


def _split(app: App, value: str) -> tuple[Sheet, str]:
    """A button's value is a sheet's id, then whatever else the action needs."""
    sheet_id, _, rest = value.partition(" ")
    return app.need(sheet_id), rest


def _call_out(app: App, label: str, sheet: Sheet, news: str) -> None:
    app.commit(label, [sheet])
    app.tab.card = ""
    app.say(f"{sheet.title}: {news}.", undoable=True)


@action("open-card")
def open_card(app: App, sheet_id: str) -> None:
    app.tab.card, app.tab.card_weapon = "" if app.tab.card == sheet_id else sheet_id, 0


@action("card-weapon")
def card_weapon(app: App, index: str) -> None:
    app.tab.card_weapon = int(index)


@action("wound")
def wound(app: App, value: str) -> None:
    sheet, text = _split(app, value)
    damage = _DAMAGE.parse(text)
    _call_out(app, "damage", fight.wounded(sheet, damage), f"{damage} damage")


@action("heal")
def heal(app: App, value: str) -> None:
    sheet, text = _split(app, value)
    points = _DAMAGE.parse(text)
    _call_out(app, "healing", fight.wounded(sheet, -points), f"healed by {points}")


@action("condition")
def condition(app: App, value: str) -> None:
    sheet, name = _split(app, value)
    if name in sheet.conditions:
        _call_out(app, "condition", fight.without_condition(sheet, name), f"no longer {name}")
    else:
        _call_out(app, "condition", fight.with_condition(sheet, name), name)


@action("owe")
def owe(app: App, value: str) -> None:
    sheet, tier_name = _split(app, value)
    sheet = fight.owed(sheet, next(tier.consequence for tier in TIERS if tier.name == tier_name))
    _call_out(app, "consequence", sheet, f"its next attack {sheet.owed}")


@action("tick-off")
def tick_off(app: App, sheet_id: str) -> None:
    _call_out(app, "tick", fight.paid(app.need(sheet_id)), "its next attack is as usual")


@action("save")
def save(app: App, value: str) -> None:
    sheet, modifier = _split(app, value)
    number = sheet.number(sheet.save_field)
    if number is None:
        raise StuntsError(f"{sheet.title} has no save number. Type one on the sheet.")
    attempt = LoneSave(sheet.game, number, int(modifier or 0))
    again = Offer("Again", "save", value)
    turns.advance(app, Turn(attempt=attempt, what="Save", attacker=sheet.id, offers=(again,)))


@action("strike")
def strike(app: App, value: str) -> None:
    """A plain attack, given as the attacker's id, the target's, and the weapon's index."""
    attacker_id, foe_id, held = value.split()
    attacker, foe = app.need(attacker_id), app.need(foe_id)
    offers = [Offer("Again", "strike", value)]
    for index, weapon in enumerate(attacker.weapons[:_MOST_WEAPONS_OFFERED]):
        if index != int(held):
            offers.append(Offer(weapon.title, "strike", f"{attacker.id} {foe.id} {index}"))
    side = app.roster(attacker.role)
    able = [one for one in side[side.index(attacker) + 1 :] if one.can_attack]
    offers += [Offer(f"Next: {one.title}", "strike", f"{one.id} {foe.id} 0") for one in able[:1]]
    app.tab.card = ""
    turns.plain_attack(app, matchup_of(app, attacker, int(held), foe, Situation()), *offers)


@action("take-up")
def take_up(app: App, value: str) -> None:
    """Open the stunt builder or the maneuver roller with this sheet attacking."""
    attacker, view = _split(app, value)
    app.play_as(attacker)
    app.tab.weapon = app.tab.card_weapon
    targets = [one.id for one in opponents(app, attacker)]
    app.face(app.tab.foe if app.tab.foe in targets else next(iter(targets), ""))
    app.show(view)


@action("new-fight")
def new_fight(app: App, _: str) -> None:
    app.commit("new fight", map(fight.recovered, app.roster(Role.PARTY)), app.roster(Role.FOE))
    app.face("")
    app.say("Foes and conditions are cleared; wounds stay.", undoable=True)


@action("remove-samples")
def remove_samples(app: App, _: str) -> None:
    app.commit("removal", [app.campaign], [sheet for sheet in app.roster() if sheet.sample])
    app.say("The samples are gone.", undoable=True)
