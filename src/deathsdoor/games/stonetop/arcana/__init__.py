"""The arcana of Book II: data in the shape of a table's own moves, and the rules for holding one."""
