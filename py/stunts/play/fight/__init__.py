"""What has happened: events, the states folded from them, and the log."""
