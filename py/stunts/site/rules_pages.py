"""The rules pages and table cards, drawn from the rules package's own tables and procedures."""

import json

from jinja2 import Environment

from stunts import rules
from stunts.play import ideas
from stunts.play.saving.bundle import Bundle
from stunts.rules import games, house, maneuvers, rating

from .sources import SOURCES, Files


def render(env: Environment, published: Bundle | None, **page: str) -> Files:
    bestiary = json.loads((SOURCES / "static/bestiary.json").read_bytes())
    inputs = {
        "root": "../",
        "campaign": published.campaign if published else None,
        "srd_attribution": bestiary["attribution"],
        "rules": rules,
        "games": games,
        "rating": rating,
        "maneuvers": maneuvers,
        "switches": house.SWITCHES,
        "downsides": ideas.DOWNSIDES,
    }
    names = env.list_templates(filter_func=lambda name: name.startswith("pages/"))
    return {
        name.replace("pages/", "rules/"): env.get_template(name).render(inputs, **page).encode()
        for name in names
    }
