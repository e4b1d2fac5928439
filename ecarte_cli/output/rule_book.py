"""Show the rules on a topic, in every format."""

from collections.abc import Iterator

from ..model.citations import Citation
from ..model.rule import Chapter
from ..model.rule_book import RULE_BOOK
from .view import Block, Column, Json, Rows, View
from .wording.basis import citation_json, read_out
from .wording.text import Wordings

HEADINGS: Wordings[Chapter] = {
    "club": "In club écarté",
    "old": "In old écarté",
    "both": "In both games",
}


def _blocks(citation: Citation) -> Iterator[Block]:
    """Yield the table row for one rule, under a heading that names the game it applies to."""
    rule, _, value = citation
    columns = (Column("Rule", 22, least=22), Column(HEADINGS[RULE_BOOK[rule].game], 56))
    yield Rows(columns, [[f"{rule}={value}" if value else rule, read_out(citation)]])


def _json(citation: Citation) -> Json:
    return {
        "type": "citation",
        **citation_json(citation),
        "value": citation.value,
        "game": RULE_BOOK[citation.rule].game,
    }


VIEW = View(
    _blocks,
    _json,
    "{rule} {source} {message}".format_map,
    lambda citation: [citation],
    ("type", "rule", "game", "source", "value", "message"),
)
