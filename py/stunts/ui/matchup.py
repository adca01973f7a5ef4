"""Who attacks whom: the tools' forms, turned into the rules' own terms."""

from dataclasses import dataclass, replace
from typing import Any

from stunts.play.campaign import TableRules
from stunts.play.sheet import Role, Sheet, Weapon, save_field
from stunts.rules import Attack, Edge, Game, Helm, Size, SizeGap, Target
from stunts.rules.games import PIVOT

from .app import App
from .tab import Situation


@dataclass(frozen=True)
class Matchup:
    attacker: Sheet | None
    weapon: Weapon | None
    foe: Sheet | None
    attack: Attack
    target: Target
    rating: int | None
    rules: TableRules
    two_rolls: bool


def opponents(app: App, attacker: Sheet | None) -> list[Sheet]:
    return _opposed(app, attacker, app.roster())


def chosen_foe(app: App) -> Sheet | None:
    foe = app.find(app.tab.foe)
    return foe if foe and _opposed(app, app.attacker, [foe]) else None


def _opposed(app: App, attacker: Sheet | None, sheets: list[Sheet]) -> list[Sheet]:
    """Those on the other side of the fight, in a game with the same kind of save."""
    side = Role.FOE if attacker is None or attacker.role == Role.PARTY else Role.PARTY
    old_school = (attacker or app.tab.numbers).game.old_school
    games = [game for game in Game if game.old_school == old_school]
    return [sheet for sheet in sheets if sheet.role == side and sheet.game in games]


def suggested_situation(attacker: Sheet | None, foe: Sheet | None) -> dict[str, Any]:
    found: dict[str, Any] = {
        "size": SizeGap.SIMILAR,
        "helm": Helm.NONE,
        "natural": False,
        "unaware": False,
        "edge": Edge.NONE,
    }
    if foe is None:
        return found
    return found | {
        "aac": foe.aac,
        foe.save_field: foe.number(foe.save_field),
        "size": SizeGap.between(attacker.size if attacker else Size.MEDIUM, foe.size),
        "helm": foe.helm,
        "natural": foe.natural,
        "unaware": "unconscious" in foe.conditions,
        "edge": Edge.ADVANTAGE if {"prone", "unconscious"} & {*foe.conditions} else Edge.NONE,
    }


def matchup(app: App) -> Matchup:
    """As the forms stand."""
    return matchup_of(app, app.attacker, app.tab.weapon, chosen_foe(app), app.tab.situation)


def matchup_of(
    app: App, attacker: Sheet | None, weapon_index: int, foe: Sheet | None, situation: Situation
) -> Matchup:
    rules, numbers, weapon = app.rules, app.tab.numbers, None
    if attacker:
        weapon = attacker.weapon(weapon_index)
        attack, rating = attacker.attack(weapon), attacker.rating(weapon, rules)
    else:
        thac0 = numbers.thac0 if numbers.game.old_school else PIVOT
        attack, rating = Attack(numbers.damage, numbers.bonus, thac0, numbers.game), numbers.rating

    typed = {name: value for name, value in vars(situation).items() if value is not None}
    known = suggested_situation(attacker, foe) | typed
    attack = replace(
        attack,
        edge=known["edge"],
        extra_to_hit=situation.extra_to_hit,
        extra_damage=situation.extra_damage,
    )
    target = Target(
        aac=known.get("aac"),
        save=known.get(save_field(attack.game)),
        size=known["size"],
        helm=known["helm"],
        unaware=known["unaware"],
        unconscious=bool(foe and "unconscious" in foe.conditions),
        natural=known["natural"],
        immune=foe.immune if foe else (),
        save_edge=situation.save_edge,
    )
    two_rolls = (rules.system if attacker else numbers.system) == "two-roll"
    return Matchup(attacker, weapon, foe, attack, target, rating, rules, two_rolls)
