"""The fields of a tab, for its forms and for picking up again after a reload."""

from dataclasses import replace

from stunts.play import schema
from stunts.play.formats import LARGEST
from stunts.play.kinds import Choice, DiceKind, Extra, Flag, Number, Text
from stunts.play.markup import MARKUPS
from stunts.play.records import Many, OneOf, Record
from stunts.rules import (
    Attack,
    Edge,
    Maneuver,
    ManeuverAttempt,
    PlainAttack,
    SizeGap,
    Stunt,
    StuntAttempt,
    StuntsError,
    Target,
    TwoRollAttempt,
    Waiting,
    resolve,
)
from stunts.rules.notation import LARGEST_TOTAL
from stunts.rules.outcome import Answer
from stunts.rules.save import LoneSave

from .tab import VIEWS, Draft, Jottings, Numbers, Offer, Situation, Tab, Turn

LONGEST_DRAFT = 5000

_EDGES = {Edge.NONE: "Normal", **{edge: edge.title() for edge in list(Edge)[1:]}}
_EDGE = Choice("Attack roll", _EDGES)
_SAVE_EDGE = Choice("Its save", _EDGES)
_SIZE = Choice(
    "Foe’s size",
    {
        SizeGap.SMALLER: "Far smaller",
        SizeGap.SIMILAR: "Similar",
        SizeGap.LARGER: "Far larger",
        SizeGap.TENFOLD: "Ten times",
    },
)
_EXTRA_TO_HIT = Extra("Extra to hit", 20)
_EXTRA_DAMAGE = Extra("Extra damage", LARGEST_TOTAL)
_SUM = Number("Sum", -99, 999)
_INDEX = Number("Index", 0, 9999)
_FLAG = Flag("Flag")
_WORDS = Text("Text", LONGEST_DRAFT, lines=True)

_ATTACK = Record(
    Attack,
    damage=DiceKind("Damage"),
    bonus=_SUM,
    thac0=schema.THAC0,
    game=schema.GAME,
    extra_to_hit=_EXTRA_TO_HIT,
    extra_damage=_EXTRA_DAMAGE,
    edge=_EDGE,
    critical=schema.CRITICAL,
    owed=schema.CONSEQUENCE,
)
_TARGET = Record(
    Target,
    aac=schema.AC,
    save=_SUM,
    size=_SIZE,
    helm=schema.HELM,
    unaware=_FLAG,
    unconscious=_FLAG,
    natural=_FLAG,
    immune=schema.IMMUNE,
    save_edge=_SAVE_EDGE,
)
_MANEUVER = Record(
    Maneuver,
    **schema.MANEUVER.kinds,
    to_save=_SUM,
    eased_by_surprise=_FLAG,
    stopped_by=Many(schema.HELM, 3),
    needs_held_weapon=_FLAG,
)
_ATTEMPT = OneOf(
    attack=Record(PlainAttack, attack=_ATTACK, target=_TARGET),
    stunt=Record(
        StuntAttempt,
        stunt=Record(Stunt, to_hit=_SUM, to_damage=_SUM),
        rating=_SUM,
        attack=_ATTACK,
        target=_TARGET,
        rules=schema.RULES,
    ),
    maneuver=Record(
        ManeuverAttempt, maneuver=_MANEUVER, attack=_ATTACK, target=_TARGET, rules=schema.RULES
    ),
    two_rolls=Record(TwoRollAttempt, maneuver=_MANEUVER, attack=_ATTACK, target=_TARGET),
    save=Record(LoneSave, game=schema.GAME, save=_SUM, modifier=_SUM),
)
_OFFER = Record(
    Offer, label=_WORDS, action=Choice("Action", ("attack", "strike", "save")), value=_WORDS
)
_TURN = Record(
    Turn,
    attempt=_ATTEMPT,
    what=schema.ENTRY.kinds["what"],
    description=schema.DESCRIPTION,
    attacker=schema.ID,
    foe=schema.ID,
    offers=Many(_OFFER, 10),
    answers=Many(Record(Answer, value=_INDEX, typed=_FLAG), 5000),
)

TAB = Record(
    Tab,
    view=Choice("View", VIEWS),
    address=Text("Address", LARGEST),
    sheet=schema.ID,
    plain=_FLAG,
    weapon=_INDEX,
    foe=schema.ID,
    move=schema.ID,
    numbers=Record(
        Numbers,
        game=schema.GAME,
        rating=schema.RATING,
        thac0=schema.THAC0,
        bonus=Number("Attack bonus", -60, 60, sign=True),
        damage=DiceKind("Damage"),
        system=schema.SYSTEM,
    ),
    situation=Record(
        Situation,
        aac=schema.AC,
        save=schema.SAVE,
        dexterity_save=schema.DEXTERITY_SAVE,
        size=_SIZE,
        helm=schema.HELM,
        natural=Flag("Natural weapons only"),
        unaware=Flag("Unaware or surprised"),
        edge=_EDGE,
        save_edge=_SAVE_EDGE,
        extra_to_hit=_EXTRA_TO_HIT,
        extra_damage=_EXTRA_DAMAGE,
    ),
    stunt=schema.STUNT,
    custom=schema.MANEUVER,
    jottings=Record(
        Jottings,
        stat_line=Text("Stat line", 1000),
        search=Text("Search the bestiary", 60),
        count=Number("How many", 1, 50),
        markup=Choice("Wiki’s markup", {key: markup.label for key, markup in MARKUPS.items()}),
    ),
    new_foe=schema.SHEET,
    card=schema.ID,
    card_weapon=_INDEX,
    log_page=_INDEX,
    folds=Many(_WORDS, 200),
    drafts=Many(Record(Draft, path=_WORDS, text=_WORDS, error=_WORDS, before=_WORDS), 500),
    turn=_TURN,
    result=schema.ID,
    played=_TURN,
    inflicted=schema.EFFECT,
    visit=schema.BUNDLE,
)


def playable(tab: Tab) -> Tab:
    """A tab that came from outside, without an attempt that does not replay to a pause."""
    try:
        if tab.turn and isinstance(resolve(tab.turn.attempt, tab.turn.answers), Waiting):
            return tab
    except StuntsError:
        pass
    return replace(tab, turn=None)
