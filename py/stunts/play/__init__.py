"""What a table keeps: characters, foes, the log, the saved format and links."""
