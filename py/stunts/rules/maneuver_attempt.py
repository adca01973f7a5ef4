"""Playing a maneuver: attack, then the target saves."""

from dataclasses import dataclass, replace

from .attack import UNKNOWN_FOE, Attack, AttackRoll, Swing, Target
from .dice import Dice
from .endings import Ending
from .house import AS_WRITTEN, HouseRules
from .maneuvers import MANEUVERS, SIZE_ON_SAVE, Maneuver
from .save import SavingThrow
from .table import Edge, OpenRoll, Table, Verdict
from .text import plain, signed


@dataclass(frozen=True)
class ManeuverAttempt:
    """A maneuver against a save, in the attack's game. Classic plays as S&W does."""

    maneuver: Maneuver
    attack: Attack
    target: Target = UNKNOWN_FOE
    rules: HouseRules = AS_WRITTEN

    @property
    def refusal(self) -> str | None:
        return self.maneuver.obstacle(self.target, self.attack.game)

    @property
    def _fifth(self) -> bool:
        return not self.attack.game.old_school

    @property
    def _sets_dc(self) -> bool:
        return self._fifth and not self.target.unconscious

    @property
    def _to_hit(self) -> int:
        if self.maneuver.eased_by_surprise and (self.target.unaware or self.target.unconscious):
            return 0
        if self._fifth and self.rules.easy_head_shot and self.maneuver == MANEUVERS["head"]:
            return 0
        return self.maneuver.to_hit

    @property
    def _size_on_save(self) -> int:
        return SIZE_ON_SAVE.get(self.target.size, 0) if self.maneuver.size_counts else 0

    @property
    def _save_modifier(self) -> int:
        return self.maneuver.to_save + self._size_on_save

    @property
    def _save_edge(self) -> Edge:
        own = self.maneuver.to_save if self.rules.head_save_advantage else 0
        return self.target.save_edge.plus(own).plus(self._size_on_save)

    @property
    def attack_roll(self) -> AttackRoll:
        if not self._fifth:
            return self.attack.roll(self.target, self._to_hit)
        roll = self.attack.roll(self.target, sets_dc=self._sets_dc)
        return replace(roll, edge=roll.edge.plus(self._to_hit))

    def saving_throw(self, dc: int = 0) -> SavingThrow | None:
        """The target's save, or None if only the referee knows its number. `dc` is for 5e."""
        if self.target.save is None:
            return None
        if self._fifth:
            bonus = Dice(flat=self.target.save)
            return SavingThrow(label="Dexterity save", bonus=bonus, edge=self._save_edge, needs=dc)
        return SavingThrow(bonus=Dice(flat=self._save_modifier), needs=self.target.save)

    def save_words(self, dc: int | None = None) -> str:
        """The save as it is called for: "save at +2", or "Dexterity save, DC 15"."""
        if not self._fifth:
            return f"save at {signed(self._save_modifier)}" if self._save_modifier else "save"
        if self.target.unconscious:
            return "no save"
        edge = f" with {self._save_edge}" if self._save_edge.two_dice else ""
        return f"Dexterity save{edge}, DC {'your total' if dc is None else plain(dc)}"

    def play(self, table: Table) -> Verdict:
        swing = self._swing(table)
        if swing.hit is False:
            return Verdict(Ending.MISS, "Misses")
        if swing.critical:
            return self._fifth_critical(table) if self._fifth else self._critical_chain(table)

        result, dc = self.maneuver.result, swing.reach or 0
        if self._fifth and self.target.unconscious:
            ending, effect, closing = Ending.EFFECT, True, f"; no save: {result}"
        elif (save := self.saving_throw(dc)) is None:
            ending, effect = Ending.SAVE_CALLED, None
            closing = f"; {self.save_words(dc)}, or {result}"
        elif table.roll(save):
            ending, effect, closing = Ending.SHRUGGED_OFF, False, "; it saves"
        else:
            ending, effect, closing = Ending.EFFECT, True, f"; it fails its save: {result}"
        if effect and swing.hit is None:
            ending, effect = Ending.ATTACK_CALLED, None
        call = swing.call(self.attack.game)
        return Verdict(ending, call, closing, swing.hit, effect, swing.called)

    def _swing(self, table: Table) -> Swing:
        if self._sets_dc and self.attack.owed.automatic_hit:
            # The hit is sure, but a 5e save has no DC without the attack's total.
            roll = self.attack_roll
            dc = table.roll(OpenRoll(label="Roll for the DC", bonus=roll.bonus, edge=roll.edge))
            return Swing(hit=True, reach=dc)
        return self.attack.swing(table, self.attack_roll)

    def _fifth_critical(self, table: Table) -> Verdict:
        table.deal(self.attack.damage_roll(), self.attack.game.least_damage)
        closing = f"; no save: {self.maneuver.result}"
        return Verdict(Ending.CRITICAL_EFFECT, "A critical hit", closing, hit=True, effect=True)

    def _critical_chain(self, table: Table) -> Verdict:
        attack, least = self.attack, self.attack.game.least_damage
        modifier = 0 if self.rules.plain_second_roll else self._to_hit
        second = table.roll(attack.roll(self.target, modifier, label="Second roll"))
        if second.critical:
            most = attack.damage_roll().highest
            table.deal(Dice(flat=most), least, "Maximum damage")
            table.chain(max(least, most - attack.owed.to_damage))  # what is owed is paid once
        elif second.hit is not False:
            table.deal(attack.damage_roll(), least)
        opening = f"Natural 20, no save: {self.maneuver.result}"
        opening += f"; the second roll {second.words(attack.game)}"
        return Verdict(Ending.CRITICAL_EFFECT, opening, hit=True, effect=True, reach=second.called)
