"""The links that a wiki author writes by hand, such as #stunt?sr=14&to-damage=4.

They are a public interface: keys may be added, but none may change its meaning.
"""

import re
from urllib.parse import quote, unquote

from stunts.play.fields.common import AC, DESCENDING_AC
from stunts.play.fields.kinds import Choice, unknown
from stunts.play.fields.paths import changed, find
from stunts.play.sheets.items import NamedStunt
from stunts.play.sheets.sheet import save_field
from stunts.rules import MANEUVERS, StuntsError
from stunts.rules.games import PIVOT
from stunts.rules.house import SWITCHES

from .app import App
from .matchup import Matchup
from .tab import LONGEST_DRAFT, SWITCHED_ON, TAB, Draft, Tab

_PATHS = {  # in the order they are read: the game decides what `ac` and `save` mean
    "game": "numbers.game",
    "system": "numbers.system",
    "rules": "numbers.switches",
    "sr": "numbers.rating",
    "thac0": "numbers.thac0",
    "bonus": "numbers.bonus",
    "damage": "numbers.damage",
    "description": "stunt.description",
    "to-hit": "stunt.to_hit",
    "to-damage": "stunt.to_damage",
    "move": "move",
    "aac": "situation.aac",
    "ac": "situation.aac",
    "save": "situation.save",
    "size": "situation.size",
    "helm": "situation.helm",
    "unaware": "situation.unaware",
    "natural": "situation.natural",
    "edge": "situation.edge",
}
_EMBED_KEYS = ("embed", "title")  # read by the page, before Python
_NO_SWITCHES = "none"


def split_address(address: str) -> tuple[str, dict[str, str]]:
    """A fragment's view and keys. A bare "+" stays a plus, and chat's punctuation is dropped."""
    address = address.rstrip(".,;!")
    if address.count(")") > address.count("("):
        address = address.removesuffix(")").rstrip(".")
    view, _, query = address.removeprefix("#").partition("?")
    pairs = (pair.partition("=") for pair in re.split("&(?:amp;)?", query) if pair)
    keys = {key.lower(): unquote(value) for key, _, value in pairs}
    return view.lower(), {key: value for key, value in keys.items() if key not in _EMBED_KEYS}


def fill_tool(app: App, keys: dict[str, str]) -> None:
    """Start the tools afresh from a link's numbers. A value that cannot be read is left showing."""
    tab = Tab(view=app.tab.view, address=app.tab.address, plain=True)
    if not app.guest:
        tab.campaign, tab.sheet = app.tab.campaign, app.tab.sheet
    if keys.get("to-hit") or keys.get("to-damage"):
        tab.stunt = NamedStunt()
    for key, path in _PATHS.items():
        if text := keys.get(key, "").strip():
            if key == "save":
                path = f"situation.{save_field(tab.numbers.game)}"
            try:
                tab = changed(TAB, tab, path, _read(tab, key, path, text))
            except StuntsError as error:
                tab.drafts += (Draft(path, text[:LONGEST_DRAFT], f"{error} (The link’s “{key}”.)"),)
    app.start_afresh(tab)
    app.unfold("numbers", opened=tab.view == "stunt" and tab.numbers.rating is None)
    if strangers := [key for key in keys if key not in _PATHS]:
        app.say(unknown("link key", strangers[0], _PATHS))


def _read(tab: Tab, key: str, path: str, text: str) -> object:
    if key == "move":
        return Choice("Maneuver", {key: move.name for key, move in MANEUVERS.items()}).parse(text)
    if key == "rules":
        names = [] if text.lower() == _NO_SWITCHES else text.split(",")
        return tuple(map(SWITCHED_ON.item.parse, names[: SWITCHED_ON.most]))
    if key != "ac":
        return find(TAB, tab, path)[0].parse(text)
    aac = (DESCENDING_AC if tab.numbers.game.old_school else AC).parse(text)
    if tab.situation.aac not in (None, aac):
        raise StuntsError("It disagrees with “aac”. Give one of the two.")
    return aac


def stunt_address(stunt: NamedStunt, matchup: Matchup) -> str:
    """A link that opens this stunt with the attacker's numbers and house rules, and no foe."""
    attack = matchup.attack
    switches = [name.replace("_", "-") for name in SWITCHES if getattr(matchup.rules, name)]
    keys = {
        "description": stunt.description,
        "game": attack.game,
        "rules": ",".join(switches) or _NO_SWITCHES,
        "sr": matchup.rating,
        "thac0": None if attack.thac0 == PIVOT else attack.thac0,
        "bonus": attack.bonus,
        "damage": str(attack.damage).replace("−", "-").replace("×", "x"),
        "to-hit": stunt.to_hit,
        "to-damage": stunt.to_damage,
    }
    pairs = (
        f"{key}={escaped(str(value))}" for key, value in keys.items() if value not in ("", None)
    )
    return f"#stunt?{'&'.join(pairs)}"


def escaped(text: str) -> str:
    """Percent-encoded, even the "_" and "~" that wikis take for markup."""
    return quote(text, safe="").replace("_", "%5F").replace("~", "%7E")
