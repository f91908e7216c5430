"""XP and what it buys: End of Session, Level Up, and the moves that a character comes to take."""
