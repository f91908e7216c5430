"""What a game hands to the layers above it: its rules, and how they are shown, sampled and forecast."""
