"""A character or a monster. A number left as None is suggested from the game's tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import Annotated

from stunts.play.fields.common import (
    AC,
    DEXTERITY_SAVE,
    FLAG,
    GAME,
    HELM,
    HP,
    LONGEST_NAME,
    MOST_IN_A_LIST,
    MOST_OF_A_KIND,
    NAME,
    SAVE,
    THAC0,
)
from stunts.play.fields.ids import ID
from stunts.play.fields.kinds import Choice, Flag, HitDiceKind, Number, Text
from stunts.play.fields.nested import Items, NumberList, Record, Several
from stunts.rules import (
    Attack,
    Dice,
    Game,
    Helm,
    HitDice,
    HouseRules,
    Rating,
    Size,
    character_rating,
    games,
    monster_rating,
)
from stunts.rules.conditions import DISARMED, is_immune
from stunts.rules.rating import MASTERY, SKILL_BONUS
from stunts.rules.system import Prowess
from stunts.rules.text import tidy

from .items import MANEUVER_LIST, STUNT, WEAPON, NamedManeuver, NamedStunt, Weapon
from .saves import AbilitySaves, Save, Saves

LONGEST_NOTES = 10_000
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_ABILITY_SAVES = {name: f"ability_saves.{name}" for name in ABILITIES} | {
    "dexterity": "dexterity_save"
}
_FIFTH_CONDITIONS = (
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
    "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
    "unconscious",
)  # fmt: skip


class Role(StrEnum):
    PARTY = "party"
    FOE = "foe"  # in the present fight
    STOCK = "stock"  # kept ready, to be copied into fights


IMMUNE = Several(Choice("Immunity", _FIFTH_CONDITIONS))
_ROLE = Choice("Side", {Role.PARTY: "The party", Role.FOE: "In the fight", Role.STOCK: "Stock foe"})
_CLASS = Choice("Class", [*sorted({one for game in Game for one in games.CLASSES[game]}), "other"])
_SKILLS = Several(Choice("Skill", {skill: skill.title() for skill in SKILL_BONUS}))
_CHALLENGE = Choice("Challenge", ["0", "1/8", "1/4", "1/2", *map(str, range(1, 31))])
_LISTED_HP = NumberList(HP, MOST_OF_A_KIND, "Hit points of each")


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """It is a monster's if it has Hit Dice.

    One in stock stands for a group of `count`. Those that name the same `encounter` go together.
    """

    id: Annotated[str, ID]
    campaign: Annotated[str, ID] = ""
    name: Annotated[str, NAME] = ""
    game: Annotated[Game, GAME] = Game.CLASSIC
    role: Annotated[Role, _ROLE] = Role.PARTY
    public: Annotated[bool, Flag("Players may see this foe")] = False
    sample: Annotated[bool, FLAG] = False
    class_: Annotated[str, _CLASS] = "fighter"
    level: Annotated[int, Number("Level", 1, 36)] = 1
    hit_dice: Annotated[HitDice | Dice | None, HitDiceKind("Hit Dice")] = None
    challenge: Annotated[str | None, _CHALLENGE] = None
    strength: Annotated[int, Number("Strength", 1, 30)] = 10
    dexterity: Annotated[int, Number("Dexterity", 1, 30)] = 10
    constitution: Annotated[int, Number("Constitution", 1, 30)] = 10
    intelligence: Annotated[int, Number("Intelligence", 1, 30)] = 10
    wisdom: Annotated[int, Number("Wisdom", 1, 30)] = 10
    charisma: Annotated[int, Number("Charisma", 1, 30)] = 10
    skills: Annotated[tuple[str, ...], _SKILLS] = ()
    aac: Annotated[int | None, AC] = None
    hp: Annotated[int | None, HP] = None
    thac0: Annotated[int | None, THAC0] = None
    attack_bonus: Annotated[int | None, Number("Attack bonus", -10, 30, sign=True)] = None
    save: Annotated[int | None, SAVE] = None
    saves: Annotated[Saves, Record(Saves)] = Saves()
    dexterity_save: Annotated[int | None, DEXTERITY_SAVE] = None
    ability_saves: Annotated[AbilitySaves, Record(AbilitySaves)] = AbilitySaves()
    attacks: Annotated[int | None, Number("Attacks a turn", 1, 10, start=1)] = None
    morale: Annotated[int | None, Number("Morale", 2, 12, start=7)] = None
    critical: Annotated[int, Number("Critical hit from", 15, 20)] = 20
    size: Annotated[Size | None, Choice("Size", Size)] = None
    helm: Annotated[Helm, HELM] = Helm.NONE
    immune: Annotated[tuple[str, ...], IMMUNE] = ()
    weapons: Annotated[tuple[Weapon, ...], Items(WEAPON, MOST_IN_A_LIST)] = (Weapon(),)
    stunts: Annotated[tuple[NamedStunt, ...], Items(STUNT, MOST_IN_A_LIST, "Stunt")] = ()
    maneuvers: Annotated[tuple[NamedManeuver, ...], MANEUVER_LIST] = ()
    notes: Annotated[str, Text("Notes", LONGEST_NOTES, lines=True)] = ""
    count: Annotated[int, Number("How many", 1, MOST_OF_A_KIND)] = 1
    listed_hp: Annotated[tuple[int, ...], _LISTED_HP] = ()
    encounter: Annotated[str, Text("Encounter", LONGEST_NAME)] = ""
    deleted: Annotated[bool, FLAG] = False

    @property
    def secret(self) -> bool:
        return self.role != Role.PARTY and not self.public

    @property
    def prepared(self) -> bool:
        return self.role == Role.STOCK and bool(self.encounter)

    @property
    def title(self) -> str:
        return self.name or ("Monster" if self.hit_dice else "Unnamed")

    @property
    def counted_title(self) -> str:
        return f"{self.count} × {self.title}" if self.count > 1 else self.title

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.encounter})" if self.prepared else self.title

    @property
    def _halfling(self) -> bool:
        return self.class_ == "halfling" and not self.hit_dice

    @property
    def suggested_size(self) -> Size:
        return Size.SMALL if self._halfling else Size.MEDIUM

    @property
    def stature(self) -> Size:
        return self.size or self.suggested_size

    @property
    def summary(self) -> str:
        if self.hit_dice and self.challenge and self.game is Game.FIFTH:
            return f"{self.game.label} · {self.stature}, challenge {self.challenge}"
        if self.hit_dice:
            return f"{self.game.label} · {self.stature}, HD {self.hit_dice}"
        return f"{self.game.label} · level {self.level} {self.class_}"

    @cached_property
    def suggested(self) -> Mapping[str, int]:
        """The numbers that this game's tables give, by field."""
        dice, found = self.hit_dice and games.counted(self.hit_dice), {}
        if self.hit_dice:
            found["hp"] = games.average_hit_points(self.game, self.hit_dice, self.stature)
        if self.game is Game.FIFTH:
            class_ = "" if dice else self.class_
            found |= {} if dice else {"attacks": games.fifth_attacks(class_, self.level)}
            for name, field in self._save_fields.items():
                found[field] = games.fifth_save(class_, self.level, name, getattr(self, name))
        elif self.game is Game.SW and dice:
            found["save"] = games.sw_monster_save(dice)
            found["attack_bonus"] = games.sw_monster_attack_bonus(dice)
        elif self.game is Game.SW:
            found["save"] = games.sw_save(self.class_, self.level)
        else:
            saves_as = ("fighter", dice.whole) if dice else (self.class_, self.level)
            for name, save in zip(games.CLASSIC_SAVES, games.classic_saves(*saves_as), strict=True):
                found[f"saves.{name}"] = self.save or save
            found["thac0"] = (
                games.classic_monster_thac0(dice) if dice else games.classic_thac0(*saves_as)
            )
        return found

    def number(self, field: str) -> int | None:
        """What was typed, or else what is suggested."""
        typed: int | None = attrgetter(field)(self)
        return self.suggested.get(field) if typed is None else typed

    @property
    def maneuver_save_field(self) -> str:
        return "saves.paralysis" if self.game is Game.CLASSIC else save_field(self.game)

    @property
    def maneuver_save(self) -> int | None:
        """The one that it resists a maneuver with."""
        return self.number(self.maneuver_save_field)

    @property
    def _save_fields(self) -> dict[str, str]:
        """By name."""
        if self.game is Game.FIFTH:
            return _ABILITY_SAVES
        if self.game is Game.CLASSIC:
            return {name: f"saves.{name}" for name in games.CLASSIC_SAVES}
        return {"": "save"}

    @property
    def saving_throws(self) -> list[Save]:
        fields = self._save_fields.items()
        return [Save(field, name.title(), self.number(field) or 0) for name, field in fields]

    @property
    def natural(self) -> bool:
        """Whether it holds nothing that it could be made to drop."""
        return all(weapon.natural for weapon in self.weapons)

    def swings(self, weapon: Weapon) -> int:
        """How many attacks one turn makes with it, 5e's Extra Attack counted in."""
        extra = None if self.game.old_school else self.number("attacks")
        return max(weapon.times, extra or 1)

    def can_be(self, condition: str) -> bool:
        immune = not self.game.old_school and is_immune(self.immune, condition)
        return not immune and not (condition == DISARMED and self.natural)

    def weapon(self, weapon_id: str = "") -> Weapon:
        """The one with this id, or else the first."""
        if not self.weapons:
            return Weapon("No weapon", Dice(), natural=True)
        return next((one for one in self.weapons if one.id == weapon_id), self.weapons[0])

    def suggested_to_hit(self, weapon: Weapon) -> int:
        bonus = self._from_abilities(weapon)[0]
        if self.game is Game.FIFTH:
            return bonus + self.prowess.proficiency
        if self.game is Game.CLASSIC and not self.hit_dice:
            aim = 1 if self._halfling and weapon.uses_dexterity else 0
            return bonus + MASTERY[weapon.mastery].to_hit + aim
        return bonus

    def suggested_damage(self, weapon: Weapon) -> Dice | None:
        return weapon.base_damage and weapon.base_damage + self._from_abilities(weapon)[1]

    def _from_abilities(self, weapon: Weapon) -> tuple[int, int]:
        """What Strength or Dexterity adds to hit, and to damage."""
        missile = weapon.uses_dexterity
        score = self.dexterity if missile else self.strength
        if self.game is Game.FIFTH:
            score = max(self.strength, self.dexterity) if weapon.finesse else score
            return games.fifth_modifier(score), games.fifth_modifier(score)
        if self.hit_dice:
            return 0, 0
        if self.game is Game.CLASSIC:
            return games.classic_modifier(score), 0 if missile else games.classic_modifier(score)
        if missile:
            return games.sw_missile_bonus(score), 0
        return games.sw_strength(self.class_, score)

    def attack(self, weapon: Weapon) -> Attack:
        bonus = self.suggested_to_hit(weapon) if weapon.to_hit is None else weapon.to_hit
        if self.game is Game.SW:
            bonus += self.number("attack_bonus") or 0
        thac0 = self.number("thac0") if self.game is Game.CLASSIC else None
        thac0 = games.PIVOT if thac0 is None else thac0
        harmless = bool(weapon.note) and not weapon.damage
        return Attack(
            weapon.damage, bonus, thac0, self.game, critical=self.critical, harmless=harmless
        )

    @property
    def prowess(self) -> Prowess:
        if self.game is Game.FIFTH:
            challenge = int(self.challenge) if self.challenge and "/" not in self.challenge else 0
            level = challenge if self.hit_dice else self.level
            strength, dexterity = map(games.fifth_modifier, (self.strength, self.dexterity))
            return Prowess(self.game, 0, strength, dexterity, games.fifth_proficiency(level))
        if self.game is Game.SW:
            return Prowess(self.game, self.number("attack_bonus") or 0)
        return Prowess(self.game, games.PIVOT - (self.number("thac0") or games.PIVOT))

    def suggested_rating(self, weapon: Weapon, rules: HouseRules) -> Rating | None:
        """The Stunt Rating term by term. The system gives none for 5e."""
        if self.game is Game.FIFTH:
            return None
        if self.hit_dice:
            return monster_rating(games.counted(self.hit_dice), self.stature, rules)
        return character_rating(
            self.class_,
            strength=self.strength,
            dexterity=self.dexterity,
            mastery=weapon.mastery,
            skills=self.skills,
            rules=rules,
        )

    def rating(self, weapon: Weapon, rules: HouseRules) -> int | None:
        if weapon.rating is not None:
            return weapon.rating
        suggested = self.suggested_rating(weapon, rules)
        return suggested.total if suggested else None


class Veiled(Sheet):
    """A foe on a player's phone. Its numbers are the referee's secret, so none is suggested."""

    def number(self, field: str) -> None:
        return None


SHEET = Record(Sheet)


def without_secrets(sheets: Sequence[Sheet]) -> list[Sheet]:
    """What players may see. An encounter's name gives it away, so it goes whole or not at all."""
    hidden = {tidy(sheet.encounter) for sheet in sheets if sheet.secret} - {""}
    return [one for one in sheets if not one.secret and tidy(one.encounter) not in hidden]


def with_count_kept_up(before: Sheet, after: Sheet) -> Sheet:
    """Whoever lists more hit points than there are foes means more foes."""
    longer = after.listed_hp != before.listed_hp and len(after.listed_hp) > after.count
    return replace(after, count=len(after.listed_hp)) if longer else after


def with_average_kept_up(before: Sheet, after: Sheet) -> Sheet:
    """Hit points that were only the average of its Hit Dice follow a change of those."""
    redone = after.hit_dice and after.hit_dice != before.hit_dice
    return replace(after, hp=None) if redone and before.hp == before.suggested.get("hp") else after


def with_encounter_kept_up(sheet: Sheet) -> Sheet:
    """One that leaves the stock leaves its encounter, whose name may be a secret."""
    return sheet if sheet.role == Role.STOCK else replace(sheet, encounter="")


def copy_name(name: str) -> str:
    return f"{name[: LONGEST_NAME - 7].rstrip()} (copy)".strip()


def save_field(game: Game) -> str:
    """The two saves mean opposite things, so each has a field, and a change of game mixes none."""
    return "save" if game.old_school else "dexterity_save"
