"""Plant random faults, and see whether the tests catch them: python tests/mutants.py COUNT SEED

Needs the `test` and `bench` extras, and Linux. All the work is done in a copy of the tree.

A mutant is the program with one small change in the rules, the season, the reader, `ask` or
`live`: a comparison swapped, `and` for `or`, a condition or a `not` dropped, a number off by one,
or a statement dropped. Every such change is equally likely to be drawn, and the same seed draws
the same mutants from the same source. To try some of a draw again, give their numbers after SEED.

The whole suite is too slow to run for each mutant. So it is run once, to record how long each test
takes and which lines it runs. The record is kept until the source changes, and new or edited test
files are added to it. A mutant then meets the tests that run its line, the nearest and quickest
first. After them come the other tests of its file, since a line that runs on import or fills a
cache serves tests that never run it. Last come the rest of its folder's tests, since what a
subprocess runs is not recorded. The first test to fail or to hang catches the mutant.

A survivor has met only as many tests as fit in its time, so the count of those caught errs on the
low side. Read each survivor: it shows a missing test, or dead code, or a change that makes no
difference.
"""

import ast
import copy
import hashlib
import importlib
import os
import pickle
import random
import resource
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import coverage
import pytest

ROOT = Path(__file__).resolve().parents[1]
WORK = Path(tempfile.gettempdir(), f"ecarte-mutants-{os.getuid()}")
TREE = WORK / "tree"
RECORD = WORK / "record.pickle"
FOLDERS = ["club", "old", "season", "reading", "cli/ask", "cli/live"]
LEFT_OUT = ["tests/test_release.py", "tests/test_upgrade.py", "tests/adviser"]
LIBRARIES = ["click.testing", "pyparsing", "tabulate", "openpyxl", "jsonschema", "polib"]
SECONDS = 20  # for the tests that run a mutant's line, as they were timed in the record
OTHER_SECONDS = 3  # for the other tests of its file, and again for those of its folder
FIRST_BATCH = 25  # tests; most mutants are caught by these, before the rest are even collected
ROWS = 50  # in a typical test of edges, which is a whole table of cases
MEMORY = 4 << 30  # bytes, for a mutant that grows without end
SWAPS = {
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.And: ast.Or,
    ast.Or: ast.And,
}


# Making mutants


@dataclass
class Mutant:
    """One node of a file's syntax tree, and the node to put in its place."""

    path: str
    old: ast.AST
    new: ast.AST

    def source(self):
        """Return the whole file, with the change made."""
        lines = (ROOT / self.path).read_bytes().splitlines(keepends=True)
        old, new = self.old, ast.unparse(self.new)
        before = b"".join(lines[: old.lineno - 1]) + lines[old.lineno - 1][: old.col_offset]
        after = lines[old.end_lineno - 1][old.end_col_offset :] + b"".join(lines[old.end_lineno :])
        return before + (f"({new})" if isinstance(old, ast.expr) else new).encode() + after

    def is_near(self, test):
        """Whether a test lies in the folder of tests for this part of the program."""
        return test.startswith(self.path.replace("ecarte_cli", "tests").rpartition("/")[0])

    def __str__(self):
        return f"{self.path}:{self.old.lineno}: {ast.unparse(self.old)} => {ast.unparse(self.new)}"


def altered(node, **fields):
    node = copy.copy(node)
    vars(node).update(fields)
    return node


def replacements(node):
    """Yield each node that could be put in the place of this one."""
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield altered(node, ops=[*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]])
        case ast.BoolOp(op=op, values=values):
            yield altered(node, op=SWAPS[type(op)]())
            for at in range(len(values)):
                yield altered(node, values=values[:at] + values[at + 1 :])
        case ast.UnaryOp(op=ast.Not()):
            yield node.operand
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Constant(value=value) if type(value) is int:
            yield ast.Constant(value + 1)
        case ast.Expr(value=ast.Constant()):
            pass  # a docstring
        case ast.Expr() | ast.AugAssign() | ast.Raise() | ast.Continue() | ast.Break():
            yield ast.Pass()
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript()]):
            yield ast.Pass()  # to drop the setting of a plain name would mostly be a NameError


def nodes(node):
    """Walk a syntax tree, apart from assertions and the insides of f-strings."""
    if not isinstance(node, ast.Assert | ast.JoinedStr):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from nodes(child)


def sources():
    for folder in FOLDERS:
        for path in sorted((ROOT / "ecarte_cli" / folder).rglob("*.py")):
            yield str(path.relative_to(ROOT))


def all_mutants():
    return [
        Mutant(path, node, new)
        for path in sources()
        for node in nodes(ast.parse((ROOT / path).read_bytes()))
        for new in replacements(node)
    ]


# Running tests


def in_child(job, *args):
    """Run a job in a fork, inside the copy, and return its exit status.

    The fork has pytest and the libraries ready, and imports the program afresh.
    """
    if not (child := os.fork()):
        status = pytest.ExitCode.INTERNAL_ERROR
        try:
            os.setsid()
            os.chdir(TREE)
            signal.signal(signal.SIGINT, signal.default_int_handler)
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            log = os.open(WORK / "pytest.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            os.dup2(log, 1)
            os.dup2(log, 2)
            status = job(*args)
            sys.stdout.flush()
        finally:
            os._exit(status)
    try:
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)  # whatever it left running


def run_pytest(plugin, *args):
    options = ["-q", "--tb=no", "--assert=plain", f"--basetemp={WORK / 'tmp'}"]
    return pytest.main([*options, "-p", "no:cacheprovider", *args], [plugin])


# Recording what each test runs


@dataclass
class Record:
    """How long each test takes, and which tests run each line."""

    digest: str  # of the source
    seconds: dict = field(default_factory=dict)  # by test
    tests: dict = field(default_factory=dict)  # by path, then by line
    failing: set = field(default_factory=set)  # with no mutant, so they prove nothing
    files: dict = field(default_factory=dict)  # the digest of each test file, as it was recorded


def file_of(test):
    return test.partition("::")[0]


def digest_of(paths):
    return hashlib.sha256(b"".join((TREE / path).read_bytes() for path in paths)).hexdigest()


class Recorder:
    """A pytest plugin that runs the tests which a record lacks, each as a context of coverage."""

    def __init__(self, record, tracer):
        self.record, self.tracer = record, tracer

    def pytest_collection_modifyitems(self, items):
        passed = self.record.seconds.keys() - self.record.failing
        for test in self.record.seconds.keys() - {item.nodeid for item in items}:
            del self.record.seconds[test]  # it has been renamed or removed
        self.record.failing.clear()
        files = {path: digest_of([path]) for path in {file_of(item.nodeid) for item in items}}
        edited = {path for path in files if self.record.files.get(path, files[path]) != files[path]}
        self.record.files = files
        items[:] = [x for x in items if x.nodeid not in passed or file_of(x.nodeid) in edited]

    def pytest_runtest_logstart(self, nodeid):
        self.tracer.switch_context(nodeid)
        self.record.seconds[nodeid] = 0

    def pytest_runtest_logreport(self, report):
        self.record.seconds[report.nodeid] += report.duration
        if report.failed:
            self.record.failing.add(report.nodeid)


def extend(record):
    """Add to a record the tests that it lacks, and save it."""
    tracer = coverage.Coverage(data_file=None, include=[str(TREE / path) for path in sources()])
    tracer.start()
    status = run_pytest(Recorder(record, tracer), *(f"--ignore={path}" for path in LEFT_OUT))
    tracer.stop()
    for path in sources():
        lines = record.tests.setdefault(path, defaultdict(set))
        for line, tests in tracer.get_data().contexts_by_lineno(str(TREE / path)).items():
            lines[line].update(filter(None, tests))
    RECORD.write_bytes(pickle.dumps(vars(record)))
    return status


def recorded():
    """Return a record that is true of the present source and tests."""
    digest = digest_of(sources())
    record = Record(**pickle.loads(RECORD.read_bytes())) if RECORD.exists() else Record(digest)
    status = in_child(extend, record if record.digest == digest else Record(digest))
    codes = pytest.ExitCode
    if status not in (codes.OK, codes.TESTS_FAILED, codes.NO_TESTS_COLLECTED):
        sys.exit(f"The tests could not be recorded; see {WORK / 'pytest.log'}")
    return Record(**pickle.loads(RECORD.read_bytes()))


# Trying a mutant


def best_first(tests, mutant, record, seconds):
    """Choose the tests that fit in so many seconds, the nearest and quickest first.

    The rows of one table of cases are much alike, so each counts as slower than the one before.
    A test of edges counts as only one of its rows.
    """
    rows, cost = Counter(), {}
    for test in sorted(tests.intersection(record.seconds) - record.failing):
        table = test.partition("[")[0]
        rows[table] += 1
        cost[test] = record.seconds[test] * rows[table] ** 0.5 * (1 if mutant.is_near(test) else 4)
        if "test_edges" in test:
            cost[test] /= ROWS
    chosen = []
    for test in sorted(cost, key=cost.get):
        if record.seconds[test] <= seconds:
            seconds -= record.seconds[test]
            chosen.append(test)
    return chosen


def tests_for(mutant, record):
    """List the tests that a mutant is to meet, in order."""
    lines = record.tests[mutant.path]
    own = set().union(*(lines[at] for at in range(mutant.old.lineno, mutant.old.end_lineno + 1)))
    others = set().union(*lines.values()) - own
    unseen = set(filter(mutant.is_near, record.seconds)) - own - others
    return [
        *best_first(own, mutant, record, SECONDS),
        *best_first(others, mutant, record, OTHER_SECONDS),
        *best_first(unseen, mutant, record, OTHER_SECONDS if own else SECONDS),
    ]


class Trial:
    """A pytest plugin that runs the given tests in order, and ends the process if one hangs."""

    def __init__(self, tests, record):
        self.tests, self.record = tests, record

    def pytest_collection(self):
        signal.alarm(SECONDS)

    def pytest_collection_modifyitems(self, items):
        found = {item.nodeid: item for item in items}
        items[:] = [found[test] for test in self.tests]

    def pytest_runtest_logstart(self, nodeid):
        signal.alarm(5 + int(3 * self.record.seconds[nodeid]))


def run_batch(tests, record):
    files = sorted(set(map(file_of, tests)))
    return run_pytest(Trial(tests, record), "-x", *files)


def meet(tests, record):
    """Run tests until one fails, and return the exit status.

    Each batch has a fork of its own, since a second run in one process may name tests differently.
    """
    for batch in filter(None, [tests[:FIRST_BATCH], tests[FIRST_BATCH:]]):
        if status := in_child(run_batch, batch, record):
            return status
    return pytest.ExitCode.OK


def put(path, source):
    """Write a file of the copy, and remove its bytecode, which might look up to date."""
    (TREE / path).write_bytes(source)
    Path(importlib.util.cache_from_source(TREE / path)).unlink(missing_ok=True)


def verdict(mutant, record):
    source = mutant.source()
    ast.parse(source)  # a slip in making the mutant must not count as a catch
    put(mutant.path, source)
    status = meet(tests_for(mutant, record), record)
    put(mutant.path, (ROOT / mutant.path).read_bytes())
    # A mutant that breaks an import stops pytest while it collects, with a status above 1.
    return {0: "SURVIVED", 1: "caught", -signal.SIGALRM: "hung"}.get(status, "crashed")


def prepare():
    """Copy the tree, and set this process up so that its forks test the copy."""
    WORK.mkdir(mode=0o700, exist_ok=True)
    shutil.rmtree(TREE, ignore_errors=True)
    shutil.copytree(ROOT, TREE, ignore=shutil.ignore_patterns(".git", ".venv", "*cache*"))
    sys.path[0] = os.environ["PYTHONPATH"] = str(TREE)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    for library in LIBRARIES:
        importlib.import_module(library)


def main(count, seed, *numbers):
    prepare()
    record = recorded()
    for test in sorted(record.failing):
        print(f"Left out, since it fails with no mutant: {test}", flush=True)
    verdicts = Counter()
    for number, mutant in enumerate(random.Random(seed).sample(all_mutants(), count), 1):
        if number in numbers or not numbers:
            start = time.monotonic()
            found = verdict(mutant, record)
            verdicts[found] += 1
            print(f"{number:3} {found:8} {time.monotonic() - start:4.1f} s  {mutant}", flush=True)
    print(", ".join(f"{many} {found.lower()}" for found, many in verdicts.most_common()))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*map(int, sys.argv[1:]))
