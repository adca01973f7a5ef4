"""Playing an attempt: asking for its dice, then logging it and applying it to the sheets."""

from collections.abc import Iterable
from dataclasses import replace

from stunts.play import fight
from stunts.play.campaign import new_id
from stunts.play.kinds import Number
from stunts.play.log import Entry
from stunts.rules import ManeuverAttempt, Outcome, PlainAttack, TwoRollAttempt, Waiting, resolve
from stunts.rules.outcome import Answer, Die
from stunts.rules.save import LoneSave
from stunts.rules.table import Attempt

from .actions import action
from .app import App
from .matchup import Matchup
from .tab import Offer, Situation, Turn

_FACE = Number("A die", -9999, 9999)


def attempt(
    app: App,
    matchup: Matchup,
    tried: Attempt,
    what: str,
    description: str = "",
    offers: Iterable[Offer] = (),
) -> None:
    if matchup.weapon and matchup.weapon.name:
        what += f" with {matchup.weapon.name}"
    if matchup.attack.owed:
        what += f" (it {matchup.attack.owed})"
    turn = Turn(
        attempt=tried,
        what=what,
        description=description,
        attacker=matchup.attacker.id if matchup.attacker else "",
        foe=matchup.foe.id if matchup.foe else "",
        offers=tuple(offers),
    )
    advance(app, turn)


def plain_attack(app: App, matchup: Matchup, *offers: Offer) -> None:
    attempt(app, matchup, PlainAttack(matchup.attack, matchup.target), "Attack", offers=offers)


def advance(app: App, turn: Turn, *, roll_the_rest: bool = False) -> None:
    rng = app.rng if roll_the_rest or not app.store.phone.own_dice else None
    result = resolve(turn.attempt, turn.answers, rng)
    if isinstance(result, Outcome):
        _conclude(app, turn, result)
        return
    app.tab.turn = replace(turn, answers=result.answers)
    request = result.request
    app.announcement = (
        f"{request.label}: d{request.sides}. {request.wanted}"
        if isinstance(request, Die)
        else request.text
    )


def waiting(turn: Turn) -> Waiting:
    result = resolve(turn.attempt, turn.answers)
    assert isinstance(result, Waiting), "a turn is kept only while it waits"
    return result


@action("answer")
def answer(app: App, text: str) -> None:
    """A face or an option. "any" leaves this one die to the app."""
    if turn := app.tab.turn:
        request = waiting(turn).request
        if text == "any" and isinstance(request, Die):
            given = Answer(app.rng.randint(1, request.sides), typed=False)
        else:
            given = Answer(_FACE.parse(text))
        advance(app, replace(turn, answers=(*turn.answers, given)))


@action("roll-the-rest")
def roll_the_rest(app: App, _: str) -> None:
    if app.tab.turn:
        advance(app, app.tab.turn, roll_the_rest=True)


@action("take-back")
def take_back(app: App, _: str) -> None:
    """Drop a face that was tapped by mistake."""
    if (turn := app.tab.turn) and turn.answers and turn.answers[-1].typed:
        app.tab.turn = replace(turn, answers=turn.answers[:-1])


@action("cancel")
def cancel(app: App, _: str) -> None:
    app.tab.turn = None


@action("resist", keeps_result=True)
def resist(app: App, _: str) -> None:
    entry = app.store.entry(app.tab.result)
    if entry and app.tab.played:
        sheet = fight.without_condition(app.need(app.tab.played.foe), app.tab.inflicted)
        app.commit("“It resists”", [sheet, replace(entry, resisted=True)])
        app.announcement = f"{sheet.title} resists."


def _conclude(app: App, turn: Turn, outcome: Outcome) -> None:
    tab, tried = app.tab, turn.attempt
    attacker, foe = app.store.sheets.get(turn.attacker), app.store.sheets.get(turn.foe)
    entry = Entry(
        id=_entry_id(app),
        time=app.device.now().isoformat(" ", "minutes"),
        who=attacker.title if attacker else "",
        foe=foe.title if foe else "",
        what=turn.what,
        description=turn.description,
        ending=outcome.ending,
        line=outcome.line,
        steps=outcome.steps,
    )
    after, spent = [], None
    tab.inflicted = ""
    if not isinstance(tried, LoneSave):
        if (cleared := tab.situation.with_extras_of(Situation())) != tab.situation:
            spent, tab.situation = tab.situation, cleared
        after += [fight.paid(attacker)] if attacker and attacker.owed else []
    if foe:
        effect = (
            tried.maneuver.result if isinstance(tried, ManeuverAttempt | TwoRollAttempt) else ""
        )
        struck = fight.struck(foe, outcome, effect)
        tab.inflicted = next((one for one in struck.conditions if one not in foe.conditions), "")
        after += [struck] if struck != foe else []
    app.store.record(entry)
    app.commit("roll", after, entry=entry.id, spent=spent)
    tab.turn, tab.played, tab.result = None, turn, entry.id
    app.announcement = f"{outcome.ending.title}. {outcome.line}."


def _entry_id(app: App) -> str:
    """The time in milliseconds, pushed past the last entry's so that the log keeps its order."""
    moment = int(app.device.now().timestamp() * 1000)
    for last in app.store.entries(1):
        if last.id[:13].isdecimal():
            moment = max(moment, int(last.id[:13]) + 1)
    return f"{moment:013d}-{new_id()[:4]}"
