"""What stays under the thumb: Roll, the pad of faces, and the result."""

from stunts.play import ideas
from stunts.play.fight.events import Attempted, ConditionCleared, ConditionSet, Event, Resisted
from stunts.play.fight.log import Logged, chat_line, logged_as
from stunts.rules import Die, Outcome, StuntsError
from stunts.ui import editing, turns
from stunts.ui.app import App, GoneError, Offer
from stunts.ui.commands import Command
from stunts.ui.forms import form
from stunts.ui.render import Region, region
from stunts.ui.tab import Doing, Turn
from stunts.ui.undo import announce

from . import shell

_MOST_WEAPONS_OFFERED = 3
_MISHAPS = {"disaster": ideas.DISASTERS, "downside": ideas.DOWNSIDES}


def regions(app: App) -> list[Region]:
    stage = _under_way(app, app.tab.turn) if app.tab.turn else _result(app)
    return [
        region("dock", "dock.message", message=app.message, offers=app.offers, by_hand=app.by_hand),
        stage._replace(id="at-stage"),
    ]


def roll_bar(app: App, command: str, *, allowed: bool) -> Region:
    return region(
        "thumb",
        "dock.roll_bar",
        own_dice=form(app, "phone")("own_dice"),
        command=command,
        allowed=allowed,
        hidden=app.tab.turn is not None,
    )


def _under_way(app: App, turn: Turn) -> Region:
    try:
        now = turns.progress(app, turn)
    except StuntsError as refusal:
        return region("dock", "dock.held_up", reason=str(refusal))
    macro = "dock.settled"
    if not isinstance(now.result, Outcome):
        macro = "dock.pad" if isinstance(now.result.request, Die) else "dock.question"
    return region("dock", macro, pause=now.result, heading=now.prepared.heading)


def _result(app: App) -> Region:
    turn, logged = app.tab.played, _logged(app, app.tab.result)
    if not (turn and logged and logged.attempt) or logged.undone:
        return region("dock", "dock.nothing")
    mishap = _MISHAPS.get(logged.attempt.ending.mishap)
    return region(
        "dock",
        "dock.result",
        logged=logged,
        note=mishap and form(app, f"note:{logged.entry.id}")("text"),
        mishap=mishap,
        listing="mishaps" in app.tab.folds,
        attacker=app.fighter(app.find(turn.attacker)),
        foe=app.fighter(app.find(turn.foe)) if logged.attempt.foe else None,
        can_resist=bool(logged.entry.all(ConditionSet)) and not logged.resisted,
        offers=_likely_next(app, turn),
        can_go_back=bool(turn.thrown) and turn.thrown[-1].typed,
    )


def _likely_next(app: App, turn: Turn) -> list[Offer]:
    attacker = app.find(turn.attacker)
    if not turn.from_card:
        return [turns.Attack().offered("Again")] if turn.doing is Doing.ATTACK else []
    if attacker is None:
        return []
    if turn.doing is Doing.SAVE:
        return [turns.RollSave(attacker.id, turn.modifier).offered("Again")]
    held, side = attacker.weapon(turn.weapon), app.roster(attacker.role)
    others = [one for one in attacker.weapons[:_MOST_WEAPONS_OFFERED] if one != held]
    able = (one for one in side[side.index(attacker) + 1 :] if app.binder.fighter(one).can_attack)
    swings = [
        ("Again", attacker.id, held.id),
        *((one.title, attacker.id, one.id) for one in others),
    ]
    if following := next(able, None):
        swings.append((f"Next: {following.title}", following.id, ""))
    return [turns.CardAttack(who, weapon, turn.foe).offered(label) for label, who, weapon in swings]


def _logged(app: App, entry: str) -> Logged | None:
    return logged_as(app.journal.newest_first(entry), entry) if entry else None


def _attempt(app: App, entry: str) -> tuple[Logged, Attempted]:
    logged = _logged(app, entry)
    if not (logged and logged.attempt):
        raise GoneError
    return logged, logged.attempt


class CloseResult(Command):
    def run(self, app: App) -> None:
        app.tab.result = ""


class Resist(Command):
    entry: str
    keeps_result = True

    def run(self, app: App) -> None:
        logged, attempt = _attempt(app, self.entry)
        if logged.resisted or logged.undone:
            raise GoneError
        events: list[Event] = [Resisted(self.entry)]
        events += (ConditionCleared(e.sheet, e.condition) for e in logged.entry.all(ConditionSet))
        app.commit(f"{attempt.foe} resisting", events)
        app.announcement = f"{attempt.foe} resists."


class Mishap(Command):
    """Note the chosen disaster or downside, or with none chosen, another idea for one."""

    entry: str
    idea: str = ""
    keeps_result = True

    def run(self, app: App) -> None:
        logged, attempt = _attempt(app, self.entry)
        every = _MISHAPS[attempt.ending.mishap]
        idea = self.idea or app.rng.choice([one for one in every if one != logged.note])
        entry = editing.put(app, f"note:{self.entry}.text", idea)
        app.unfold("mishaps", opened=False)
        if logged.note and logged.note not in every:
            announce(app, "An idea has replaced your words.", entry)


class CopyEntry(Command):
    entry: str
    keeps_result = True

    def run(self, app: App) -> None:
        shell.copy(app, chat_line(*_attempt(app, self.entry)))
