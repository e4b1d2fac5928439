"""Random legal deals of old écarté, played by rules written apart from the product's."""

from dataclasses import dataclass
from functools import cache, lru_cache

RANKS = ["7", "8", "9", "10", "A", "J", "Q", "K"]  # low first
PACK = [rank + suit for suit in "shdc" for rank in RANKS]
OTHER = {"elder": "dealer", "dealer": "elder"}
# The command's options, and the same duties as `legal` takes them.
RULES = [
    ("", {}),
    ("--rules cavendish", {"must_trump": True}),
    ("--rule overtrump=optional", {"must_overtrump": False}),
]


@cache
def wins(reply, lead, trump):
    if reply[-1] != lead[-1]:
        return reply[-1] == trump
    return RANKS.index(reply[:-1]) > RANKS.index(lead[:-1])


def legal(hand, lead, trump, must_trump=False, must_overtrump=True):
    suit = [card for card in hand if card[-1] == lead[-1]]
    winners = [card for card in suit or hand if wins(card, lead, trump)]
    must_win = (must_overtrump or lead[-1] != trump) if suit else must_trump
    return winners if must_win and winners else suit or list(hand)


@dataclass
class RandomDeal:
    turn_up: str
    dealt: dict
    swaps: list  # (seat, discards, draws)
    ending: str  # of the exchange
    held: dict
    play: list
    tricks: dict
    announcer: str | None

    def text(self, cards=True, names=None):
        """With every card, or else with the play alone and the discards counted."""
        who = names or {"elder": "elder", "dealer": "dealer"}
        lines = [f"trump {self.turn_up}"]
        if cards:
            lines += [f"{who[seat]} {' '.join(hand)}" for seat, hand in self.dealt.items()]
        for seat, discards, draws in self.swaps:
            what = f"{' '.join(discards)} draws {' '.join(draws)}" if cards else len(discards)
            lines.append(f"{who[seat]} discards {what}")
        lines.append(self.ending.format_map(who))
        if self.announcer:
            lines.append(f"{who[self.announcer]} king")
        pairs = (" ".join(self.play[i : i + 2]) for i in range(0, 10, 2))
        lines.append(f"play {', '.join(pairs)}")
        return "deal\n" + "".join(f"  {line}\n" for line in lines)


def random_deal(rng, exchanges=(0, 1, 2), **duties):
    pack = rng.sample(PACK, len(PACK))
    dealt = {"elder": pack[:5], "dealer": pack[5:10]}
    turn_up, talon = pack[10], pack[11:]
    trump = turn_up[-1]

    hands, swaps = dict(dealt), []
    for _ in range(rng.choice(exchanges)):
        for seat, fewest in (("elder", 1), ("dealer", 0)):
            discards = rng.sample(hands[seat], rng.randint(fewest, 5))
            draws = [talon.pop() for _ in discards]
            hands[seat] = [card for card in hands[seat] if card not in discards] + draws
            if discards:
                swaps.append((seat, discards, draws))
    held = {seat: list(hand) for seat, hand in hands.items()}
    holder = next((seat for seat in held if "K" + trump in held[seat]), None)

    hands = {seat: list(hand) for seat, hand in held.items()}
    play, tricks, leader = [], {"elder": 0, "dealer": 0}, "elder"
    for _ in range(5):
        lead = rng.choice(hands[leader])
        reply = rng.choice(legal(hands[OTHER[leader]], lead, trump, **duties))
        hands[leader].remove(lead)
        hands[OTHER[leader]].remove(reply)
        play += [lead, reply]
        leader = OTHER[leader] if wins(reply, lead, trump) else leader
        tricks[leader] += 1

    ending = rng.choice(["{elder} stands", "{dealer} refuses"])
    announcer = holder if rng.random() < 0.8 else None
    return RandomDeal(turn_up, dealt, swaps, ending, held, play, tricks, announcer)


def brute_force(own, other, trump, duties, lead=None, reply=None):
    """The leader's tricks, by trying every card."""
    return _tricks(frozenset(own), frozenset(other), trump, tuple(duties.items()), lead, reply)


def _tricks(own, other, trump, duties, lead, reply=None):
    if lead is None:
        return _with_best_lead(own, other, trump, duties)
    if reply is None:
        replies = legal(other, lead, trump, **dict(duties))
        return min(_tricks(own, other, trump, duties, lead, card) for card in replies)
    own, other = own - {lead}, other - {reply}
    if wins(reply, lead, trump):
        return len(own) - _with_best_lead(other, own, trump, duties)
    return 1 + _with_best_lead(own, other, trump, duties)


@lru_cache(maxsize=2000)  # many orders of play come to the same two hands
def _with_best_lead(own, other, trump, duties):
    return max((_tricks(own, other, trump, duties, card) for card in own), default=0)
