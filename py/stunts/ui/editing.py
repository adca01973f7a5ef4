"""Typing into a field, stepping it and resetting it, without ever losing what it held."""

from typing import Any

from stunts.play.kinds import Number
from stunts.play.records import changed
from stunts.rules import StuntsError
from stunts.rules.errors import UnfinishedError
from stunts.rules.text import tidy

from .actions import AFTER_EDIT, action
from .app import App
from .forms import Field, Form, form
from .tab import Draft
from .tab_schema import LONGEST_DRAFT


def type_into(app: App, path: str, text: str, *, final: bool) -> None:
    """Take a field's text at each keystroke, and as `final` when the field is left.

    Text that cannot be read stays on screen, while the record goes back to what it held before
    the typing began: "200" on its way to being refused does not leave 20 behind.
    """
    owner, field = _field(app, path)
    held = "" if field.typed is None else field.kind.show(field.typed)
    before = next((d.before for d in owner.drafts if d.path == path and not d.error), held)
    error = ""
    try:
        # A saved number is cleared only on leaving the field, as it may be about to be retyped.
        cleared = not text.strip() and field.optional and (final or owner.root != "sheet")
        value = None if cleared else field.kind.parse(text)
    except StuntsError as problem:
        half_typed = not final or tidy(text) in ("", "-", "+")
        error = "" if half_typed and isinstance(problem, UnfinishedError) else str(problem)
        value = None if field.optional and not before else field.kind.parse(before)
    _put(app, owner, path, value)
    if error or not final:
        app.tab.drafts += (Draft(path, text[:LONGEST_DRAFT], error, before),)


def finish_typing(app: App) -> None:
    """On leaving a field, and before any tap: an iPhone stays in the field through one."""
    for draft in app.tab.drafts:
        if not draft.error:
            type_into(app, draft.path, draft.text, final=True)


@action("raise")
def raise_number(app: App, path: str) -> None:
    _step(app, path, 1)


@action("lower")
def lower_number(app: App, path: str) -> None:
    _step(app, path, -1)


@action("reset")
def reset(app: App, path: str) -> None:
    _put(app, _field(app, path)[0], path, None)


def _step(app: App, path: str, by: int) -> None:
    owner, field = _field(app, path)
    if isinstance(kind := field.kind, Number):
        _put(app, owner, path, kind.start if field.value is None else kind.step(field.value, by))


def _field(app: App, path: str) -> tuple[Form, Field]:
    root, _, name = path.partition(".")
    try:
        owner = form(app, root)
        return owner, owner(name)
    except (LookupError, AttributeError, ValueError):
        _drop_draft(app, path)
        raise StuntsError("That field is no longer here.") from None


def _put(app: App, owner: Form, path: str, value: Any) -> None:
    _drop_draft(app, path)
    record = changed(owner.kind, owner.record, path.partition(".")[2], value)
    if record == owner.record:
        return
    if owner.root == "sheet":
        app.edit("edit", record, field=path)
        if app.remembered is None:
            app.return_to(record)
    elif owner.root == "campaign":
        app.revise("edit", record, field=path)
    elif owner.root == "phone":
        app.store.commit([record])
    elif owner.root == "entry":
        app.store.record(record)
    else:
        setattr(app.tab, owner.root, record)
    if path in AFTER_EDIT:
        AFTER_EDIT[path](app)


def _drop_draft(app: App, path: str) -> None:
    app.tab.drafts = tuple(draft for draft in app.tab.drafts if draft.path != path)
