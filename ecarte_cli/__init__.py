"""Settle arguments at an écarté table. The `ecarte` command is the interface; modules are internal.

Data goes one way, a record at a time, as write(judge(read(source))):

    reading     logs and sheets to entries: one table of spellings, one scanner, a pyparsing grammar
    entries     what a log states; the only thing that reading and judging share
    club, old   entries to results: the rules, and the bank or game in progress; no text, no I/O
    old.adviser the solver and the opponent, and the advice and reviews that rest on them
    both_games  one log through both of those
    evening     a log that grows a line at a time, for `live`
    totals      results to standings, and through debts to payments
    output      results to tables, with tabulate, or to JSON and CSV; all the wording
    cli         click; the only place that opens files or exits

They all speak of cards, players, days, house_rules, basis, findings, origin and results.
"""

__version__ = "1.2.0"
