"""The 5e bestiary, from the text of static/bestiary.json."""

import json
from typing import Any

from .sheet import SHEET, Sheet

_MOST_MATCHES = 6


def sheet_of(row: dict[str, Any]) -> Sheet:
    return SHEET.load({key: value for key, value in row.items() if key != "challenge"})


class Bestiary:
    def __init__(self, text: str) -> None:
        data = json.loads(text)
        self.attribution: str = data["attribution"]
        self._monsters = {monster["id"]: monster for monster in data["monsters"]}

    def search(self, text: str) -> list[tuple[str, str]]:
        """Ids and names with every word of the text; the closest, so the shortest, first."""
        words = text.lower().split()
        names = [(key, monster["name"]) for key, monster in self._monsters.items()]
        found = [pair for pair in names if words and all(w in pair[1].lower() for w in words)]
        return sorted(found, key=lambda pair: len(pair[1]))[:_MOST_MATCHES]

    def monster(self, key: str) -> Sheet:
        return sheet_of(self._monsters[key])
