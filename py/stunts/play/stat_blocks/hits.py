"""One 5e attack: "Melee Weapon Attack: +5 to hit, … Hit: 7 (1d8 + 3) piercing damage"."""

from dataclasses import replace
from itertools import dropwhile, takewhile

from stunts.play.sheets.items import Weapon
from stunts.play.sheets.new_foes import Doubt
from stunts.rules import Dice
from stunts.rules.text import singular

from . import words
from .amounts import read_roll
from .entries import ATTACK_KINDS, Entry
from .shorthand import ends_in_times
from .strikes import Strike, guessed, is_held
from .tokens import END, Cursor, Phrases, Sort, Token, Tokens, mentions, opened, printed

TO_HIT = Phrases({"to hit": True})
_HIT = Phrases({"hit:": True})
_TAKES = Phrases(dict.fromkeys(("the target takes", "target takes"), True))
_TYPES = Phrases(dict.fromkeys([*words.DAMAGE_TYPES, "magical"], True))
_MORE = Phrases(dict.fromkeys(("plus", "and", "+", "plus an extra", "plus an additional"), True))
_CONDITIONS = ("if", "when", "while", "on", "against", "unless", "at", "per", "to", "with")
_NEXT_FIELDS = ("CR", "SA")  # in a block of one paragraph
_BEST_BONUS = 30  # a larger number after a plus is more hit points
_LONGEST_GRIP = 40  # tokens


def read_hit(entry: Entry) -> Strike | None:
    labelled = any(ATTACK_KINDS.at(entry.text, start) for start in range(5))
    text = entry.text if labelled else _unbracketed(entry.text)
    cursor, hits = Cursor(text), _HIT.within(text)
    bonus = _bonus(cursor, labelled=labelled or bool(hits))
    if bonus is None and not (labelled and hits):
        return None
    rolls = (n for n in range(cursor.at, len(text)) if _starts_a_roll(text[n : n + 2]))
    cursor.at = hits[0][2] if hits else next(rolls, len(text))
    damage, note = _damage(cursor)
    title = [token for token in entry.title if token.sort is not Sort.ASIDE]
    ranged = mentions([*title[:1], *entry.text[:1]], ("ranged",))
    weapon = Weapon(_name(title), damage or Dice(), natural=not is_held(title))
    weapon = replace(weapon, note=note, ranged=ranged)
    if damage is None and not hits:
        return (
            guessed(weapon, f"{weapon.name} has no dice.")._replace(bonus=bonus)
            if labelled
            else None
        )
    unsure = Doubt("to_hit", f"{weapon.name[:60]} has no bonus to hit that is a number.")
    return Strike(weapon, bonus, unsure if bonus is None else None)


def _name(title: Tokens) -> str:
    """Without the count of "2 claws" or "Maul ×2"."""
    words_only = title[:-2] if ends_in_times(title) else title
    name = list(dropwhile(lambda token: token.key in ("x", *words.FEW), words_only))
    said = printed(name).strip(" -").removesuffix(" attacks")
    return (singular(said) if len(name) < len(title) else said) or "Attack"


def _unbracketed(text: Tokens) -> list[Token]:
    """Without the brackets around its bonus or damage, but for an average's, as in "7 (2d6)"."""
    flat: list[Token] = []
    rolled = False
    for token in text:
        *_, sign, number = END, END, *flat[-2:]
        averaged = number.sort is Sort.NUMBER and sign.key not in ("+", "-")
        remark = rolled and not mentions(token.inner[:1], ("+",))
        first, *rest = [token] if averaged or remark else opened([token])
        flat += [first._replace(gap=token.gap), *rest]
        rolled |= any(_starts_a_roll([one]) for one in opened([token]))
    return flat


def _starts_a_roll(tokens: Tokens) -> bool:
    first, *rest = tokens
    averaged = first.sort is Sort.NUMBER and rest and rest[0].inner
    roll = opened(rest if averaged else tokens)[0]
    return roll.sort is Sort.DICE and roll.key != "1d20"


def _bonus(cursor: Cursor, *, labelled: bool) -> int | None:
    """Where nothing says that this is an attack, it has to come first or be "to hit"."""
    for index in range(min(14, len(cursor.tokens))):
        before, cursor.at = cursor.tokens[:index], index
        if _HIT.at(cursor.tokens, index) or (not labelled and mentions(before, ("spell", "dc"))):
            break
        first = all(token.sort is Sort.SIGN or token.key in ("melee", "ranged") for token in before)
        bonus = cursor.signed()
        after = cursor.peek()
        ends = cursor.at_a_stop() or after.numeric or after.key in ("-", "/", "range", "reach")
        alone = first and ends and (bonus or 0) <= _BEST_BONUS
        if bonus is not None and (cursor.phrase(TO_HIT) or labelled or alone):
            return bonus
    cursor.at = 0
    return None


def _amount(cursor: Cursor) -> Dice | None:
    """As "7 (1d8 + 3)", "1d8 + 3 (7)" or "1"."""
    average = cursor.number() if cursor.peek().sort is Sort.NUMBER else None
    bracketed = cursor.peek().inner
    inner = Cursor(cursor.peek().inner) if bracketed else cursor
    if inner.peek().sort is not Sort.DICE:
        return None if average is None else Dice(flat=average)
    dice = read_roll(inner) or Dice()
    while inner.peek().key in ("+", "-") and inner.peek(1).numeric:
        flat = inner.signed()
        dice += flat if flat is not None else (inner.next() and read_roll(inner)) or 0
    if bracketed or 0 < len(cursor.peek().inner) < 3:
        cursor.next()
    return dice


def _typed_amount(cursor: Cursor) -> Dice | None:
    start, dice, typed = cursor.at, _amount(cursor), False
    while dice is not None and cursor.phrase(_TYPES):
        typed = True
        if _TYPES.at(cursor.tokens, cursor.at + 1):
            cursor.take("or", "/")
    if dice is not None and (typed or dice.terms or cursor.at_a_stop()):
        return dice
    cursor.at = start
    return None


def _damage(cursor: Cursor) -> tuple[Dice | None, str]:
    """What every hit deals, and the rest in words, as is damage that hangs on a save or an "if"."""
    start = cursor.at
    cursor.phrase(_TAKES)
    damage, rest = _typed_amount(cursor), list[Token]()
    cursor.at = start if damage is None else cursor.at
    while damage is not None and cursor.peek() is not END and cursor.peek().key != ".":
        start = cursor.at
        cursor.take(",")
        # In "or sling, +2, 1d4" that is the next attack's bonus.
        bonus = rest and cursor.peek(1).sort is Sort.NUMBER and cursor.peek(2).key == ","
        more = _typed_amount(cursor) if not bonus and cursor.phrase(_MORE) else None
        if more is not None and cursor.peek().key not in _CONDITIONS:
            damage += more
            continue
        cursor.at = start
        # Only the other grip of a versatile weapon can stand between two parts of its damage.
        gripping = mentions([*rest, cursor.peek(), cursor.peek(1)][:2], ("or",))
        gripping |= not rest and any(one.sort is Sort.DICE for one in cursor.peek().inner)
        if not gripping or mentions(rest[-1:], ("must",)) or len(rest) > _LONGEST_GRIP:
            break
        rest.append(cursor.next())
    effect = takewhile(lambda token: token.text not in _NEXT_FIELDS, cursor.rest)
    note = printed([*rest, *effect]).lstrip(" ,.").removeprefix("and ")
    return damage, note[:1].upper() + note[1:]
