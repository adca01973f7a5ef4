"""Numbers as a scanner leaves them, with letters for digits or broken in two.

Only a token's key is mended. Its text goes into the notes as it was, since it may have been right.
"""

DICE = r"""(?x:
    [\dIl]{1,2} \ ?d (?: [1Il]\ ?[02Oo] | 2\ ?[0Oo] | B ) \b(?!-[a-z])  # ldl2, 1d1 0, 2dB
    | [Il]d\d{1,3} | (?<=\()[Il]\ d\d{1,3}
)"""
NUMBER = r"""(?x:
    (?: l\d | I\d(?![,;]?\ ?W) | \d[IlOo] | (?<!\n)\dS ) (?=hp|\b)  # l5, 1O, but not I7, W8
    | [Il](?=-\d)                                                   # l-6
    | (?:(?<=\+)|(?<=\d\+\ )|(?<=\d\ \+\ )) [Il]\b(?!['’])          # 2 + l
    | (?<![\d+-])[12]\ \d(?=\ \([+−–-]\d+\b)                        # 1 8 (+4)
)"""
SAVE_INITIAL = r"[DWPBS](?=[Il]\d\b)"  # as in "Dl2", which is no word
ONES = ("I", "l")
ALONE = dict.fromkeys(ONES, 1) | {"O": 0}  # only where a number is due

_DIGITS = str.maketrans("ilosb", "11058", " ")


def in_digits(key: str) -> str:
    return key.translate(_DIGITS)
