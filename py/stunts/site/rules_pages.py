"""The rules pages and table cards, drawn from the rules package's own tables and procedures."""

import json
from typing import Any

from jinja2 import Environment

from stunts import rules
from stunts.play import ideas
from stunts.play.saving.bundle import Bundle
from stunts.play.saving.storage import MemoryStorage
from stunts.play.sheets.campaign import Campaign
from stunts.play.sheets.moves import moves_of
from stunts.rules import games, house, maneuvers, rating
from stunts.rules.system import System
from stunts.rules.systems import SYSTEMS
from stunts.ui import loop, turns
from stunts.ui.attempts import prepare
from stunts.ui.device import Device
from stunts.ui.tab import Doing

from .sources import SOURCES, Files


def render(env: Environment, published: Bundle | None, **page: str) -> Files:
    bestiary = json.loads((SOURCES / "static/bestiary.json").read_bytes())
    table = published.campaign if published else Campaign(id="none")
    inputs = {
        "root": "../",
        "campaign": published and table,
        "allowed": table.rules.allowed,
        "moves": list(moves_of(table).values()),
        "systems": SYSTEMS,
        "srd_attribution": bestiary["attribution"],
        "rules": rules,
        "games": games,
        "rating": rating,
        "maneuvers": maneuvers,
        "switches": house.SWITCHES,
        "downsides": ideas.DOWNSIDES,
    }
    names = env.list_templates(filter_func=lambda name: name.startswith("pages/"))
    pages = {name.removeprefix("pages/"): (name, inputs) for name in names}
    for system in SYSTEMS.values():
        pages.setdefault(system.page(), ("house-rule.html", inputs | _own_inputs(system)))
    return {
        f"rules/{name}": env.get_template(template).render(given, **page).encode()
        for name, (template, given) in pages.items()
    }


def _own_inputs(system: type[System]) -> dict[str, Any]:
    """The example is played from its own link, so that the two cannot differ."""
    if system.example is None:
        return {"system": system, "attempt": None}
    address = f"#maneuver?system={system.key}&{system.example.keys}"
    app = loop.start(Device(), MemoryStorage(), MemoryStorage(), "example")
    loop.resume(app, None, address)
    attempt = prepare(app, turns.from_the_form(app, Doing.MANEUVER)).attempt
    return {"system": system, "attempt": attempt, "address": address}
