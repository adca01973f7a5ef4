"""Systems for combat stunts and maneuvers: pure, immutable, with exact odds.

Describe an attempt, then `roll` it, `resolve` it with given dice, or ask for its `odds`:

>>> sword = Attack(parse_dice("1d8+1"), bonus=1, thac0=17)
>>> attempt = StuntAttempt(Stunt(to_hit=1, to_damage=4), rating=14, attack=sword)
>>> resolve(attempt, [2, 11, 1]).line
'Hits AC 4 [15] or worse, for 6 damage'

The names listed here are the public interface; the modules behind them are not.
"""

from .attack import Attack, Helm, PlainAttack, SizeGap, Target
from .chances import Odds, odds
from .dice import Dice
from .endings import Ending
from .errors import StuntsError
from .games import Game, HitDice, Size
from .house import HouseRules
from .maneuvers import MANEUVERS, Maneuver
from .notation import parse_dice, parse_hit_dice
from .outcome import Die, Outcome, Step, Waiting
from .ranking import rank_stunts
from .rating import Rating, character_rating, monster_rating
from .resolving import resolve, roll
from .stunt import Stunt, StuntAttempt
from .systems.deed import DeedAttempt
from .systems.defender import DefendersChoiceAttempt
from .systems.fixed_save import FixedSaveAttempt
from .systems.opposed import OpposedAttempt
from .systems.saves import ManeuverAttempt
from .systems.two_rolls import TwoRollAttempt
from .table import Edge, Question
from .tiers import TIERS, Consequence, Tier

__all__ = [
    "MANEUVERS", "TIERS", "Attack", "Consequence", "DeedAttempt", "DefendersChoiceAttempt", "Dice",
    "Die", "Edge", "Ending", "FixedSaveAttempt", "Game", "Helm", "HitDice", "HouseRules",
    "Maneuver", "ManeuverAttempt", "Odds", "OpposedAttempt", "Outcome", "PlainAttack", "Question",
    "Rating", "Size", "SizeGap", "Step", "Stunt", "StuntAttempt", "StuntsError", "Target", "Tier",
    "TwoRollAttempt", "Waiting", "character_rating", "monster_rating", "odds", "parse_dice",
    "parse_hit_dice", "rank_stunts", "resolve", "roll",
]  # fmt: skip
