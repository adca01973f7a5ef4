"""A character or a monster. A number left as None is suggested from the game's tables."""

from dataclasses import dataclass
from enum import StrEnum

from stunts.rules import (
    Attack,
    Dice,
    Game,
    Helm,
    HitDice,
    HouseRules,
    Maneuver,
    Rating,
    Size,
    Stunt,
    character_rating,
    games,
    monster_rating,
    parse_dice,
)
from stunts.rules.rating import MASTERY
from stunts.rules.tiers import NO_CONSEQUENCE, Consequence

D6 = parse_dice("1d6")


class Role(StrEnum):
    PARTY = "party"
    FOE = "foe"  # in the present fight
    STOCK = "stock"  # kept ready, to be copied into fights


@dataclass(frozen=True)
class Weapon:
    """`to_hit` and `damage` are totals, as on paper. `natural` weapons cannot be disarmed."""

    name: str = ""
    damage: Dice = D6
    to_hit: int | None = None
    mastery: str = "basic"
    uses_dexterity: bool = False
    natural: bool = False
    rating: int | None = None

    @property
    def title(self) -> str:
        return self.name or "Weapon"


@dataclass(frozen=True)
class NamedStunt:
    """A stunt in the player's own words."""

    description: str = ""
    to_hit: int = 0
    to_damage: int = 0

    @property
    def numbers(self) -> Stunt:
        return Stunt(self.to_hit, self.to_damage)


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """It is a monster's if it has Hit Dice. `owed` goes to its own next attack."""

    id: str
    campaign: str = ""
    name: str = ""
    game: Game = Game.CLASSIC
    role: Role = Role.PARTY
    public: bool = False
    sample: bool = False
    class_: str = "fighter"
    level: int = 1
    hit_dice: HitDice | None = None
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    intelligence: int = 10
    wisdom: int = 10
    charisma: int = 10
    skills: tuple[str, ...] = ()
    aac: int | None = None
    hp: int | None = None
    thac0: int | None = None
    attack_bonus: int | None = None
    save: int | None = None
    dexterity_save: int | None = None
    critical: int = 20
    size: Size = Size.MEDIUM
    helm: Helm = Helm.NONE
    immune: tuple[str, ...] = ()
    weapons: tuple[Weapon, ...] = (Weapon(),)
    stunts: tuple[NamedStunt, ...] = ()
    maneuvers: tuple[Maneuver, ...] = ()
    notes: str = ""
    wounds: int = 0
    conditions: tuple[str, ...] = ()
    owed: Consequence = NO_CONSEQUENCE

    @property
    def title(self) -> str:
        return self.name or ("Monster" if self.hit_dice else "Unnamed")

    @property
    def summary(self) -> str:
        if self.hit_dice:
            return f"{self.game.label} · {self.size}, HD {self.hit_dice}"
        return f"{self.game.label} · level {self.level} {self.class_}"

    def suggested(self) -> dict[str, int]:
        """The numbers that this game's tables give, by field."""
        dice, found = self.hit_dice, {}
        if dice:
            found["hp"] = games.average_hit_points(self.game, dice, self.size)
        if self.game is Game.FIFTH:
            class_ = "" if dice else self.class_
            found["dexterity_save"] = games.fifth_dexterity_save(class_, self.level, self.dexterity)
        elif dice:
            found["save"] = games.sw_monster_save(dice)
            found["thac0"] = games.classic_monster_thac0(dice)
            found["attack_bonus"] = games.sw_monster_attack_bonus(dice)
        elif self.game is Game.SW:
            found["save"] = games.sw_save(self.class_, self.level)
        else:
            found["thac0"] = games.classic_thac0(self.class_, self.level)
        return found

    def number(self, field: str) -> int | None:
        """What was typed, or else what is suggested."""
        typed: int | None = getattr(self, field)
        return self.suggested().get(field) if typed is None else typed

    @property
    def save_field(self) -> str:
        return save_field(self.game)

    @property
    def hp_left(self) -> int | None:
        hp = self.number("hp")
        return None if hp is None else hp - self.wounds

    @property
    def down(self) -> bool:
        return self.wounds > 0 and (left := self.hp_left) is not None and left <= 0

    @property
    def can_attack(self) -> bool:
        return bool(self.weapons) and not self.down and "unconscious" not in self.conditions

    @property
    def natural(self) -> bool:
        """Whether it holds nothing that it could be made to drop."""
        return all(weapon.natural for weapon in self.weapons)

    def weapon(self, index: int) -> Weapon:
        if not self.weapons:
            return Weapon("No weapon", Dice(), natural=True)
        return self.weapons[index if index < len(self.weapons) else 0]

    def suggested_to_hit(self, weapon: Weapon) -> int:
        score = self.dexterity if weapon.uses_dexterity else self.strength
        if self.game is Game.FIFTH:
            level = self.hit_dice.whole if self.hit_dice else self.level
            return games.fifth_modifier(score) + games.fifth_proficiency(level)
        if self.game is Game.CLASSIC and not self.hit_dice:
            return games.classic_modifier(score) + MASTERY[weapon.mastery].to_hit
        return 0

    def attack(self, weapon: Weapon) -> Attack:
        bonus = self.suggested_to_hit(weapon) if weapon.to_hit is None else weapon.to_hit
        if self.game is Game.SW:
            bonus += self.number("attack_bonus") or 0
        thac0 = self.number("thac0") if self.game is Game.CLASSIC else None
        return Attack(
            weapon.damage,
            bonus,
            games.PIVOT if thac0 is None else thac0,
            self.game,
            critical=self.critical,
            owed=self.owed,
        )

    def suggested_rating(self, weapon: Weapon, rules: HouseRules) -> Rating | None:
        """The Stunt Rating term by term. The system gives none for 5e."""
        if self.game is Game.FIFTH:
            return None
        if self.hit_dice:
            return monster_rating(self.hit_dice, self.size, rules)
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


def save_field(game: Game) -> str:
    """The two saves mean opposite things, so each has a field, and a change of game mixes none."""
    return "save" if game.old_school else "dexterity_save"
