"""What the rules can find in a record, as codes and facts. The words are in `output.messages`."""

from collections.abc import Mapping
from typing import NamedTuple

_HARMLESS = frozenset({"king-unannounced", "exchange-unknown", "king-ends-game"})


class Impossible(Exception):
    """The record cannot have happened, or says too little to be judged.

    `at` is the mark that the statement at fault came with; only the notation can turn it back into
    a place. `nth` picks one of that statement's cards.
    """

    def __init__(self, code: str, at: int = 0, nth: int | None = None, **facts: object) -> None:
        super().__init__(code)
        self.code, self.at, self.nth, self.facts = code, at, nth, facts


class Note(NamedTuple):
    """Something to tell the table about a record that was judged."""

    code: str
    facts: Mapping[str, object]

    @property
    def irregular(self) -> bool:
        return self.code not in _HARMLESS


def note(code: str, **facts: object) -> Note:
    return Note(code, facts)
