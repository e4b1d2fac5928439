"""Keep the score at the table, for `ecarte live`.

Typed lines come in; answers go to the screen, and sound lines to the log. Start at `session`.
"""
