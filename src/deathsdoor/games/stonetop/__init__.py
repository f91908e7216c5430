"""Stonetop, by Jeremy Strandberg. `game.py` gathers its rules; each other module is one of them."""
