"""Jacob Skytte's stunts: name your bonuses, pass a check, then attack."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .attack import UNKNOWN_FOE, Attack, AttackRoll, Target
from .dice import Dice
from .endings import Ending
from .errors import StuntsError
from .house import AS_WRITTEN, HouseRules
from .table import Roll, Table, Verdict
from .text import plain
from .tiers import TIERS, Tier, tier_of

MOST_TO_HIT = TIERS[-1].most_to_hit
MOST_TO_DAMAGE = TIERS[-1].most_to_damage
WORST_PENALTY = -10

_ENDINGS = {  # by whether the check passed, and whether the attack hit
    (True, True): Ending.STUNT_HIT,
    (True, False): Ending.STUNT_MISS,
    (True, None): Ending.STUNT_CALLED,
    (False, True): Ending.FAILED_HIT,
    (False, False): Ending.FAILED_MISS,
    (False, None): Ending.FAILED_CALLED,
}


class Stunt(NamedTuple):
    """A stunt's two numbers, each a bonus or a penalty."""

    to_hit: int = 0
    to_damage: int = 0

    @property
    def flaw(self) -> str | None:
        """Why these numbers make no stunt for anyone, or None."""
        if self.to_hit > MOST_TO_HIT or self.to_damage > MOST_TO_DAMAGE:
            return f"No stunt goes above +{MOST_TO_HIT} to hit or +{MOST_TO_DAMAGE} damage."
        if min(self) < WORST_PENALTY:
            return f"A penalty goes no lower than {plain(WORST_PENALTY)}."
        if max(self) <= 0:
            return "A stunt needs a bonus. Raise to hit or to damage above zero."
        return None

    @property
    def total_bonus(self) -> int:
        return max(self.to_hit, 0) + max(self.to_damage, 0)

    @property
    def penalty(self) -> int:
        return -min(self.to_hit, self.to_damage, 0)

    @property
    def declared_difficulty(self) -> int:
        """Twice the bonuses, but no less than the first tier whose caps hold them."""
        for tier in TIERS:
            if self.to_hit <= tier.most_to_hit and self.to_damage <= tier.most_to_damage:
                return max(2 * self.total_bonus, tier.lowest_difficulty)
        raise StuntsError(self.flaw)

    @property
    def difficulty(self) -> int:
        """The final SD: a point less for each point of penalty, and never below 1."""
        return max(1, self.declared_difficulty - self.penalty)

    @property
    def rating_needed(self) -> int:
        return self.declared_difficulty + 1

    @property
    def tier(self) -> Tier:
        """The tier that the description has to live up to."""
        return tier_of(self.declared_difficulty)

    def failure_tier(self, rules: HouseRules) -> Tier:
        return self.tier if rules.fail_as_declared else tier_of(self.difficulty)

    def after_failure(self, rules: HouseRules) -> "Stunt | None":
        """The numbers left for the attack after a failed check, or None if the attack is lost."""
        if self.failure_tier(rules).loses_attack:
            return None
        return Stunt() if rules.drop_penalty else Stunt(min(self.to_hit, 0), min(self.to_damage, 0))

    def highest_check(self, rating: int) -> int:
        """The highest d10 that passes: d10 + SD is at most the rating, and a 10 always fails."""
        return min(9, rating - self.difficulty)


EVERY_STUNT = tuple(
    stunt
    for to_damage in range(WORST_PENALTY, MOST_TO_DAMAGE + 1)
    for to_hit in range(WORST_PENALTY, MOST_TO_HIT + 1)
    if not (stunt := Stunt(to_hit, to_damage)).flaw
)
LEAST_RATING = Stunt(to_damage=1).rating_needed


def hardest_tier(rating: int) -> Tier | None:
    """The hardest tier with a stunt in reach of this rating."""
    return tier_of(rating - 1) if rating >= LEAST_RATING else None


@dataclass(frozen=True, kw_only=True)
class StuntCheck(Roll[bool]):
    highest: int
    rating: int

    def judge(self, face: int, total: int) -> bool:
        return face <= self.highest

    def remark(self, face: int, total: int) -> str:
        if face == self.sides:
            return "a 10 always fails"
        if self.judge(face, total):
            return f"within Stunt Rating {self.rating}"
        return f"over Stunt Rating {self.rating}; needed {self.wanted}"

    @property
    def wanted(self) -> str:
        return f"{self.highest} or less" if self.highest > 1 else "a 1"


@dataclass(frozen=True)
class StuntAttempt:
    """A stunt, tried by someone whose Stunt Rating with this weapon is `rating` in all."""

    stunt: Stunt
    rating: int
    attack: Attack
    target: Target = UNKNOWN_FOE
    rules: HouseRules = AS_WRITTEN

    @property
    def refusal(self) -> str | None:
        if self.stunt.flaw or self.rating >= self.stunt.rating_needed:
            return self.stunt.flaw
        return (
            f"This stunt needs Stunt Rating {self.stunt.rating_needed}, not {plain(self.rating)}."
        )

    @property
    def check(self) -> StuntCheck:
        return StuntCheck(
            label="Stunt check",
            sides=10,
            bonus=Dice(flat=self.stunt.difficulty),
            highest=self.stunt.highest_check(self.rating),
            rating=self.rating,
        )

    @property
    def check_chance(self) -> Fraction:
        return Fraction(0 if self.refusal else self.check.highest, 10)

    def attack_roll(self, to_hit: int) -> AttackRoll:
        return self.attack.roll(self.target, to_hit, penalised=to_hit < 0)

    def play(self, table: Table) -> Verdict:
        passed = table.roll(self.check)
        numbers = self.stunt if passed else self.stunt.after_failure(self.rules)
        if numbers is None:
            verdict = Verdict(Ending.ATTACK_LOST, "The attack is lost")
        else:
            swing = self.attack.strike(table, self.attack_roll(numbers.to_hit), numbers.to_damage)
            ending, call = _ENDINGS[passed, swing.hit], swing.call(self.attack.game)
            verdict = Verdict(ending, call, hit=swing.hit, reach=swing.called)
        consequence = self.stunt.failure_tier(self.rules).consequence
        if passed or not consequence:
            return verdict
        return verdict._replace(consequence=consequence, closing=f"; its next attack {consequence}")
