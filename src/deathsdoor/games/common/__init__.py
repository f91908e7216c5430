"""The rules that any game can take as they are: wounds, foes, blows, choices and the roster."""
