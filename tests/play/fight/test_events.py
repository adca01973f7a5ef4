from itertools import permutations

import pytest

from stunts.play.fight.events import (
    Adopted,
    ConditionCleared,
    ConditionSet,
    Damaged,
    Entry,
    Healed,
    Owed,
    Paid,
    Recovered,
    Retracted,
    entry_id,
    inflicted,
)
from stunts.play.fight.folding import effective, fold
from stunts.play.fight.state import FRESH, Fighter, State
from stunts.play.sheets.sheet import SHEET, Sheet
from stunts.rules import (
    MANEUVERS,
    TIERS,
    Attack,
    Consequence,
    ManeuverAttempt,
    PlainAttack,
    Target,
    parse_dice,
    resolve,
)

SWORD = Attack(parse_dice("1d8"))
TRIP = MANEUVERS["trip"]


def nth(counter):
    return entry_id(counter, "me")


def after(*events):
    """The goblin's state, with each event an entry."""
    entries = [Entry(nth(n), events=(event,)) for n, event in enumerate(events, 1)]
    return fold({}, reversed(entries)).get("g", FRESH)


def test_only_the_worst_consequence_stands_in_any_order():
    for order in permutations(Owed("g", tier.consequence) for tier in TIERS):
        assert after(*order).owed == Consequence(automatic_hit=True, to_damage=6)


def test_a_consequence_goes_to_the_next_attack_and_is_used_up():
    goblin, owed = Sheet(id="g"), Owed("g", Consequence(to_hit=2))
    assert Fighter(goblin, after(owed)).attack(goblin.weapon()).owed == Consequence(to_hit=2)
    assert after(owed, Paid("g")) == FRESH


def test_healing_stops_at_full():
    assert after(Damaged("g", 4), Healed("g", 9), Damaged("g", 1)).wounds == 1


def test_hit_points_left_are_unknown_until_the_full_number_is():
    sheets = [SHEET.load({"id": "a"} | keys) for keys in ({}, {"hp": 3}, {"hit_dice": 2})]
    assert [Fighter(sheet, State(5)).hp_left for sheet in sheets] == [None, -2, 4]


def test_a_condition_is_held_once():
    held = [ConditionSet("g", condition) for condition in ("prone", "prone", "On fire")]
    assert after(*held).conditions == ("prone", "On fire")
    assert after(*held, ConditionCleared("g", "prone")).conditions == ("On fire",)


@pytest.mark.parametrize(
    ("attempt", "dice", "state"),
    [
        (PlainAttack(SWORD, Target(aac=12)), [15, 6], State(6)),
        (PlainAttack(SWORD), [15, 6], FRESH),
        (ManeuverAttempt(TRIP, SWORD, Target(aac=12, save=15)), [15, 2], State(0, ("prone",))),
        (ManeuverAttempt(TRIP, SWORD, Target(aac=12)), [15], FRESH),
    ],
)
def test_only_what_is_settled_is_applied(attempt, dice, state):
    assert after(*inflicted("g", resolve(attempt, dice), "Prone")) == state


def test_a_new_fight_clears_all_but_wounds():
    hurt = Damaged("g", 3), ConditionSet("g", "prone"), Owed("g", Consequence(to_hit=2))
    assert after(*hurt, Recovered("g")) == State(3)


@pytest.mark.parametrize(("retractions", "wounds"), [(0, 8), (1, 5), (2, 8), (3, 5)])
def test_to_redo_is_to_retract_the_retraction(retractions, wounds):
    chain = [Retracted(nth(2 + n)) for n in range(retractions)]
    assert after(Damaged("g", 5), Damaged("g", 3), *chain).wounds == wounds


def test_what_an_import_brought_goes_when_it_is_undone_and_nothing_else_does():
    imported = Damaged("g", 5), Damaged("g", 3), Adopted(nth(2))
    assert after(*imported).wounds == 8
    assert after(*imported, Retracted(nth(3))).wounds == 5


def test_an_event_that_would_change_nothing_is_left_out():
    events = [Healed("g", 3), Damaged("g", 0), Paid("g"), Damaged("g", 2), Healed("g", 1)]
    assert effective(events, {}) == events[3:]
