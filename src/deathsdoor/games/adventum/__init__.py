"""Adventum, by ThatOwlGuy. `game.py` gathers its rules; each other module is one of them."""
