"""However a room is set on the page, its foes are the same."""

import random
import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.play.stat_blocks.reading import attacks, numbers, read, read_all, unsure

TEXTS = (Path(__file__).parent / "rooms.txt").read_text(encoding="utf-8").split("\n====\n")
FOES = [
    [(5, "Gnoll", "1×2d4 0×1d4"), (1, "Harbour Cat", "2×1d4 1×1d6"),
     (1, "Old Net Mender", "1×1d4+1")],
    [(3, "Ash hound", "1×1d6"), (1, "Two-headed mastiff", "2×1d8")],
    [(6, "Salt Raider", "1×1d6"), (1, "Raider Captain", "1×1d8+1 0×1d6"),
     (4, "Giant Weasel", "1×2d6")],
    [(1, "Greater Pool Haunt", "2×1d6+1 1×2d6 0×1d10"), (4, "Haunt Spawn", "1×1d3")],
    [(1, "Barrow Wardens", "2×1d4 1×1d8 0×1d10")],
    [(2, "Well Angler", "2×2d4"), (1, "Brood Queen", "2×2d4 1×1d12")],
    [(1, "Mire Stalker", "2×1d4 1×2d6 0×3d6")],
    [(1, "Drowned Bell Ringer", "2×1d8+4 1×2d6+1d6+4")],
    [(1, "Lamp Wight", "2×1d8+1d8+2 1×2d4+2")],
    [(1, "Brother Anselm the Grey", "1×1d6+1"), (4, "Temple Guard", "1×1d6 0×1d6"),
     (2, "Giant Loft Spider", "1×1d8")],
    [(4, "Tide Cultist", "1×1d6+1"), (1, "Tide Priest", "2×1d4+2")],
    [(3, "Bog Imp", "2×1d4 1×1d8"), (4, "Marsh Newt", "1×1d6"), (1, "Heron King", "1×2d6")],
]  # fmt: skip
ROOMS = {foes[0][1]: text for foes, text in zip(FOES, TEXTS, strict=True)}
BEFORE_A_LABEL = r"(?i)[,;] (?=(?:AC|HD|HP|MV|Move|#AT|Atk|Att|Dam|DG|THAC0|SV|Save|ML|AL) )"


def routine(sheet):
    return " ".join(f"{weapon.times}×{weapon.damage}" for weapon in sheet.weapons)


def reading(text):
    return [(numbers(foe.sheet), routine(foe.sheet), unsure(foe)) for foe in read_all(text)]


def in_a_column(text, width):
    lines = text.split("\n")
    return "\n".join(one if "☐" in one else textwrap.fill(one, width) for one in lines)


def justified(text):
    gaps = random.Random(text)
    return re.sub(" ", lambda _: " " * gaps.choice([1, 1, 2, 3]), text)


LAYOUTS = {
    "every space doubled": lambda text: text.replace(" ", "  "),
    "two spaces after a stop": lambda text: re.sub(r"(?<=[,;:.]) ", "  ", text),
    "justified": lambda text: justified(in_a_column(text, 48)),
    "spaces that do not break": lambda text: text.replace(" ", "\xa0"),
    "quoted": lambda text: textwrap.indent(in_a_column(text, 48), "> "),
    "indented": lambda text: textwrap.indent(in_a_column(text, 48), "    "),
    "a blank line after each": lambda text: in_a_column(text, 48).replace("\n", "\n\n"),
    "ligatures": lambda text: text.replace("ff", "ﬀ").replace("fl", "ﬂ"),
    "rolls to click": lambda text: re.sub(r"\b\d+d\d+\b", r"[[/r \g<0>]]", text),
    **{
        f"fields parted by {sign}": lambda text, sign=sign: re.sub(BEFORE_A_LABEL, sign, text)
        for sign in (" — ", " • ", " / ")
    },
}


@pytest.mark.parametrize(("text", "foes"), list(zip(TEXTS, FOES, strict=True)), ids=ROOMS)
def test_a_room_with_a_line_for_each_paragraph(text, foes):
    sheets = (foe.sheet for foe in read_all(text))
    assert [(sheet.count, sheet.name, routine(sheet)) for sheet in sheets] == foes


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_its_layout_changes_nothing(room, layout):
    assert reading(LAYOUTS[layout](ROOMS[room])) == reading(ROOMS[room])


@pytest.mark.parametrize("room", ROOMS)
def test_nor_does_the_width_of_its_column(room):
    text, whole = ROOMS[room], reading(ROOMS[room])
    assert [width for width in range(28, 90) if reading(in_a_column(text, width)) != whole] == []


def test_a_word_that_is_broken_in_a_quotation_is_mended():
    foe = read("> A five-\n> headed worm (HD 2, AC 5, D 1-6 and poi-\n> son)")
    assert (foe.sheet.name, "poison" in foe.sheet.weapons[0].note) == ("Five-headed worm", True)


def test_markdown_that_is_wrapped_in_a_bold_name_or_before_a_plus():
    sheet = read("**Great Fen\nCat:** AC 7, HD 2, Att 1 × touch (1-4\n+ strength drain)").sheet
    assert (sheet.name, attacks(sheet)) == ("Great Fen Cat", "1 Touch 1d4 «strength drain»")


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "opening", ["Ogre: {}", "Ogre\n{}", "(4) Ogres {}", "4 ogres ({})", "big cave rat\n{}"]
)
@pytest.mark.parametrize(
    "ending",
    ["Save 14+", "XP 25,", "Treasure: a Ruby", "Number: one", "Special: hit only by Silver"],
)
def test_the_next_block_is_no_wrapped_line_of_the_last(ending, between, opening):
    first = f"Imp: AC 6; HD 1; #AT 1; D 1-6; {ending}"
    second = opening.format("AC 5; HD 4; #AT 1; D 1-10")
    assert reading(first + between + second) == reading(first) + reading(second)


FIELDS = [
    "HD 3+1|HP 15|AC 5[14]|Atk 2 claws (1d4)|Move 9|Save 14|AL C|CL/XP 4/120|Special: lurks",
    "AC 5|HD 3+1*|hp 15, 12|MV 90' (30')|#AT 2 claws/1 bite|Dmg 1-4/1-4/1-8|Save F3|ML 9|AL C",
    "AC 5 [14]|HD 3 (14hp)|Att 2 × claw (1d4)|THAC0 16 [+3]|SV D12 W13 P14 B15 S16|ML 9|XP 75",
    "Armor Class: 5|Hit Dice: 3|No. of Attacks: 2|Damage/Attack: 1-4/1-8|Size: L|Intelligence: Low",
    "Armor Class 14|Hit Points 45 (6d10 + 12)|Speed 30 ft.|Challenge 2 (450 XP)"
    "|Saving Throws Dex +3, Con +4|Condition Immunities prone|STR 14 DEX 12 CON 14 INT 3",
]


@pytest.mark.parametrize("fields", [one.split("|") for one in FIELDS], ids=lambda one: one[0])
@given(
    st.data(),
    st.sampled_from([", ", "; ", " | ", " ", "\n"]),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_labels_come_in_any_case_and_order(fields, data, between, case):
    shuffled = case(between.join(data.draw(st.permutations(fields))))
    assert reading(f"Fen Cat\n{shuffled}") == reading(f"Fen Cat\n{'; '.join(fields)}")


@pytest.mark.parametrize(
    ("scanned", "meant"),
    [
        ("AC l5, HD 2, D 1-6", "AC 15, HD 2, D 1-6"),
        ("AC 1S, HD 2, D 1-6", "AC 15, HD 2, D 1-6"),
        ("AC 5, HD 3, hp 12, l0, I1, D 2-l2, ML 1O", "AC 5, HD 3, hp 12, 10, 11, D 2-12, ML 10"),
        ("AC 5, HD 3 (l4hp), D ldl2 +l, THAC0 I6", "AC 5, HD 3 (14hp), D 1d12+1, THAC0 16"),
        ("AC 5, HD 3, D 1d1 0/2dB, #AT 2", "AC 5, HD 3, D 1d10/2d8, #AT 2"),
        ("AC 5, HD 3, SV Dl2 W13 Pl4 B1S S16", "AC 5, HD 3, SV D12 W13 P14 B15 S16"),
        ("AC 12\nHP 9 (2d8)\nSTR DEX\n1 8 (+4) 1 2 (+1)", "AC 12\nHP 9 (2d8)\nSTR 18 DEX 12"),
    ],
)
def test_a_scanners_letters_for_digits(scanned, meant):
    assert reading(f"Imp\n{scanned}") == reading(f"Imp\n{meant}")


def test_what_only_looks_like_a_scanners_slip_stays_as_it_is():
    sheet = read("Imp: AC 5, HD 2, D 1-6, S18, I7, W8. See I6, room 2S.").sheet
    assert (attacks(sheet), sheet.count) == ("1 Attack 1d6", 1)
    assert "S18, I7, W8. See I6, room 2S." in sheet.notes


@pytest.mark.parametrize(
    ("printed", "path"),
    [
        ("AC 1 5, HD 2", "aac"),
        ("AC 1 5 in mail, HD 2", "aac"),
        ("AC 5, HD 2, hp 2 4", "hp"),
        ("AC 5, HD 2, Save 1 4", "save"),
        ("AC 5, HD 2, ML 1 0", "morale"),
        ("AC 12\nHP 4 5 (6d8 + 18)\nSpeed 30 ft.", "hp"),
    ],
)
def test_a_number_that_may_be_broken_in_two_is_asked_about_once(printed, path):
    foe = read(f"Imp\n{printed}")
    assert [doubt.path for doubt in foe.doubts].count(path) == 1
    assert foe.has(path)
