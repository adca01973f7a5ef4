"""One module for each view, with its `regions` and its commands. No screen imports another."""

from . import campaign, compare, fight, join, log, maneuver, restore, share, sheet, stunt

SCREENS = {
    screen.__name__.rpartition(".")[2]: screen
    for screen in (campaign, compare, fight, join, log, maneuver, restore, share, sheet, stunt)
}
