"""Signs that old-school attacks may not have been read as they were meant."""

from collections.abc import Iterator
from itertools import pairwise

from stunts.rules import Dice

from . import words
from .amounts import adds_an_unknown, counts_something_else, read_roll
from .blows import Blow, branches, is_several, other_attacks
from .hedges import is_hedged
from .repeats import EACH_ROUND
from .strikes import is_held
from .tokens import Cursor, Phrases, Token, Tokens, is_plural, mentions, opened, spelled, words_in

_SIGNS = ("+", "-", "less", "minus")
_OF_A_MODIFIER = {*_SIGNS, "at", "bonus", "due", "for", "from", "hit", "str", "strength", "to"}
_SELDOM = Phrases(dict.fromkeys(("1 every other", "1 per 2", "1 every 2"), True))


def has_loose_ends(blows: list[Blow], printed: Tokens) -> bool:
    """`printed` is all that stands under the labels for attacks and damage, read or not."""
    return (
        any(blow.unsure for blow in blows)
        or _is_ambiguous(blows)
        or is_hedged(branches(blows)[0], printed)
        or any(_changes_its_dice(opened(blow.note)) for blow in blows)
        or has_spare_dice(blows, printed)
        or is_uncounted(blows, printed)
        or any(adds_an_unknown(opened(blow.note)) for blow in blows)
        or any(_is_only_a_modifier(opened(blow.note)) for blow in blows)
        or any(_may_be_no_attack(*pair) for pair in pairwise(branches(blows)[0]))
        or any(map(_may_have_its_bonus, blows))
        or any(_is_only_more_damage(opened(blow.note)) for blow in blows)
    )


def hides_an_attack(blow: Blow) -> bool:
    """Whether its note has another one's name and dice, and nothing that they hang on."""
    said, others = opened(blow.note), other_attacks(blow)
    named = mentions(said, others) and not mentions(said, words.OCCASIONS)
    return named and any(_rolls(blow.note))


def _is_only_a_modifier(note: Tokens) -> bool:
    """As "+2 to hit" and "+1 for Strength" are, which its numbers may or may not include."""
    signed = any(sign.key in _SIGNS and number.key.isdecimal() for sign, number in pairwise(note))
    return signed and all(word.key in _OF_A_MODIFIER for word in words_in(note))


def _may_be_no_attack(last: Blow, blow: Blow) -> bool:
    """After a comma, as in "bite (1d6), acid blood (1d4)" and "sword (1d8), vs. large (1d12)"."""
    known = is_held(blow.name) or mentions(blow.name[-1:], words.INNATE | {"attack"})
    known |= mentions(blow.name, words.NATURAL)
    worded = bool(blow.name or blow.note or last.name)  # unlike the second of "D 1-4, 1-8"
    return blow.joined_by == "," and worded and blow.rolled and not known


def _may_have_its_bonus(blow: Blow) -> bool:
    """Few swords are as good as that of "sword +7 (1d8)", and those add as much to their dice."""
    pluses = (Cursor(blow.name[n : n + 2]).signed() or 0 for n in range(len(blow.name)))
    least = max(words.BEST_ENCHANTMENT, blow.dice.flat) if blow.dice else None
    return least is not None and is_held(blow.name) and any(plus > least for plus in pluses)


def _is_only_more_damage(note: Tokens) -> bool:
    """As the "+ 1d6 fire" that follows the brackets of its dice is."""
    cursor = Cursor(note)
    cursor.take(",")
    rolled = cursor.take(*words.PLUS) and read_roll(cursor)
    return bool(rolled) and all(token.key in words.DAMAGE_TYPES for token in cursor.rest)


def _changes_its_dice(note: Tokens) -> bool:
    """As "take the higher" and "/level" do on every hit, and "double on a charge" does not."""
    scaled = mentions(note[:1], ("/",)) and mentions(note[1:2], words.SCALES)
    changed = scaled or mentions(note[:3], words.REROLLS)
    return changed and not mentions(note, {*words.OCCASIONS, "from"})


def _is_ambiguous(blows: list[Blow]) -> bool:
    first, *others = branches(blows)
    # In "axe or claws, bite" the bite may go with either.
    trailing = [one for branch in others for one in branch[1:]]
    loose = any(one.joined_by != "/" or (one.name and len(first) > 1) for one in trailing)
    named = [blow.name for blow in first if mentions(blow.name, words.STRIKING)]
    both = len({is_held(name) and mentions(name, words.MISSILES) for name in named}) > 1
    both |= len({spelled(name) for name in named if mentions(name, words.MISSILES)}) > 1
    # A breath is seldom used in the same round as claws.
    powers = len(first) > 1 and any(mentions(one.name[-1:], words.POWERS) for one in first)
    flat = (one for one in first[1:] if one.dice and not (one.dice.terms or one.name))
    points = any(one.joined_by == "," and one.note for one in flat)  # "1-6, 12 hp when armoured"
    return loose or both or powers or points


def has_spare_dice(blows: list[Blow], printed: Tokens) -> bool:
    """Each roll must be an attack's damage, or come after a word such as "plus" or "if"."""
    dealt = {_span(one) for blow in blows for one in (blow.dice, *blow.extra) if one}
    riders = [blow.note for blow in blows if _is_a_rider(blow.note)]
    spoken_for = {index for note in riders for one in note for index in range(one.at, one.end)}
    return any(
        token.at not in spoken_for and _span(roll) not in dealt for token, roll in _rolls(printed)
    )


def _is_a_rider(note: Tokens) -> bool:
    first = next((token for token, _ in _rolls(note)), None)
    words_before = [token for token in opened(note) if first and token.at < first.at]
    if [token.key for token in words_before] == ["to"]:
        return False  # as in "1d8 to 3d8"
    return bool(words_in(opened(note))) and mentions(words_before, {*words.RIDERS, *words.POWERS})


def _span(dice: Dice) -> int:
    """The same whatever is added to it, or multiplies it, and whether it is a range or dice."""
    return sum(term.number * (term.sides - 1) for term in dice.terms)


def _rolls(tokens: Tokens) -> Iterator[tuple[Token, Dice]]:
    """Those that could be damage, with the token that each starts at."""
    cursor = Cursor(tokens)
    while cursor.rest:
        first, chance = cursor.peek(), "on" in (cursor.peek(-1).key, cursor.peek(-2).key)
        counts = cursor.peek(-1).key == "x" and not first.gap and cursor.peek(1).gap  # "x2 - 1-4"
        if counts or not (roll := read_roll(cursor)):
            yield from _rolls(cursor.next().inner)
        elif not (
            chance or counts_something_else(cursor) or mentions(cursor.rest[:1], words.MEASURES)
        ):
            yield first, roll


def is_uncounted(blows: list[Blow], printed: Tokens) -> bool:
    """As "1d10 per head", "claws (1d4 each)" and "2 or more" are."""
    said, single = opened(printed), [blow for blow in blows if (blow.count or 1) == 1]
    units = [unit for word, unit in pairwise(said) if word.key == "per"]
    per_part = mentions(units, words.NATURAL | words.SCALES | words.TARGETS) and single == blows
    per_part |= any(mentions(one.note[-1:], ("head",)) and len(one.note) < 3 for one in single)
    plurals = any(map(is_several, single))
    vague = any(mentions(blow.name, ("many", "more", "several", "up")) for blow in blows)
    vague |= any(mentions(blow.name, ("both", "dual", "twice", "twin")) for blow in single)
    rates = (n for n, token in enumerate(said) if token.key in ("2", "3"))
    missiles = any(mentions(blow.name, words.MISSILES) for blow in single)
    vague |= missiles and any(EACH_ROUND.at(said, n + 1) for n in rates)
    vague |= bool(_SELDOM.within(said[:6]))
    vague |= _may_count_them_all(blows, said)
    return per_part or vague or (plurals and mentions(said, ("each",)))


def _may_count_them_all(blows: list[Blow], said: Tokens) -> bool:
    """As the 2 of "2 × claw/bite" may, with only two rolls."""
    opening = [token.key for token in said[:4]]
    if opening[:2] != [str(len(blows)), "x"] or opening[3:] != ["/"] or is_plural(said[2]):
        return False
    return not any(one.count for one in blows[1:]) and len(list(_rolls(said))) == len(blows) > 1
