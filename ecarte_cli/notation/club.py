"""The grammar of club écarté."""

import re
from itertools import islice

import pyparsing as pp

from ..cards import Card, Trump
from ..club.records import BankLine, Claim, Hand, Side, Stake, Stakes, Statement
from ..findings import Impossible
from .diagnosis import parsed
from .grammar import NUMBER, TURN_UP, builds, here, keyword, name, need, token, whole
from .words import CARD, CLUB, END, RANK, SUIT, card_named, has_vs, suit_named

_ONE_CARD = re.compile(f"{CARD}|{RANK}", re.IGNORECASE)
# Cards run together or are hyphenated; but a Russian rank without a suit touches no other card.
_CARD_WORD = f"(?:(?>(?:{CARD}|10|[2-9akqjt](?![пчбт]))+|[ткдв])(?:-|{END}))+(?<!-)"


def _cards(_at: int, text: str) -> tuple[Card, ...]:
    return tuple(card_named(spelling.casefold()) for spelling in _ONE_CARD.findall(text))


def _turn_up(at: int, text: str) -> Trump:
    card = card_named(text.casefold())
    return Trump(at, card.suit, card)


def _hand(side: Side) -> pp.ParserElement:
    return builds(here() + _HOLDING, lambda at, *words: Hand(at, side, sum(words, ())))


def _word(word: str) -> pp.ParserElement:
    return token(word).suppress()


_NAME = name(CLUB)
_HOLDING = token("none|-").suppress() | pp.OneOrMore(token(_CARD_WORD, _cards))
_BANKER = need(_hand("banker"), "the banker's cards")
_PUNTER = need(_hand("punter"), "a punter's cards")
_TRUMP = _word("trump") + need(
    token(CARD, _turn_up)
    | token(SUIT, lambda at, text: Trump(at, suit_named(text.casefold()), None)),
    TURN_UP,
)
_STAKE = builds(here() + _NAME + need(NUMBER, "a number of chips"), Stake)
_BARE_STAKE = builds(here() + NUMBER, lambda at, chips: Stake(at, None, chips))
_STAKES = builds(
    here() + _word("stake") + need(_BARE_STAKE | pp.OneOrMore(_STAKE), "a name or a number"),
    lambda at, *stakes: Stakes(at, stakes),
)
_VERDICT = (
    keyword("banker") | keyword("punter") | token("an-carte|ан-карт", lambda _at, _text: "an-carte")
)
_CLAIM = builds(here() + _word("claim") + need(_VERDICT, "banker, punter or an-carte"), Claim)
_VS = token(r"vs\.?").suppress()
_OPENER = pp.Opt(_word("round"))

_parse_line = whole(
    _OPENER
    + pp.Opt(_TRUMP)
    + pp.Opt(_word("banker"))
    + _BANKER
    + pp.ZeroOrMore(_VS + pp.Opt(_word("punter")) + _PUNTER | _STAKES | _CLAIM | _TRUMP),
    "a card, vs, stake, claim or trump",
)
_parse_block = whole(
    _OPENER
    + pp.ZeroOrMore(
        _word("banker") + _BANKER | _word("punter") + _PUNTER | _STAKES | _CLAIM | _TRUMP
    ),
    "trump, banker, punter, stake or claim",
)

_ANTE = pp.Opt(_word("ante") + need(NUMBER, "the ante"), None)
_LIMITED = _word("limited") + need(NUMBER, "the bank's sum")
_RESPONSIBLE = token("responsible", lambda _at, _text: None)
_parse_bank = whole(
    builds(
        here()
        + _word("bank")
        + need(_NAME, "the banker's name")
        + need(_LIMITED | _RESPONSIBLE, '"limited" or "responsible"')
        + _ANTE,
        BankLine,
    ),
    "the end of the line",
)
_parse_shuffle = whole(_word("shuffle"), "the end of the line")


def read_round(text: str) -> list[Statement]:
    return parsed(_parse_line if has_vs(text) else _parse_block, text, CLUB)


def read_bank(text: str) -> BankLine:
    terms: BankLine = parsed(_parse_bank, text, CLUB)[0]
    return terms


def read_shuffle(text: str) -> None:
    parsed(_parse_shuffle, text, CLUB)


def locate(text: str, fault: Impossible) -> int:
    """The offset in `text` of the statement or card at fault."""
    if fault.nth is None:
        return fault.at
    return next(islice(_ONE_CARD.finditer(text, fault.at), fault.nth, None)).start()
