"""A passage to statements: the scanner makes tokens, and each game's grammar builds on them."""
