"""A field that an old-school block seems to give in other words: "30 hits", "attacks as F7"."""

from collections.abc import Iterator

from . import words
from .blocks import Block
from .findings import Findings
from .ranks import read_rank
from .tokens import Cursor, Phrases, Sort, Token, Tokens, spelled, token_at, tokenize
from .words import OFFENCE, Field

_FURTHEST = 40  # tokens after its last label
_OF_A_POWER = (Field.BONUS, Field.DAMAGE, Field.HP)  # if they are in free text


def _unnumbered(tokens: Tokens) -> Tokens:
    return [one._replace(key="9") if one.sort is Sort.NUMBER else one for one in tokens]


_PARAPHRASES = Phrases(
    {
        spelled(_unnumbered(tokenize(phrase))): field
        for field, phrases in words.PARAPHRASES.items()
        for phrase in phrases
    }
)


def first_paraphrase(found: Findings) -> Tokens:
    """One that ends its clause, for a field that nothing else has given."""
    block = found.block
    text = block.tokens[block.run[0].start : min(block.run[-1].value + _FURTHEST, block.end)]
    for field, start, end in _PARAPHRASES.within(_unnumbered(text)):
        cursor = Cursor(text[end : end + 8], nesting=False)
        if likened := text[end - 1].key == "as":
            cursor.take("a", "an")
        whole = read_rank(cursor) if likened else cursor.at_a_stop()
        last = token_at(text, start - 1)  # as in "1d6+2 damage" and "breaks after 3 hits"
        worded = last.sort is Sort.WORD and text[start].sort is not Sort.WORD
        runs_on = (last.numeric or (worded and field in _OF_A_POWER)) and not text[start].opens_line
        free = (one.at <= text[start].at < one.end for one in _free_text(block))
        spoken_for = runs_on or (field in _OF_A_POWER and any(free))
        if whole and not (spoken_for or _is_given(found, field)):
            return text[start : end + cursor.at]
    return []


def _free_text(block: Block) -> Iterator[Token]:
    """Its powers, the brackets among its attacks, and traits such as "Charge: +2 damage"."""
    for mark in block.run:
        for token in block.value(mark).tokens:
            if mark.field is Field.SPECIAL or (mark.field in OFFENCE and token.inner):
                yield token
    labels = {mark.start for mark in block.run}
    for line, label, value in block.labelled_lines:
        if labels.isdisjoint(range(label[0].at, line[-1].end)):
            yield from value


def _is_given(found: Findings, field: Field) -> bool:
    match field:
        case Field.SAVE:
            return found.block.first(field) is not None
        case Field.HP:
            return bool(found.values.keys() & {"hp", "listed_hp"})
        case Field.DAMAGE:
            return False
    aimed = any(strike.bonus is not None for strike in found.strikes)
    return bool(found.bonuses or found.fights_as or aimed)
