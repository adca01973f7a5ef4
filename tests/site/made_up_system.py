"""Copied into rules/systems by a test, which changes nothing else."""

from dataclasses import dataclass

from stunts.rules.endings import AnyEnding
from stunts.rules.system import Example, Need, System, Term
from stunts.rules.table import OpenRoll, Verdict


class LuckEnding(AnyEnding):
    SMILES = "Fortune smiles", ""
    FROWNS = "Fortune frowns", ""


@dataclass(frozen=True)
class LuckAttempt(System):
    good_luck: int = 2

    key, title = "luck", "Sheer luck"
    rule = ("Roll a d6, and hope for a low one.",)
    example = Example("Mira chances it.", "good-luck=3", (3,))
    needs = (Need("good_luck", "Chances in six", 1, 5),)
    reads = ()

    @property
    def terms(self):
        return Term("roll", "d6"), Term("it works on:", f"{self.good_luck} or less")

    def play(self, table):
        if table.roll(OpenRoll(label="Luck", sides=6)) <= self.good_luck:
            return Verdict(LuckEnding.SMILES, f"Lucky: {self.maneuver.result}", effect=True)
        return Verdict(LuckEnding.FROWNS, "Unlucky")
