"""The scripts for club écarté: a showdown, the chips of a round, and the rules of the bank."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest

from ...club.round import MOST_PUNTERS
from ...club.shoe import ROUNDS_PER_SHOE
from ...model.cards import SUITS, Card
from ...model.entries.club import HAND_SIZE
from ...output.wording import questions
from ...output.wording.ask import notation
from ...output.wording.text import suit_name, term
from ...season.dispute import Matter
from .answers import Answer, of_cards, of_number, written_cards
from .interview import Interview, Samples

# Sample hands that beat the banker's sample, and that tie with it, for each tableau.
_BANKERS_SAMPLE = "8"
_HIGH = ("9", "10", "9 2")
_LOW = ("7 2", "6 3", "5 4")
_NOT_KNOWN = of_cards([])  # stands for a punter's hand that is not known


def showdown(interview: Interview) -> list[Matter]:
    """Ask for the hands of a round, with no chips."""
    hands, trump = _hands(interview, has_stakes=False)
    unknown = [number for number, hand in enumerate(hands) if hand is _NOT_KNOWN]
    if len(unknown) == len(hands) - 1:
        interview.ask(questions.PUNTERS_HAND, number=1)  # which ends it, with no verdict
    line = _written_round(trump, [_written_hand(hand, trump) for hand in hands])
    return [Matter("showdown", line, has_stand_ins=bool(unknown), unknown_hands=unknown)]


def bank(interview: Interview) -> list[Matter]:
    """Ask which kind of dispute about a bank this is, and then ask that kind's questions."""
    return [_BANK_SCRIPTS[interview.ask(questions.BANK_TOPIC).value](interview)]


def bank_line(interview: Interview, banker: str, sums: Samples | None = None) -> str:
    """Ask for a bank's kind and any limit, and return the line of notation that opens it."""
    kind = interview.ask(questions.BANK_KIND, banker=banker)
    if kind.notation:
        return kind.notation
    chips = interview.after(kind).ask(questions.BANK_SUM, samples=sums, banker=banker).value
    return notation("limited", banker=banker, sum=chips)


def round_of_cards(interview: Interview, sums: Samples | None = None) -> str:
    """Ask for the banker's hand, and each punter's with its stakes, and write the round."""
    hands, trump = _hands(interview, has_stakes=True)
    stakes = [_stakes(interview, number, sums) for number in range(1, len(hands))]
    return _written_round(trump, [_written_hand(hand, trump) for hand in hands], stakes)


def _hands(interview: Interview, *, has_stakes: bool) -> tuple[list[Answer], str]:
    """Ask for the hands of a round; return them with the banker's first, and the trump suit."""
    hands = [interview.ask(questions.BANKERS_HAND)]
    trump = _check_hands(interview, hands)
    for number in range(1, MOST_PUNTERS + 1):
        is_known = has_stakes or interview.given(questions.PUNTERS_HAND, number=number)
        hands.append(
            interview.ask(questions.PUNTERS_HAND, number=number) if is_known else _NOT_KNOWN
        )
        trump = _check_hands(interview, hands)
        if has_stakes:
            _check_stakes(interview, number)
        if not _has_another(interview, number):
            break
    return hands, trump


def _check_hands(interview: Interview, hands: list[Answer]) -> str:
    """Check that the hands entered so far are possible, and return the trump suit or "".

    The suit is asked for only if some card has a suit. Before that, such cards are checked with
    each suit as trumps, so that an error is blamed on the last hand and not on the trump.
    """

    def judge(held: list[Answer], trump: str) -> None:
        written = [_written_hand(hand, trump) for hand in held]
        if len(written) == 1:
            written.append(notation("none"))  # since a round needs a punter
        interview.judge(_written_round(trump, written))

    suited = [hand for hand in hands if any(card.suit for card in hand.cards)]
    if not suited:
        judge(hands, "")
        return ""
    for suit in SUITS:
        judge(suited, suit)
    trump = interview.ask(questions.TRUMPS).value
    judge(hands, trump)
    return trump


def _written_round(trump: str, hands: list[str], stakes: Sequence[str] = ()) -> str:
    """Write a round from the banker's hand, each punter's, and the stakes on each punter's."""
    banker, *punters = hands
    parts = [f"{notation('trump', answer=suit_name(trump))}, {banker}" if trump else banker]
    for hand, staked in zip_longest(punters, stakes, fillvalue=""):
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


def _check_stakes(interview: Interview, number: int) -> None:
    """Ask for the stakes on one hand, and check them before any other question is put."""
    for answer in interview.given(questions.STAKES, number=number):
        interview.judge(f"{_limited(1)}; {_round(_written_stakes(answer, number))}")


def _stakes(interview: Interview, number: int, sums: Samples | None) -> str:
    """Write the stakes on one hand, for which one of `sums` may be supposed."""
    return _written_stakes(interview.ask(questions.STAKES, samples=sums, number=number), number)


def _written_stakes(answer: Answer, number: int) -> str:
    """Write the stakes on one hand. Partners who have no names are numbered, as 2.1 and 2.2."""
    chips = answer.value.split()
    if len(chips) < 2:
        return notation("stake", answer=chips[0]) if chips else answer.notation
    names = (notation("partner", number=f"{number}.{n}") for n in range(1, len(chips) + 1))
    shares = (f'"{name}" {share}' for name, share in zip(names, chips, strict=True))
    return notation("stake", answer=", ".join(shares))


def _has_another(interview: Interview, number: int) -> bool:
    if number == MOST_PUNTERS:
        return False
    return interview.ask(questions.ANOTHER_PUNTER, number=number + 1).value == "yes"


def _pay(interview: Interview) -> Matter:
    """Ask for the bank, hands and stakes of a round, to settle who pays how many chips.

    If the players agree on who won, made-up hands with that result are used.
    """
    kind = interview.ask(questions.BANK_KIND, banker=_banker())
    sums = [] if kind.notation else [interview.after(kind).given(questions.BANK_SUM)]
    has_cards = interview.ask(questions.HANDS_AGREED).value == "no"
    results = [] if has_cards else _results(interview)
    count = len(_hands(interview, has_stakes=True)[0]) - 1 if has_cards else len(results)
    numbers = range(1, count + 1)
    samples = _sums_to_try([*sums, *(interview.given(questions.STAKES, number=n) for n in numbers)])
    if has_cards:
        played = round_of_cards(interview, samples)
    else:
        stakes = (_stakes(interview, number, samples) for number in numbers)
        played = " ".join([_BANKERS_SAMPLE, *map(" ".join, zip(results, stakes, strict=True))])
    line = f"{bank_line(interview, _banker(), samples)}; {played}"
    about = ["responsible-bank"] if kind.notation else []
    return Matter("chips", line, about, not has_cards, is_rough=samples.is_rough)


def _results(interview: Interview) -> list[str]:
    """Ask how each hand fared and what was staked on it, and write a sample hand for each."""
    hands = []
    for number, (high, low) in enumerate(zip(_HIGH, _LOW, strict=True), 1):
        hands.append(
            interview.ask(questions.HAND_RESULT, number=number, high=high, low=low).notation
        )
        _check_stakes(interview, number)
        if not _has_another(interview, number):
            break
    return hands


def _sums_to_try(given: Sequence[Sequence[Answer]]) -> Samples:
    """Choose the values to try for a bank or a stake that is not known, given the other sums.

    A result can turn only where the unknown sum meets some of the others, added or taken away. With
    more than one unknown, only the extremes are tried.
    """
    if sum(not answers for answers in given) > 1:
        return Samples([of_number(chips) for chips in (1, 2, 10**6, 10**9)], is_rough=True)
    edges = {0}
    for answers in given:
        sums = {0, *(answer.chips for answer in answers)}
        edges = {edge + sign * chips for edge in edges for chips in sums for sign in (1, -1)}
    near = {edge + step for edge in edges for step in (-1, 0, 1, 2)}
    return Samples([of_number(chips) for chips in sorted(near) if chips > 0], is_open_above=True)


def _ante(interview: Interview) -> Matter:
    """Ask about a stake that may differ from the agreed ante, and build a sample log to test it."""
    when = interview.ask(questions.ANTE_ROUND)
    if when.value == "later":
        agreed = _staked(3)
        opening = f"{_limited(10)} {notation('ante', answer=3)}"
        return _allowed(
            [opening, _round(agreed, agreed), _round(_staked(1))], "ante", "free-stakes"
        )
    punter = interview.after(when).ask(questions.ANTE_PUNTER)
    earlier = {"first": 0, "second": 1, "third": 2}[punter.value]
    ante, own = ("3", "1") if earlier == 2 else _ante_and_stake(interview.after(when))
    opening = f"{_limited(10)} {notation('ante', answer=ante)}"
    stakes = [_staked(int(ante))] * earlier + [_staked(int(own))]
    return _allowed([opening, _round(*stakes)], "ante", "free-stakes")


def _ante_and_stake(interview: Interview) -> tuple[str, str]:
    """Ask for the agreed stake and the one that was made, or suppose how the two compare."""
    if all([interview.given(questions.ANTE), interview.given(questions.ANTE_STAKED)]):
        return interview.ask(questions.ANTE).value, interview.ask(questions.ANTE_STAKED).value
    compared = interview.suppose(questions.ANTE_KEPT).value
    return "3", {"less": "2", "same": "3", "more": "4"}[compared]


def _broken(interview: Interview) -> Matter:
    """Ask what was done after a limited bank lost all its chips, and build a sample log of it."""
    breaks = 1 if interview.ask(questions.BANKS_BROKEN).value == "one" else 2
    sequel = interview.ask(questions.AFTER_THE_BREAK, banker=_banker())
    broken_bank = f"{_limited(10)}; 8 {_versus('9')} {_staked(10)}"
    lines = [*[broken_bank] * breaks, sequel.notation, _round(_staked(1))]
    about = {"deal": "after-break", "shuffled": "early-shuffle"}.get(sequel.value)
    return _allowed(lines, *filter(None, [about, "third-limited-bank", "bank-passes"]))


def _rounds(interview: Interview) -> Matter:
    before = 1 if interview.ask(questions.ROUNDS_PLAYED).value == "one" else 2
    opening = notation("responsible", banker=_banker())
    return _allowed([opening, *[_round("")] * (before + 1)], "responsible-rounds")


def _shuffle(interview: Interview) -> Matter:
    kind = interview.ask(questions.BANK_KIND, banker=_banker())
    opening, dealt = kind.notation, 1
    if not opening:
        opening = _limited(10)
        has_cards = interview.after(kind).ask(questions.SHOE_LEFT).value == "yes"
        dealt = 1 if has_cards else ROUNDS_PER_SHOE
    lines = [opening, *[_round("")] * dealt, notation("shuffle"), _round("")]
    return _allowed(lines, "early-shuffle", "responsible-bank")


def _copies(interview: Interview) -> Matter:
    samples = Samples([of_cards([Card(rank, "h")]) for rank in "AK"])
    (copied,) = interview.ask(questions.COPIED_CARD, samples=samples).cards
    card = written_cards([Card(copied.rank, copied.suit or "h")])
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
