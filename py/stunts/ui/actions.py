"""The register of what each button does. Views add to it as they are imported."""

from collections.abc import Callable

from .app import App

Action = Callable[[App, str], None]

ACTIONS: dict[str, Action] = {}
AFTER_EDIT: dict[str, Callable[[App], None]] = {}
KEEP_RESULT: set[str] = set()


def action(name: str, *, keeps_result: bool = False) -> Callable[[Action], Action]:
    """Handle `data-do="name"`. Most actions put the last result away, to show the form again."""

    def register(handler: Action) -> Action:
        ACTIONS[name] = handler
        if keeps_result:
            KEEP_RESULT.add(name)
        return handler

    return register


def after_edit(path: str) -> Callable[[Callable[[App], None]], None]:
    def register(handler: Callable[[App], None]) -> None:
        AFTER_EDIT[path] = handler

    return register
