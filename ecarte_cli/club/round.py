"""Put a round together from its statements, and check that it could have been dealt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..model.cards import Card
from ..model.entries.club import HAND_SIZE, Claim, RoundStatement, ShownHand, Stakes, Verdict
from ..model.entries.common import Trump
from ..model.findings import Impossible
from ..model.players import Player, nameless

MOST_PUNTERS = 3
PACKS = 2
NAMELESS_BANKER = nameless(0)


@dataclass(slots=True)
class Tableau:
    """One hand that plays against the banker's, with its stakes and any claimed result."""

    hand: ShownHand
    stakes: dict[Player, int] = field(default_factory=dict)
    claim: Verdict | None = None


class Round(NamedTuple):
    """One deal of club écarté: the trump suit, the banker's hand, and the hands against it."""

    suit: str  # of trumps; empty where the record names none
    turn_up: Card | None
    player: Player  # who answers the stakes
    banker: ShownHand
    tableaux: Sequence[Tableau]
    shown: Mapping[Card, int]  # every card that the record shows, the turn-up among them

    def trumps(self, hand: ShownHand) -> list[str]:
        """Return the ranks of the trumps in a hand. A card written with no suit is a trump."""
        suits = "", self.suit
        return [card.rank for card in hand.written.cards if card.suit in suits]


def gather(statements: Sequence[RoundStatement], holder: Player | None) -> Round:
    """Build a round from its statements, or raise `Impossible` if it cannot have been dealt.

    `holder` holds the bank, if one is open.
    """
    banker = _banker(statements, holder)
    trump: Trump | None = None
    own: ShownHand | None = None
    hands: list[ShownHand] = []
    tableaux: list[Tableau] = []
    for statement in statements:
        if isinstance(statement, ShownHand):
            _check_room(statement, own, tableaux)
            hands.append(statement)
            if statement.side == "banker":
                own = statement
            else:
                tableaux.append(Tableau(statement))
        elif isinstance(statement, Trump):
            if trump:
                raise Impossible(
                    "twice-in-round", statement.place, quote=(statement.at, statement.at)
                )
            trump = statement
        elif not hands or hands[-1] is own:
            raise Impossible("no-tableau", statement.at)
        else:
            _add_stakes_or_claim(tableaux[-1], len(tableaux), statement, banker)

    if own is None or not tableaux:
        raise Impossible("hand-missing/punter" if own else "hand-missing/banker")
    suit = _trump_suit(hands, trump)
    turn_up = trump.turn_up if trump else None
    return Round(suit, turn_up, banker, own, tableaux, _count_copies(hands, suit, turn_up))


def _banker(statements: Sequence[RoundStatement], holder: Player | None) -> Player:
    """Return the round's banker, checking that any name given is that of the bank's holder."""
    for hand in statements:
        if isinstance(hand, ShownHand) and hand.side == "banker" and hand.player:
            if holder and hand.player != holder:
                raise Impossible("other-banker", hand.at, player=hand.player, due=holder)
            return holder or hand.player
    return holder or NAMELESS_BANKER


def _check_room(hand: ShownHand, bankers: ShownHand | None, tableaux: Sequence[Tableau]) -> None:
    """Raise `Impossible` if this hand is one too many for the round, or has too many cards."""
    if hand.side == "banker" and bankers:
        raise Impossible("twice-in-round/banker", hand.at)
    if hand.side == "punter" and len(tableaux) == MOST_PUNTERS:
        raise Impossible("too-many-punters", hand.at)
    if len(hand.written.cards) > HAND_SIZE:
        raise Impossible(
            "too-many-cards", hand.written.places[HAND_SIZE], size=len(hand.written.cards)
        )


def _add_stakes_or_claim(
    tableau: Tableau, number: int, statement: Stakes | Claim, banker: Player
) -> None:
    """Attach stakes or a claimed result to a punters' hand, which may have each only once."""
    if isinstance(statement, Claim):
        if tableau.claim:
            raise Impossible("twice-on-tableau", statement.at, quote=(statement.at, statement.at))
        tableau.claim = statement.verdict
        return
    if tableau.stakes:
        raise Impossible("twice-on-tableau/stakes", statement.at)
    for stake in statement.stakes:
        player = stake.player or tableau.hand.player or nameless(number)
        if player.key == banker.key:
            raise Impossible("banker-stakes", stake.at, player=banker)
        if stake.chips < 1:
            raise Impossible("no-chips/stake", stake.at)
        tableau.stakes[player] = tableau.stakes.get(player, 0) + stake.chips


def _trump_suit(hands: Sequence[ShownHand], trump: Trump | None) -> str:
    """Return the trump suit, as it is named or else as the cards show; empty if unknown.

    Either every card has a suit or none has. If trumps are not named, all must be of one suit.
    """
    suits = {card.suit for hand in hands for card in hand.written.cards}
    if trump and "" not in suits:
        return trump.suit
    first = next((hand.written.cards[0].suit for hand in hands if hand.written.cards), "")
    for hand in hands:
        for card, at in zip(hand.written.cards, hand.written.places, strict=True):
            if bool(card.suit) != bool(first):
                raise Impossible("suits-mixed", at)
            if card.suit != first and not trump:
                raise Impossible("trumps-not-named", at)
    return trump.suit if trump else first


def _count_copies(hands: Sequence[ShownHand], suit: str, turn_up: Card | None) -> dict[Card, int]:
    """Count the copies of each card in a round, and raise `Impossible` if any has over two."""
    shown = {turn_up: 1} if turn_up else {}
    for hand in hands:
        for index, written in enumerate(hand.written.cards):
            card = written if written.suit else Card(written.rank, suit)
            shown[card] = copies = shown[card] + 1 if card in shown else 1
            if copies > PACKS:
                raise Impossible("three-copies", hand.written.places[index], card=card)
    return shown
