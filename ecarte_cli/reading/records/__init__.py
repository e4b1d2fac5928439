"""Find where each record of a log starts and ends.

Start at `cutter`, which groups lines into passages. `openings` says what a line opens, and takes
its `tags` and `labels` out of it; `titles` tells a title from a record that has gone wrong.
"""
