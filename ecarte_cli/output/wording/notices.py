"""These messages are about the command line or a whole run, and not about one record."""

from typing import Literal, TypeAlias

from .text import Wordings, say

# fmt: off
Notice: TypeAlias = Literal[
    "no-input", "two-formats", "bad-encoding", "progress", "no-records", "no-totals",
    "wrong-claim", "irregular", "output-closed", "output-failed", "internal", "examples",
    "teach-club", "teach-old", "try-ask", "no-log", "not-a-log", "no-review",
    "no-topic",
]
# fmt: on
_NOTICES: Wordings[Notice] = {
    "no-input": "Give some notation or a file, or pipe a log in.",
    "no-log": "{log} cannot be the log: {reason}",
    "not-a-log": "it must be a file of notation in UTF-8, and not a sheet",
    "no-review": 'ecarte: --totals leaves --review out; for totals of errors, see "ecarte review"',
    "examples": "Examples:",
    "teach-club": "A club round is written like this, with only the trumps, the banker's first:\n"
    "    K 7 vs A Q, stake Anna 3, Boris 2",
    "teach-old": "An old-écarté deal is written like this:\n"
    "    Ivan dealt, Olga stood, Ivan announced the king, Olga took 3 tricks\n"
    'For "Olga stood" put "Ivan refused", or "Ivan accepted" if cards were changed.',
    "try-ask": 'To be asked for the facts instead, run "ecarte ask".',
    "no-topic": 'ecarte: the rule book has no topic "{words}"; the nearest are {nearest}',
    "two-formats": "--json and --format {form} ask for different things.",
    "bad-encoding": "{name!r} is not a text encoding; try cp1251 or utf-16",
    "progress": "ecarte: {records:,} records read",
    "no-records": "ecarte: there are no records to judge in the input",
    "no-totals": "ecarte: the input gives no player any totals",
    "wrong-claim": "a claim is wrong in this record",
    "irregular": "something is irregular in this record",
    "output-closed": "standard output is closed",
    "output-failed": "cannot write the output: {reason}",
    "internal": "internal error, a fault in ecarte and not in the input: {error!a}; "
    "ECARTE_TRACEBACK=1 shows where",
}


def notice(code: Notice, **facts: object) -> str:
    """Return the translated message about the command line or the run that has this code."""
    return say(_NOTICES[code], **facts)
