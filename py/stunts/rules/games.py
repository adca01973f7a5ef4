"""What the articles assume from the three games. These tables only suggest: paper wins."""

from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

from .text import plain, signed

# Descending and ascending armour class add up to this, as do THAC0 and attack bonus.
PIVOT = 19


class Game(StrEnum):
    CLASSIC = "classic"
    SW = "sw"
    FIFTH = "5e"

    @property
    def label(self) -> str:
        return {"classic": "Classic", "sw": "S&W", "5e": "5e"}[self]

    @property
    def old_school(self) -> bool:
        return self is not Game.FIFTH

    @property
    def least_damage(self) -> int:
        return 1 if self.old_school else 0

    def armour_class(self, aac: int) -> str:
        """An ascending AC as this game prints it: "AC 4 [15]", or "AC 15"."""
        return f"AC {plain(PIVOT - aac)} [{plain(aac)}]" if self.old_school else f"AC {plain(aac)}"


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def step(self) -> int:
        return list(Size).index(self)


class HitDice(NamedTuple):
    """3+1 is three whole dice, plus one. Any fraction of a die has no whole dice."""

    whole: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.whole}{signed(self.plus) if self.plus else ''}" if self.whole else "1/2"


CLASSES = {
    Game.CLASSIC: (
        "cleric", "dwarf", "elf", "fighter", "halfling", "magic-user", "mystic", "thief",
    ),
    Game.SW: (
        "assassin", "cleric", "druid", "fighter", "magic-user", "monk", "paladin", "ranger",
        "thief",
    ),
    Game.FIFTH: (
        "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue",
        "sorcerer", "warlock", "wizard",
    ),
}  # fmt: skip

_LEVELS_PER_THAC0_STEP = {"cleric": 4, "thief": 4, "magic-user": 5}
_SW_FIRST_SAVE = {"paladin": 12, "fighter": 14, "ranger": 14}
_SW_BEST_SAVE = {"paladin": 2, "fighter": 4, "ranger": 4, "cleric": 4, "druid": 4}
_SW_MONSTER_SAVES = (18, 17, 16, 14, 13, 12, 11, 9, 8, 6, 5, 4, 3)
_PROFICIENT_IN_DEXTERITY_SAVES = ("bard", "monk", "ranger", "rogue")
_FIFTH_HIT_DIE = dict(zip(Size, (4, 6, 8, 10, 12, 20), strict=True))


def classic_modifier(score: int) -> int:
    return bisect_right((4, 6, 9, 13, 16, 18), score) - 3


def classic_thac0(character_class: str, level: int) -> int:
    steps = (level - 1) // _LEVELS_PER_THAC0_STEP.get(character_class, 3)
    return max(2, 19 - 2 * steps)


def classic_monster_thac0(hit_dice: HitDice) -> int:
    dice = max(1, hit_dice.whole + (hit_dice.plus > 0))
    return 20 - dice if dice <= 9 else max(2, 15 - dice // 2)


def sw_monster_attack_bonus(hit_dice: HitDice) -> int:
    return min(hit_dice.whole, 15)


def sw_monster_save(hit_dice: HitDice) -> int:
    return _SW_MONSTER_SAVES[min(hit_dice.whole, 12)]


def sw_save(character_class: str, level: int) -> int:
    first = _SW_FIRST_SAVE.get(character_class, 15)
    return max(_SW_BEST_SAVE.get(character_class, 5), first - (level - 1))


def fifth_modifier(score: int) -> int:
    return (score - 10) // 2


def fifth_proficiency(level: int) -> int:
    return 2 + (max(level, 1) - 1) // 4


def fifth_dexterity_save(character_class: str, level: int, dexterity: int) -> int:
    proficient = character_class in _PROFICIENT_IN_DEXTERITY_SAVES
    return fifth_modifier(dexterity) + (fifth_proficiency(level) if proficient else 0)


def average_hit_points(game: Game, hit_dice: HitDice, size: Size) -> int:
    """A monster's hit points: d8s in the old-school games, and in 5e a die that goes by size."""
    sides = 8 if game.old_school else _FIFTH_HIT_DIE[size]
    average = hit_dice.whole * (sides + 1) // 2 if hit_dice.whole else sides // 4
    return max(1, average + hit_dice.plus)
