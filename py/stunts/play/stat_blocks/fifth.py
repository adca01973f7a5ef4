"""A 5e block, in the layout of 2014 or 2024."""

import re
from itertools import chain, takewhile

from stunts.play.sheets.new_foes import Grade
from stunts.play.sheets.sheet import IMMUNE
from stunts.rules import Game
from stunts.rules.notation import MOST_HIT_DICE
from stunts.rules.text import quoted

from . import words
from .abilities import read_abilities
from .actions import read_actions
from .amounts import opens_with_dice, read_sum
from .blocks import Block
from .findings import LEAVE_UNKNOWN, Findings
from .hit_points import read_list, set_hit_points
from .labels import Mark
from .names import is_a_sentence
from .remainders import goes_on
from .stature import read_size
from .tokens import (
    END,
    Cursor,
    Phrases,
    Sort,
    Token,
    Tokens,
    lines_of,
    mentions,
    printed,
    spelled,
    words_in,
)
from .words import Field

_CHALLENGE = Phrases(dict.fromkeys(("cr", "cr ~", "cr (", "cr -", "challenge -"), True))
_CONDITIONS = Phrases({name: name for name in IMMUNE.options} | words.AFFLICTIONS)
_DECIMALS = {"5": "1/2", "25": "1/4", "125": "1/8"}
_LONGEST_LIST = 60  # tokens


def read(block: Block) -> Findings:
    found = Findings(block, Game.FIFTH)
    read_size(found)
    _read_armour(found)
    _read_hit_points(found)
    _read_challenge(found)
    read_abilities(found)
    _read_immunities(found)
    read_actions(found)
    found.check_count()
    found.check_digits()
    return found


def _field(block: Block, field: Field) -> tuple[Mark, Cursor] | None:
    """Tables and headings break up a 5e block, so a label counts anywhere in its text."""
    above = [mark for mark in block.marks if mark.start < block.run[0].start]
    nearest = (*block.run, *block.marks[len(above) :], *reversed(above))
    marks = [mark for mark in nearest if mark.field is field and mark.fits]
    return (marks[0], block.value(marks[0], block.marks)) if marks else None


def _read_immunities(found: Findings) -> None:
    """They may go on below their label, one to a line."""
    block, said = found.block, list[Token]()
    for mark in (mark for mark in block.marks if mark.field is Field.IMMUNE):
        said += (value := block.value(mark, block.marks).tokens)
        end = value[-1].end if value else mark.value
        below = lines_of(block.tokens[end : end + _LONGEST_LIST])
        said += chain(*takewhile(_lists_conditions, below))
    found.set("immune", sorted({condition for condition, _, _ in _CONDITIONS.within(said)}))


def _lists_conditions(line: Tokens) -> bool:
    return 0 < len(_CONDITIONS.within(line)) == len(words_in(line))


def _read_challenge(found: Findings) -> None:
    """Under its label, or else in passing, as in the title "Imp (CR 1)"."""
    field = _field(found.block, Field.CHALLENGE)
    if cursor := field[1] if field else _challenge_in_passing(found.block.own):
        if cursor.peek().key == "0" and cursor.peek(1).key in ",." and not cursor.peek(2).gap:
            cursor.at = 2
        first, length = cursor.peek(), 3 if cursor.peek(1).key == "/" else 1
        decimal = found.block.tokens[first.at - 1].key in ",." and not first.gap
        said = spelled(cursor.rest[:length])
        cursor.at += length
        found.set("challenge", _DECIMALS.get(said, said) if decimal else said)
        if _is_in_prose(found.block, first):
            found.doubt("challenge", "Its challenge is picked out of a sentence.")
        elif field and cursor.peek().key != "," and goes_on(cursor):  # not "CR 2, 450 XP"
            found.doubt_the_rest("challenge", field[0])
    elif line := next(filter(_may_be_a_challenge, lines_of(found.block.own)), None):
        found.doubt("challenge", f"{quoted(printed(line))} is not read as a challenge.")


def _may_be_a_challenge(line: Tokens) -> bool:
    """As "2 CR" and "Challenge (450 XP) 2" may."""
    valued = any(token.numeric or token.key in words.NUMBERS for token in line)
    return valued and len(line) < 10 and any(token.text in ("CR", "Challenge") for token in line)


def _is_in_prose(block: Block, token: Token) -> bool:
    """As in "The usual troll (CR 5) is too much", under the title or in a later paragraph."""
    if token.at < block.run[0].start:
        above = lines_of(block.tokens[block.heading.start : block.run[0].start])[1:]
        lines = [line for line in above if line[0].key == "the"]
    else:
        below = lines_of(block.tokens[block.run[-1].value : block.end])
        labels = {mark.start for mark in block.marks}
        lines = [line for line in below if line[0].gap == END.gap and line[0].at not in labels]
    return any(token in line and is_a_sentence(line) for line in lines)


def _challenge_in_passing(text: Tokens) -> Cursor | None:
    values = (Cursor(text[end : end + 3]) for _, _, end in _CHALLENGE.within(text))
    return next((one for one in values if one.peek().sort is Sort.NUMBER), None)


def _read_armour(found: Findings) -> None:
    field = _field(found.block, Field.AC)
    if not field or (ac := field[1].number()) is None:
        found.doubt("aac", "It has no AC that is a number.", LEAVE_UNKNOWN, grade=Grade.UNREAD)
        return
    found.set("aac", ac)
    found.check_whole("aac", *field)


def _read_hit_points(found: Findings) -> None:
    """From "45 (6d10 + 12)", or either half of it."""
    field, apart = _field(found.block, Field.HP), _field(found.block, Field.HIT_DICE)
    cursor = field[1] if field else Cursor([])
    points, partial = _points(cursor), goes_on(cursor)
    inner = cursor.aside() or (apart[1] if apart else cursor)
    if opens_with_dice(inner.rest[1:]):
        inner.take(",")
    dice = read_sum(inner)
    points = points or _points(cursor.aside() or cursor)
    hp = points[0] if points else None
    found.set("hit_dice", str(min((hp or 0) // 6 + 1, MOST_HIT_DICE)))  # nothing goes by these
    if dice:
        found.set("hit_dice", str(dice))
    elif hp:
        found.doubt("hit_dice", "No Hit Dice are printed.", grade=Grade.REMARK)
    else:
        found.doubt("hp", "It has no hit points that are a number.", grade=Grade.UNREAD)
    if field and hp:
        set_hit_points(found, points)
        found.several = mentions(cursor.rest[:1], ("each", "apiece"))
        if partial or goes_on(cursor) or (dice and goes_on(inner)):
            found.doubt_the_rest("hp", field[0])
        elif dice and inner.at_a_stop():
            found.take_field(*field)


def _points(cursor: Cursor) -> list[int]:
    """One number, or one for each of them. Of "15/22", the first."""
    cursor.take(*words.ABOUT)
    if cursor.peek().sort is not Sort.NUMBER:
        return []
    if thousands := re.fullmatch(r"(\d),(\d{3})", printed(cursor.rest[:3])):
        cursor.at += 3
        return [int(thousands[1] + thousands[2])]
    unhurt = cursor.peek(1).key == "/" and cursor.peek(2).key == cursor.peek().key  # "22/22"
    listed = unhurt or cursor.peek(1).key == ","
    return read_list(cursor, None) if listed else [int(cursor.next().key)]
