"""The scripts for club écarté: a showdown, the chips of a round, and the rules of the bank."""

from collections.abc import Callable, Mapping

from ...club.round import MOST_PUNTERS
from ...club.shoe import ROUNDS_PER_SHOE
from ...model.cards import SUITS, Card
from ...model.entries.club import HAND_SIZE
from ...output.wording import questions
from ...output.wording.ask import notation
from ...output.wording.text import suit_name, term
from ...season.dispute import Matter
from .answers import Answer, written_cards
from .interview import Interview

# Sample hands that beat the banker's sample, and that tie with it, for each tableau.
_BANKERS_SAMPLE = "8"
_HIGH = ("9", "10", "9 2")
_LOW = ("7 2", "6 3", "5 4")


def showdown(interview: Interview) -> list[Matter]:
    """Ask for the hands of a round, with no chips."""
    return [Matter("showdown", round_of_cards(interview, has_stakes=False))]


def bank(interview: Interview) -> list[Matter]:
    """Ask which kind of dispute about a bank this is, and then ask that kind's questions."""
    return [_BANK_SCRIPTS[interview.ask(questions.BANK_TOPIC).value](interview)]


def bank_line(interview: Interview, banker: str) -> str:
    """Ask for a bank's kind and any limit, and return the line of notation that opens it."""
    kind = interview.ask(questions.BANK_KIND, banker=banker)
    return kind.notation or interview.ask(questions.BANK_SUM, banker=banker).notation


def round_of_cards(interview: Interview, *, has_stakes: bool) -> str:
    """Ask for the banker's hand and each punter's, and write the round."""
    hands, stakes = [interview.ask(questions.BANKERS_HAND)], []
    _check_hands(interview, hands)
    line = ""
    for number in range(1, MOST_PUNTERS + 1):
        hands.append(interview.ask(questions.PUNTERS_HAND, number=number))
        trump = _check_hands(interview, hands)
        stakes.append(_stakes(interview, number) if has_stakes else "")
        line = _written_round(trump, [_written_hand(hand, trump) for hand in hands], stakes)
        interview.judge(line)
        if not _has_another(interview, number):
            break
    return line


def _check_hands(interview: Interview, hands: list[Answer]) -> str:
    """Check that the hands entered so far are possible, and return the trump suit or "".

    The suit is asked for only if some card has a suit. Before that, such cards are checked with
    each suit as trumps, so that an error is blamed on the last hand and not on the trump.
    """

    def judge(held: list[Answer], trump: str) -> None:
        written = [_written_hand(hand, trump) for hand in held]
        if len(written) == 1:
            written.append(notation("none"))  # since a round needs a punter
        interview.judge(_written_round(trump, written, [""] * (len(written) - 1)))

    suited = [hand for hand in hands if any(card.suit for card in hand.cards)]
    if not suited:
        judge(hands, "")
        return ""
    for suit in SUITS:
        judge(suited, suit)
    trump = interview.ask(questions.TRUMPS).value
    judge(hands, trump)
    return trump


def _written_round(trump: str, hands: list[str], stakes: list[str]) -> str:
    """Write a round from the banker's hand, each punter's, and the stakes on each punter's."""
    banker, *punters = hands
    parts = [f"{notation('trump', answer=suit_name(trump))}, {banker}" if trump else banker]
    for hand, staked in zip(punters, stakes, strict=True):
        parts += [_versus(hand), staked]
    return " ".join(filter(None, parts))


def _written_hand(hand: Answer, trump: str) -> str:
    """Write a hand as notation: every card of a full hand, or only the trumps of a partial one.

    A rank with no suit is taken to be a trump.
    """
    cards = [Card(card.rank, card.suit or trump) for card in hand.cards]
    if len(cards) < HAND_SIZE:
        cards = [card for card in cards if card.suit == trump]
    return written_cards(cards)


def _stakes(interview: Interview, number: int) -> str:
    """Ask for the stakes on one hand. Partners who have no names are numbered, as 2.1 and 2.2."""
    answer = interview.ask(questions.STAKES, number=number)
    chips = answer.value.split()
    if len(chips) < 2:
        return answer.notation
    names = (notation("partner", number=f"{number}.{n}") for n in range(1, len(chips) + 1))
    shares = (f'"{name}" {share}' for name, share in zip(names, chips, strict=True))
    return notation("stake", answer=", ".join(shares))


def _has_another(interview: Interview, number: int) -> bool:
    if number == MOST_PUNTERS:
        return False
    return interview.ask(questions.ANOTHER_PUNTER, number=number).value == "yes"


def _pay(interview: Interview) -> Matter:
    """Ask for the bank, hands and stakes of a round, to settle who pays how many chips.

    If the players agree on who won, made-up hands with that result are used.
    """
    opening = bank_line(interview, _banker())
    is_limited = interview.ask(questions.BANK_KIND, banker=_banker()).value == "limited"
    about = [] if is_limited else ["responsible-bank"]
    if interview.ask(questions.HANDS_AGREED).value == "no":
        return Matter("chips", f"{opening}; {round_of_cards(interview, has_stakes=True)}", about)
    line = f"{opening}; {_BANKERS_SAMPLE}"
    for number, (high, low) in enumerate(zip(_HIGH, _LOW, strict=True), 1):
        hand = interview.ask(questions.HAND_RESULT, number=number, high=high, low=low)
        line += f" {hand.notation} {_stakes(interview, number)}"
        interview.judge(line)
        if not _has_another(interview, number):
            break
    return Matter("chips", line, about, has_stand_ins=True)


def _ante(interview: Interview) -> Matter:
    """Ask about a stake that may differ from the agreed ante, and build a sample log to test it."""
    if interview.ask(questions.ANTE_ROUND).value == "later":
        agreed = _staked(3)
        opening = f"{_limited(10)} {notation('ante', answer=3)}"
        return _allowed(
            [opening, _round(agreed, agreed), _round(_staked(1))], "ante", "free-stakes"
        )
    earlier = {"first": 0, "second": 1, "third": 2}[interview.ask(questions.ANTE_PUNTER).value]
    ante = "3" if earlier == 2 else interview.ask(questions.ANTE).value
    own = _staked(1) if earlier == 2 else interview.ask(questions.ANTE_STAKED).notation
    opening = f"{_limited(10)} {notation('ante', answer=ante)}"
    stakes = [_staked(int(ante))] * earlier + [own]
    return _allowed([opening, _round(*stakes)], "ante", "free-stakes")


def _broken(interview: Interview) -> Matter:
    """Ask what was done after a limited bank lost all its chips, and build a sample log of it."""
    breaks = 1 if interview.ask(questions.BANKS_BROKEN).value == "one" else 2
    sequel = interview.ask(questions.AFTER_THE_BREAK, banker=_banker())
    broken_bank = f"{_limited(10)}; 8 {_versus('9')} {_staked(10)}"
    lines = [*[broken_bank] * breaks, sequel.notation, _round(_staked(1))]
    about = {"deal": "bank-broken", "shuffled": "early-shuffle"}.get(sequel.value)
    return _allowed(lines, *filter(None, [about, "third-limited-bank", "bank-passes"]))


def _rounds(interview: Interview) -> Matter:
    before = 1 if interview.ask(questions.ROUNDS_PLAYED).value == "one" else 2
    opening = notation("responsible", banker=_banker())
    return _allowed([opening, *[_round("")] * (before + 1)], "responsible-rounds")


def _shuffle(interview: Interview) -> Matter:
    opening, dealt = interview.ask(questions.BANK_KIND, banker=_banker()).notation, 1
    if not opening:
        opening = _limited(10)
        dealt = 1 if interview.ask(questions.SHOE_LEFT).value == "yes" else ROUNDS_PER_SHOE
    lines = [opening, *[_round("")] * dealt, notation("shuffle"), _round("")]
    return _allowed(lines, "early-shuffle", "responsible-bank")


def _copies(interview: Interview) -> Matter:
    card = interview.ask(questions.COPIED_CARD).notation
    was_shuffled = interview.ask(questions.SHUFFLED_BETWEEN).value == "yes"
    lines = [notation("responsible", banker=_banker()), f"{card} {_versus(card)}"]
    if was_shuffled:
        lines.append(notation("shuffle"))
    return _allowed([*lines, f"{card} {_versus()}"], "third-copy")


def _allowed(lines: list[str], *about: str) -> Matter:
    """Build a `Matter` that asks the judge whether the last of these sample lines is legal."""
    return Matter("allowed", "; ".join(filter(None, lines)), about, has_stand_ins=True)


def _banker() -> str:
    return f'"{term("banker")}"'


def _limited(chips: int) -> str:
    return notation("limited", banker=_banker(), sum=chips)


def _versus(hand: str = "") -> str:
    return notation("versus", answer=hand or notation("none"))


def _staked(chips: int) -> str:
    return notation("stake", answer=chips)


def _round(*stakes: str) -> str:
    """Write a sample round in which nobody has a trump, with these stakes on its hands."""
    hands = (f"{_versus()} {staked}".rstrip() for staked in stakes)
    return " ".join([notation("none"), *hands])


_BANK_SCRIPTS: Mapping[str, Callable[[Interview], Matter]] = {
    "pay": _pay,
    "ante": _ante,
    "broken": _broken,
    "rounds": _rounds,
    "shuffle": _shuffle,
    "copies": _copies,
}
