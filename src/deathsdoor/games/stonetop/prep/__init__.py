"""What Stonetop adds to the GM's prep: its books, the monster builder, and afflictions."""
