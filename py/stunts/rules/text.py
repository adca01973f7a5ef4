"""Numbers as people type and read them."""

import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-") | {"×": "x", "⁄": "/", "\u00ad": "", "\u200b": ""}
)


def tidy(text: str) -> str:
    """Lower case, single spaces, and ASCII for full-width digits and typographic dashes."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).lower().split())


def plain(number: int) -> str:
    """The number with a true minus sign."""
    return f"−{-number}" if number < 0 else str(number)


def signed(number: int) -> str:
    """The number as a modifier: +2, +0, −1."""
    return plain(number) if number < 0 else f"+{number}"


def quoted(text: object) -> str:
    """Someone's input, cut to a length that fits a message."""
    words = str(text).strip()
    return f"“{words[:40]}…”" if len(words) > 40 else f"“{words}”"
