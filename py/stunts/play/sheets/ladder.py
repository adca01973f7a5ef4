"""Ordinary foes from weak to strong, to try a maneuver against."""

from typing import Any

from stunts.rules import Game, HitDice, Size

from .sheet import Role, Sheet

USUAL_AAC = 14  # the old-school tables give no armour class for Hit Dice

# For challenge 0 to 12, the bestiary's medians: AC, Dexterity save, and the better of the Strength
# and Dexterity modifiers. Of two middle values, the lower.
FIFTH_MEDIANS = (
    (11, 1, 1), (12, 2, 2), (13, 2, 3), (14, 1, 3), (12, 1, 3), (15, 0, 4), (14, 2, 4),
    (17, 3, 4), (15, 2, 4), (17, 2, 5), (17, 4, 5), (17, 3, 6), (12, 2, 2),
)  # fmt: skip


def ladder(game: Game, size: Size = Size.MEDIUM) -> dict[int, Sheet]:
    """By Hit Dice from 1 to 12, or in 5e by challenge from 0."""
    if game.old_school:
        return {n: _foe(game, size, hit_dice=HitDice(n), aac=USUAL_AAC) for n in range(1, 13)}
    # Strength stands for the better modifier, so Dexterity is kept out of its way.
    return {
        challenge: _foe(
            game, size, aac=aac, dexterity_save=save, strength=10 + 2 * best, dexterity=1
        )
        for challenge, (aac, save, best) in enumerate(FIFTH_MEDIANS)
    }


def _foe(game: Game, size: Size, **numbers: Any) -> Sheet:
    return Sheet(id="foe", game=game, role=Role.FOE, size=size, **numbers)
