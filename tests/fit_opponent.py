"""Fit the opponent's count to the adviser's own choices: python tests/fit_opponent.py [HANDS]

Asks `ecarte next` about seeded hands, for each seat and set of rules, and prints the numbers for
ecarte_cli/adviser/opponent.py. The opponent is to decline whenever that is best or close. The
adviser assumes him, so paste the numbers in and run it again until they settle. Last it prints how
often the choice of the count now in the source is best or close, on as many other hands.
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
        (tenths / 10 for tenths in range(100, 250)),
        key=lambda x: abs(sum(chance(each, values, x, softness) for each in asked) - wanted),
    )


def fit_case(asked, values):
    """The threshold and softness with which the hands that he declines on are as strong as the
    adviser's. The likeliest softness would not do: the count is blind to suits, and so would make
    those hands too weak, which flatters the other player."""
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


def main():
    number = int(sys.argv[1]) if sys.argv[1:] else 2500
    print(f"SIGHT = {measure_sight():.2f}  # in estimates.py")
    fit(ask_all(number, "fit"))
    others = ask_all(number, "check")
    for case in product(SETS, SEATS):
        share = fmean(agrees(each) for each in others if each.case[:2] == case)
        print(*case, f"agrees on {share:.1%} of {number} hands")


if __name__ == "__main__":
    main()
