"""The ways of settling a maneuver. Each is one file here, and is found by being here."""

from importlib import import_module
from pkgutil import iter_modules

from stunts.rules.system import System

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

SYSTEMS: dict[str, type[System]] = {
    system.key: system
    for system in sorted(System.__subclasses__(), key=lambda one: (one.house_rule, one.key))
}
