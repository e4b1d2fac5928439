"""An entry is one thing that a log states, such as a deal; readers yield them to judges.

Start with `common`; `club` and `old` hold each game's own entries and their statements.
"""
