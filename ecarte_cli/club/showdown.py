"""A showdown plays the banker's trumps against those of one other hand, to find who wins."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..model.entries.club import Verdict
from ..model.house_rules import Rules, alternatives_to
from ..model.players import Side

RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
OTHER: Mapping[Side, Side] = {"banker": "punter", "punter": "banker"}
# Each rank's equal in strength here, if the ace were below the jack as it is in old écarté.
_AS_IN_OLD = {"K": "A", "Q": "K", "J": "Q", "A": "J"}

Trumps: TypeAlias = tuple[str, ...]  # ranks, high first


class NotionalTrick(NamedTuple):
    """One trick of the imagined play by which two hands' trumps are compared."""

    winner: Side
    card: str
    beaten: str | None  # None where the card met no trump
    leader: Side


class Showdown(NamedTuple):
    """The comparison of the banker's trumps with one other hand's, step by step.

    Of the trumps `held`, equal ones are `cancelled`, and those `left` make the `play`.
    """

    verdict: Verdict
    held: Mapping[Side, Trumps]
    cancelled: Trumps
    left: Mapping[Side, Trumps]
    play: tuple[NotionalTrick, ...]
    tricks: Mapping[Side, int]
    cited: Sequence[str]  # the codes of the rules that were applied, in that order


class OtherVerdict(NamedTuple):
    """Who would have won if one house rule had another value."""

    rule: str
    value: str
    verdict: Verdict


def show_down(banker: Iterable[str], punter: Iterable[str], rules: Rules) -> Showdown:
    """Decide who wins, given the ranks of the banker's trumps and of the punter's."""
    return _show_down(_high_first(banker), _high_first(punter), rules)


@lru_cache(maxsize=4096)  # a hand has few trumps, so the same showdowns keep coming
def _show_down(banker: Trumps, punter: Trumps, rules: Rules) -> Showdown:
    """Cancel equal trumps, and play out the rest as tricks. The highest trump's holder leads."""
    own, other, equal = banker, punter, []
    for rank in banker:
        if rank in other:
            equal.append(rank)
            own, other = _without(own, rank), _without(other, rank)
    cited = ["cancel"] if equal else []

    left = _by_side(own, other)
    punter_has_highest = not own or (other and _beats(other[0], own[0]))
    leader: Side = "punter" if punter_has_highest else "banker"
    play = _play_out(leader, left[leader], left[OTHER[leader]], rules.notional_play == "best")
    if own and other:
        cited += ["notional-tricks"] if len(play) > 1 else []
        cited += ["ranks", "notional-play"]
    if len(own) != len(other):
        cited.append("unopposed")

    won = _taken(play, "banker")
    lost = len(play) - won
    verdict: Verdict = "banker" if won > lost else "punter"
    if won == lost:
        verdict = "an-carte"
        cited.append("an-carte" if banker or punter else "no-trumps")
        cited += ["two-tricks-each"] if won == 2 else []
    elif not won or not lost:  # so the winner has the highest trump, and no fewer of them
        cited.append("better-trumps")
    elif len(own) != len(other):
        if rules.more_trumps == "wins":
            verdict = "banker" if len(own) > len(other) else "punter"
        cited.append("more-trumps")
    else:
        cited.append("most-tricks")
    tricks: dict[Side, int] = {"banker": won, "punter": lost}
    return Showdown(verdict, _by_side(banker, punter), tuple(equal), left, play, tricks, cited)


def deciding_rules(showdown: Showdown, rules: Rules) -> list[str]:
    """List the rules that a showdown cites, less two fine points where they made no difference.

    These are the order of the ranks, and the house rule on how the trumps are played out.
    """
    own, other = ([_AS_IN_OLD.get(rank, rank) for rank in held] for held in showdown.held.values())
    matters = {
        "ranks": show_down(own, other, rules).verdict != showdown.verdict,
        "notional-play": any(each.rule == "notional-play" for each in depends_on(showdown, rules)),
    }
    return [code for code in showdown.cited if matters.get(code, True)]


def depends_on(showdown: Showdown, rules: Rules) -> list[OtherVerdict]:
    """List the changes of a single house rule that would give another verdict."""
    banker, punter = showdown.held["banker"], showdown.held["punter"]
    alternatives = (
        OtherVerdict(name, value, show_down(banker, punter, other).verdict)
        for name, value, other in alternatives_to(rules, "club")
    )
    return [alternative for alternative in alternatives if alternative.verdict != showdown.verdict]


@lru_cache(maxsize=8192)
def _play_out(leader: Side, own: Trumps, other: Trumps, best: bool) -> tuple[NotionalTrick, ...]:
    """Play out the remaining trumps as tricks, with the holder of `own` to lead.

    Cards are tried in the order that the game's Russian rules narrate: lead the highest; win
    cheaply, otherwise throw the lowest. Top-down play takes the first; `best` play, the first that
    is as good as any.
    """
    second = OTHER[leader]
    if not own or not other:
        holder = leader if own else second
        return tuple(NotionalTrick(holder, card, None, holder) for card in own or other)

    def line(lead: str, reply: str) -> tuple[NotionalTrick, ...]:
        """Return the trick of `lead` and `reply`, followed by the play of the remaining trumps."""
        kept, other_kept = _without(own, lead), _without(other, reply)
        if _beats(reply, lead):
            return NotionalTrick(second, reply, lead, leader), *_play_out(
                second, other_kept, kept, best
            )
        return NotionalTrick(leader, lead, reply, leader), *_play_out(
            leader, kept, other_kept, best
        )

    def answered(lead: str) -> tuple[NotionalTrick, ...]:
        """Choose the opponent's reply to `lead`, and return all the tricks that result."""
        replies = sorted(other, key=lambda reply: (not _beats(reply, lead), -RANKS.index(reply)))
        lines = (line(lead, reply) for reply in (replies if best else replies[:1]))
        return max(lines, key=lambda play: _taken(play, second))

    return max(map(answered, own if best else own[:1]), key=lambda play: _taken(play, leader))


def _beats(rank: str, other: str) -> bool:
    return RANKS.index(rank) < RANKS.index(other)


def _taken(play: Iterable[NotionalTrick], side: Side) -> int:
    """Count the tricks that one side won."""
    return [trick.winner for trick in play].count(side)


def _without(trumps: Trumps, rank: str) -> Trumps:
    """Return the trumps with one copy of `rank` removed."""
    index = trumps.index(rank)
    return trumps[:index] + trumps[index + 1 :]


def _high_first(ranks: Iterable[str]) -> Trumps:
    return tuple(sorted(ranks, key=RANKS.index))


def _by_side(banker: Trumps, punter: Trumps) -> dict[Side, Trumps]:
    return {"banker": banker, "punter": punter}
