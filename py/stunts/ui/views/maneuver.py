"""The maneuver roller."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from stunts.play.campaign import CUSTOM
from stunts.rules import (
    MANEUVERS,
    Ending,
    Maneuver,
    ManeuverAttempt,
    Odds,
    StuntsError,
    TwoRollAttempt,
    odds,
)
from stunts.ui import turns
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.matchup import Matchup, matchup
from stunts.ui.render import Region, region

from . import dock, tool

_odds = lru_cache(maxsize=64)(odds)


class Card(NamedTuple):
    key: str
    name: str
    attempt: ManeuverAttempt | TwoRollAttempt
    odds: Odds | None


def regions(app: App) -> list[Region]:
    now, errors = matchup(app), tool.unread(app, "move", "custom")
    cards = [_card(now, key, move, readable=not errors) for key, move in _on_offer(app).items()]
    chosen = _chosen(app)
    card = next((card for card in cards if card.key == chosen), None)
    refusal = " ".join(errors) or _refusal(card)
    return [
        *tool.attacker_regions(app, now),
        region("lead", "maneuver.book", own=[(c.key, c.name) for c in cards if "own" in c.key]),
        region("lead", "maneuver.cards", cards=cards, chosen=chosen, two_rolls=now.two_rolls),
        region(
            "lead",
            "maneuver.custom",
            form=form(app, "custom") if chosen == CUSTOM else None,
            has_sheet=bool(now.attacker),
            two_rolls=now.two_rolls,
        ),
        region(
            "side",
            "maneuver.headline",
            card=card,
            refusal=refusal,
            unread=bool(errors),
            two_rolls=now.two_rolls,
            endings=Ending,
        ),
        *tool.foe_regions(app, now),
        tool.extras_region(app),
        region("rest", "maneuver.plain_attack"),
        dock.roll_bar(app, "roll-maneuver", allowed=not refusal),
    ]


def _on_offer(app: App) -> dict[str, Maneuver]:
    allowed = app.rules.allowed
    moves = {key: move for key, move in MANEUVERS.items() if key in allowed}
    moves |= {f"campaign-{n}": move for n, move in enumerate(app.campaign.maneuvers)}
    if CUSTOM in allowed:
        own = app.attacker.maneuvers if app.attacker else ()
        moves |= {f"own-{n}": move for n, move in enumerate(own)} | {CUSTOM: app.tab.custom}
    return moves


def _chosen(app: App) -> str:
    """The chosen maneuver's key. One that a link asks for is refused if hidden, not swapped."""
    moves = _on_offer(app)
    if any(draft.path == "move" for draft in app.tab.drafts):
        return ""
    if app.tab.move in moves or "move=" in app.tab.address:
        return app.tab.move
    return next(iter(moves), "")


def _card(now: Matchup, key: str, move: Maneuver, *, readable: bool = False) -> Card:
    attempt = (
        TwoRollAttempt(move, now.attack, now.target)
        if now.two_rolls
        else ManeuverAttempt(move, now.attack, now.target, now.rules)
    )
    known = readable and now.target.aac is not None and not attempt.refusal
    return Card(key, move.name or "Custom", attempt, _odds(attempt) if known else None)


def _refusal(card: Card | None) -> str:
    if card is None:
        return "This campaign’s house rules do not allow that maneuver."
    return card.attempt.refusal or ""


@action("pick-maneuver")
def pick_maneuver(app: App, key: str) -> None:
    app.tab.move = key
    app.forget_drafts("move", "custom")


@action("roll-maneuver")
def roll_maneuver(app: App, saved: str) -> None:
    if saved:
        pick_maneuver(app, saved)
    tool.require_readable(app, "move", "custom")
    now, key = matchup(app), _chosen(app)
    move = _on_offer(app).get(key)
    card = _card(now, key, move) if move else None
    if card is None or card.attempt.refusal:
        raise StuntsError(_refusal(card))
    turns.attempt(app, now, card.attempt, card.name)


@action("save-maneuver")
def save_maneuver(app: App, _: str) -> None:
    tool.require_readable(app, "custom")
    sheet, move = app.attacker, app.tab.custom
    if not move.name:
        raise StuntsError("Name the maneuver first.")
    if sheet:
        others = tuple(one for one in sheet.maneuvers if one.name != move.name)
        book = tool.appended(others, move, "maneuvers in a book")
        app.edit("saved maneuver", replace(sheet, maneuvers=book))
        app.tab.move, app.tab.custom = f"own-{len(others)}", Maneuver()
        app.say(f"Saved in {sheet.title}’s stunt book.")
