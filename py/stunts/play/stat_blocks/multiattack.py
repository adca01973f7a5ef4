"""Multiattack's sentence, as how often each attack is used. Of its choices, the first is taken."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from stunts.rules.text import singular, tidy

from . import words
from .entries import Entry
from .shorthand import clauses_of
from .tokens import END, Phrases, Sort, Tokens, mentions, opened, split

_COUNTS = words.FEW | {"once": 1, "twice": 2, "thrice": 3, "three times": 3, "four times": 4}
_OTHERS = {word: word for word in ("or", "melee", "ranged", "different", "as many", "uses")}
_OTHERS |= {"a": "a", "an": "a", "attack": "attacks", "attacks": "attacks"}
_MULTIATTACK = Phrases(dict.fromkeys(("multiattack", "multi-attack", "extra attack"), True))
_ENDINGS = ("s", "es", "er", "ing", "ting")
_ROUTINE = {"name", "attacks", *words.REACHES}
_HEADS = Phrases({f"{word} heads": number for word, number in _COUNTS.items()})

# What a word is: a "name" with its attack's index, a "count" with its number, or one of the others.
Word = tuple[str, int]


def find_multiattack(tokens: Tokens, entries: list[Entry], first: Entry) -> Tokens:
    """The words that say how often it attacks: an entry, its `first` attack's, or any clause."""
    for entry in entries:
        if _MULTIATTACK.at(entry.title, 0):
            return entry.text or entry.title[1:]  # as in "Multiattack (two claws)."
    if mentions(first.text[:4], ("make",)):
        return first.text
    for clause in map(opened, clauses_of(tokens)):
        for _, start, end in _MULTIATTACK.within(clause):
            if start < 4 or not clause[start].text.islower():
                return clause[end:]
    for clause in split(tokens, lambda token: token.opens_line or token.key in ",;|·"):
        said = [token.key for token in clause if token.sort is not Sort.SIGN]
        if said[1:] == ["attacks"] and said[0] in words.FEW:
            return clause
    return []


def read_multiattack(
    text: Tokens, names: dict[int, str], melee: Sequence[int], block: Tokens
) -> tuple[dict[int, int], bool]:
    """The times for each of the attacks' `names`, and whether that is the only reading."""
    phrases = _phrases(names)
    # Brackets may list its attacks. A number in them, or after a plus, is no count.
    flat = opened([token for token in text if not any(one.numeric for one in token.inner[1:])])
    unsigned = [token for last, token in pairwise([END, *flat]) if last.key != "+" or token.gap]
    said = map(_predicate, split(unsigned, lambda token: token.key in (".", "replace")))
    sentences = ([word for word, _, _ in phrases.within(one)] for one in said)
    sentence = next((one for one in sentences if _ROUTINE & dict(one).keys()), [])
    sorts = [sort for sort, _ in sentence]
    times, total = _tally(sentence)
    if "as many" in sorts:
        heads = _HEADS.within(block)
        return dict.fromkeys(times, heads[0][0] if heads else 1), bool(heads and times)
    ranged = "ranged" in sorts and "melee" not in sorts[: sorts.index("ranged")]
    pool = [index for index in names if (index in melee) != ranged] or list(names)
    unused, left = [index for index in pool if index not in times], total - times.total()
    if left > 0:
        times.update(unused[:left] if "different" in sorts else unused[:1] * left)
    open_choice = len(names) > 1 and not {"name", "melee", "ranged"}.intersection(sorts)
    sure = (left <= 0 or len(unused) == 1) and not open_choice
    sure &= all(token.sort is not Sort.DICE for token in text[:6])
    return (dict(times), sure) if times else (dict.fromkeys(pool[:1], 1), False)


def _predicate(sentence: Tokens) -> Tokens:
    """The "shadow" of "The shadow fey makes…" is not its Shadow Bolt."""
    keys = [token.key for token in sentence[:8]]
    verbs = [index for index, key in enumerate(keys) if key in ("makes", "can", "uses", "attacks")]
    return sentence[verbs[0] :] if verbs and "the" in keys[:2] else sentence


def _phrases(names: dict[int, str]) -> Phrases[Word]:
    # An attack may go by one word of its name, but the whole name of another comes first.
    parts = [
        (word, index) for index, name in reversed(names.items()) for word in tidy(name).split()
    ]
    wholes = [(tidy(name), index) for index, name in reversed(names.items())]
    meanings: dict[str, Word] = {
        form: ("name", index)
        for word, index in (*parts, *wholes)
        if word not in words.SMALL_WORDS
        for form in (word, singular(word), *(word + end for end in _ENDINGS))
    }
    meanings |= {word: ("count", number) for word, number in _COUNTS.items()}
    return Phrases(meanings | {word: (sort, 1) for word, sort in _OTHERS.items()})


def _tally(sentence: list[Word]) -> tuple[Counter[int], int]:
    """The attacks that are named, and how many there are said to be in all."""
    times, total, count, last = Counter[int](), 0, 0, None
    for (before, _), (sort, value) in zip([("", 0), *sentence], sentence, strict=False):
        if before == "or" and sort in ("count", "uses", "a") and (times or count):
            break
        if sort == "count":
            total, count = total or count, value
        elif sort == "a":
            count = count or 1
        elif sort == "name" and (before != "or" or not times):
            if count or (value != last and not 0 < total <= times.total()):
                times[value] += count or 1
            count, last = 0, value
        elif sort == "attacks" and before != "name":
            total, last = total or count, None
    if count and last is not None and times[last] == 1 and sentence[-1][0] == "count":
        times[last] = count  # as in "uses its Slam twice"
    return times, total or (0 if times else count)
