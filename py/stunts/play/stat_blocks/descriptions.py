"""What a room's description says of a block's monster: its name, or how many there are."""

from itertools import dropwhile, pairwise, takewhile

from stunts.rules.text import singular, tidy

from . import words
from .counts import (
    IN_ALL,
    NUMBERS,
    groups,
    kind_of,
    last_phrase,
    number_ending,
    own_words,
    roll_before_phrase,
)
from .names import counted_name, read_name
from .ranks import find_rank
from .sidenotes import Heading
from .tokens import (
    END,
    Cursor,
    Sort,
    Token,
    Tokens,
    first_bold,
    follows,
    is_plural,
    lines_of,
    mentions,
    printed,
    tokenize,
    trimmed,
    words_in,
)

_FURTHEST_COUNT = 60  # tokens after a block, as a PDF may have no blank line after its paragraph
_ONE = ("a", "an", "one", *words.DETERMINERS)
_JUST_AFTER, _LONGEST_ROLLED = 6, 12  # tokens
_MOST_LINKS = 5  # to try before a block, as each costs a reading of the name


def read_sentence(tokens: Tokens) -> Heading:
    """From a room's description, only where bold type, a number or a level points to a name."""
    heading = Heading()
    label = list(takewhile(lambda token: token.key != ":", tokens))
    titled = len(label) < min(4, len(tokens)) and all(token.text.istitle() for token in label)
    name = counted_name(heading, tokens, sentence=True) or first_bold(tokens) or label * titled
    if found := find_rank(tokens):
        heading.rank, before = found[0], trimmed(tokens[: max(found[1] - 1, 0)])
        name = name or last_phrase(before)
    closing = list(takewhile(lambda token: token.text.istitle(), tokens[:0:-1]))[::-1]
    if not name and follows(tokens, closing, ("a", "the")):
        name = closing
    heading.name = printed(trimmed(name))
    return heading


def companions(tokens: Tokens) -> list[Token]:
    """The ", with 2d4 newts" that ends these, where the rest is the last value of another block."""
    # A capital may already be of the next block's text.
    value = takewhile(lambda token: token.sort is not Sort.WORD or token.text.islower(), tokens)
    links = [n for n, token in enumerate(value) if token.key in words.COMPANY]
    for start in reversed(links[-_MOST_LINKS:]):
        if start - 1 not in links and _brings_in_another(tokens[start:]):
            return list(tokens[start:])
    return []


def without_links(tokens: Tokens) -> list[Token]:
    return list(dropwhile(lambda token: token.key in words.COMPANY, tokens))


def _brings_in_another(tokens: Tokens) -> bool:
    """Not in "with a club Newt" or "1d4, 1d8 Newts", which may have lost a line break."""
    said = [token for token in without_links(tokens) if not token.inner]
    if said and said[0].text.istitle():
        return True
    if follows(said, name := [one for one in last_phrase(said) if one.key not in _ONE], _ONE):
        return name[0].text.islower() == name[-1].text.islower()
    heading = read_name(tokens)
    worded = any(token.text.islower() for token in words_in(tokens))
    several = heading.count or (heading.roll and worded)
    return bool(several) and any(map(is_plural, tokenize(heading.name)[-1:]))


def count_in(text: Tokens, name: str) -> int | None:
    """The last "six orcs" in a room's description, for a block that is only called "Orc"."""
    own = own_words(name)
    numbered = NUMBERS.within(tokenize(name)) or name[-1].isdigit()
    counted = [] if numbered else groups(text)
    kind = {singular(kind_of(name))}  # three goblins are no goblin chiefs
    found = [
        count
        for start, count, them in counted
        if is_plural(them[-1])
        if mentions(them[-1:], kind) or _calls_them(text[start + len(them) :], name)
    ]
    titles = (read_name(line, whole=True) for line in lines_of(text) if line[0].heading)
    found += [one.count for one in titles if one.count and mentions(tokenize(one.name), own)]
    return found[-1] if found else None


def _singulars(tokens: Tokens) -> list[str]:
    return [singular(token.key) for token in tokens]


def _calls_them(after: Tokens, name: str) -> bool:
    """As the rest of "four small fiends, Soot Imps." and "three monks (Bozu)" does."""
    keys = _singulars(tokenize(name))
    said = _singulars(after[: len(keys) + 2])
    return said in ([",", *keys, "."], ["(", *keys, ")"])


def count_of_kin(text: Tokens, name: str) -> int | None:
    """The "two orcs" of a room's description may be its "Orc Sentry", or only serve it."""
    own = tidy(name).split()
    kin = {token.key for token in text if token.key not in own and singular(token.key) in own}
    counted = groups(text) if kin else []
    return next((count for _, count, them in counted if count > 1 and them[-1].key in kin), None)


def count_after(text: Tokens, name: str) -> int | None:
    """From "(6 in all)", "There are six of them" or "Six orcs wait here", in its paragraph."""
    paragraph = list(takewhile(lambda token: token.gap != END.gap, text))
    for _, start, end in IN_ALL.within(paragraph[:_JUST_AFTER]):
        apart = start > 1 and paragraph[start - 2].key in ",;.("
        if apart and Cursor(paragraph[end : end + 1]).at_a_stop():
            return number_ending(paragraph[:start])
    for index, token in enumerate(paragraph):
        if token.key == "them" and mentions(paragraph[index - 1 : index], ("of",)):
            before = paragraph[max(index - 4, 0) : index - 1]
            if mentions(before[-2:-1], ("are",)):
                return number_ending(before)
    kind = {singular(kind_of(name))}
    for start, count, them in groups(paragraph[:_FURTHEST_COUNT]):
        opens = mentions(paragraph[max(start - 2, 0) : start - 1], (".", "the", "are"))
        if (opens or paragraph[start - 1].opens_line) and count > 1 and mentions(them[-1:], kind):
            return count
    return None


def roll_before(text: Tokens, name: str) -> str:
    """The "1d6+4" of "1d6+4 orcs climb out", for a block that is only called "Orc"."""
    keys = _singulars(tokenize(name))
    rooms = (n for n, one in enumerate(text) if one.opens_line and opens_a_room(text[n : n + 3]))
    text = text[max(rooms, default=0) :]
    for end, (last, after) in enumerate(pairwise(text), 1):
        # Its own title may come after the last block's damage, but is in no sentence.
        told = last.key != keys[-1] == singular(last.key) and after.text.islower()
        named = told and _singulars(text[end - len(keys) : end]) == keys
        if named and (roll := roll_before_phrase(text[max(end - _LONGEST_ROLLED, 0) : end])):
            return roll
    return ""


def opens_a_room(line: Tokens) -> bool:
    first, second, *_ = *line, END
    numbered = first.sort is Sort.NUMBER and second.key in (".", ")", ":")
    return numbered or (first.key in words.PLACES and second.numeric)


def count_before(text: Tokens, name: str) -> int | None:
    """The last number of these in a sentence. Other monsters' blocks may have come since."""
    keys = _singulars(tokenize(name))
    said = _singulars(text)
    for start in range(len(text) - len(keys), 0, -1) if keys[-1] in said else ():
        if said[start : (end := start + len(keys))] == keys:
            near = text[max(start - 4, 0) : end]
            # Without a plural, only "by 12 reed folk" tells it from the last block's "ML 12".
            told = is_plural(near[-1]) or text[max(start - 2, 0)].key in words.AROUND_A_NAME
            counts = [count for _, count, them in groups(near) if them[-1] is near[-1]]
            if told and counts and not mentions(text[end : end + 1], ("(", "[", ":")):
                return counts[-1] if counts[-1] > 1 else None
    return None
