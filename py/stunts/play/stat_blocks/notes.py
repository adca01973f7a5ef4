"""All of a block's text that no field has taken, with its broken lines mended."""

import re
from collections.abc import Container

from .spellings import field_named
from .tokens import END, Sort, Token, Tokens


def notes_of(tokens: Tokens, taken: Container[int], line_starts: Container[int]) -> str:
    lines: list[list[str]] = []
    last, dropped = END, False
    for token in tokens:
        if not lines or (token.opens_line and (token.at in line_starts or not _wraps(last, token))):
            lines.append([])
        # The punctuation after a field goes with it, but not a sentence's own stop.
        ours = token.key in ",;:|-" or (token.key == "." and last.key not in (")", "]"))
        dropped = token.at in taken or (dropped and ours)
        if not dropped:
            lines[-1] += [" " * bool(token.gap), token.text]
        last = token
    tidied = (re.sub(r"(?<=[(\[]) |[,;] ?(?=[)\]])", "", "".join(line)) for line in lines)
    emptied = (re.sub(r" (?:\(\)|\[\])(?=[ .,])|\(\):?|\[\]", "", line) for line in tidied)
    kept = (line.strip(" ,;|").removeprefix(". ") for line in emptied)
    margins = (token.margin for token in tokens if token.margin)
    return "\n".join((*(line for line in kept if line.strip(" ,;:|.()[]")), *margins))


def _wraps(last: Token, token: Token) -> bool:
    """Whether a line ends only because its column does."""
    if token.gap == END.gap or token.heading or last.heading:
        return False
    hanging = last.text.islower() or last.key in (",", "+", "(")
    value = token.numeric and field_named(last.text) is not None
    bonus = token.key == "+" and last.text.istitle()  # as in "Stealth +4"
    plain = not token.bold and token.sort is not Sort.SIGN
    return token.text.islower() or value or bonus or (hanging and plain)
