"""The app: events change state, and views turn state into HTML. Only `browser` needs one."""
