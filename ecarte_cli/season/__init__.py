"""Add up a season, and follow an evening in progress.

Entries and results come in; standings, debts and payments go out. Start at `judges`, which takes
one log through both games, and then `totals`. `evening` is a log that grows a line at a time.
"""
