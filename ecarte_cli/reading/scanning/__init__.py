"""Give each word of a passage its kind: a keyword, a card, a number or a name.

Start at `scanner`. The `table` says who is playing a game, and so which words of a deal are names.
`lists` finds the names that a line brings in, and `strangers` those of a deal with no table.
"""
