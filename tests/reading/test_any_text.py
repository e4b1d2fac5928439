"""No text crashes the reader."""

import random
import re

import pytest
from helpers import EXAMPLES, call

from ecarte_cli.reading.vocabulary.spellings import CLUB, OLD


@pytest.mark.parametrize("command", ["club --explain", "old --explain --review"])
def test_any_text_gives_results_or_errors(command):
    rng = random.Random(3)
    seeds = [path.read_text("utf-8") for path in sorted(EXAMPLES.glob(f"{command[:3]}*.txt"))]
    noise = [*CLUB.spellings.meanings, *OLD.spellings.meanings,
             *'\n\n;,"#=-\0\x1b\u0301ßİıſ♥\ufe0f\udc80',
             "Anna", "Ks", "2h",
             "0", "5", "-1", "[id 1]", "[", "2:", "3)", "Ks!", "A.", ""]  # fmt: skip
    for _ in range(250):
        words = re.split("( +)", re.sub("#.*", "", rng.choice(seeds)))
        for _ in range(rng.randint(1, 12)):
            words[rng.randrange(len(words))] = rng.choice(rng.choice([noise, words]))
        form = rng.choice(["table", "markdown", "csv", "json", "brief"])
        result = call(command, "--format", form, "-e", "".join(words))
        errors = re.findall(r"(?m)^\S+ (?!warning: )", result.stderr)
        assert (result.exit_code == 2) == bool(errors)
