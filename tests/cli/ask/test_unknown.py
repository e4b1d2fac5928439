"""`ecarte ask` says what is certain first, and then only what an unknown fact changes."""

import random
import re

import pytest
from ask_helpers import asked, ending, verdict

from ecarte_cli.cli.ask.disputes import dispute
from ecarte_cli.cli.ask.interview import Interview, conduct
from ecarte_cli.model.house_rules import Rules
from ecarte_cli.output.clauses import findings
from ecarte_cli.output.conditions import Outcome, sort_out
from ecarte_cli.output.wording.ask import labels

ELDER = "the player who did not deal"


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ("points/nobody/?/no/2",
         f"The dealer scores +1 (point). If {ELDER} stood, {ELDER} scores -2 (stood and lost). "
         f"Otherwise, {ELDER} scores 0."),
        ("card/hearts/Qc/Jc/?",
         "If that player held a higher card of the suit led, J♣ could not be played. "
         "Otherwise, J♣ was a legal reply to Q♣, and Q♣ takes the trick."),
        ("game/?/2/nobody/changed/no/0",
         f"The dealer scores +2 (vole), and {ELDER} scores 0. If the dealer had 2 or less, "
         "nobody has won yet. If the dealer had 3 or 4, the dealer wins the game."),
        ("bank/pay/limited/?/yes/won/5/no",
         "If the bank held 1 to 4, tableau 1 is paid only what the bank holds. "
         "If the bank held 5 or more, tableau 1 is paid 5."),
        ("2/shuffle/?",
         "If the bank was limited and there were cards enough for a round, that is against the "
         "rules: the shoe was shuffled while it could still serve this limited bank. Otherwise, "
         "that is within the rules."),
        ("king/Yura/?/later/yes",
         "If Yura dealt, Yura announced the king too late, so it scores nothing. If Yura did not "
         "deal, the king counts: Yura scores 1 for it."),
        ("1/K x/A/no",
         "If the banker held K A, the banker wins, with the tricks 1–0. "
         "Otherwise, it is an-carte, with the tricks 1–1."),
    ],
)  # fmt: skip
def test_what_is_certain_comes_first(answers, told):
    assert verdict(answers) == told


@pytest.mark.parametrize(
    ("answers", "opening"),
    [
        ("bank/pay/limited/10/yes/won/10/yes/won/?/no", "Tableau 1 is paid 10, tableau 2 neither"),
        ("bank/pay/responsible/yes/lost/?/no", "Tableau 1 pays its stake."),
        ("bank/pay/limited/?/yes/won/?/no", "Tableau 1 is paid its stake, as far as the bank"),
        ("game/4/?/nobody/?/no/1", "The dealer wins the game."),
        ("points/nobody/changed/no/3 or 4", "The player who did not deal scores +1"),
        ("points/nobody/changed/revoke/?/5", "The player who did not deal scores +2"),  # he led all
        ("king/Yura/?/after/yes", "Yura announced the king too late"),
        (
            "points/nobody/changed/no/Ann 3/?",
            "Ann scores +1 (point), and the other player scores 0.",
        ),
        ("card/?/Qc/Kc", "K♣ was a legal reply"),
        ("2/copies/?/no", "That is against the rules."),
        ("1/just the ace/two small trumps/no", "It is an-carte"),
        ("1/A K/дама и мелкий/no", "The banker wins"),
    ],
)
def test_nothing_depends_where_every_case_ends_alike(answers, opening):
    told = verdict(answers)
    assert (told.startswith(opening), re.findall("If |depends", told)) == (True, [])


def test_the_settled_part_is_told_at_once_and_no_question_follows_the_unknown():
    result = asked("card/hearts/Qc/Jc/Kc/?")
    before, _, after = " ".join(result.stdout.split()).partition("What was done about")
    assert "So far: J♣ could not be played" in before
    assert (result.exit_code, after.count(" > "), "If play went on" in after) == (0, 1, True)


@pytest.mark.parametrize(
    "answers", ["points/?/stood/no/2", "2/pay/?/yes/won/5/no", "2/shuffle/?", "2/ante/?"]
)
def test_nothing_is_asked_that_only_the_unknown_would_make_matter(answers):
    assert "Verdict: " in ending(answers)


@pytest.mark.parametrize("word", ["unrecorded", "4", "not recorded", "не знаю"])
def test_not_recorded_is_not_known(word):
    assert verdict(f"points/nobody/{word}/no/2") == verdict("points/nobody/?/no/2")


def test_a_hand_that_is_not_known_costs_no_other_tableau():
    assert (
        verdict("1/K/?/yes/A/no")
        == "Tableau 1 cannot be judged without its cards, and punter 2 wins."
    )
    for answers in ("1/?", "1/K/?/no"):
        result = asked(answers)
        assert (result.exit_code, "depends on the answer to this" in result.stdout) == (2, True)


# Each fact that may be unknown: its answers, with the words of a condition that each one meets.
FACTS = {
    "king": {"nobody": "nobody scored", "turned": "turned the king", "dealer/before":
             "the dealer announced", "elder/before": "did not deal announced"},
    "exchange": {"stood": "stood", "refused": "refused", "changed": "were changed"},
    "result": {"won": " won", "lost": " lost", "level": "an-carte"},
    "tricks": dict.fromkeys(map(str, range(6))),
    "score": dict.fromkeys(map(str, range(-6, 5))),
    "chips": dict.fromkeys(map(str, [*range(1, 20), 40, 500])),
}  # fmt: skip
DISPUTES = [
    "points/king/exchange/no/tricks",
    "game/score/score/king/exchange/no/tricks",
    "bank/pay/limited/chips/yes/result/chips/yes/result/chips/no",
]


def outcomes(answers):
    """What is found in each case, or nothing if the answers cannot be true."""
    typed = iter("/".join(answers).split("/"))
    try:
        cases, _ = conduct(dispute, Interview(Rules()), lambda: next(typed))
    except StopIteration:
        return []
    return [Outcome(case.facts, findings(case.made, labels(case.names))) for case in cases]


def meets(condition, value, words):
    if words:
        return words in condition
    numbers = re.search(r"(?:had|held|was|took) (-?\d.*?)(?: of the tricks)?$", condition)[1]
    numbers = numbers.replace(" or more", " to 9999").replace(" or less", " to -9999")
    ranges = (sorted(map(int, each.split(" to "))) for each in re.split(", | or ", numbers))
    return any(each[0] <= int(value) <= each[-1] for each in ranges)


@pytest.mark.parametrize("seed", range(45))
def test_a_verdict_agrees_with_every_case_that_it_covers(seed):
    rng = random.Random(seed)
    steps = DISPUTES[seed % 3].split("/")
    answers = [rng.choice([*FACTS.get(step, [step])]) for step in steps]
    while not outcomes(answers):
        answers = [rng.choice([*FACTS.get(step, [step])]) for step in steps]
    place = rng.choice([index for index, step in enumerate(steps) if step in FACTS])
    known = {
        value: outcomes([*answers[:place], value, *answers[place + 1 :]])
        for value in FACTS[steps[place]]
    }
    answers[place] = "?"
    certain, branches, questions = sort_out(outcomes(answers))
    assert (bool(certain or branches), questions) == (True, [])
    for value, cases in known.items():
        told, is_met = [wording for _, wording in certain], False
        for condition, clauses in branches:
            if meets(condition, value, FACTS[steps[place]][value]) if condition else not is_met:
                told += clauses
                is_met = True
            is_met = is_met and bool(condition)
        for case in cases:
            true = {wording for each in case.findings.values() for wording in each.wordings}
            assert set(told) <= true, (answers, value)
