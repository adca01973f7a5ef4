"""What a phone keeps, and the text that it is kept and sent as."""
