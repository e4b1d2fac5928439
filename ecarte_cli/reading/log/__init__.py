"""Read a log: lines of the notation come in, are cut into passages, and go out as entries.

Start at `reader`, which drives the rest.

lines      drops comments, splits lines at semicolons, and makes punctuation plain
classify   says whether a line opens a record or continues one
tags       takes tags, such as [date 2026-12-04], out of a line
labels     takes labels, such as "round 2:", out of a line
cutter     groups the classified lines into passages
"""
