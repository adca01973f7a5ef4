"""Short ways to set up an attempt and to play it with given dice."""

from stunts.rules import Attack, Game, Outcome, Waiting, parse_dice, resolve


def weapon(damage="1d8", *, to_hit_dice="0", damage_dice="0", **numbers):
    """By default a Classic attack at +0, so that its total is the ascending AC it hits."""
    extras = {"extra_to_hit": parse_dice(to_hit_dice), "extra_damage": parse_dice(damage_dice)}
    return Attack(parse_dice(damage), **extras, **numbers)


def fifth(damage="1d8", **numbers):
    return weapon(damage, game=Game.FIFTH, **numbers)


def play(attempt, *answers):
    """The outcome, which has to take exactly these answers: no more and no fewer."""
    outcome = resolve(attempt, answers)
    assert isinstance(outcome, Outcome), outcome.request
    assert len(outcome.answers) == len(answers)
    return outcome


def request(attempt, *answers):
    """What the attempt asks for after these answers."""
    waiting = resolve(attempt, answers)
    assert isinstance(waiting, Waiting), waiting.line
    return waiting.request
