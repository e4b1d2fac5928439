"""Read what the user wrote: lines of text come in, and entries go out, ready to be judged.

Start at `source`, which is the way in. Each part imports only those listed below it.

source        reads one source, as a sheet or as a log
sheet         turns the rows of a CSV file into passages, each the text of one entry
log           cuts lines of the notation into passages
interpreter   makes an entry of each passage
date_tracker  follows the date through a source
name_index    remembers the players met, and which names may be one person's
explain       says why a passage could not be read, or is doubtful; it only explains
syntax        holds the scanner, and the grammar of each game's statements
vocabulary    holds every word that is known

`passage`, `limits` and `memo` are small parts that the others share.
"""
