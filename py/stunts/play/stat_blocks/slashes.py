"""Several labels with slashes between, and then their values: "AC/HD: 4/6+3"."""

from itertools import islice, pairwise, takewhile

from .spellings import opens_a_clause, slashed_labels
from .tokens import Sort, Token, Tokens, nested, renumbered, token_at
from .words import OFFENCE, Field

_LONGEST_LABEL, _LONGEST_VALUES = 4, 40  # tokens
_WITH_SLASHES = (Field.HIT_DICE, Field.HP, Field.MOVE, Field.NOTE, *OFFENCE)  # in their values
_COMMA, _COLON = (Token(Sort.SIGN, sign, sign) for sign in ",:")


def unslashed(tokens: Tokens) -> Tokens:
    """With each label before its own value, as in "AC: 4, HD: 6+3"."""
    done: list[Token] = []
    read = 0
    for slash in (token.at for token in tokens if token.key == "/" and not token.heading):
        for start in range(max(slash - _LONGEST_LABEL, read), slash):
            if found := _dealt_out(tokens, start):
                done += [*tokens[read:start], *found[0]]
                read = found[1]
                break
    return renumbered((*done, *tokens[read:])) if done else tokens


def _dealt_out(tokens: Tokens, start: int) -> tuple[list[Token], int] | None:
    """Up to the last value, which is all that follows, and the index of that."""
    found = slashed_labels(tokens, start)
    labels = [tokens[span] for _, span in found]
    if len(labels) < 2 or not opens_a_clause(tokens, start):
        return None
    value = labels[-1][-1].end + (token_at(tokens, labels[-1][-1].end).key == ":")
    values = takewhile(_is_of_a_value, nested(tokens[value : value + _LONGEST_VALUES]))
    slashes = (token.at for token in values if token.key == "/")
    fields = [*labels[0], _COLON]
    for label, (word, *rest) in pairwise(labels):
        own = sum(token.key == "/" for token in label)  # "HD/HP" is one label, with two values
        slash = next(islice(slashes, own, None), value)
        if slash == value:
            return None
        fields += [*tokens[value:slash], _COMMA, word._replace(gap=" "), *rest, _COLON]
        value = slash + 1
    spare = next(slashes, None) and found[-1][0].field not in _WITH_SLASHES
    return None if spare else (fields, value)


def _is_of_a_value(token: Token) -> bool:
    worded = token.sort is Sort.WORD and token.text.islower() and token.key != "ft"
    return not (worded or token.opens_line or token.key in (",", ";", "|", ")"))
