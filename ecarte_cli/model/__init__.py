"""The types that every other folder shares: cards, players, dates, rules, entries and results.

Nothing here reads text, judges a record or words a message. Start with `entries`, which readers
hand to judges, and `results`, which judges hand back.
"""
