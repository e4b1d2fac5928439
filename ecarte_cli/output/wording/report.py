"""What `ecarte report` says of options that it cannot follow."""

from .text import say


def no_such_player(name: str, nearest: str | None) -> str:
    """Say that nobody has this name, and offer the nearest."""
    told = say('ecarte: no player is called "{name}"', name=name)
    if not nearest:
        return told
    return say("{message}; the nearest is {names}", message=told, names=nearest)


def not_a_day(text: str) -> str:
    """Say that the value of an option is no day, month or year."""
    return say(
        '"{text}" is not a date with its year; write one such as 2026-12-04, 2026-12 or 2026',
        text=text,
    )


def unclear_day(text: str) -> str:
    """Say that the value of an option may have its day or its month first."""
    return say(
        '"{text}" may have its day or its month first; write it as 2026-12-04, '
        "or give --date-order",
        text=text,
    )


def empty_period() -> str:
    """Say that the period ends before it begins."""
    return say("--since is later than --until, which leaves no day.")


def statement_alone() -> str:
    """Say that a statement cannot be grouped."""
    return say("--statement goes by the day, and takes neither --by nor --head-to-head.")


def balances_alone() -> str:
    """Say that the treasurer's table is a report by itself."""
    return say("--balances takes neither --statement nor --head-to-head.")
