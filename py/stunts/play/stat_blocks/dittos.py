"""Which earlier block one leans on for what it leaves out: "Chief: as above, but hp 15"."""

from collections.abc import Sequence

from stunts.rules.text import singular

from . import words
from .blocks import Block
from .findings import Findings
from .sketches import DITTO
from .tokens import Tokens, lines_of, mentions, tokenize, words_in

_NEAR = 14  # tokens, on either side of its labels
_MOST_IN_A_ROOM = 8  # blocks
_LIKE = {*words.LIKE_ANOTHER, "use", "uses"}


def lender_to(block: Block, earlier: Sequence[Findings]) -> Findings | None:
    """The one that it names, as "as a goblin" and "goblin stats" do, or else the one just above."""
    start, last = block.run[0].start, block.run[-1].value
    before = lines_of(block.tokens[max(start - _NEAR, block.start) : start + 1])[-1]
    after = lines_of(block.tokens[last : min(last + _NEAR, block.end)] or before)[0]
    ditto = DITTO.within(before) or DITTO.within(after)
    room = earlier[::-1][:_MOST_IN_A_ROOM]
    named = (one for one in room if _is_likened(before, one.name) or _is_likened(after, one.name))
    namesakes = (one for one in room if ditto and _keys(one.name) == _keys(block.heading.name))
    return next(named, None) or next(namesakes, room[0] if ditto and room else None)


def _is_likened(text: Tokens, name: str) -> bool:
    said = [token for token in text if token.key not in ("a", "an", "the")]
    keys, own = [singular(token.key) for token in said], _keys(name)
    starts = (n for n in range(1, len(said)) if own and keys[n : n + len(own)] == own)
    return any(
        (keys[n - 1] in _LIKE and not mentions(said[max(n - 2, 0) : n - 1], words.NOT_ALIKE))
        or mentions(said[n + len(own) :][:1], words.STATS)
        for n in starts
    )


def _keys(name: str) -> list[str]:
    return [singular(token.key) for token in words_in(tokenize(name))]
