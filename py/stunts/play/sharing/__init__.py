"""Sending to another phone, and taking in what it sent without losing anything."""
