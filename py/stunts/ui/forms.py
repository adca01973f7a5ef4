"""A record as a form: each field's text, suggestion and error.

A field's path starts with the form's root, as in "sheet.weapons.0.damage".
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stunts.play import schema
from stunts.play.kinds import Kind
from stunts.play.records import find
from stunts.play.sheet import Role, Sheet
from stunts.rules import HitDice, StuntsError

from .app import App
from .matchup import chosen_foe, suggested_situation
from .tab import Draft
from .tab_schema import TAB


class Field(NamedTuple):
    """`value` is what counts: the typed value if there is one, or else the `suggestion`."""

    path: str
    kind: Kind[Any]
    value: Any
    typed: Any
    suggestion: Any
    optional: bool
    text: str
    error: str


@dataclass(frozen=True)
class Form:
    root: str
    kind: Kind[Any]
    record: Any
    drafts: tuple[Draft, ...]
    suggested: Mapping[str, Any] = field(default_factory=dict)
    armour_class: Kind[int] = schema.AC

    def __call__(self, name: str) -> Field:
        path = f"{self.root}.{name}"
        kind, typed, optional = find(self.kind, self.record, name)
        if kind is schema.AC:
            kind = self.armour_class
        suggestion = self.suggested.get(name)
        value = suggestion if typed is None else typed
        text, error = "" if value is None else kind.show(value), ""
        for draft in self.drafts:
            if draft.path == path:
                text, error = draft.text, draft.error
        return Field(path, kind, value, typed, suggestion, optional, text, error)

    def fails(self, *names: str) -> bool:
        """Whether any of these fields has an error, which a fold must not hide."""
        return any(d.error and d.path.partition(".")[2] in names for d in self.drafts)


def form(app: App, root: str) -> Form:
    drafts = tuple(draft for draft in app.tab.drafts if draft.path.startswith(f"{root}."))
    if root in ("sheet", "new_foe"):
        sheet = new_foe(app) if root == "new_foe" else app.sheet
        if sheet is None:
            raise StuntsError("There is no sheet to change.")
        notation = schema.armour_class(sheet.game, app.rules)
        return Form(root, schema.SHEET, sheet, drafts, _suggested(app, sheet), notation)
    if root == "situation":
        suggested = suggested_situation(app.attacker, chosen_foe(app))
        notation = schema.armour_class(app.game, app.rules)
        return Form(root, TAB.kinds[root], app.tab.situation, drafts, suggested, notation)
    if root == "campaign":
        return Form(root, schema.CAMPAIGN, app.campaign, drafts)
    if root == "phone":
        return Form(root, schema.PHONE, app.store.phone, drafts)
    if root == "entry":
        return Form(root, schema.ENTRY, app.store.entry(app.tab.result), drafts)
    return Form(root, TAB.kinds[root], getattr(app.tab, root), drafts)


def new_foe(app: App) -> Sheet:
    """The foe being filled in, or a blank one for this table's game."""
    blank = Sheet(id="new", game=app.table_game, role=Role.FOE, hit_dice=HitDice(1))
    return app.tab.new_foe or blank


def _suggested(app: App, sheet: Sheet) -> dict[str, Any]:
    found = sheet.suggested()
    for index, weapon in enumerate(sheet.weapons):
        found[f"weapons.{index}.to_hit"] = sheet.suggested_to_hit(weapon)
        if rating := sheet.suggested_rating(weapon, app.rules):
            found[f"weapons.{index}.rating"] = rating.total
    return found
