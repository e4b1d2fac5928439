"""Follow a log from top to bottom: read each passage, judge it, and keep its bank or game."""
