"""The command line: the only place that opens files, writes to the screen or exits.

Arguments come in; text and an exit status go out. Start at `commands`, where each command joins a
judge to a view, and then `run`, which takes the sources through them.
"""
