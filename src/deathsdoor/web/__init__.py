"""The live table: the GM's laptop and the players' phones. It shows views and sends moves, and holds no rules."""
