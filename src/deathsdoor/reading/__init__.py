"""Reading what people type or paste, and what other tools save: attacks, armor, stat blocks and JSON."""
