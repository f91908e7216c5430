"""Gear and load: what a character owns and carries, and what follows from it."""
