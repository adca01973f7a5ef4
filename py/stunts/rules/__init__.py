"""Three house-rule systems for combat stunts: pure, immutable, with exact odds.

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
from .maneuver_attempt import ManeuverAttempt
from .maneuvers import MANEUVERS, Maneuver
from .notation import parse_dice, parse_hit_dice
from .outcome import Die, Outcome, Step, Waiting
from .ranking import rank_stunts
from .rating import Rating, character_rating, monster_rating
from .resolving import resolve, roll
from .stunt import Stunt, StuntAttempt
from .table import Edge, Question
from .tiers import TIERS, Consequence, Tier
from .two_rolls import TwoRollAttempt

__all__ = [
    "MANEUVERS", "TIERS", "Attack", "Consequence", "Dice", "Die", "Edge", "Ending", "Game", "Helm",
    "HitDice", "HouseRules", "Maneuver", "ManeuverAttempt", "Odds", "Outcome", "PlainAttack",
    "Question", "Rating", "Size", "SizeGap", "Step", "Stunt", "StuntAttempt", "StuntsError",
    "Target", "Tier", "TwoRollAttempt", "Waiting", "character_rating", "monster_rating", "odds",
    "parse_dice", "parse_hit_dice", "rank_stunts", "resolve", "roll",
]  # fmt: skip
