"""One module for each view: its regions, and the actions of its buttons."""
