"""Fit the opponent's count to the adviser's own choices: python tests/fit_opponent.py [HANDS]

Asks `ecarte next` about seeded hands, for each seat and set of rules, and prints the numbers for
ecarte_cli/old/adviser/opponent.py. The adviser assumes that opponent, so paste them in and run it
again until they settle. Last it prints how often the count now in the source agrees with the
adviser, on as many other hands.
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

from ecarte_cli.house_rules import SETS
from ecarte_cli.old.adviser import opponent

RANKS = ["K", "Q", "J", "A", "10", "9", "8", "7"]
SEATS = {"elder": "elder {}", "dealer": "dealer {}, elder proposes"}
CASES = list(product(SETS, SEATS, (False, True)))  # the last is whether he has the king of trumps
PLAIN_KING = 4  # sets the scale of the count


class Asked(NamedTuple):
    case: tuple[str, str, bool]
    kinds: list[int]  # of his cards: 0 to 7 for the trumps from the king down, then the plain ranks
    declines: bool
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
    asked = []
    for (_, hand), answer in zip(deals, answers, strict=True):
        best = json.loads(answer)["choices"][0]
        declines = best["action"] in ("stand", "refuse")
        kept = [card not in best["cards"] for card in hand]
        asked.append(Asked((rules, seat, "Kh" in hand), list(map(kind_of, hand)), declines, kept))
    return asked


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


def fit_thresholds(asked, values):
    middle = fmean(count(each, values) for each in asked)
    rows = [{0: count(each, values) - middle, 1 + CASES.index(each.case): 1} for each in asked]
    slope, *offsets = regress(rows, [each.declines for each in asked], 1 + len(CASES))
    return {case: middle - x / slope for case, x in zip(CASES, offsets, strict=True)}, 1 / slope


def fit_keeps(asked):
    kept = {"trump or king": [], "queen": [], "other": []}
    for each in asked:
        for kind, is_kept in zip(each.kinds, each.kept, strict=True) if not each.declines else ():
            kept["trump or king" if kind <= 8 else "queen" if kind == 9 else "other"] += [is_kept]
    return tuple(round(fmean(each), 3) for each in kept.values())


def agrees(each):
    rules, seat, has_king = each.case
    threshold = opponent.THRESHOLDS[SETS[rules].decline, seat][has_king]
    declines = count(each, opponent.TRUMP_VALUES + opponent.PLAIN_VALUES) > threshold
    return declines == each.declines


def main():
    number = int(sys.argv[1]) if sys.argv[1:] else 2000
    asked = ask_all(number, "fit")
    values = fit_values(asked)
    thresholds, softness = fit_thresholds(asked, values)
    print(f"TRUMP_VALUES = {tuple(values[:8])}\nPLAIN_VALUES = {tuple(values[8:])}")
    for rules, seat in product(SETS, SEATS):
        pair = tuple(round(thresholds[rules, seat, has_king], 1) for has_king in (False, True))
        print(f'    ("{SETS[rules].decline}", {seat.upper()}): {pair},')
    print(f"SOFTNESS = {softness:.2f}\nKEEPS = {fit_keeps(asked)}", flush=True)

    others = ask_all(number, "check")
    for case in product(SETS, SEATS):
        share = fmean(agrees(each) for each in others if each.case[:2] == case)
        print(*case, f"agrees on {share:.1%} of {number} hands")


if __name__ == "__main__":
    main()
