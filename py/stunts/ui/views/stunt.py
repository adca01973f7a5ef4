"""The stunt builder."""

from dataclasses import replace
from functools import lru_cache

from stunts.play import ideas
from stunts.play.markup import stunt_words
from stunts.play.sheet import NamedStunt
from stunts.rules import PlainAttack, Stunt, StuntAttempt, StuntsError, odds
from stunts.rules.rating import MASTERY, SKILL_BONUS
from stunts.rules.stunt import LEAST_RATING
from stunts.rules.text import plain, signed
from stunts.ui import turns
from stunts.ui.actions import action
from stunts.ui.app import App
from stunts.ui.forms import form
from stunts.ui.matchup import Matchup, matchup
from stunts.ui.render import Region, region

from . import dock, stunt_grid, tool

_odds = lru_cache(maxsize=16)(odds)


def regions(app: App) -> list[Region]:
    now, tab = matchup(app), app.tab
    sheet, stunt = now.attacker, tab.stunt.numbers
    errors = tool.unread(app, "stunt")
    refusal = " ".join(errors) or _refusal(now, stunt)
    tried = None if refusal else _attempt(now, stunt)
    known = now.target.aac is not None and not errors
    plain_attack = PlainAttack(now.attack, now.target)
    fields, rating_field = form(app, "stunt"), None
    if sheet and sheet.weapons and not sheet.game.old_school:
        index = tab.weapon if tab.weapon < len(sheet.weapons) else 0
        rating_field = form(app, "sheet")(f"weapons.{index}.rating")
    return [
        *tool.attacker_regions(app, now),
        region("lead", "stunt.book", stunts=sheet.stunts if sheet else ()),
        region(
            "lead",
            "stunt.description",
            field=fields("description"),
            fifth=not now.attack.game.old_school,
            rating=rating_field,
        ),
        region("lead", "stunt.bonuses", to_hit=fields("to_hit"), to_damage=fields("to_damage")),
        region(
            "side",
            "stunt.headline",
            attempt=tried,
            refusal=refusal,
            unread=bool(errors),
            odds=_odds(tried) if tried and known else None,
            plain_attack=plain_attack,
            plain_damage=_odds(plain_attack).damage if known else None,
            stuck=now.rating is not None and now.rating < LEAST_RATING,
        ),
        *tool.foe_regions(app, now),
        tool.extras_region(app),
        *stunt_grid.regions(app, now, tried, readable=not errors),
        region("rest", "stunt.keeping", has_sheet=bool(sheet), allowed=bool(tried)),
        dock.roll_bar(app, "roll-stunt", allowed=bool(tried)),
    ]


def _attempt(now: Matchup, stunt: Stunt) -> StuntAttempt:
    return StuntAttempt(stunt, now.rating or 0, now.attack, now.target, now.rules)


def _refusal(now: Matchup, stunt: Stunt) -> str:
    if now.rating is None:
        return "Type a Stunt Rating to try a stunt."
    has = f"you have {plain(now.rating)}"
    if now.attacker and now.weapon:
        weapon = f" with the {now.weapon.name.lower()}" if now.weapon.name else ""
        has = f"{now.attacker.title} has {plain(now.rating)}{weapon}"
    if now.rating < LEAST_RATING:
        needs = f"This one needs Stunt Rating {LEAST_RATING}"
        if not stunt.flaw and stunt.rating_needed > LEAST_RATING:
            needs = f"This one needs Stunt Rating {stunt.rating_needed}, the easiest {LEAST_RATING}"
        return f"No stunt is in reach yet. {needs}; {has}. {_ways_up(now, now.rating)}"
    if stunt.flaw or now.rating >= stunt.rating_needed:
        return stunt.flaw or ""
    nearest = max(
        (
            lesser
            for to_hit in range(min(stunt.to_hit, 0), stunt.to_hit + 1)
            for to_damage in range(min(stunt.to_damage, 0), stunt.to_damage + 1)
            if not (lesser := Stunt(to_hit, to_damage)).flaw and lesser.rating_needed <= now.rating
        ),
        key=lambda lesser: lesser.total_bonus,
    )
    advice = stunt_words(NamedStunt("", *nearest))
    return f"This stunt needs Stunt Rating {stunt.rating_needed}; {has}. Try {advice}."


def _ways_up(now: Matchup, rating: int) -> str:
    short = LEAST_RATING - rating
    sheet, weapon = now.attacker, now.weapon
    if not (sheet and weapon) or weapon.rating is not None:
        return f"It takes {short} more, from weapon mastery, skills or a campaign bonus."
    ways = []
    if not sheet.hit_dice:
        held = MASTERY[weapon.mastery].rating
        ranks = [rank for rank, mastery in MASTERY.items() if mastery.rating - held >= short]
        skills = [
            s for s, points in SKILL_BONUS.items() if points >= short and s not in sheet.skills
        ]
        ways += [f"{rank.title()} mastery" for rank in ranks[:1]]
        ways += [f"the {skill.title()} skill" for skill in skills[:1]]
    bonus = signed(now.rules.rating_bonus + short)
    return f"What would change that: {', or '.join([*ways, f'a campaign bonus of {bonus}'])}."


@action("roll-stunt")
def roll_stunt(app: App, saved: str) -> None:
    """Roll the stunt in the form, after putting there the one from the book, if given."""
    if saved and app.attacker:
        app.tab.stunt = next(iter(app.attacker.stunts[int(saved) :]), app.tab.stunt)
        app.forget_drafts("stunt")
    now, stunt = ready(app), app.tab.stunt
    what = f"Stunt ({stunt_words(stunt)})"
    turns.attempt(app, now, _attempt(now, stunt.numbers), what, stunt.description)


def ready(app: App) -> Matchup:
    """The matchup, if the stunt in the form may be tried."""
    tool.require_readable(app, "stunt")
    now = matchup(app)
    if refusal := _refusal(now, app.tab.stunt.numbers):
        raise StuntsError(refusal)
    return now


@action("pick-stunt")
def pick_stunt(app: App, numbers: str) -> None:
    to_hit, to_damage = map(int, numbers.split())
    app.tab.stunt = replace(app.tab.stunt, to_hit=to_hit, to_damage=to_damage)
    app.forget_drafts("stunt")


@action("stunt-idea")
def stunt_idea(app: App, _: str) -> None:
    stunt = app.tab.stunt
    others = [idea for idea in ideas.STUNTS[stunt.numbers.tier.name] if idea != stunt.description]
    app.tab.stunt = replace(stunt, description=app.rng.choice(others))
    app.announcement = app.tab.stunt.description


@action("save-stunt")
def save_stunt(app: App, _: str) -> None:
    sheet, stunt = ready(app).attacker, app.tab.stunt
    if not stunt.description:
        raise StuntsError("Describe the stunt first: that is its name in the book.")
    if sheet:
        others = tuple(one for one in sheet.stunts if one.description != stunt.description)
        book = tool.appended(others, stunt, "stunts in a book")
        app.edit("saved stunt", replace(sheet, stunts=book))
        app.say(f"Saved in {sheet.title}’s stunt book.")
