"""A record as a form: each field's text, suggestion and error.

A field's path starts with its form's root. That of a saved record has the record's id, as in
"sheet:a1.weapons.b2.damage", so that what is typed can never land in another.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stunts.play.fields.common import AC
from stunts.play.fields.kinds import Kind
from stunts.play.fields.nested import Record
from stunts.play.fields.paths import find
from stunts.play.fight.events import Noted
from stunts.play.fight.log import logged_as
from stunts.play.fight.state import STATE
from stunts.play.saving.seat import PHONE
from stunts.play.sheets.campaign import CAMPAIGN
from stunts.play.sheets.sheet import SHEET, Role, Sheet
from stunts.rules import HitDice

from .app import App, GoneError
from .matchup import foe_of, suggested_situation
from .tab import TAB, Draft

_NOTED = Record(Noted)


class Field(NamedTuple):
    """`value` is what counts: the typed value if there is one, or else the `suggestion`.

    `id` is the element's, and is the same whichever record the form is showing.
    """

    path: str
    id: str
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
    armour_class: Kind[int] = AC

    def __call__(self, name: str) -> Field:
        path = f"{self.root}.{name}"
        try:
            kind, typed, optional = find(self.kind, self.record, name)
        except LookupError:
            raise GoneError from None
        optional &= kind.clearable
        if kind is AC:
            kind = self.armour_class
        suggestion = self.suggested.get(name)
        value = suggestion if typed is None else typed
        text, error = "" if value is None else kind.show(value), ""
        for draft in self.drafts:
            if draft.path == path:
                text, error = draft.text, draft.error
        element = f"{self.root.partition(':')[0]}.{name}".replace(" ", "-")
        return Field(path, element, kind, value, typed, suggestion, optional, text, error)

    def fails(self, *names: str) -> bool:
        """Whether any of these fields has an error, which a fold must not hide."""
        return any(d.error and d.path.partition(".")[2] in names for d in self.drafts)


def form(app: App, root: str) -> Form:
    drafts = tuple(draft for draft in app.tab.drafts if draft.path.startswith(f"{root}."))
    name, _, record_id = root.partition(":")
    match name:
        case "sheet" | "new_foe":
            sheet = app.need(record_id) if record_id else new_foe(app)
            notation = app.rules.armour_class(sheet.game)
            return Form(root, SHEET, sheet, drafts, _suggested(app, sheet), notation)
        case "state":
            return Form(root, STATE, app.binder.fighter(app.need(record_id)).state, drafts)
        case "campaign" if record_id == app.campaign.id:
            return Form(root, CAMPAIGN, app.campaign, drafts)
        case "note" if logged := logged_as(app.journal.newest_first(record_id), record_id):
            return Form(root, _NOTED, Noted(record_id, logged.note), drafts)
        case "campaign" | "note":
            raise GoneError
        case "phone":
            return Form(root, PHONE, app.home.phone, drafts)
        case "situation":
            suggested = suggested_situation(app.attacker, foe_of(app, app.attacker, app.tab.foe))
            notation = app.rules.armour_class(app.game)
            return Form(root, TAB.kinds[root], app.tab.situation, drafts, suggested, notation)
    return Form(root, TAB.kinds[root], getattr(app.tab, root), drafts)


def new_foe(app: App) -> Sheet:
    """The foe being filled in, or a blank one for this table's game."""
    blank = Sheet(id="new", game=app.table_game, role=Role.FOE, hit_dice=HitDice(1))
    return app.tab.new_foe or blank


def unread(app: App, *roots: str) -> list[str]:
    """The errors in the forms with these roots."""
    errors = []
    for draft in app.tab.drafts:
        root, _, name = draft.path.partition(".")
        if draft.error and root in roots:
            label = form(app, root)(name).kind.label if name else ""
            named = draft.error.startswith(label)
            errors.append(draft.error if named else f"{label}: {draft.error}")
    return errors


def _suggested(app: App, sheet: Sheet) -> dict[str, Any]:
    found = sheet.suggested()
    for weapon in sheet.weapons:
        found[f"weapons.{weapon.id}.to_hit"] = sheet.suggested_to_hit(weapon)
        if rating := sheet.suggested_rating(weapon, app.rules):
            found[f"weapons.{weapon.id}.rating"] = rating.total
    return found
