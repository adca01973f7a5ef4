import pytest

from stunts.rules import (
    HouseRules,
    Size,
    StuntsError,
    character_rating,
    monster_rating,
    parse_hit_dice,
)
from stunts.rules.rating import MASTERY

CLASSES = {
    "cleric": 1, "elf": 1, "fighter": 2, "dwarf": 2, "halfling": 3, "thief": 3, "mystic": 4,
    "magic-user": 0, "bard": 0,
}  # fmt: skip
SKILLS = {
    "acting": 1, "bravery": 1, "intimidation": 1, "alertness": 2, "danger sense": 2, "muscle": 2,
    "acrobatics": 4,
}  # fmt: skip


@pytest.mark.parametrize(("name", "bonus"), CLASSES.items())
def test_each_class_adds_its_bonus(name, bonus):
    assert character_rating(name).total == bonus


@pytest.mark.parametrize(
    ("mastery", "rating", "primary", "other"),
    [
        ("unskilled", -5, 0, 0),
        ("basic", 0, 0, 0),
        ("skilled", 1, 2, 1),
        ("expert", 3, 4, 2),
        ("master", 5, 6, 4),
        ("grand master", 8, 8, 6),
    ],
)
def test_mastery_adds_to_the_rating_and_suggests_a_bonus_to_hit(mastery, rating, primary, other):
    assert character_rating("magic-user", mastery=mastery).total == rating
    assert (MASTERY[mastery].to_hit, MASTERY[mastery].to_hit_others) == (primary, other)


@pytest.mark.parametrize(("skill", "bonus"), SKILLS.items())
def test_each_skill_adds_its_bonus(skill, bonus):
    assert character_rating("magic-user", skills=[skill]).total == bonus


def test_skills_add_up_but_each_counts_once():
    assert character_rating("magic-user", skills=[*SKILLS, "Muscle"]).total == 13


def test_the_rating_is_the_sum_of_named_terms_in_any_letter_case():
    rating = character_rating(
        "THIEF", strength=5, dexterity=18, mastery="Grand Master", skills=["Danger sense"]
    )
    assert dict(rating.terms) == {
        "Strength": -2, "Dexterity": 3, "Thief": 3, "Grand Master": 8, "Danger Sense": 2,
    }  # fmt: skip
    assert rating.total == 14


@pytest.mark.parametrize("unknown", [{"mastery": "juggling"}, {"skills": ["juggling"]}])
def test_an_unknown_mastery_or_skill_is_named(unknown):
    with pytest.raises(StuntsError, match="juggling"):
        character_rating("thief", **unknown)


@pytest.mark.parametrize(
    ("size", "rating"),
    {"tiny": 7, "small": 7, "medium": 6, "large": 5, "huge": 5, "gargantuan": 5}.items(),
)
def test_a_monster_adds_its_size_to_its_hit_dice(size, rating):
    assert monster_rating(parse_hit_dice("4"), Size(size)).total == rating


@pytest.mark.parametrize(("hit_dice", "rating"), {"3+1": 5, "1-1": 3, "1/2": 2}.items())
def test_a_monster_counts_whole_hit_dice_only(hit_dice, rating):
    assert monster_rating(parse_hit_dice(hit_dice), Size.MEDIUM).total == rating


def test_a_campaign_bonus_raises_every_rating():
    rules = HouseRules(rating_bonus=4)
    assert character_rating("fighter", rules=rules).total == 6
    assert monster_rating(parse_hit_dice("1"), Size.SMALL, rules).total == 8
