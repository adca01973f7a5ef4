"""Stunt Rating: how good someone is at stunts with the weapon in hand."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from .errors import StuntsError
from .games import HitDice, Size, classic_modifier
from .house import AS_WRITTEN, HouseRules
from .text import quoted


class Mastery(NamedTuple):
    rating: int
    to_hit: int  # against the weapon's primary kind of foe
    to_hit_others: int


CLASS_BONUS = {
    "cleric": 1, "elf": 1, "fighter": 2, "dwarf": 2, "halfling": 3, "thief": 3, "mystic": 4,
}  # fmt: skip
MASTERY = {
    "unskilled": Mastery(-5, 0, 0),
    "basic": Mastery(0, 0, 0),
    "skilled": Mastery(1, 2, 1),
    "expert": Mastery(3, 4, 2),
    "master": Mastery(5, 6, 4),
    "grand master": Mastery(8, 8, 6),
}
SKILL_BONUS = {
    "acting": 1, "bravery": 1, "intimidation": 1,
    "alertness": 2, "danger sense": 2, "muscle": 2,
    "acrobatics": 4,
}  # fmt: skip
SIZE_BONUS = dict(zip(Size, (3, 3, 2, 1, 1, 1), strict=True))


@dataclass(frozen=True)
class Rating:
    """A Stunt Rating, as the named terms that add up to it."""

    terms: tuple[tuple[str, int], ...]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.terms)


def character_rating(
    character_class: str,
    *,
    strength: int = 10,
    dexterity: int = 10,
    mastery: str = "basic",
    skills: Collection[str] = (),
    rules: HouseRules = AS_WRITTEN,
) -> Rating:
    """A character's rating with one weapon. Level adds nothing, nor does an unlisted class."""
    mastery, known = mastery.lower(), dict.fromkeys(skill.lower() for skill in skills)
    if mastery not in MASTERY:
        raise StuntsError(f"{quoted(mastery)} is no mastery. Choose from: {', '.join(MASTERY)}.")
    if unknown := [skill for skill in known if skill not in SKILL_BONUS]:
        raise StuntsError(f"{quoted(unknown[0])} is none of: {', '.join(SKILL_BONUS)}.")
    return _with_campaign_bonus(
        rules,
        ("Strength", classic_modifier(strength)),
        ("Dexterity", classic_modifier(dexterity)),
        (character_class.capitalize(), CLASS_BONUS.get(character_class.lower(), 0)),
        (mastery.title(), MASTERY[mastery].rating),
        *((skill.title(), SKILL_BONUS[skill]) for skill in known),
    )


def monster_rating(hit_dice: HitDice, size: Size, rules: HouseRules = AS_WRITTEN) -> Rating:
    """An intelligent monster's rating: its whole Hit Dice, and more the smaller it is."""
    return _with_campaign_bonus(
        rules, ("Hit Dice", hit_dice.whole), (size.title(), SIZE_BONUS[size])
    )


def _with_campaign_bonus(rules: HouseRules, *terms: tuple[str, int]) -> Rating:
    return Rating((*terms, ("Campaign", rules.rating_bonus)) if rules.rating_bonus else terms)
