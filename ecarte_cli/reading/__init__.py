"""Read what the user wrote: lines of text come in, and entries go out, ready to be judged.

Start at `source`, which decides what an input is, and `log`, which takes each line through these
stages, once:

lines, words   drop the comments, and cut each line into words that know what they could be
records        from the words alone: tags, labels, dates, titles, and where each record ends
scanning       give each word its kind; the players at the table settle which are names
grammar        pyparsing, over those kinds, with a builder for each statement
interpreter    builds the entry
checks         refuse an entry that could be meant two ways
errors         only on failure: what was found, what was wanted, and the nearest thing known

A `sheet` joins at `words`, with a cell in place of a line. `names` says what a name is, `roster`
remembers the players, `dates` reads dates, and `vocabulary` holds every word that is known.
"""
