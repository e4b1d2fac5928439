"""This package turns a passage of text into statements, such as a hand or a stake.

The text of one record or header line comes in. The scanner makes tokens of it, and a game's grammar
finds the statements that go out, or raises `Stuck`. Start at `scanner`, then read `club` or `old`.
"""
