"""Text to records: a stream is cut into lines, lines into passages, and each passage is parsed."""
