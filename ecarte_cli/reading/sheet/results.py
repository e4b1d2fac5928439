"""Read the rows of a sheet in which each row is the result of a whole game of old écarté."""

import re
from collections.abc import Iterator, Sequence
from string import digits

from ...model.entries.common import Entry
from ...model.entries.old import Entrant, GameLine
from ...model.findings import Doubt, Facts, Unreadable
from ...model.players import Player
from ..lines import plain_forms
from ..vocabulary.typos import one_slip
from .cells import BadCell, Cells

_PLAYERS = ("player 1", "player 2")
_SCORE = r"-?(?:0|[1-9]\d{0,8})"
_BOTH_SCORES = re.compile(rf"({_SCORE}) *[-:] *({_SCORE})")
_TWO_RESULTS = re.compile(r"\d *[-:] *-?\d+[ ,/|()]+-?\d+ *[-:] *-?\d")
_LIST_OF_SCORES = re.compile(rf"{_SCORE}(?:,? +{_SCORE})+|{_SCORE}(?:[,|]{_SCORE}){{2,}}")


def read_result(row: Cells) -> Iterator[Entry]:
    """Yield the game that a row records: its two players, with their scores or the winner."""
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
    positions = (0, len(lines[0].words) + 1)
    entrants = map(Entrant, positions, players, scores or (None, None))
    yield GameLine(row.origin(*lines), list(entrants), winner=winner)


def _winner(row: Cells, players: Sequence[Player]) -> Player | None:
    """Return the player whom the `winner` cell names, allowing for one slip in spelling.

    A cell that is like neither player is refused. Taken as written, it leaves it to the scores.
    """
    text = row.text("winner")
    if _is_blank(text):
        return None
    named = Player.named(plain_forms(text, quotes=False))
    if members := row.interpreter.roster.members:
        named = members.get(named, named)
    if named in players:
        return players[players.index(named)]
    if not any(map(row.text, ("score", "score 1"))):
        raise BadCell(row.line("winner"), Unreadable("unknown-player", word=text))
    near = [player for player in players if len(player.key) > 3 and one_slip(named.key, player.key)]
    near = near or [player for player in players if named.key in player.key.split()]
    if len(near) == 1:
        return near[0]
    place = row.place(row.columns["winner"])
    row.refuse_any([Doubt("ambiguous-name/winner", word=text, place=place)])
    return None


def _is_blank(text: str) -> bool:
    """Whether a cell is empty, or only keeps a place, as "-" and "-:-" do."""
    return not plain_forms(text).strip(" -:")


def _scores(row: Cells) -> list[int]:
    """Return the two players' scores, or none if the row gives neither."""
    columns = [column for column in ("score 1", "score 2", "score") if column in row.columns]
    if all(_is_blank(row.text(column)) for column in columns):
        return []
    if len(columns) > 1:
        return [_score(row, column) for column in columns]
    line = row.line(columns[0])
    if not (both := _BOTH_SCORES.fullmatch(line.words.strip())):
        if _TWO_RESULTS.search(line.words):
            raise BadCell(line, Unreadable("bad-number/games", word=line.text))
        raise BadCell(line, Unreadable("bad-number/scores"))
    return [int(both[1]), int(both[2])]


def _score(row: Cells, column: str) -> int:
    """Read one player's score from its cell, or raise BadCell if that is not a single number."""
    text = row.text(column)
    if len(text) == 1 and text in digits:  # a shortcut for speed: nearly all are one digit
        return int(text)
    line = row.line(column)
    if not (score := row.scan(line.words)):
        raise BadCell(line, Unreadable("incomplete", wanted="points"))
    if score.kinds != ["number"]:
        if _LIST_OF_SCORES.fullmatch(line.words.strip()) or _TWO_RESULTS.search(line.words):
            raise BadCell(line, Unreadable("bad-number/games", word=line.text))
        raise BadCell(line, Unreadable("bad-number", word=line.text))
    return int(score.values[0])
