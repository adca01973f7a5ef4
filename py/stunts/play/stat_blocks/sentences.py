"""The text before a block as sentences, wherever its lines happen to break."""

from itertools import dropwhile, pairwise

from . import words
from .names import is_a_sentence
from .tokens import Line, Sort, Token, Tokens, lines_of, nested, split


def sentences_of(before: Tokens) -> list[Line]:
    """Without the colon or bracket that leads to the labels."""
    tokens = nested(before)
    while tokens and tokens[-1].sort is Sort.SIGN and tokens[-1].key not in ")]\"”'’":
        tokens.pop()
    starts = set()
    for index, (last, token) in enumerate(pairwise(tokens), 1):
        stop = last.key in ".!?" and token.gap and tokens[index - 2].key not in words.TITLES
        bracket = last.key in "()[]" and last.sort is Sort.SIGN  # with no partner here
        anew = _opens_anew(last, token) and not _breaks_a_name(tokens, index)
        if stop or bracket or anew or last.key in (";", "|", *words.BOXES):
            starts.add(token.at)
    return split(tokens, lambda token: token.at in starts)


def _breaks_a_name(tokens: Tokens, index: int) -> bool:
    """Whether a sentence's line ends in the middle of "…is home to Chaff Spirits"."""
    if (
        tokens[index].gap != "\n"
        or tokens[index - 1].heading
        or not tokens[index - 1].text.istitle()
    ):
        return False
    line = lines_of(tokens[max(index - 20, 0) : index])[-1]
    plain = list(dropwhile(lambda token: token.text.istitle(), reversed(line)))
    led = plain and (plain[0].numeric or plain[0].key in (*words.AROUND_A_NAME, *words.NUMBERS))
    return bool(led) and is_a_sentence(line)


def _opens_anew(last: Token, token: Token) -> bool:
    if token.gap != "\n" or last.heading:
        return token.opens_line
    hanging = last.key in words.AROUND_A_NAME or (last.sort is Sort.NUMBER and last.opens_line)
    return not (hanging or token.text.islower() or token.sort is Sort.ASIDE)
