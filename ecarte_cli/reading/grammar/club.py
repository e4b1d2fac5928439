"""This is the grammar of club écarté: each statement is a rule, and a function that builds it."""

from pyparsing import Opt

from ...model.entries.club import BankLine, Claim, PaidLine, ShownHand, ShuffleLine, Stake, Stakes
from ...model.entries.common import WrittenCards
from ...model.origin import Origin
from ...model.players import Side
from .common import AND, CARDS, HOLDS, NAME, NUMBER, named_numbers, trump
from .tools import Grammar, Parts, need, one, skip, statement

_CHIPS = NUMBER + Opt(skip("chips"))
_STAKE = NAME + need(_CHIPS, "chips")
_HOLDER = skip("bank") + need(NAME, "bankers-name")
_TERMS = skip("limited") + need(_CHIPS, "bank-sum") | _CHIPS | one("responsible")


@statement(Opt(NAME) + HOLDS + need(CARDS | one("none"), "bankers-cards"), form="banker")
def banker(parts: Parts, places: Parts) -> ShownHand:
    """Build the hand that the banker shows."""
    return _hand("banker", parts, places)


@statement(Opt(NAME) + HOLDS + need(CARDS | one("none"), "punters-cards"), form="punter")
def punter(parts: Parts, places: Parts) -> ShownHand:
    """Build the hand that a punter shows against the banker."""
    return _hand("punter", parts, places)


def _hand(side: Side, parts: Parts, places: Parts) -> ShownHand:
    """Build one side's shown hand, from its cards or "none" and perhaps its player's name."""
    player = parts[1] if len(parts) > 2 else None
    if parts[-1] == "none":
        return ShownHand(places[-1], side, WrittenCards([], []), player)
    return ShownHand(places[-1][0], side, WrittenCards(parts[-1], places[-1]), player)


@statement(skip("stake") + need(_CHIPS | _STAKE + (AND + _STAKE)[...], "stakes"), form="stakes")
def stakes(parts: Parts, places: Parts) -> Stakes:
    """Build the bets on a hand: one bare sum, or a sum for each named player."""
    if isinstance(parts[1], int):
        return Stakes(places[0], [Stake(places[1], None, parts[1])])
    return Stakes(places[0], [Stake(*each) for each in named_numbers(parts, places)])


@statement(skip("claim") + need(one("banker", "punter", "an-carte"), "verdict"), form="claim")
def claim(parts: Parts, places: Parts) -> Claim:
    """Build the record's claim of who won, which is later checked."""
    return Claim(places[0], parts[1])


@statement(
    (
        _HOLDER + need(_TERMS, "bank-kind")
        | skip("limited") + _HOLDER + need(_CHIPS, "bank-sum")
        | skip("responsible") + _HOLDER
    )
    + Opt(skip("ante") + need(_CHIPS, "ante")),
    form="bank",
)
def bank(origin: Origin, parts: Parts, _places: Parts) -> BankLine:
    """Build a `bank` line: who holds the bank, its limit if it has one, and any ante."""
    sums = [part for part in parts if isinstance(part, int)]
    limit = None if "responsible" in parts else sums.pop(0)
    return BankLine(origin, parts[1], limit, sums[0] if sums else None)


@statement(one("shuffle"))
def shuffle(origin: Origin, _parts: Parts, _places: Parts) -> ShuffleLine:
    """Build a `shuffle` line, which says that the pack was shuffled."""
    return ShuffleLine(origin)


_PAYEE = Opt(skip("to")) + NAME


@statement(skip("name") + one("pays", "owes") + need(_PAYEE + _CHIPS | _CHIPS + _PAYEE, "chips"))
def payment(origin: Origin, parts: Parts, places: Parts) -> PaidLine:
    """Build a line that says that one player pays another so many chips, or owes them."""
    payee, chips = (3, 2) if isinstance(parts[2], int) else (2, 3)
    names_at = (places[0], places[payee])
    return PaidLine(origin, parts[0], parts[payee], parts[chips], parts[1] == "owes", names_at)


_ROUND, _BACKING = Opt(skip("round")), stakes | claim | trump
_IN_BLOCK = skip("banker") + banker | skip("punter") + punter | _BACKING

ROUND_BLOCK = Grammar(_ROUND + Opt(_IN_BLOCK), _IN_BLOCK, "block-statement")
ROUND_LINE = Grammar(
    _ROUND + Opt(trump) + Opt(skip("banker")) + banker,
    skip("vs") + Opt(skip("punter")) + punter | _BACKING,
    "line-statement",
)
BANK = Grammar(bank, None, "line-end")
SHUFFLE = Grammar(shuffle, None, "line-end")
PAYMENT = Grammar(payment, None, "line-end")
