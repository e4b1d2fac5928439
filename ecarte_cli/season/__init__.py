"""Add up a season, follow an evening in progress, and rule on one dispute.

Entries and results come in; standings, debts and payments go out. Start at `judges`, which takes
one log through both games, and then `totals`, which keeps `standings` and a `ledger`. `evening` is
a log that grows a line at a time, and `dispute` serves `ecarte ask`.
"""
