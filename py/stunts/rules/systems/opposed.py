"""A house procedure: each side rolls, and the attacker must roll higher."""

from dataclasses import dataclass
from functools import cached_property

from stunts.rules.dice import Dice
from stunts.rules.endings import AnyEnding, Ending
from stunts.rules.save import SavingThrow
from stunts.rules.system import Example, Need, Prowess, System, Term, Whose
from stunts.rules.table import Edge, OpenRoll, Table, Verdict
from stunts.rules.text import plain


class OpposedEnding(AnyEnding):
    HELD = "It holds its ground", ""
    CALLED = "Call for a roll", ""


def _force(one: Prowess) -> int:
    return one.attack_bonus if one.game.old_school else one.strength + one.proficiency


def _footing(one: Prowess) -> int:
    return one.attack_bonus if one.game.old_school else max(one.strength, one.dexterity)


@dataclass(frozen=True, kw_only=True)
class _Resisting(SavingThrow):
    label: str = "Its roll"
    verbs = ("holds", "loses")

    @property
    def wanted(self) -> str:
        face = self.needs - self.bonus.flat
        return "it cannot hold" if face > self.sides else f"it holds on {max(face, 1)} or better"


@dataclass(frozen=True)
class OpposedAttempt(System):
    """`contest` is the attacker's bonus, or else the attack's is. `resist` is the foe's."""

    contest: int | None = None
    resist: int | None = None

    key = "opposed"
    title, short = "An opposed roll", "Opposed"
    rule = (
        "Each side rolls a d20 and adds a bonus. If the attacker’s total is higher, the effect "
        "happens; a tie goes to the foe.",
        "There is no attack roll and no damage, and a natural 1 or 20 means nothing.",
        "In the old-school games each side adds its attack bonus. In 5e the attacker adds Strength "
        "and proficiency, and the foe the better of Strength and Dexterity. A number that you type "
        "replaces either.",
        "Where size counts, a far larger foe rolls at +5 and a far smaller one at −5; in 5e, with "
        "advantage or disadvantage.",
    )
    example = Example(
        "Osric, at +3, puts his shoulder into a bandit who has +1.",
        "game=sw&move=trip&bonus=3&resist=1",
        (13, 14),
    )
    needs = (
        Need("contest", "Your bonus", -60, 60, Whose.ATTACKER, suggest=_force),
        Need("resist", "Its bonus", -60, 60, Whose.FOE, suggest=_footing),
    )
    reads = ("edge", "save_edge")
    secret = "its bonus"

    @cached_property
    def own_roll(self) -> OpenRoll:
        bonus = self.attack.bonus if self.contest is None else self.contest
        edge = Edge.NONE if self.attack.game.old_school else self.attack.edge
        return OpenRoll(label="Your roll", bonus=Dice(flat=bonus), edge=edge)

    @property
    def terms(self) -> tuple[Term, Term]:
        theirs = f"its roll{self.resistance_words()}" if self.resist is None else self._its_roll(0)
        return Term("you roll", str(self.own_roll)), Term("higher than:", str(theirs))

    @property
    def brief(self) -> str:
        return " against ".join(term.text for term in self.terms)

    @property
    def note(self) -> str:
        return "A tie goes to the foe. There is no damage."

    def play(self, table: Table) -> Verdict:
        total, result = table.roll(self.own_roll), self.maneuver.result
        if self.resist is None:
            how = self.resistance_words() and f"it rolls{self.resistance_words()}, and "
            line = f"{plain(total)} to beat, or {result}; {how}a tie holds"
            return Verdict(OpposedEnding.CALLED, line, effect=None)
        if table.roll(self._its_roll(total)):
            return Verdict(OpposedEnding.HELD, "It is not beaten")
        return Verdict(Ending.EFFECT, f"It is beaten: {result}", effect=True)

    def _its_roll(self, total: int) -> _Resisting:
        bonus, edge = self.resistance(self.resist or 0)
        return _Resisting(bonus=bonus, edge=edge, needs=total)
