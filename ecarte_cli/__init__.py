"""Settle arguments at an écarté table. The `ecarte` command is the interface; modules are internal.

Data goes one way, a record at a time:

    notation    text to records, with pyparsing
    club, old   the rules: records to results, with no text and no I/O
    logs        a whole log, record by record, through its banks or games
    output      results to tables, with tabulate, or to JSON and CSV
    cli         click; the only place that opens files or exits
"""

__version__ = "1.0.0"
