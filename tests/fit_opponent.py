"""Fit the opponent's count to the adviser's own choices.

    python tests/fit_opponent.py [first|others] [HANDS]

`first` fits the first exchange outside a game, and `others` the thresholds near the end of a game
and after an exchange.

Asks `ecarte next` about seeded hands, for each seat and set of rules, and prints the numbers for
ecarte_cli/adviser/opponent.py. The opponent is to decline whenever that is best or close. The
adviser assumes him, so paste the numbers in and run it again until they settle. Those for four all
do not: the more one player declines, the less the other gains by an exchange, so each fit declines
more. They are fitted once, against an opponent who declines on a count of 11.

`first` also prints how often the choice of the count now in the source is best or close, on as many
other hands.
"""

import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from math import exp
from statistics import fmean
from typing import NamedTuple

from random_deals import PACK

from ecarte_cli.adviser import counting, opponent
from ecarte_cli.adviser.viewpoint import Viewpoint
from ecarte_cli.model.cards import Card
from ecarte_cli.model.house_rules import SETS

RANKS = ["K", "Q", "J", "A", "10", "9", "8", "7"]
SEATS = {"elder": "elder {}", "dealer": "dealer {}, elder proposes"}
CASES = list(product(SETS, SEATS, (False, True)))  # the last is whether he has the king of trumps
POINTS = [-2, -1, -1, 1, 1, 2]  # by the tricks
PLAIN_KING = 4  # sets the scale of the count
SOFTNESSES = [0.5, 0.7, 1.0, 1.5, 2.0, 3.0, 5.0]  # any less would all but rule hands out


class Asked(NamedTuple):
    case: tuple[str, str, bool]
    kinds: list[int]  # of his cards: 0 to 7 for the trumps from the king down, then the plain ranks
    declines: bool  # is best or close
    exchanges: bool  # the same
    strength: float  # the chance of the point if he declines
    kept: list[bool]  # by the best exchange


def kind_of(card):
    return RANKS.index(card[:-1]) + 8 * (card[-1] != "h")


def ask(rules, seat, number, seed):
    rng, deals = random.Random(f"{rules} {seat} {seed}"), []
    for _ in range(number):
        turn_up = rng.choice(RANKS) + "h"
        deals.append((turn_up, rng.sample([card for card in PACK if card != turn_up], 5)))
    text = "".join(f"deal trump {x} {SEATS[seat].format(' '.join(hand))}\n" for x, hand in deals)
    command = [sys.executable, "-m", "ecarte_cli", "next", "--format=jsonl", f"--rules={rules}"]
    answers = subprocess.check_output(command, input=text, text=True).splitlines()
    return [
        summed_up((rules, seat, "Kh" in hand), hand, json.loads(answer)["choices"])
        for (_, hand), answer in zip(deals, answers, strict=True)
    ]


def summed_up(case, hand, choices):
    declining = next(x for x in choices if x["action"] in ("stand", "refuse"))
    changing = next(x for x in choices if x is not declining)
    declines, exchanges = (x is choices[0] or x["close"] for x in (declining, changing))
    kinds, kept = list(map(kind_of, hand)), [card not in changing["cards"] for card in hand]
    return Asked(case, kinds, declines, exchanges, declining["point_chance"], kept)


def ask_all(number, seed):
    with ThreadPoolExecutor() as pool:
        parts = pool.map(lambda case: ask(*case, number, seed), product(SETS, SEATS))
        return [each for part in parts for each in part]


def regress(rows, outcomes, size):
    """Logistic regression by Newton's method, a weight at a time. A row maps columns to values."""
    weights, logits = [0.0] * size, [0.0] * len(rows)
    columns = [[(n, row[x]) for n, row in enumerate(rows) if x in row] for x in range(size)]
    for _, (index, column) in product(range(600), enumerate(columns)):
        slope, curve = -0.001 * weights[index], 0.001  # a slight pull to 0 keeps them finite
        for n, value in column:
            chance = 1 / (1 + exp(-logits[n]))
            slope += value * (outcomes[n] - chance)
            curve += value**2 * chance * (1 - chance)
        step = max(-1, min(1, slope / curve))
        weights[index] += step
        for n, value in column:
            logits[n] += step * value
    return weights


def fit_values(asked):
    """The king of trumps counts as the queen, for he has thresholds of his own. The plain seven
    counts for nothing."""
    rows = []
    for each in asked:
        kinds = [max(kind, 1) for kind in each.kinds if kind != 15]
        rows.append({kind: kinds.count(kind) for kind in kinds} | {16 + CASES.index(each.case): 1})
    weights = regress(rows, [each.declines for each in asked], 16 + len(CASES))
    weights[0] = weights[1]
    return [max(round(PLAIN_KING * weight / weights[8]), 0) for weight in weights[:16]]


def count(each, values):
    return sum(values[kind] for kind in each.kinds)


def chance(each, values, threshold, softness):
    return 1 / (1 + exp((threshold - count(each, values)) / softness))


def fit_threshold(asked, values, softness):
    """So that he declines as often as the adviser does."""
    wanted = sum(each.declines for each in asked)
    return min(
        (tenths / 10 for tenths in range(0, 250)),
        key=lambda x: abs(sum(chance(each, values, x, softness) for each in asked) - wanted),
    )


def fit_case(asked, values):
    """The threshold and softness with which the hands that he declines on are as strong as the
    adviser's. The likeliest softness would not do: the count is blind to suits, and so would make
    those hands too weak, which flatters the other player."""
    if all(each.declines for each in asked):  # as with the king, when it wins the game
        return 0.0, 1.0
    wanted = fmean(each.strength for each in asked if each.declines)

    def error(pair):
        weights = [chance(each, values, *pair) for each in asked]
        return abs(fmean([each.strength for each in asked], weights) - wanted)

    return min(((fit_threshold(asked, values, x), x) for x in SOFTNESSES), key=error)


def fit_keeps(asked):
    kept = {"trump or king": [], "queen": [], "other": []}
    for each in asked:
        for kind, is_kept in zip(each.kinds, each.kept, strict=True) if not each.declines else ():
            kept["trump or king" if kind <= 8 else "queen" if kind == 9 else "other"] += [is_kept]
    return tuple(round(fmean(each), 3) for each in kept.values())


def measure_sight(number=1000):
    """The points that the elder would gain by seeing both hands before his first lead, once he has
    kept his trumps and kings and drawn to them."""
    rng, gains = random.Random("sight"), []
    for _ in range(number):
        cards = [Card(card[:-1], card[-1]) for card in rng.sample(PACK, len(PACK))]
        turn_up, dealt = cards[0], cards[1:6]
        kept = [card for card in dealt if card.suit == turn_up.suit or card.rank == "K"]
        hand = (kept + cards[6:])[:5]
        view = Viewpoint(turn_up, hand, set(cards) - {turn_up, *dealt, *hand})
        trials, at_best = counting.count(view, hand, 0, SETS["russian"])
        seeing, *blind = (
            fmean([POINTS[x.tricks] for x in trial.outcomes], trial.outcomes.values())
            for trial in (at_best, *trials)
        )
        gains.append(seeing - max(blind))
    return fmean(gains)


def agrees(each):
    rules, seat, has_king = each.case
    threshold, _ = opponent.THRESHOLDS[SETS[rules].decline, seat, has_king]
    declines = count(each, opponent.TRUMP_VALUES + opponent.PLAIN_VALUES) > threshold
    return each.declines if declines else each.exchanges


def fit(asked):
    values = fit_values(asked)
    print(f"TRUMP_VALUES = {tuple(values[:8])}\nPLAIN_VALUES = {tuple(values[8:])}")
    for rules, seat, has_king in CASES:
        pair = fit_case([each for each in asked if each.case == (rules, seat, has_king)], values)
        print(f'    ("{SETS[rules].decline}", {seat.upper()}, {has_king}): {pair},')
    print(f"KEEPS = {fit_keeps(asked)}", flush=True)


# For each other situation: the rules, and the opponent's score and the other player's.
SITUATIONS = {
    "at four, minus-two": ("russian", 4, None),
    "at four, opponent-two": ("cavendish", 4, None),
    "against four": (None, None, 4),
    "four all": (None, 4, 4),
    "later": (None, None, None),
}


def ask_in(situation, seat, number):
    """Ask about seeded hands in one situation, under both sets of rules where either will do."""
    rng, (rules, own, other) = random.Random(f"{situation} {seat}"), SITUATIONS[situation]
    text, hands = "", []
    while len(hands) < number:
        turn_up = rng.choice(RANKS[1:]) + "h"
        cards = rng.sample([card for card in PACK if card != turn_up], 20)
        if len(hands) % 4 == 0 and "Kh" not in cards:  # so that enough hands have the king
            cards[rng.randrange(5)] = "Kh"
        hand, record = cards[:5], SEATS[seat].format(" ".join(cards[:5]))
        if situation == "later":
            if not (changed := after_exchange(seat, cards)):
                continue
            hand, record = changed
        text += f"rules {rules or rng.choice(list(SETS))}\n"
        if own or other:
            scores = [score or rng.randint(0, 3) for score in (own, other)]
            text += "game Al {}, Bo {}\n".format(*(scores if seat == "dealer" else scores[::-1]))
        text += f"deal trump {turn_up} {record}\n"
        hands.append(hand)
    command = [sys.executable, "-m", "ecarte_cli", "next", "--format=jsonl"]
    answers = subprocess.check_output(command, input=text, text=True).splitlines()
    return [
        summed_up((situation, seat, "Kh" in hand), hand, json.loads(answer)["choices"])
        for hand, answer in zip(hands, answers, strict=True)
    ]


def after_exchange(seat, cards):
    """The hand and the record once both have drawn to their trumps and kings, if both would."""
    own, other = (
        [x for x in hand if x[-1] != "h" and x[0] != "K"] for hand in (cards[:5], cards[5:10])
    )
    if min(len(own), len(other)) < 2:
        return None
    draws = cards[10 : 10 + len(own)]
    swap = f"{seat} discards {' '.join(own)} draws {' '.join(draws)}"
    steps = f"{swap}, dealer discards {len(other)}"
    if seat == "dealer":
        steps = f"elder discards {len(other)}, {swap}, elder proposes"
    return [x for x in cards[:5] if x not in own] + draws, f"{seat} {' '.join(cards[:5])}, {steps}"


def fit_others(number):
    values, cases = opponent.TRUMP_VALUES + opponent.PLAIN_VALUES, list(product(SITUATIONS, SEATS))
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda case: ask_in(*case, number), cases)
        for (situation, seat), asked in zip(cases, answers, strict=True):
            for has_king in (False, True):
                pair = fit_case([each for each in asked if each.case[2] == has_king], values)
                print(f'    ("{situation}", {seat.upper()}, {has_king}): {pair},', flush=True)


def main():
    if sys.argv[1:2] == ["others"]:
        fit_others(int(sys.argv[2]) if sys.argv[2:] else 400)
        return
    number = int(sys.argv[2]) if sys.argv[2:] else 2500
    print(f"SIGHT = {measure_sight():.2f}  # in estimates.py")
    fit(ask_all(number, "fit"))
    others = ask_all(number, "check")
    for case in product(SETS, SEATS):
        share = fmean(agrees(each) for each in others if each.case[:2] == case)
        print(*case, f"agrees on {share:.1%} of {number} hands")


if __name__ == "__main__":
    main()
