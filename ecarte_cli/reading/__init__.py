"""Text to entries.

    a log      lines, passages (with labels, tags, titles)            notation drives them
    a sheet    sheets, columns, cells, rows                           sheet_reader drives them
    either     scanner (with spellings, lists), grammar, statements   interpreter drives them

`diagnosis` says why the grammar stuck, and `doubts` where it may have read too much into a text.
"""
