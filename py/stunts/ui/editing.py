"""Typing into a field, stepping it and resetting it, without ever losing what it held."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from stunts.play.fields.kinds import Number
from stunts.play.fields.paths import changed, dumped, find
from stunts.play.fight.events import Entry
from stunts.play.sheets.arming import with_damage_kept_up
from stunts.play.sheets.sheet import (
    SHEET,
    with_average_kept_up,
    with_count_kept_up,
    with_encounter_kept_up,
)
from stunts.rules import StuntsError
from stunts.rules.errors import UnfinishedError
from stunts.rules.text import tidy

from .app import Amendable, App, GoneError
from .commands import Command
from .forms import Field, Form, form, split_root
from .new_foes import find_new_foe, leave_unread, put_new_foe
from .tab import LONGEST_DRAFT, Draft

Reaction = Callable[[App], None]

_AFTER_EDIT: dict[str, Reaction] = {}


def after_edit(field_id: str) -> Callable[[Reaction], Reaction]:
    return lambda reaction: _AFTER_EDIT.setdefault(field_id, reaction)


def type_into(app: App, path: str, text: str, *, final: bool) -> None:
    """Take a field's text at each keystroke, and as `final` when the field is left.

    Text that cannot be read stays on screen, while the record goes back to what it held before
    the typing began: "200" on its way to being refused does not leave 20 behind.
    """
    field = _field(app, path)[1]
    held = "" if field.typed is None else field.kind.show(field.typed)
    before = next((d.before for d in app.tab.drafts if d.path == path and not d.error), held)
    error, answered = "", bool(text.strip())
    try:
        # A saved number is cleared only on leaving the field, as it may be about to be retyped.
        cleared = not text.strip() and field.optional and (final or not path.startswith("sheet"))
        value = None if cleared else field.kind.parse(text)
    except StuntsError as problem:
        answered, half_typed = False, not final or tidy(text) in ("", "-", "+")
        error = "" if half_typed and isinstance(problem, UnfinishedError) else str(problem)
        value = None if field.optional and not before else field.kind.parse(before)
    put(app, path, value)
    if not answered:
        leave_unread(app, path)
    if error or not final:
        # What is cut short must still be too long, or the next key would pass it as whole.
        longest = LONGEST_DRAFT + getattr(field.kind, "longest", 0)
        app.tab.drafts += (Draft(path, text[:longest], error, before),)
    if final:
        app.amendable = None


def finish_typing(app: App) -> None:
    """On leaving a field, and before any tap: an iPhone stays in the field through one."""
    for draft in [draft for draft in app.tab.drafts if not draft.error]:
        _drop_draft(app, draft.path)
        app.amendable = None
        # Text that could be read went in with its last key, and must not go in again: another tab
        # may have changed the field since.
        with suppress(GoneError):
            if not draft.text.strip() or not _readable(_field(app, draft.path)[1], draft.text):
                type_into(app, draft.path, draft.text, final=True)


def forget_overtaken(app: App) -> None:
    """Stop showing typed text where another tab has since saved something else."""
    for draft in app.tab.drafts:
        with suppress(GoneError, StuntsError):
            field = _field(app, draft.path)[1] if not draft.error else None
            if field and field.kind.parse(draft.text) != field.typed:
                _drop_draft(app, draft.path)


def put(app: App, path: str, value: Any) -> Entry | None:
    """Set a field. A run of changes to one saved field is one entry, and so one Undo."""
    _drop_draft(app, path)
    with app.binder.writing():
        if app.amendable and app.amendable.field == path:
            app.binder.withdraw(app.campaign.id, app.amendable.entry)
        owner, field = _field(app, path)
        record = changed(owner.kind, owner.record, path.partition(".")[2], value)
        # To type what was only guessed is to settle it.
        same = record == owner.record and not path.startswith("new_foe")
        entry = None if same else _save(app, owner, field, record)
    app.amendable = Amendable(path, entry.id) if entry else None
    if record != owner.record and field.id in _AFTER_EDIT:
        _AFTER_EDIT[field.id](app)
    return entry


class Step(Command):
    field: str
    by: int

    def run(self, app: App) -> None:
        field = _field(app, self.field)[1]
        if isinstance(kind := field.kind, Number):
            value = kind.start if field.value is None else kind.step(field.value, self.by)
            put(app, self.field, None if field.optional and value == field.suggestion else value)


class Reset(Command):
    field: str

    def run(self, app: App) -> None:
        app.amendable, field = None, _field(app, self.field)[1]
        put(app, self.field, None if field.optional else field.suggestion)


def _save(app: App, owner: Form, field: Field, record: Any) -> Entry | None:
    name, record_id = split_root(owner.root)
    match name:
        case "new_foe":
            path = field.path.partition(".")[2]
            kind, value, _ = find(SHEET, record, path)
            put_new_foe(app, find_new_foe(app, record_id).amended(path, dumped(kind, value)))
        case "sheet":
            record = with_count_kept_up(owner.record, with_damage_kept_up(owner.record, record))
            record = with_encounter_kept_up(with_average_kept_up(owner.record, record))
            entry = app.edit(f"{owner.record.title}’s {field.kind.label}", record)
            if not app.find(app.seat.sheet):
                app.return_to(record)
            return entry
        case "campaign":
            return app.commit(field.kind.label, put=[record])
        case "note":
            return app.commit(f"“{record.text}”" if record.text else "Clearing a note", [record])
        case "phone":
            app.home.save([record])
        case _:
            setattr(app.tab, name, record)
    return None


def _field(app: App, path: str) -> tuple[Form, Field]:
    root, _, name = path.partition(".")
    owner = form(app, root)
    return owner, owner(name)


def _readable(field: Field, text: str) -> bool:
    with suppress(StuntsError):
        field.kind.parse(text)
        return True
    return False


def _drop_draft(app: App, path: str) -> None:
    app.tab.drafts = tuple(draft for draft in app.tab.drafts if draft.path != path)
