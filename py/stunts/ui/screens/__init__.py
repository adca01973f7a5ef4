"""One module for each view, with its `regions` and its commands. No screen imports another."""

from importlib import import_module
from pkgutil import iter_modules

SCREENS = {one.name: import_module(f"{__name__}.{one.name}") for one in iter_modules(__path__)}
