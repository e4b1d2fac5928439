"""This package knows every word that the reader accepts, and the words that are nearly those.

Words come in, and their meanings go out: a keyword, a card, a date, a column's name. The words
themselves are in `languages`, a file for each language, and the modules here merge them. Start at
`spellings`, which gives each game its `Dialect`.
"""
