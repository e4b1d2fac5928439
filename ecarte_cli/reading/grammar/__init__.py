"""This package finds the statements, such as a hand or a stake, that a passage's tokens make.

It raises `Stuck` where they make none. Start at `club` or `old`, which are written with `tools`.
"""
