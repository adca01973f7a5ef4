"""Where the note on a 5e hit ends, and how a block's broken lines are set out in its notes."""

from textwrap import fill

import pytest

from tests.play.stat_blocks.reading import AIM, CAT, read

BITE = f"{CAT}Bite. {AIM} 5 (1d6 + 2) piercing damage."
DESCRIPTIONS = [
    "Fen cats hunt by night. Their pelts sell for 2d6 gold pieces.",
    "Great Cats",
    "A fen cat can be tamed, and no creature is more loyal.",
    "The lean fen cat is seldom seen. Fen cats keep to the reeds.",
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


@pytest.mark.parametrize(
    "more",
    [
        "The creature is paralyzed for 1 minute.",
        "A humanoid that it kills rises as a fen cat.",
        "The fen cat drags its prey 10 ft.\nand sits on it.",
        "Anyone bitten suffers one of these:\n\nblindness or sleep.",
    ],
)
def test_a_line_that_may_be_a_rider_stays_with_the_hit(more):
    assert read(f"{BITE}\n{more}").sheet.weapon().note == " ".join(more.split())


@pytest.mark.parametrize("between", ["It is grappled, escape DC 13\n\n", "\nHowl. Wis, 13 DC\n"])
def test_a_dc_at_the_end_of_a_line_takes_nothing_of_the_next_attack(between):
    sheet = read(f"{BITE} {between}Strength Drain. {AIM} 4 (1d8) necrotic damage.").sheet
    assert [weapon.name for weapon in sheet.weapons] == ["Bite", "Strength Drain"]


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
        "Magic. Its spellcasting ability is\nWisdom.",
    ],
)
def test_its_notes_have_no_break_that_only_a_column_made(line):
    notes = read(BITE.replace("Actions", f"{line}\nActions")).sheet.notes
    assert line.replace("\n", " ") in notes.split("\n")


def test_a_section_opens_a_line_after_a_list_of_spells():
    notes = read(BITE.replace("Actions", "At will: light, mage hand\nActions")).sheet.notes
    assert "mage hand\nActions\nBite." in notes
