"""Read what the user wrote: lines of text come in, and entries go out, ready to be judged.

Start at `source`, which decides what an input is, and `log`, which takes each line through these
stages in turn:

lines, words   drop the comments, and cut each line into words that know what they could be
records        take out tags, labels, dates and titles, and find where each record ends
scanning       give each word its kind; the players at the table settle which are names
grammar        pyparsing, over those kinds, with a builder for each statement
interpreter    builds the entry
checks         refuse an entry that could be meant two ways
errors         only on failure: what was found, what was wanted, and the nearest thing known

A tag, a label or a date may begin or end inside a word, so each is matched as text, at a word that
could open one, and what is left of its line is cut again. A deal that names players before any
`game` line is read twice, first to find the names. `records` asks `scanning` where a name ends.

A `sheet` joins at `words`, with a cell in place of a line. `names` says what a name is, `roster`
remembers the players, `dates` reads dates, and `vocabulary` holds every word that is known.
"""
