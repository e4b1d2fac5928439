"""Change how players are named in the text of a log, and nothing else in it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from ...model.entries.club import PaidLine
from ...model.entries.common import Entry
from ...model.origin import Mention
from ...model.players import Nameless, Player
from ...output import live as shown
from ...output.changes import change_blocks
from ...output.view import Text
from ...output.wording.live import tell
from ...output.wording.text import say_count
from ...reading.lines import plain_forms
from ...reading.tokens import name_token
from ...reading.vocabulary.typos import nearest
from ...season.changes import changes, have_met
from ...season.evening import Evening
from ..ask.answers import is_name, written_name
from ..prompts import show
from .editing import start_in
from .questions import confirm
from .scorebook import Scorebook
from .targets import Refused

_BETWEEN_NAMES = r"\s*,\s*|\s+(?:to|на|в|->)\s+|\s+"


def rename(book: Scorebook, text: str) -> None:
    """Give a player another name throughout the log, after asking. `text` holds the two names."""
    evening = book.from_file()
    entries = [record.entry for record in evening.records]
    here = [mention.player for entry in entries for mention in _mentions(entry)]
    old, new = _two_names(text, here)
    if (members := evening.roster.members) is not None and new not in members:
        raise Refused(tell("no-member", player=new))
    known = [each for each in evening.roster.players() if each == new and each != old]
    if known and have_met(evening, old, new):
        raise Refused(tell("have-met", old=old, new=known[0]))
    new = known[0] if known else new
    lines = _with_names(evening.lines, entries, lambda player: new if player == old else None)
    if not (count := sum(one != other for one, other in zip(lines, evening.lines, strict=True))):
        raise Refused
    after = evening.revised(lines)
    where = say_count("{n:,} line", "{n:,} lines", count)
    told = [Text(tell("to-join" if known else "to-rename", old=old, new=new, lines=where))]
    if old in evening.past.roster.players() and members is None:
        told.append(Text(tell("not-earlier", old=old)))
    show([*told, *change_blocks(changes(evening, after, 1)._replace(games=[]))], spaced=False)
    if not confirm(tell("change"), evening):
        raise Refused
    book.rewrite(after, tell("renamed", old=new, new=old))
    show([Text(tell("renamed", old=old, new=new)), *shown.outlook(after)])


def in_own_names(line: str, evening: Evening) -> str:
    """Return a line with each member's own name, and each player as earlier evenings spell him.

    The line is the last that `evening` has read.
    """
    own = evening.past.roster.spellings()
    return _with_names([*evening.lines[:-1], line], evening.on_last_line, own.get)[-1]


def _two_names(text: str, players: Sequence[Player]) -> tuple[Player, Player]:
    """Part a text into the longest name of a player that it begins with, and another name."""
    text = plain_forms(text)
    for gap in reversed(list(re.finditer(_BETWEEN_NAMES, text))):
        old = Player.named(text[: gap.start()].strip('"'))
        written = text[gap.end() :]
        kind, new = name_token(written.strip('"'))
        is_sure = re.fullmatch('"[^"]+"', written) or is_name(written) or new in players
        if old in players and not is_sure:
            raise Refused(tell("usage-rename"))
        if old in players and kind == "name" and not isinstance(new, Nameless):
            return players[players.index(old)], new
    first, *rest = text.split()
    if not rest or Player.named(text.strip('"')) in players:
        raise Refused(tell("usage-rename"))
    guess = nearest(first, map(str, players))
    hints = [tell("meant", word=guess)] if guess else []
    raise Refused(tell("no-player", name=first.strip('",')), *hints)


def _mentions(entry: Entry) -> Iterator[Mention]:
    """Yield the places where an entry names a player, with a Russian dative put right."""
    for mention in entry.origin.mentions:
        if isinstance(entry, PaidLine) and mention.at == entry.places[1]:
            mention = mention._replace(player=entry.payee)
        yield mention


def _with_names(
    lines: Sequence[str], entries: Iterable[Entry], name_for: Callable[[Player], Player | None]
) -> list[str]:
    """Return a log's lines with each player named as `name_for` says, where it gives a name."""
    edited = list(lines)
    named = [(entry.origin, each) for entry in entries for each in sorted(_mentions(entry))]
    for origin, (at, end, player) in reversed(named):
        if new := name_for(player):
            part, offset = origin.line_at(at)
            line = edited[part.number - 1]
            start = start_in(line, part) + offset
            stop = start + end - at
            if line[start:stop].strip('"') != new.name:
                edited[part.number - 1] = line[:start] + written_name(new.name) + line[stop:]
    return edited
