"""What a fight does to the sheets in it."""

from dataclasses import replace

from stunts.rules import Consequence, Outcome
from stunts.rules.tiers import NO_CONSEQUENCE

from .campaign import new_id
from .schema import CONDITIONS, LONGEST_NAME, MOST_HP, MOST_IN_A_LIST
from .sheet import Role, Sheet


def wounded(sheet: Sheet, damage: int) -> Sheet:
    """Negative damage heals, up to full."""
    return replace(sheet, wounds=min(max(sheet.wounds + damage, 0), MOST_HP))


def with_condition(sheet: Sheet, condition: str) -> Sheet:
    if condition.lower() in CONDITIONS:  # a custom maneuver's "Prone" is the rules' own
        condition = condition.lower()
    if condition in sheet.conditions:
        return sheet
    return replace(sheet, conditions=(*sheet.conditions, condition)[-MOST_IN_A_LIST:])


def without_condition(sheet: Sheet, condition: str) -> Sheet:
    return replace(sheet, conditions=tuple(one for one in sheet.conditions if one != condition))


def owed(sheet: Sheet, consequence: Consequence) -> Sheet:
    """Of several consequences before it attacks, only the worst stands."""
    return replace(sheet, owed=max(sheet.owed, consequence))


def paid(sheet: Sheet) -> Sheet:
    """After its next attack, on anyone."""
    return replace(sheet, owed=NO_CONSEQUENCE)


def struck(sheet: Sheet, outcome: Outcome, effect: str) -> Sheet:
    """The target of an attempt, with as much of the outcome as is settled."""
    sheet = owed(sheet, outcome.consequence)
    if outcome.reach is None:
        sheet = wounded(sheet, outcome.damage)
    return with_condition(sheet, effect) if outcome.effect else sheet


def recovered(sheet: Sheet) -> Sheet:
    """Ready for a new fight. Wounds stay."""
    return replace(paid(sheet), conditions=())


def muster(kind: Sheet, count: int, foes: list[Sheet]) -> list[Sheet]:
    """New foes of a kind, numbered on from those in the fight. A lone one there becomes 1."""
    name = kind.title[: LONGEST_NAME - 5].rstrip()
    numbers = [
        int(number)
        for foe in foes
        if foe.name.startswith(f"{name} ") and (number := foe.name[len(name) + 1 :]).isdecimal()
    ]
    alike = [foe for foe in foes if foe.name == name]
    fresh = replace(recovered(kind), name=name, role=Role.FOE, wounds=0, sample=False)
    alike += [replace(fresh, id=new_id()) for _ in range(count)]
    if len(alike) == 1 and not numbers:
        return alike
    first = max(numbers, default=0) + 1
    return [replace(foe, name=f"{name} {n}"[:LONGEST_NAME]) for n, foe in enumerate(alike, first)]
