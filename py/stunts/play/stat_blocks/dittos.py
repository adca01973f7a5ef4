"""Which earlier block one leans on for what it leaves out: "Chief: as above, but hp 15"."""

from collections.abc import Sequence

from stunts.rules.text import singular

from . import words
from .blocks import MOST_IN_A_ROOM, Block
from .findings import Findings
from .sketches import DITTO
from .spellings import field_named
from .tokens import Sort, Tokens, lines_of, mentions, token_at, tokenize, words_in

_NEAR = 14  # tokens, on either side of its labels
_AFTER_A_NAME = {*words.EXCEPTIONS, "above", "with"}


def lender_to(block: Block, earlier: Sequence[Findings]) -> Findings | None:
    """The one that it names, as "as a goblin" and "goblin stats" do, or else the one just above."""
    start, last = block.run[0].start, block.run[-1].value
    before = lines_of(block.tokens[max(start - _NEAR, block.start) : start + 1])[-1]
    after = lines_of(block.tokens[last : min(last + _NEAR, block.end)] or before)[0]
    room = earlier[: -MOST_IN_A_ROOM - 1 : -1]
    for text in (before, after):
        likened = (one for one in room if _is_likened(text, _keys(one.name)))
        if mentions(text, words.LIKE_ANOTHER | words.STATS) and (named := next(likened, None)):
            return named
        if room and any(_is_of_all_of_it(text, index) for _, index, _ in DITTO.within(text)):
            own = _keys(block.heading.name)
            return next((one for one in room if _keys(one.name) == own), room[0])
    return None


def _is_likened(text: Tokens, name: list[str]) -> bool:
    said = [token for token in text if token.key not in ("a", "an", "the")]
    keys = [singular(token.key) for token in said]
    for start in (n for n in range(1, len(said)) if name and keys[n : n + len(name)] == name):
        after = token_at(said, start + len(name))
        whole = after.sort is not Sort.WORD or after.key in _AFTER_A_NAME
        likened = said[start - 1].key in words.LIKE_ANOTHER and _is_of_all_of_it(said, start - 1)
        if mentions([after], words.STATS) or (whole and likened):
            return True
    return False


def _is_of_all_of_it(text: Tokens, index: int) -> bool:
    """Unlike the "as" of "turned as a ghoul" and "Treasure: as above"."""
    label, last = token_at(text, index - 2), token_at(text, index - 1)
    of_a_field = last.key == ":" and field_named(label.text) is not None
    return last.key in words.BEFORE_A_LIKENESS or not (last.sort is Sort.WORD or of_a_field)


def _keys(name: str) -> list[str]:
    return [singular(token.key) for token in words_in(tokenize(name))]
