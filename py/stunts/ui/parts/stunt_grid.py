"""Every stunt in reach at a glance, and a chart of the chosen one's damage."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from stunts.rules import Attack, HouseRules, PlainAttack, Stunt, StuntAttempt, Target, rank_stunts
from stunts.rules.chances import damage_spread
from stunts.rules.ranking import Prospect, stunts_in_reach
from stunts.rules.stunt import LEAST_RATING
from stunts.ui.app import App
from stunts.ui.matchup import Matchup
from stunts.ui.render import Region, decimal, region

_SHADES = 4
_MOST_BARS = 6


class Cell(NamedTuple):
    stunt: Stunt
    tier: str
    check: int  # per cent
    damage: str = ""
    shade: int = 0


class Grid(NamedTuple):
    """Rows by to-damage, columns by to-hit. `best` may take a penalty; `best_shown` takes none."""

    rows: list[list[Cell | None]]
    best: Prospect | None = None
    best_shown: Stunt | None = None


class Bar(NamedTuple):
    label: str
    stunt: Fraction
    plain: Fraction


def regions(app: App, now: Matchup, tried: StuntAttempt | None, *, readable: bool) -> list[Region]:
    rating, folds = now.rating or 0, app.tab.folds
    offered = readable and rating >= LEAST_RATING
    shown = offered and "grid" in folds
    charted = tried if now.target.aac is not None else None
    return [
        region(
            "rest",
            "stunt.grid",
            offered=offered,
            grid=grid(rating, now.attack, now.target, now.rules) if shown else None,
            chosen=app.tab.stunt.numbers if shown else None,
            rules=now.rules,
        ),
        region(
            "rest",
            "stunt.chart",
            offered=bool(charted),
            bars=bars(charted) if charted and "chart" in folds else None,
        ),
    ]


@lru_cache(maxsize=8)
def grid(rating: int, attack: Attack, target: Target, rules: HouseRules) -> Grid:
    cells = dict(_plain_cells(rating, rules))
    best, best_shown = None, None
    if target.aac is not None:
        ranked = rank_stunts(rating, attack, target, rules)
        shown = [prospect for prospect in ranked if prospect.stunt in cells]
        best, best_shown = ranked[0], shown[0].stunt
        least, span = shown[-1].weight, shown[0].weight - shown[-1].weight or 1
        for stunt, weight, scale in shown:
            shade = (weight - least) * _SHADES // span
            cells[stunt] = Cell(*cells[stunt][:3], decimal(weight / scale), shade)
    across = range(max(stunt.to_hit for stunt in cells) + 1)
    down = range(max(stunt.to_damage for stunt in cells) + 1)
    rows = [[cells.get(Stunt(to_hit, to_damage)) for to_hit in across] for to_damage in down]
    return Grid(rows, best, best_shown)


@lru_cache(maxsize=8)
def _plain_cells(rating: int, rules: HouseRules) -> dict[Stunt, Cell]:
    return {
        stunt: Cell(stunt, stunt.tier.name, 10 * passes)
        for stunt, passes, _ in stunts_in_reach(rating, rules)
        if not stunt.penalty
    }


def bars(attempt: StuntAttempt) -> list[Bar]:
    """The chance of no damage, then of each of a few even bands of it."""
    stunt = damage_spread(attempt)
    plain = damage_spread(PlainAttack(attempt.attack, attempt.target))
    amounts = [amount for amount in {*stunt, *plain} if amount] or [1]
    least, most = min(amounts), max(amounts)
    width = (most - least) // _MOST_BARS + 1
    bands = [range(1), *(range(n, min(n + width, most + 1)) for n in range(least, most + 1, width))]
    return [
        Bar(
            f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0]),
            *(sum((side[n] for n in band if n in side), Fraction(0)) for side in (stunt, plain)),
        )
        for band in bands
    ]
