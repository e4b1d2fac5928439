"""These types say what a judge of either game is asked for, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from .findings import Fault, Note, Place
from .house_rules import RuleChoice, Rules
from .origin import Origin
from .players import Player, Seat


class Request(NamedTuple):
    """The options that a caller gives a judge: the house rules, and how much to work out."""

    choice: RuleChoice
    explain: bool = False
    review: bool = False
    standing: bool = False  # weigh standing against proposing, as well as the leads

    def rules_after(self, line: RuleChoice, rules: Rules) -> Rules:
        """Return the rules in force after a `rules` line, which the caller's choice outranks."""
        return self.choice.applied_to(line.applied_to(rules))


@dataclass(slots=True)
class Report:
    """The base class of a judge's results: the input's position, notes, and whether claims hold."""

    origin: Origin
    found: Sequence[Note]  # by the judge
    claims_hold: bool

    @property
    def notes(self) -> list[Note]:
        """All that is noted of the record: the reader's warnings, and then what the judge found."""
        return [*self.origin.warnings, *self.found]

    @property
    def is_record(self) -> bool:
        """Whether this is the verdict on one input record, and not a heading or a summary."""
        return True

    def fields(self) -> dict[str, Any]:
        """Return this report's fields by name, for a fuller kind of report to be built on."""
        return {field.name: getattr(self, field.name) for field in fields(self)}


class Failure(NamedTuple):
    """A record that could not be judged, or, with no lines, a file that could not be read."""

    origin: Origin
    fault: Fault
    seats: Mapping[Seat, Player] = {}  # so that the message can name the players

    @property
    def in_comment(self) -> bool:
        """Whether the fault is only undecodable bytes on a line that has no notation."""
        lines = self.origin.lines
        return self.fault.code == "encoding" and bool(lines) and not lines[0].words.strip()

    @property
    def place(self) -> Place | None:
        """The line and column of the fault, or None if the whole file is at fault."""
        if place := self.fault.facts.get("place"):
            return place
        return self.origin.place(self.fault.at) if self.origin.lines else None
