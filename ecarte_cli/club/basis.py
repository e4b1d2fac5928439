"""The rules that decided a showdown, and its chips."""

from collections.abc import Iterator

from ..model.house_rules import HOUSE_RULES, Rules
from .bank import Payout
from .showdown import Showdown, show_down

_AS_IN_OLD = {"K": "A", "Q": "K", "J": "Q", "A": "J"}  # where the ace is below the jack


def showdown_rules(showdown: Showdown, rules: Rules, *, has_plain_cards: bool) -> Iterator[str]:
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
    """A ruling is cited where the other choice would have given another verdict."""
    banker, punter = showdown.held.values()
    if len(showdown.play) > 1:
        yield "notional-tricks"
    own, other = ([_AS_IN_OLD.get(rank, rank) for rank in ranks] for ranks in (banker, punter))
    if show_down(own, other, rules).verdict != showdown.verdict:
        yield "ranks"
    rule = HOUSE_RULES["notional-play"]
    if len({show_down(banker, punter, rule.set_in(rules, x)).verdict for x in rule.values}) > 1:
        yield rule.name


def payment_rules(payment: Payout) -> Iterator[str]:
    if payment.chips:
        yield "even-money"
    if payment.played < payment.staked:
        yield "bank-limit" if payment.played else "bank-broken"
    if payment.chips and len(payment.shares) > 1:
        yield "shares"
