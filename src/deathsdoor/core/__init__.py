"""What both games stand on: dice, state, choices, story and refusals. No game's rules, and no I/O."""
