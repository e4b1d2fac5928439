"""Text to entries. `source` is the way in, and each part imports only those listed below it.

sheet         rows to passages
log           lines to passages
interpreter   a passage to an entry
explain       why it could not be read, and what is doubtful in it
syntax        the scanner, and the grammar of each game's statements
vocabulary    every word that is known
"""
