"""AnarchyDice's maneuvers: two attack rolls, no save, and a risk of backfiring."""

from dataclasses import dataclass, replace

from .attack import UNKNOWN_FOE, Attack, AttackRoll, Swing, Target
from .endings import Ending
from .maneuvers import Maneuver
from .table import Question, Table, Verdict

_CHOICE = Question(
    "Your choice",
    "One roll hits. Miss outright, or land it and pick a downside?",
    ("Miss outright", "Land it, with a downside"),
)
_HITS = ("Neither hits", "One hits", "Both hit")


@dataclass(frozen=True)
class TwoRollAttempt:
    """A maneuver by two rolls. Its odds take the player to miss outright when only one hits."""

    maneuver: Maneuver
    attack: Attack
    target: Target = UNKNOWN_FOE

    @property
    def refusal(self) -> str | None:
        return self.maneuver.obstacle(self.target, self.attack.game)

    @property
    def attack_roll(self) -> AttackRoll:
        # There are no criticals here, so a wider critical range is no sure hit either.
        return replace(self.attack.roll(self.target), critical=20)

    def play(self, table: Table) -> Verdict:
        swings = [
            self.attack.swing(table, replace(self.attack_roll, label=label))
            for label in ("First roll", "Second roll")
        ]
        hits = self._count_hits(table, swings)
        if hits == 0:
            return Verdict(Ending.BACKFIRED, "Misses, with a downside")
        if hits == 1 and not table.ask(_CHOICE):
            return Verdict(Ending.PULLED, "Misses")
        table.deal(self.attack.damage_roll(), self.attack.game.least_damage)
        closing = f"; {self.maneuver.result}"
        if hits == 1:
            return Verdict(Ending.LANDED, "Hits", f"{closing}, with a downside", True, True)
        return Verdict(Ending.BOTH_HIT, "Hits", closing, hit=True, effect=True)

    def _count_hits(self, table: Table, swings: list[Swing]) -> int:
        sure = sum(swing.hit is True for swing in swings)
        called = [swing.called for swing in swings if swing.called is not None]
        if not called:
            return sure
        # Only the counts that some AC could give are offered.
        counts = sorted({sure} | {sure + sum(reach >= aac for reach in called) for aac in called})
        first, second = (swing.words(self.attack.game) for swing in swings)
        text = f"Ask the referee. The first roll {first}; the second {second}."
        return counts[table.ask(Question("Referee", text, tuple(_HITS[count] for count in counts)))]
