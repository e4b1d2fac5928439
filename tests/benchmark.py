"""Measure speed and memory against their targets: python tests/benchmark.py [PART...]

The parts are speed, start, solver and memory; the default is all four. Needs the `bench` extra,
and a system with wait4. Every figure is of a whole process, and the two sides of each ratio take
turns, so that a busy machine slows both. A ratio is the median over the turns, with their range.
"""

import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from random_deals import random_deal

ECARTE = [str(Path(sys.executable).with_name("ecarte"))]
ONE_HAND = [*ECARTE, "club", "A", "5", "2", "vs", "A", "7"]
# Hands whose five cards cut the pack into the most kinds of dealer's hand.
HARD_HANDS = ["Qh 10h Js Ad Jc", "Jh Qs 10s Ad 9c", "Ah 8h Qs Qd Qc", "Qh Ah 9h Js Jd"]
FORMATS = ["table", "markdown", "csv", "json", "jsonl", "brief"]
DEALS = 30_000
READ_GAMES = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
"""
# A small parent for the measured process: a child's peak memory counts what it was forked from.
PEAK = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


def run(command):
    """The seconds that a command takes, and its standard error."""
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return time.perf_counter() - start, done.stderr


def take_turns(*commands, turns):
    """Each command's seconds, turn by turn."""
    times = [[run(command)[0] for command in commands] for _ in range(turns)]
    return list(zip(*times, strict=True))


def report(measure, over, under, target, detail):
    ratios = [a / b for a, b in zip(over, under, strict=True)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}; " if len(ratios) > 1 else ""
    print(f"{measure:<24}{median(ratios):6.2f}  (target {target})  {spread}{detail}", flush=True)


def write_deals(path, count):
    rng = random.Random(1)
    with path.open("w") as file:
        file.writelines(random_deal(rng, exchanges=(1, 2)).text() for _ in range(count))
    return path


def write_chess(path, games=2000):
    """Random legal games of up to 80 moves; gives the number of moves."""
    import chess.pgn

    rng, moves = random.Random(1), 0
    with path.open("w") as file:
        for _ in range(games):
            board = chess.Board()
            while len(board.move_stack) < 80 and (legal := list(board.legal_moves)):
                board.push(rng.choice(legal))
            moves += len(board.move_stack)
            print(chess.pgn.Game.from_board(board), end="\n\n", file=file)
    return moves


def speed(folder):
    moves = write_chess(folder / "games.pgn")
    deals = write_deals(folder / "deals.txt", DEALS)
    ours, peers = take_turns(
        [*ECARTE, "old", "--format", "jsonl", deals],
        [sys.executable, "-c", READ_GAMES, folder / "games.pgn"],
        turns=11,
    )
    plays, moves = [10 * DEALS / each for each in ours], [moves / each for each in peers]
    detail = f"{median(plays):,.0f}/s over {median(moves):,.0f}/s"
    report("plays over chess moves", plays, moves, ">= 2", detail)


def start(_folder):
    imports = [sys.executable, "-c", "import click, pyparsing, tabulate"]
    ours, bare = take_turns(ONE_HAND, imports, turns=31)
    detail = f"{median(ours):.3f} s over {median(bare):.3f} s"
    report("one hand over imports", ours, bare, "<= 1.3", detail)


def solver(folder):
    advice = ([*ECARTE, "advise", f"trump 7h elder {hand}"] for hand in HARD_HANDS)
    one_hand, *each = take_turns(ONE_HAND, *advice, turns=7)
    slowest = max(each, key=median)
    report("advise over one hand", slowest, one_hand, "<= 5", f"{median(slowest):.3f} s")

    command = [*ECARTE, "old", "--format", "jsonl", write_deals(folder / "deals.txt", DEALS)]
    plain, reviewed = take_turns(command, [*command, "--review"], turns=3)
    detail = f"{DEALS / median(reviewed):,.0f} deals/s"
    report("review over scoring", plain, reviewed, ">= 0.1", detail)


def memory(folder):
    logs = [write_deals(folder / f"{count}.txt", count) for count in (DEALS, 10 * DEALS)]
    for form in FORMATS:
        command = [sys.executable, "-S", "-c", PEAK, *ECARTE, "old", "--format", form]
        (few_time, few), (many_time, many) = (run([*command, log]) for log in logs)
        detail = f"peak {int(many):,} over {int(few):,}; time {many_time / few_time:.1f} times"
        report(f"memory, {form}", [int(many)], [int(few)], "<= 1.5", detail)


def main():
    parts = {part.__name__: part for part in (speed, start, solver, memory)}
    if not parts.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    for name in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):  # measure what a user gets
        os.environ.pop(name, None)
    run(ONE_HAND)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
