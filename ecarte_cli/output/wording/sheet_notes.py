"""The words for each doubt about a sheet."""

from ...findings import NoteCode
from .text import Wordings

SHEET_NOTES: Wordings[NoteCode] = {
    "doubt/column": 'it is read as a tag, and decides nothing; for that, use a column "{keyword}"',
    "doubt/surplus": "it is read as a tag, and decides nothing; a row is one game of two players",
    "doubt/id": "row {number} has the same id, and both are counted",
}
