"""Combat Stunts. The public library is `stunts.rules`; the other packages are the app's own."""
