"""What a row of each kind of sheet says: a round, a deal or a result."""

from collections.abc import Iterator, Mapping

from ...entries.club import BankEnd, BankLine
from ...entries.common import Entry
from ...entries.old import DEALER, ELDER, SEATS, Entrant, GameLine
from ...findings import Unreadable
from ...origin import Line
from ...players import Player, Seat, Side
from ..log.lines import plain_forms
from ..passage import Passage
from .cells import BadCell, Cells, quoted

_SPEAKERS = {
    **dict.fromkeys(("stands", "proposes"), ELDER),
    **dict.fromkeys(("refuses", "declines", "accepts"), DEALER),
}


class Rounds:
    def __init__(self) -> None:
        self._banker: Player | None = None
        self._terms: object = None  # of the bank that is open

    def __call__(self, row: Cells) -> Iterator[Entry]:
        banker = row.name("banker") if "banker cards" in row.columns else None
        yield from self._bank(row, banker or self._banker)
        lines = [*row.said("trump", "trump", "trump"), _hand(row, "banker", "", banker)]
        has_gap = False  # among the tableaux, whose bare stakes keep their columns' numbers
        for number in sorted({column[-2:] for column in row.columns if column[-1].isdigit()}):
            backing = row.said(f"stake{number}", "stake", "stakes")
            backing += row.said(f"claim{number}", "claim", "claim")
            if backing or row.text(f"punter{number}") or row.text(f"punter cards{number}"):
                punter = (
                    row.name(f"punter{number}") if f"punter cards{number}" in row.columns else None
                )
                if has_gap and not punter and not row.interpreter.members:
                    punter = Player.named(f"tableau{number}")
                lines += [_hand(row, "punter", number, punter), *backing]
            else:
                has_gap = True
        yield row.interpreter.entry(Passage("round", lines), row.tags)

    def _bank(self, row: Cells, banker: Player | None) -> Iterator[Entry]:
        before, self._banker = (self._banker, self._terms), banker
        if lines := row.said("bank", f"bank {quoted(banker or 'banker')}", "bank"):
            entry = row.interpreter.entry(Passage("bank", lines), row.tags)
            self._terms = (
                (entry.limit, entry.ante) if isinstance(entry, BankLine) else lines[0].text
            )
            if (banker, self._terms) != before:
                yield entry
        elif self._terms and banker != before[0]:
            self._terms = None
            yield BankEnd(row.origin(row.whole()))


def _hand(row: Cells, side: Side, number: str, player: Player | None) -> Line:
    """A line even for an empty cell, so that a stake cannot pass to the hand before."""
    column = f"{side} cards{number}" if f"{side} cards{number}" in row.columns else side + number
    if column not in row.columns:
        raise BadCell(row.whole(), Unreadable("header/column", word=column))
    return row.line(column, f"{side} {quoted(player)}" if player else side, side)


class Deals:
    def __init__(self) -> None:
        self._pair: set[Player] = set()
        self._game = ""  # what that column last said

    def __call__(self, row: Cells) -> Iterator[Entry]:
        hands = {seat: seat if _holds_cards(row, seat) else f"{seat} cards" for seat in SEATS}
        names = {x: name for x in reversed(SEATS) if hands[x] != x and (name := row.name(x))}
        yield from self._seat(row, names)
        lines = _exchange(row)  # first, so that it can go on with no other cell
        if names:
            line = row.line(next(iter(names)), "", "act")
            line.words = f"{quoted(names.get(DEALER) or min(self._pair - {names[ELDER]}))} deals"
            lines.append(line)
        lines += [
            *row.said("trump", "trump", "trump"),
            *_king(row),
            *row.said("play", "play", "play"),
        ]
        for seat in SEATS:
            lines += row.said(hands[seat], seat, "hand")
            lines += row.said(f"{seat} tricks", f"{seat} takes", "takes")
        if lines:
            yield row.interpreter.entry(Passage("deal", lines), row.tags)

    def _seat(self, row: Cells, names: Mapping[Seat, Player]) -> Iterator[Entry]:
        players, before = list(names.values()), (self._pair, self._game)
        self._game = "".join(line.words.strip() for line in row.said("game", "")) or self._game
        if names and len(set(players)) == 1 and (len(names) == 2 or players[0] not in self._pair):
            raise BadCell(row.line(next(iter(names))), Unreadable("incomplete/pair"))
        if len(players) == 2 and set(players) != self._pair:
            self._pair = set(players)
            row.interpreter.seat(players)
        if self._pair:
            entrants = [Entrant(0, player, None) for player in players] if len(players) == 2 else []
            goes_on = (self._pair, self._game) == before
            yield GameLine(row.origin(row.whole()), entrants, if_won=goes_on)


def _holds_cards(row: Cells, seat: Seat) -> bool:
    """One word that spells a card, such as As, is a name."""
    if f"{seat} cards" in row.columns:
        return False
    return row.scan(row.text(seat)).count("card") > 1


def _exchange(row: Cells) -> list[Line]:
    """A verb alone is said by the one seat that can say it."""
    lines = row.said("exchange", "", "act", "swap", "king", "claims")
    verbs = row.scan(lines[0].words).values if lines else []
    verbs = ["accepts"] if verbs == ["discards"] else verbs
    if verbs and all(isinstance(verb, str) and verb in _SPEAKERS for verb in verbs):
        lines[0].words = " ".join(f"{_SPEAKERS[verb]} {verb}" for verb in verbs)
    return lines


def _king(row: Cells) -> list[Line]:
    if not (lines := row.said("king", "", "king")):
        return []
    (line,), name = lines, Player.named(plain_forms(row.text("king"), quotes=False))
    tokens = row.scan(line.words)
    if name.key in row.interpreter.scanner.players:
        line.words = f"{quoted(name)} king"
    elif not tokens.has("king"):
        line.words += " king"
    return [] if tokens.values == ["none"] else lines


def results(row: Cells) -> Iterator[Entry]:
    entrants, lines, at = [], [], 0
    for number in (1, 2):
        named, scored = row.line(f"player {number}"), row.line(f"score {number}")
        player, score = row.name(f"player {number}"), row.scan(scored.words)
        if player is None:
            raise BadCell(named, Unreadable("incomplete", wanted="player"))
        if not score:
            raise BadCell(scored, Unreadable("incomplete", wanted="points"))
        if score.kinds != ["number"]:
            raise BadCell(scored, Unreadable("bad-number", word=scored.text))
        entrants.append(Entrant(at, player, score.values[0]))
        lines.append(named)
        at += len(named.words) + 1
    yield GameLine(row.origin(*lines), entrants)
