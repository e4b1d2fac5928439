"""Turn judged results into text: tables, Markdown, JSON, CSV or brief lines.

Each command has a `View`, which `formats.render` writes in any format. Start with `view`. The words
of notes, errors and rules are in `wording`.
"""
