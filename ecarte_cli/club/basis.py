"""These functions name the rules behind a club verdict and its payment, for `--explain`."""

from collections.abc import Iterator

from ..model.house_rules import HOUSE_RULES, Rules
from .bank import Payout
from .showdown import Showdown, show_down

# Each rank's equal in strength here, if the ace were below the jack as it is in old écarté.
_AS_IN_OLD = {"K": "A", "Q": "K", "J": "Q", "A": "J"}


def showdown_rules(showdown: Showdown, rules: Rules, *, has_plain_cards: bool) -> Iterator[str]:
    """Yield the code of each rule that decided who won between the banker and one tableau."""
    held, left = showdown.held.values(), showdown.left.values()
    if has_plain_cards:
        yield "only-trumps"
    if not any(held):
        yield "no-trumps"
        return
    if showdown.cancelled:
        yield "cancel"
    if all(left):
        yield from _contested(showdown, rules)
    if any(trick.beaten is None for trick in showdown.play):
        yield "unopposed"
    if showdown.verdict == "an-carte":
        yield "an-carte"
    elif all(showdown.tricks.values()) and len(set(map(len, left))) > 1:
        yield "more-trumps"
    else:
        yield "most-tricks"


def _contested(showdown: Showdown, rules: Rules) -> Iterator[str]:
    """Yield the codes of the rules that matter when both sides have trumps left to play.

    The order of ranks, and the house rule on how the trumps are played out, are cited only if their
    alternatives would change the verdict.
    """
    banker, punter = showdown.held.values()
    if len(showdown.play) > 1:
        yield "notional-tricks"
    own, other = ([_AS_IN_OLD.get(rank, rank) for rank in ranks] for ranks in (banker, punter))
    if show_down(own, other, rules).verdict != showdown.verdict:
        yield "ranks"
    rule = HOUSE_RULES["notional-play"]
    variants = (rule.set_in(rules, value) for value in rule.values)
    verdicts = {show_down(banker, punter, variant).verdict for variant in variants}
    if len(verdicts) > 1:
        yield rule.name


def payment_rules(payment: Payout) -> Iterator[str]:
    """Yield the code of each rule that decided how many chips a tableau won or lost."""
    if payment.chips:
        yield "even-money"
    if payment.played < payment.staked:
        yield "bank-limit" if payment.played else "bank-broken"
    if payment.chips and len(payment.shares) > 1:
        yield "shares"
