"""Settle arguments at an écarté table. The `ecarte` command is the interface; modules are internal.

Data goes one way, a record at a time, as write(judge(read(source))). Each row below imports only
from the rows under it, and the folders of one row do not import each other:

    cli                     click; the only place that opens files or exits
    output                  results to tables, JSON and CSV; all the wording
    season                  results to standings, debts and payments; the evening in progress
    adviser                 the solver, the opponent, advice and reviews
    reading, club, old      text to entries; entries to results, by the rules of each game
    model                   cards, players, dates, house rules, findings, entries and results
"""

__version__ = "2.0.0"
