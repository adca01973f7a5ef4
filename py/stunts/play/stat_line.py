"""Reading an old-school stat line: "Troll: HD 6+3; AC 4 [15]; Atk 2 claws (1d4); Save 11"."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from stunts.rules import StuntsError, parse_dice
from stunts.rules.text import quoted, tidy

from .kinds import ArmourClass
from .schema import MOST_IN_A_LIST, NAME, SHEET, WEAPON
from .sheet import Sheet, Weapon

_KEYWORDS = {
    "hit_dice": "hd|hit dice",
    "aac": "ac|armou?r class",
    "ascending": "aac",
    "hp": "hp|hit points",
    "save": r"(?:save|sv|st|saving throw)(?! or| vs|\.)",
    "thac0": "thac0|thaco",
    "weapons": "atks?|att|attacks?|#at",
    "damage": r"(?:dmg|damage|d(?= ))(?=:? ?\d)",
    "ignored": "move|mv|al|alignment|ml|morale|cl/xp|cl|xp|special|na|tt",
}
_KEYWORD = re.compile(
    r"(?<![\w/])(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _KEYWORDS.items()) + r")(?![a-z])",
    re.IGNORECASE,
)
_VALUES = {
    "hit_dice": r"1d\d(?: ?hp)?|[\d/.]+(?: ?[+-] ?\d+)?",
    "aac": r"(?:-? ?\d+)? ?\[\d+\]|-? ?\d+",
    "ascending": r"\d+",
    "hp": r"\d+",
    "save": r"\d+",
    "thac0": r"\d+",
}
_NATURAL = (
    r"\b(beak|bite|butt|claw|fang|fist|gore|hoof|hoove|horn|hug|kick|pincer|slam|sting|tail|talon"
    r"|tentacle|touch|tusk)"
)


class Reading(NamedTuple):
    """The sheet with what was read, those fields' labels, and what could not be read."""

    sheet: Sheet
    read: list[str]
    problems: list[str]


def read_stat_line(line: str, blank: Sheet, armour_class: ArmourClass) -> Reading:
    marks = list(_KEYWORD.finditer(line))
    if not marks:
        return Reading(blank, [], ["No HD, AC, attacks or save found in that line."])
    parts: dict[str, str] = {}
    for mark, end in zip(marks, [*(later.start() for later in marks[1:]), len(line)], strict=True):
        parts.setdefault(mark.lastgroup or "", tidy(line[mark.end() : end]).strip(" :;,.="))
    if printed := re.search(r"\((\d+) ?hp\)", tidy(line)):
        parts["hp"] = printed[1]
    parts["name"] = line[: marks[0].start()].strip(" \t\n:;,.(—–-*")

    values: dict[str, Any] = {}
    problems = []
    for key, text in parts.items():
        try:
            values |= _read_part(key, text, parts, armour_class)
        except StuntsError as error:
            problems.append(str(error))
    labels = ["Attacks" if name == "weapons" else SHEET.kinds[name].label for name in values]
    return Reading(replace(blank, **values), labels, problems)


def _read_part(
    key: str, text: str, parts: dict[str, str], armour_class: ArmourClass
) -> dict[str, object]:
    if key == "name" and text:
        return {"name": NAME.parse(text)}
    if key == "weapons" and "damage" not in parts:
        return {"weapons": _read_attacks(text)}
    if key == "damage":
        return {
            "weapons": tuple(_weapon("attack", dice) for dice in text.split("/")[:MOST_IN_A_LIST])
        }
    if key not in _VALUES:
        return {}
    field = "aac" if key == "ascending" else key
    kind = armour_class if key == "aac" else SHEET.kinds[field]
    if not (value := re.match(_VALUES[key], text)):
        raise StuntsError(f"{kind.label}: {quoted(text)} is not a number.")
    return {field: kind.parse(value[0])}


def _read_attacks(text: str) -> tuple[Weapon, ...]:
    attacks = re.findall(
        r"(?:^|,|\bor\b|\band\b|(?<=\))) ?(?:(\d+) ?x? )?([a-z][^(),]*)\(([^)]*)\)", text
    )
    if not attacks:
        raise StuntsError(f"Attacks: no damage found in {quoted(text)}. Write “bite (1d8)”.")
    return tuple(
        _weapon(name.strip() + (f" ×{count}" if count not in ("", "1") else ""), dice)
        for count, name, dice in attacks[:MOST_IN_A_LIST]
    )


def _weapon(name: str, damage: str) -> Weapon:
    # What follows the dice, such as "+ poison" or "or by weapon", is for the referee.
    dice = re.match(r"(?:[\d %x*+-]|d(?=[\d%]))*[\d%]", damage.strip())
    name = re.sub(r"^(or|and) ", "", name)
    return Weapon(
        WEAPON.kinds["name"].parse(name.capitalize()),
        parse_dice(dice[0] if dice else damage),
        natural=bool(re.search(_NATURAL, name)),
    )
