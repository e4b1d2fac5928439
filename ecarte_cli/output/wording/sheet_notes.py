"""The words for each doubt about a sheet."""

from ...model.findings import NoteCode
from .text import Wordings

SHEET_NOTES: Wordings[NoteCode] = {
    "doubt/column": 'it is read as a tag, and decides nothing; for that, use a column "{keyword}"',
    "doubt/surplus": "it is read as a tag, and decides nothing; a row is one game of two players",
    "doubt/id": "row {number} has the same id, and both are counted",
    "doubt/others-score": "it seems to be the score of a side and not of a player, so it adds no "
    'points; for the players\' own, use columns "winner score" and "loser score"',
    "doubt/not-totals": "{word} is read as a player; if this is a row of totals, "
    "leave the other names in it empty",
    "doubt/target": "no game in this sheet reaches the {most} points that win, so none is counted; "
    "if the games were shorter, give their target, such as --rule target={number}",
}
