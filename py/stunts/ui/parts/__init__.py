"""Regions and commands that several screens share."""
