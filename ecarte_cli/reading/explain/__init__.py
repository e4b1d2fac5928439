"""This package says why a passage could not be read, and what is doubtful in one that could.

A passage's text and tokens come in, with the place where the grammar stuck or the entry that was
read. An `Unreadable` error or some notes go out, as codes that the output layer puts into words.
Start at `diagnosis` for errors, and at `doubts` for notes.
"""
