"""How a field is read, printed, compared and changed, whatever record it is in."""
