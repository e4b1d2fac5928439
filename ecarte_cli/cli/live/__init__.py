"""Keep the score at the table, for `ecarte live`.

Typed lines come in; answers go to the screen, and sound lines to the log. Start at `session`. The
`scorebook` keeps the evening in step with the `logbook`, which is the file, and `corrections` has
`fix` and `drop`.
"""
