"""The maneuver roller."""

from functools import lru_cache
from typing import NamedTuple

from stunts.play.sheets.campaign import CUSTOM
from stunts.play.sheets.items import NamedManeuver
from stunts.rules import Ending, Maneuver, ManeuverAttempt, Odds, StuntsError, TwoRollAttempt, odds
from stunts.ui import turns
from stunts.ui.app import App
from stunts.ui.attempts import NOT_ON_OFFER, errors_before, maneuver_attempt, maneuvers_on_offer
from stunts.ui.commands import Command
from stunts.ui.forms import form, unread
from stunts.ui.matchup import Matchup, matchup
from stunts.ui.parts import dock, tool
from stunts.ui.render import Region, region
from stunts.ui.tab import Doing

_odds = lru_cache(maxsize=64)(odds)


class Card(NamedTuple):
    key: str
    name: str
    attempt: ManeuverAttempt | TwoRollAttempt
    odds: Odds | None


def regions(app: App) -> list[Region]:
    now, errors = matchup(app), errors_before(app, Doing.MANEUVER, app.attacker)
    moves = maneuvers_on_offer(app, now.attacker)
    cards = [_card(now, key, move, readable=not errors) for key, move in moves.items()]
    chosen = _chosen(app)
    card = next((card for card in cards if card.key == chosen), None)
    refusal = " ".join(errors) or (card.attempt.refusal if card else NOT_ON_OFFER)
    own = [(card.key, card.name) for card in cards if card.key.startswith("own-")]
    return [
        *tool.attacker_regions(app, now),
        region("lead", "maneuver.book", own=own),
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


def _chosen(app: App) -> str:
    """The chosen maneuver's key. One that a link or the pad has is refused if gone, not swapped."""
    tab, moves = app.tab, maneuvers_on_offer(app, app.attacker)
    if any(draft.path == "move" for draft in tab.drafts):
        return ""
    if tab.move in moves or "move=" in tab.address or tab.turn:
        return tab.move
    return next(iter(moves), "")


def _card(now: Matchup, key: str, move: Maneuver, *, readable: bool) -> Card:
    attempt = maneuver_attempt(now, move)
    known = readable and now.target.aac is not None and not attempt.refusal
    return Card(key, move.name or "Custom", attempt, _odds(attempt) if known else None)


class PickManeuver(Command):
    move: str

    def run(self, app: App) -> None:
        app.tab.move = self.move
        app.forget_drafts("move", "custom")


class RollManeuver(Command):
    """The one from the book, if given, or else the one that is chosen."""

    move: str = ""

    def run(self, app: App) -> None:
        turns.require_free_pad(app)
        if self.move:
            PickManeuver(self.move).run(app)
        app.tab.move = _chosen(app)
        turns.begin(app, turns.from_the_form(app, Doing.MANEUVER))


class SaveManeuver(Command):
    def run(self, app: App) -> None:
        if errors := unread(app, "custom"):
            raise StuntsError(errors[0])
        if not app.tab.custom.name:
            raise StuntsError("Name the maneuver first.")
        if sheet := app.attacker:
            saved = tool.write_in_book(app, sheet, "maneuvers", app.tab.custom)
            app.tab.move, app.tab.custom = f"own-{saved}", NamedManeuver()
