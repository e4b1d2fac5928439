"""Text to entries. `source` is the way in.

    notation       a log: lines, cut into passages, less their labels, tags and titles
    sheet_reader   a sheet: sheets, columns, cells and rows, made into the same passages
    interpreter    a passage: scanner (with lists) to tokens, grammar to forms, then statements
    diagnosis      why the grammar stuck
    doubts         where it may have read too much into a text

Words are in spellings, card_words, rules and members; phrases, slips, memo and limits are tools.
"""
