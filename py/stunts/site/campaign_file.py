"""Reading a referee's campaign.toml."""

import tomllib
import zlib
from dataclasses import replace
from pathlib import Path

from stunts.play import formats, schema
from stunts.play.bundle import Bundle, Holding
from stunts.play.campaign import Campaign
from stunts.play.kinds import Kind, squashed, unknown
from stunts.play.records import Many, PlacedError, load_at
from stunts.play.sheet import Role, Sheet
from stunts.rules import StuntsError

_SIDES = {"party": Role.PARTY, "foes": Role.STOCK}
_CAMPAIGN_KEYS = ("id", "title", "game", "rules", "maneuvers")


def read_campaign(path: Path) -> Bundle:
    try:
        if path.stat().st_size > formats.LARGEST:
            raise StuntsError(formats.TOO_LARGE)
        return _bundle(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise StuntsError(f"{path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise StuntsError(f"{path}: This is not UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise StuntsError(f"{path}: This is nested far too deep.") from None
    except ValueError as error:
        raise StuntsError(f"{path}: {error}") from None


def _bundle(written: dict[str, object]) -> Bundle:
    data = {squashed(key): value for key, value in written.items()}
    for key in data.keys() - {*_CAMPAIGN_KEYS, *_SIDES}:
        raise StuntsError(unknown("key", key, (*_CAMPAIGN_KEYS, *_SIDES)))
    own = {key: data[key] for key in _CAMPAIGN_KEYS if key in data}
    campaign = schema.CAMPAIGN.load({"id": "published"} | own)
    sheets: dict[str, Sheet] = {}
    for side, role in _SIDES.items():
        rows = Many(_Written(campaign, role), schema.MOST_SHEETS)
        for number, sheet in enumerate(load_at(side, rows.load, data.get(side, [])), 1):
            if sheet.id in sheets:
                cause = f"Another sheet is called {sheet.name} too. Rename one, or give it an id."
                raise PlacedError(f"{side}[{number}].name", cause)
            sheets[sheet.id] = sheet
    return Bundle(holding=Holding.CAMPAIGN, campaigns=(campaign,), sheets=tuple(sheets.values()))


class _Written(Kind[Sheet]):
    """A sheet as a referee writes it: no ids, the campaign's game, and `ac` in its notation."""

    def __init__(self, campaign: Campaign, role: Role) -> None:
        super().__init__("Sheet")
        self._campaign, self._role = campaign, role

    def load(self, data: object) -> Sheet:
        if not isinstance(data, dict):
            raise StuntsError("Expected a table, such as [[party]].")
        campaign, keys = self._campaign, {squashed(key): key for key in data}
        row = {key: value for key, value in data.items() if squashed(key) != "ac"}
        sheet = schema.SHEET.load(row if "id" in keys else row | {"id": "unnamed"})
        if not sheet.name:
            raise PlacedError("name", "This key is missing.")
        if self._role == Role.STOCK and "hitdice" not in keys and "class" not in keys:
            raise PlacedError("hit_dice", "This key is missing. A foe needs it, or a class.")
        if "id" not in keys:
            sheet = replace(sheet, id=f"{campaign.id[:30]}-{zlib.crc32(sheet.name.encode()):08x}")
        if "game" not in keys:
            sheet = replace(sheet, game=campaign.game or sheet.game)
        if "ac" in keys:
            if "aac" in keys:
                raise PlacedError("ac", "Give either ac or aac, not both.")
            kind = schema.armour_class(sheet.game, campaign.rules)
            sheet = replace(sheet, aac=load_at("ac", kind.load, data[keys["ac"]]))
        return replace(sheet, campaign=campaign.id, role=self._role)
