"""Where the note on a 5e hit ends, and how a block's broken lines are set out in its notes."""

from textwrap import fill

import pytest

from tests.play.stat_blocks.reading import AIM, CAT, read

BITE = f"{CAT}Bite. {AIM} 5 (1d6 + 2) piercing damage."
DESCRIPTIONS = [
    "Fen cats hunt by night. Their pelts sell for 2d6 gold pieces.",
    "A fen cat can be tamed, and no creature is more loyal.",
    "The lean fen cat is seldom seen.",
]
RIDERS = [
    "The target is grappled (escape DC 12). Until this ends, it is restrained.",
    "A creature can end the bleeding with a successful DC 12 Wisdom (Medicine) check. It scars.",
    "The target is cursed. The curse lasts a week. The cat can have only one such thrall.",
    "It is subjected to the following effect. Constitution Saving Throw: DC 11. Failure: The "
    "target is sick. Subsequent Failures: The target dies.",
]


@pytest.mark.parametrize("description", DESCRIPTIONS)
@pytest.mark.parametrize("rider", ["", *RIDERS])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_description_under_the_last_attack_is_no_note_on_its_hits(description, rider, between):
    sheet = read(f"{BITE} {rider}{between}{description}").sheet
    assert sheet.weapon().note == rider
    assert sheet.notes.endswith(f"\n{description}")


@pytest.mark.parametrize("rider", RIDERS)
def test_a_rider_is_whole_wherever_its_lines_break(rider):
    for width in range(20, len(rider)):
        assert read(f"{BITE}\n{fill(rider, width)}").sheet.weapon().note == rider, width


@pytest.mark.parametrize(
    "line",
    [
        "Skills Perception +3,\nStealth +5",
        "Skills Perception +3, Stealth\n+5",
        "Stench. Anyone near it must make a DC\n12 Constitution saving throw.",
        "Stench. Anyone near it must make a DC 12\nConstitution saving throw.",
        "Web. Each strand of its web has\nAC 10.",
    ],
)
def test_its_notes_have_no_break_that_only_a_column_made(line):
    notes = read(BITE.replace("Actions", f"{line}\nActions")).sheet.notes
    assert line.replace("\n", " ") in notes.split("\n")


def test_a_section_opens_a_line_after_a_list_of_spells():
    notes = read(BITE.replace("Actions", "At will: light, mage hand\nActions")).sheet.notes
    assert "mage hand\nActions\nBite." in notes
