"""Reading an old-school stat line: "Troll: HD 6+3; AC 4 [15]; Atk 2 claws (1d4); Save 11"."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from stunts.play.fields.common import AC, MOST_IN_A_LIST, NAME
from stunts.play.fields.ids import distinct
from stunts.play.fields.kinds import ArmourClass
from stunts.rules import Game, HitDice, StuntsError
from stunts.rules.games import PIVOT
from stunts.rules.text import quoted, tidy

from .items import WEAPON, Weapon
from .sheet import SHEET, Sheet

_KEYWORDS = {
    "hit_dice": "hd|hit dice",
    "ac": "ac|armou?r class",
    "aac": "aac",
    "hp": r"(?:hp|hit points)(?=[\s:=]*\d)",
    "save": r"(?:saves?|sv|st|saving throws?)(?! or| vs|\.)",
    "thac0": "thac0|thaco",
    "attacks": "atks?|att|attacks?|#at",
    "damage": r"(?:dmg|dam|damage|d(?=[ :]))(?=[\s:]*d?\d)",
    "ignored": "move|movement|mv|al|alignment|ml|morale|cl/xp|cl|xp|special|na|tt",
}
_KEYWORD = re.compile(
    r"(?<![\w/])(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _KEYWORDS.items()) + r")(?![a-z])",
    re.IGNORECASE,
)
_NUMBER = r"\d+(?![\w-])"  # not the start of "2d8", "1-4" or "2nd level"
_HIT_DICE = r"\d*\.?\d[\d/d*]*(?: ?(?:[+-]|to) ?\d[\dd]*)?(?: ?hp)?"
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
    name, parts = _split(line)
    values: dict[str, Any] = {}
    problems: list[str] = []
    for key, text in parts.items():
        field = "aac" if key == "ac" else key
        if field in SHEET.kinds:
            with _noting(problems, SHEET.kinds[field].label):
                values[field] = _read_value(key, text, armour_class)
    if die := re.match(r"1(?:d| ?- ?)([2-6]) ?hp", parts.get("hit_dice", "")):
        values.setdefault("hp", (int(die[1]) + 1) // 2)  # "HD 1d6 hp"
    if "thac0" in values and blank.game is Game.SW:
        values["attack_bonus"] = PIVOT - values.pop("thac0")
    if weapons := _read_weapons(parts.get("attacks", ""), parts.get("damage", ""), problems):
        values["weapons"] = weapons
    if not values:
        return Reading(blank, [], problems or ["No HD, AC, attacks or save found in that line."])
    if special := re.search(r"\bspecial\W+([^;]+)", line, re.IGNORECASE):
        values["notes"] = SHEET.kinds["notes"].parse(special[1][:500])
    if name:
        with _noting(problems, "Name"):
            values = {"name": NAME.parse(name)} | values
    labels = ["Attacks" if field == "weapons" else SHEET.kinds[field].label for field in values]
    return Reading(replace(blank, **values), labels, problems)


@contextmanager
def _noting(problems: list[str], label: str) -> Iterator[None]:
    """One part that cannot be read does not spoil the others."""
    try:
        yield
    except StuntsError as error:
        problems.append(str(error) if label in str(error) else f"{label}: {error}")


def _split(line: str) -> tuple[str, dict[str, str]]:
    """The name, and the text that follows the first use of each keyword."""
    marks, colon = list(_KEYWORD.finditer(line)), line.find(":")
    # In "Attack dog: HD 2", the first keyword is only a word of the name.
    if not any(re.match(r"\W*(\d|$)", line[m.end() : colon]) for m in marks if m.start() < colon):
        marks = [mark for mark in marks if mark.start() > colon]
    if not marks:
        return "", {}
    # Nor is one in an aside, such as "(1d6 + poison, save 12)", a keyword.
    depths = [line.count("(", 0, mark.start()) - line.count(")", 0, mark.start()) for mark in marks]
    marks = [mark for mark, depth in zip(marks, depths, strict=True) if depth <= depths[0]]
    parts: dict[str, str] = {}
    for mark, end in zip(marks, [*(later.start() for later in marks[1:]), len(line)], strict=True):
        text = tidy(line[mark.end() : end]).lstrip(" :=*").rstrip(" :;,.")
        parts.setdefault(mark.lastgroup or "", text)
    beside = f"{parts.get('hit_dice', '')} {parts.get('ac', '')}"
    if printed := re.search(r"[(,;] ?(?:(\d+) ?hp\b|hp (\d+))", beside):
        parts.setdefault("hp", printed[1] or printed[2])
    name = line[: marks[0].start()].strip().partition("\n")[0]
    return name.strip(" \t\r:;,.(—–-*"), parts


def _read_value(key: str, text: str, armour_class: ArmourClass) -> object:
    if key == "hit_dice":
        return _read_hit_dice(_leading(_HIT_DICE, text))
    if key != "ac":
        return SHEET.kinds[key].parse(_leading(_NUMBER, text))
    pair = re.match(r"(-?\d{1,2}) ?[(/] ?(-?\d{1,2})\b", text)
    if pair and int(pair[1]) + int(pair[2]) == PIVOT:  # "4 (15)" or "15/4"
        return AC.parse(max(pair[1], pair[2], key=int))
    return armour_class.parse(_leading(rf"(?:-? ?\d+)? ?\[ ?\d+ ?\]|-? ?{_NUMBER}", text))


def _leading(pattern: str, text: str) -> str:
    if not (found := re.match(pattern, text)):
        raise StuntsError(f"{quoted(text)} is not one number. Type the one you want.")
    return found[0]


def _read_hit_dice(text: str) -> HitDice:
    if re.fullmatch(r"1 ?- ?[2-6] ?hp", text):
        return HitDice(0)
    dice: HitDice = SHEET.kinds["hit_dice"].parse(text)
    if -dice.plus > dice.whole:
        raise StuntsError(f"{quoted(text)} is a range. Type the one you want.")
    return dice


def _read_weapons(attacks: str, damage: str, problems: list[str]) -> tuple[Weapon, ...]:
    """From "2 claws (1d4), bite (1d8)", or "2 claws/1 bite" and "1d4/1d4/1d8"."""
    pairs = re.findall(r"([^(),;]*)\(([^()]*)\)", attacks)
    if damage and not any(re.search(r"\dd\d", dice) for _, dice in pairs):
        rolls = re.sub(r"\(.*?\)|\)", "", damage).split("/")
        named = re.findall(r"(?:^|[/,]) ?(\d)?(?: ?x)? ?([a-z][a-z ]*)", attacks)
        names = [count + " " + name for count, name in named for _ in range(int(count or 1))]
        names = names if len(names) == len(rolls) else ["attack"] * len(rolls)
        pairs = list(dict.fromkeys(zip(names, rolls, strict=True)))
    elif attacks and (not pairs or re.search(r"d\d", re.sub(r"\([^()]*\)", "", attacks))):
        problems.append(f"Attacks: in {quoted(attacks)}, write each like “bite (1d8)”.")
    weapons = []
    for words, dice in pairs[:MOST_IN_A_LIST]:
        with _noting(problems, "Attacks"):
            weapons.append(_weapon(words, dice))
    return distinct(weapons)


def _weapon(words: str, damage: str) -> Weapon:
    name = re.sub(r"^[\]\[/ ]*(?:(?:or|and) |\+ )?[\[ ]*", "", words).strip()
    if counted := re.fullmatch(r"(\d+)(?: ?x)? (.+)", name):
        name = counted[2] if counted[1] == "1" else f"{counted[2]} ×{counted[1]}"
    # What follows the dice, such as "+ poison" or "or by weapon", is for the referee.
    rider = r"[,;/&]|(?:\+|plus) ?[a-z]{2}|\b(?:or|and|by|each|per|hp|points?)\b"
    return Weapon(
        WEAPON.kinds["name"].parse(name.capitalize()),
        WEAPON.kinds["damage"].parse(re.split(rider, damage)[0] or damage),
        natural=bool(re.search(_NATURAL, name)),
    )
