"""Measure speed and memory against their targets: python tests/benchmark.py [PART...]

The parts are speed, tables, sheets, scale, growth, start, solver, review, live, week, standing and
memory; the default is all of them. Needs the `bench` extra, a clone with its history, and Linux.

Every figure is of a whole process, writing jsonl unless it says otherwise. The two sides of each
ratio take turns, so that a busy machine slows both. A ratio is the median over the turns, with
their range. Release 1.3.0 is built from git in the same run. Each part says what it measures.
"""

import datetime
import json
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from random_deals import PACK, random_deal
from random_logs import MEMBERS, as_csv, deals_both_ways, mixed_deal, random_bank, rounds_both_ways
from release import RELEASES, build_release

ECARTE = [str(Path(sys.executable).with_name("ecarte"))]
ONE_HAND = [*ECARTE, "club", "A", "5", "2", "vs", "A", "7"]
# Hands whose five cards cut the pack into the most kinds of dealer's hand.
HARD_HANDS = ["Qh 10h Js Ad Jc", "Jh Qs 10s Ad 9c", "Ah 8h Qs Qd Qc", "Qh Ah 9h Js Jd"]
EXCHANGES = ["elder {}", "dealer {} elder proposes", "dealer {} elder discards 3"]
FOSTER = ["10h 7h Jc Qc Kc 7s", "10c 7c 8c 7h 8h 9h", "10h 7h 8h Ks 7s 7d"]  # the turn-up first
FORMATS = ["table", "markdown", "csv", "json", "jsonl", "brief"]
DEALS = 30_000
GAME = "deal elder stands, takes 5\ndeal dealer refuses, takes 5\ndeal elder stands, takes 3\n"
READ_GAMES = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
"""
# A small parent for the measured process: a child's peak memory counts what it was forked from.
PEAK = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, n, os.devnull, os.O_WRONLY, 0) for n in (1, 2)]
_, _, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
print(usage.ru_maxrss)
"""


def run(command, *, check=True, stdin=None):
    """The seconds that a command takes."""
    start = time.perf_counter()
    subprocess.run(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, stdin=stdin, check=check
    )
    return time.perf_counter() - start


def peak(arguments):
    """The most kilobytes that a call holds."""
    return int(subprocess.check_output([sys.executable, "-S", "-c", PEAK, *ECARTE, *arguments]))


def take_turns(*commands, turns):
    """Each command's seconds, turn by turn."""
    times = [[run(command) for command in commands] for _ in range(turns)]
    return list(zip(*times, strict=True))


def report(measure, over, under, target, detail):
    ratios = [a / b for a, b in zip(over, under, strict=True)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}; " if len(ratios) > 1 else ""
    print(f"{measure:<26}{median(ratios):6.2f}  (target {target})  {spread}{detail}", flush=True)


def write_log(path, count, record):
    rng = random.Random(1)
    with path.open("w") as file:
        file.writelines(record(rng) for _ in range(count))
    return path


def write_deals(path, count):
    return write_log(path, count, lambda rng: random_deal(rng, exchanges=(1, 2)).text())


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
    """Records a second over 1.3.0's, for club rounds of 17 suited cards with one to three stakers
    on each of three tableaux, in banks; deals whose hands, draws and play are each present or not,
    in any order; and full deals, all alike. Then the cards played a second in those, over the moves
    a second that python-chess reads and checks in random games."""
    released = build_release(folder, RELEASES["1.3.0"])
    deals = write_deals(folder / "deals.txt", DEALS)
    logs = [
        ("club rounds", "club", write_log(folder / "club.txt", 1000, random_bank), 5000),
        ("mixed deals", "old", write_log(folder / "mixed.txt", 10_000, mixed_deal), 10_000),
        ("full deals", "old", deals, DEALS),
    ]
    for name, command, log, count in logs:
        call = [command, "--format", "jsonl", log]
        ours, before = take_turns([*ECARTE, *call], [*released, *call], turns=5)
        detail = f"{count / median(ours):,.0f}/s over {count / median(before):,.0f}/s"
        report(f"{name} over 1.3.0", before, ours, ">= 1.3", detail)

    moves = write_chess(folder / "games.pgn")
    ours, peers = take_turns(
        [*ECARTE, "old", "--format", "jsonl", deals],
        [sys.executable, "-c", READ_GAMES, folder / "games.pgn"],
        turns=5,
    )
    plays, moves = [10 * DEALS / each for each in ours], [moves / each for each in peers]
    detail = f"{median(plays):,.0f}/s over {median(moves):,.0f}/s"
    report("plays over chess moves", plays, moves, ">= 2", detail)


def tables(folder):
    """Records a second over 1.3.0's, as tables, for club rounds in banks, lone deals,
    and deals in games. Tables go to a pipe, and then to a screen of 80 columns and one of 40."""
    released = build_release(folder, RELEASES["1.3.0"])
    (games := folder / "games.txt").write_text(deals_both_ways(random.Random(1), 2000)[0])
    logs = [
        ("rounds", "club", write_log(folder / "club.txt", 1000, random_bank)),
        ("deals", "old", write_log(folder / "mixed.txt", 10_000, mixed_deal)),
        ("games", "old", games),
    ]
    screens = {"pipe": [], "80 wide": ["COLUMNS=80"], "40 wide": ["COLUMNS=40"]}
    for name, command, log in logs:
        for screen, setting in screens.items():
            calls = (["env", *setting, *program, command, log] for program in (released, ECARTE))
            before, ours = take_turns(*calls, turns=3)
            detail = f"{median(ours):.2f} s, from {median(before):.2f} s"
            report(f"{name} table, {screen}", before, ours, ">= 1", detail)


def sheets(folder):
    """Rows a second, over 1.3.0's, and over records a second for the same games and banks as
    notation; and the peak memory of a report on ten times the rows."""
    released = build_release(folder, RELEASES["1.3.0"])
    for command, both_ways in (("club", rounds_both_ways), ("old", deals_both_ways)):
        log, rows = both_ways(random.Random(1), 2000)
        paths = [folder / name for name in ("log.txt", "few.csv", "many.csv")]
        for path, text in zip(paths, (log, as_csv(rows), as_csv(rows * 10)), strict=True):
            path.write_text(text)
        calls = [(ECARTE, paths[0]), (ECARTE, paths[1]), (released, paths[1])]
        notation, sheet, before = take_turns(
            *([*program, command, "--format=jsonl", path] for program, path in calls), turns=5
        )
        detail = f"{len(rows) / median(sheet):,.0f} rows/s"
        report(f"{command} sheet over 1.3.0", before, sheet, ">= 0.9", detail)
        report(f"{command} sheet over notation", notation, sheet, ">= 0.5", "")
        few, many = (peak(["report", path]) for path in paths[1:])
        report(f"memory, {command} sheet", [many], [few], "<= 1.5", f"peak {many:,} over {few:,}")

    rng, first = random.Random(1), datetime.date(2000, 1, 1)
    paths[1].write_text(
        "date,player 1,score 1,player 2,score 2\n"
        + "".join(
            "{},{},5,{},{}\n".format(
                first + datetime.timedelta(n // 10), *rng.sample(MEMBERS, 2), rng.randint(0, 4)
            )
            for n in range(20_000)
        )
    )
    ours, before = take_turns(*([*x, "report", paths[1]] for x in (ECARTE, released)), turns=5)
    report("results over 1.3.0", before, ours, ">= 0.9", f"{20_000 / median(ours):,.0f} rows/s")


def some_names(rng, count):
    return ["".join(rng.choices("bfgmnruwxyz", k=9)) for _ in range(count)]


def scale(folder):
    """A game of N names rotated N times, at 1,000 over 250; and the peak memory for 300 distinct
    records near the size limit, over that for 30."""

    def rotation(count):
        names = ", ".join(some_names(random.Random(1), count))
        (path := folder / f"game{count}.txt").write_text(
            f"rules target=1\ngame {names}\n" + "deal elder stands elder takes 3\ngame\n" * count
        )
        return [*ECARTE, "old", "--format", "jsonl", path]

    many, few = take_turns(rotation(1000), rotation(250), turns=5)
    report("4 times the rotations", many, few, "<= 4", f"{median(many):.2f} s")

    def long_deal(rng):
        parts = rng.choices(["elder peeks", "dealer king late", "play Ks king 7s"], k=1000)
        return f"deal {' '.join(parts)}\ngame {', '.join(some_names(rng, 1400))}\n"

    few, many = (
        peak(["old", "--format", "jsonl", write_log(folder / "long.txt", count, long_deal)])
        for count in (15, 150)
    )
    report("memory, long records", [many], [few], "<= 1.5", f"peak {many:,} over {few:,}")


def growth(folder):
    """Input that is long in one way or another, at ten times a size over that size. With the start
    of the process in both, a cost that follows the size gives less than 10."""

    def members(count):
        names = some_names(random.Random(1), 2 * count)
        (folder / "members.txt").write_text("\n".join(names[:count]))
        return "".join(f"game {name} 5, {names[0]} 1\n" for name in names[count:])

    results = "player 1,score 1,player 2,score 2"
    for name, size, text in [
        ("spaces", 1500, lambda n: f"game {' ' * n} Anna 5, Boris 2"),
        ("a tag", 1500, lambda n: f"game [note {'a' * n}] Anna 5, Boris 2"),
        ("tags", 250, lambda n: f"game Anna 5, Boris 2 {'[a b] ' * n}"),
        ("a hand", 750, lambda n: f"{'K ' * n} vs A"),
        ("a play", 250, lambda n: f"trump h play {'1. Kh ' * n}"),
        ("a list", 300, lambda n: f"game {'vs K ' * n}"),
        ("stakes", 300, lambda n: "round banker K punter A stake" + "\nAl 1" * n),
        ("a heading", 1500, lambda n: f"{results},{'(' * n}\nAnna,5,Boris,2"),
        ("titles", 2000, lambda n: results + "\nFriday night" * n + "\nAnna,5,Boris,2"),
        ("strangers", 100, members),
    ]:
        listed = ["--players", folder / "members.txt"] * (text is members)
        seconds = []
        for count in (size, 10 * size):
            (path := folder / "input.csv").write_text(text(count))
            seconds.append([run([*ECARTE, "report", *listed, path], check=False) for _ in range(3)])
        few, many = seconds
        report(f"10 times, {name}", many, few, "<= 10", f"{median(many):.2f} s")


def start(_folder):
    """One club hand, over a Python that only imports the three libraries."""
    imports = [sys.executable, "-c", "import click, pyparsing, tabulate"]
    ours, bare = take_turns(ONE_HAND, imports, turns=31)
    detail = f"{median(ours):.3f} s over {median(bare):.3f} s"
    report("one hand over imports", ours, bare, "<= 1.15", detail)


def solver(folder):
    """Each kind of answer, as a table and for the slowest of four hard hands, over one club hand;
    and deals a second with --review, over those without."""
    in_game = "game Anna 1, Boris 2; trump 7h"
    for name, target, command, records in [
        ("ruling", 1.3, "next", ["trump 7h play Qc Kc"]),
        ("card", 4, "next", [f"{in_game} elder {hand} elder stands" for hand in HARD_HANDS]),
        (
            "exchange",
            10,
            "next",
            [f"{in_game} {x}".format(h) for x in EXCHANGES for h in HARD_HANDS],
        ),
        ("advise", 10, "advise", [f"trump 7h elder {hand}" for hand in HARD_HANDS]),
    ]:
        one_hand, *each = take_turns(ONE_HAND, *([*ECARTE, command, x] for x in records), turns=5)
        slowest = max(each, key=median)
        report(
            f"{name} over one hand", slowest, one_hand, f"<= {target}", f"{median(slowest):.2f} s"
        )

    command = [*ECARTE, "old", "--format", "jsonl", write_deals(folder / "deals.txt", DEALS)]
    plain, reviewed = take_turns(command, [*command, "--review"], turns=3)
    detail = f"{DEALS / median(reviewed):,.0f} deals/s"
    report("hindsight over scoring", plain, reviewed, ">= 0.1", detail)


def review(folder):
    """Deals with one exchange or none, reviewed on every core and on one, over 1.3.0's rate; and
    the peak memory of the main process on ten times the deals."""

    def deal(rng):
        return random_deal(rng, exchanges=(0, 1)).text()

    few, many = (write_log(folder / f"{count}.txt", count, deal) for count in (100, 1000))
    released = build_release(folder, RELEASES["1.3.0"])
    for cores, prefix in (("all cores", []), ("one core", ["taskset", "1"])):
        calls = ([*prefix, *program, "review", few] for program in (released, ECARTE))
        before, ours = take_turns(*calls, turns=7)
        detail = f"{100 / median(ours):.1f} deals/s over {100 / median(before):.1f}"
        report(f"review, {cores}", before, ours, ">= 0.8", detail)
    few, many = (peak(["review", log]) for log in (few, many))
    report("memory, review", [many], [few], "<= 1.5", f"peak {many:,} over {few:,}")


def live(folder):
    """The seconds from a line to its answer, at the slowest of 40, on a log of 10,000 records;
    and to correct a deal 300 records from its end, at the slowest of five."""
    rng, log = random.Random(1), folder / "evening.txt"
    banks = "".join(random_bank(rng) for _ in range(1000))
    game = "deal elder king, takes 5\ndeal dealer refuses, takes 5\ngame\n"
    log.write_text(text := f"{banks}game Anna, Boris\n{game * 2500}")
    process = subprocess.Popen(
        [*ECARTE, "live", log], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )

    def answer(line):
        start, said = time.perf_counter(), b""
        os.write(process.stdin.fileno(), line.encode())
        while not said.endswith(b"\n> "):
            said += os.read(process.stdout.fileno(), 65536)
        return time.perf_counter() - start

    opening = answer("")
    lines = ["elder stands, takes 3\n", "undo\n", "K vs A stake Anna 3\n", "score\n"] * 10
    slowest = max(map(answer, lines))
    deal = len(text.splitlines()) - 302  # the first of a game
    fixes = [f"fix {deal} dealer accepts, elder king, takes 5\n", "undo\n"]
    slowest_fix = max(map(answer, fixes * 5))
    process.communicate()
    report("live, seconds to answer", [slowest], [1], "<= 0.2", f"{opening:.1f} s to open the log")
    report("live, seconds to correct", [slowest_fix], [1], "<= 0.5", "")


def week(folder):
    """The seconds until `live` is ready, after 52 weekly logs with 5,000 records in all; and a
    report on players who each pay once at random, at 8,000 players over 2,000."""
    rng, logs = random.Random(1), []
    for number in range(52):
        day = datetime.date(2026, 1, 2) + datetime.timedelta(weeks=number)
        games = ("game {}, {}\n".format(*rng.sample(MEMBERS, 2)) + GAME for _ in range(24))
        logs.append(folder / f"{day}.txt")
        logs[-1].write_text(f"{day}\nrules game-stake=5\n{''.join(games)}")
    with open(os.devnull) as nothing:
        seconds = [
            run([*ECARTE, "live", *logs, folder / "new.txt"], stdin=nothing) for _ in range(5)
        ]
    report("live, seconds after a year", seconds, [1] * 5, "<= 3", "")

    def paying(count):
        names = [name.title() for name in some_names(rng, count)]
        losers, winners = names[::2], names[1::2]
        lines = [
            f'"{x}" owes "{y}" {rng.randint(2, 999)}' for x, y in zip(losers, winners, strict=True)
        ]
        lines += [f'"{x}" pays "{rng.choice(winners)}" 1' for x in losers]
        (path := folder / f"{count}.txt").write_text("\n".join(lines))
        return [*ECARTE, "report", "--format=jsonl", path]

    many, few = take_turns(paying(8000), paying(2000), turns=3)
    report("4 times the players", many, few, "<= 5", f"{median(many):.2f} s")


def standing(_folder):
    """Not a speed: how often standing is best, on the regular hands among 500 seeded ones, and on
    three of Foster's stand hands."""

    def results(command, *options, hands):
        text = "".join(f"deal trump {turn_up} elder {' '.join(hand)}\n" for turn_up, *hand in hands)
        return json.loads(
            subprocess.check_output([*ECARTE, command, "--json", *options, "-e", text])
        )

    rng = random.Random(1)
    hands = [rng.sample(PACK, 6) for _ in range(500)]
    advice = zip(hands, results("advise", hands=hands), strict=True)
    regular = [hand for hand, each in advice if each["regular"]]
    options = ("--rules=russian", "--rule=decline=opponent-two", "--rules=cavendish")
    for chosen, option in product([regular, [each.split() for each in FOSTER]], options):
        gaps = [
            choices[0]["points"] - next(x["points"] for x in choices if x["action"] == "stand")
            for choices in (each["choices"] for each in results("next", option, hands=chosen))
        ]
        near = sum(gap <= 0.25 for gap in gaps)
        print(f"{option}: best on {gaps.count(0)} of {len(gaps)}, within 0.25 point on {near}")


def memory(folder):
    """The peak at 300,000 deals over the peak at 30,000, once in each format."""
    logs = [write_deals(folder / f"{count}.txt", count) for count in (DEALS, 10 * DEALS)]
    for form in FORMATS:
        few, many = (peak(["old", "--format", form, log]) for log in logs)
        report(f"memory, {form}", [many], [few], "<= 1.5", f"peak {many:,} over {few:,}")


def main():
    parts = {
        part.__name__: part
        for part in (
            speed,
            tables,
            sheets,
            scale,
            growth,
            start,
            solver,
            review,
            live,
            week,
            standing,
            memory,
        )
    }
    if not parts.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    for name in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE", "COLUMNS"):  # as a user has it
        os.environ.pop(name, None)
    run(ONE_HAND)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
