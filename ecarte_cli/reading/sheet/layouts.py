"""What a row of each kind of sheet says: a round, a deal or a result."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import digits

from ...model.entries.club import BankEnd, BankLine
from ...model.entries.common import Entry
from ...model.entries.old import DEALER, ELDER, SEATS, Entrant, GameLine
from ...model.findings import Facts, Unreadable, note
from ...model.origin import Line
from ...model.players import Player, Seat, Side
from ..date_tracker import DateTracker
from ..log.lines import plain_forms
from ..passage import Passage
from ..vocabulary.typos import one_slip
from .cells import BadCell, Cells, quoted

_PLAYERS = ("player 1", "player 2")
_SCORE = r"-?(?:0|[1-9]\d{0,8})"
_BOTH_SCORES = re.compile(rf"({_SCORE}) *[-:] *({_SCORE})")
_TWO_RESULTS = re.compile(r"\d *[-:] *-?\d+[ ,/|()]+-?\d+ *[-:] *-?\d")
_LIST_OF_SCORES = re.compile(rf"{_SCORE}(?:,? +{_SCORE})+|{_SCORE}(?:[,|]{_SCORE}){{2,}}")
_SPEAKERS = {
    **dict.fromkeys(("stands", "proposes"), ELDER),
    **dict.fromkeys(("refuses", "declines", "accepts"), DEALER),
}


class Rounds:
    def __init__(self, dates: DateTracker) -> None:
        self._banker: Player | None = None
        self._terms: object = None  # of the bank that is open
        self._dates = dates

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
        lines = row.said("bank", f"bank {quoted(banker or 'banker')}", "bank")
        change = self._dates.day_change()
        if lines:
            if change and not change.is_sure:
                place = row.origin(row.whole()).date_place
                doubt = note(
                    "doubt/same-day", word=change.after, keyword=change.before, place=place
                )
                row.doubts.append(doubt)
            if change:
                before = None, None
                yield BankEnd(row.origin(row.whole()))
            entry = row.interpreter.entry(Passage("bank", lines), row.tags)
            self._terms = (
                (entry.limit, entry.ante) if isinstance(entry, BankLine) else lines[0].text
            )
            if (banker, self._terms) != before:
                yield entry
            elif isinstance(entry, BankLine):
                yield replace(entry, if_broken=True)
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
    def __init__(self, dates: DateTracker) -> None:
        self._pair: set[Player] = set()
        self._game = ""  # what that column last said
        self._dates = dates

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
        change = self._dates.day_change()
        is_new_day = change is not None and change.is_sure
        if self._pair:
            entrants = [Entrant(0, player, None) for player in players] if len(players) == 2 else []
            goes_on = (self._pair, self._game) == before
            yield GameLine(row.origin(row.whole()), entrants, None, goes_on, is_new_day)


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
    lines = list(map(row.line, _PLAYERS))
    players = []
    for line, column in zip(lines, _PLAYERS, strict=True):
        if not (player := row.name(column)):
            raise BadCell(line, Unreadable("incomplete", wanted="player"))
        players.append(player)
    winner = _winner(row, players)
    scores = _scores(row)
    if not winner and not scores:  # a fixture that is still to be played
        scores = [0, 0]
    if winner and scores:
        own, other = scores if winner == players[0] else scores[::-1]
        if own <= other:
            facts: Facts = {"player": winner, "number": own, "size": other}
            raise BadCell(row.line("winner"), Unreadable("bad-number/winner", **facts))
        winner = winner if row.columns["winner"] in map(row.columns.get, _PLAYERS) else None
    entrants = map(Entrant, (0, len(lines[0].words) + 1), players, scores or (None, None))
    yield GameLine(row.origin(*lines), list(entrants), winner=winner)


def _winner(row: Cells, players: Sequence[Player]) -> Player | None:
    """Beside the players' own columns and their scores, one that is like neither is only a tag."""
    if _is_blank(text := row.text("winner")):
        return None
    named = Player.named(plain_forms(text, quotes=False))
    if members := row.interpreter.members:
        named = members.get(named, named)
    if named in players:
        return players[players.index(named)]
    if not any(map(row.text, ("score", "score 1"))):
        raise BadCell(row.line("winner"), Unreadable("unknown-player", word=text))
    near = [x for x in players if len(x.key) > 3 and one_slip(named.key, x.key)]
    return near[0] if len(near) == 1 else None


def _is_blank(text: str) -> bool:
    """Whether a cell is empty, or only keeps a place, as "-" and "-:-" do."""
    return not plain_forms(text).strip(" -:")


def _scores(row: Cells) -> list[int]:
    """Return the two players' scores, or none if the row gives neither."""
    columns = [x for x in ("score 1", "score 2", "score") if x in row.columns]
    if all(_is_blank(row.text(column)) for column in columns):
        return []
    if columns[1:]:
        return [_score(row, column) for column in columns]
    line = row.line(columns[0])
    if not (both := _BOTH_SCORES.fullmatch(line.words.strip())):
        if _TWO_RESULTS.search(line.words):
            raise BadCell(line, Unreadable("bad-number/games", word=line.text))
        raise BadCell(line, Unreadable("bad-number/scores"))
    return [int(both[1]), int(both[2])]


def _score(row: Cells, column: str) -> int:
    if len(text := row.text(column)) == 1 and text in digits:  # as nearly all are
        return int(text)
    line = row.line(column)
    if not (score := row.scan(line.words)):
        raise BadCell(line, Unreadable("incomplete", wanted="points"))
    if score.kinds != ["number"]:
        if _LIST_OF_SCORES.fullmatch(line.words.strip()) or _TWO_RESULTS.search(line.words):
            raise BadCell(line, Unreadable("bad-number/games", word=line.text))
        raise BadCell(line, Unreadable("bad-number", word=line.text))
    return int(score.values[0])
