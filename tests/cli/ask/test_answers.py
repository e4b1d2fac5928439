"""`ecarte ask` takes the table's own terms, and takes no answer for something else."""

import pytest
from ask_helpers import asked, ending, verdict
from helpers import ANSWERS, call

PAY = "bank/pay/responsible/yes/won/{}/no"


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("points/nobody/stood/no/dealer 3", "points/nobody/stood/no/2"),
        ("points/nobody/stood/no/the dealer took three tricks", "points/nobody/stood/no/2"),
        ("points/nobody/stood/no/3 for the other player", "points/nobody/stood/no/2"),
        ("points/nobody/stood/no/3-2/dealer", "points/nobody/stood/no/2"),
        ("points/nobody/stood/no/2–3/non-dealer", "points/nobody/stood/no/2"),
        ("points/nobody/stood/no/dealer 3 or 4", "points/nobody/stood/no/1 or 2"),
        ("king/несдающий/before/yes", "king/elder/before/yes"),
        ("king/the player who did not deal/before/yes", "king/elder/before/yes"),
        ("game/both 4/turned", "game/4/4/turned"),
        ("game/4-4/turned", "game/4/4/turned"),
        ("game/4/минус 2/turned", "game/4/-2/turned"),
        ("card/hearts/козырный туз/jack of trumps", "card/hearts/Ah/Jh"),
        ("card/hearts/трефовая восьмёрка/бубновая семерка/треф не было", "card/h/8c/7d/none"),
        ("card/hearts/Qc/7s/no clubs", "card/hearts/Qc/7s/none"),
        ("card/hearts/Qc/7s/no diamonds/Jc/noticed", "card/hearts/Qc/7s/Jc/noticed"),
        ("points/nobody/changed/no/ни одной", "points/nobody/changed/no/0"),
        ("game/4/тоже четыре/turned", "game/4/4/turned"),
        ("1/ace, queen and ten of hearts/hearts/just the king/no", "1/A Q 10/K/no"),
        ("other/look/opponent's", "other/look/1"),
        ("1/козырный туз/K/no", "1/A/K/no"),
        ("card/hearts/Qh/7s/no trumps", "card/hearts/Qh/7s/none"),
        ("card/hearts/Qc/7s/no trumps/Jc/noticed", "card/hearts/Qc/7s/Jc/noticed"),
        (PAY.format("шесть"), PAY.format("6")),
        (PAY.format("трое по 5"), PAY.format("15")),
        (PAY.format("Ann and Bob each 3"), PAY.format("6")),
        (PAY.format("Анна, Вера и Борис по 3"), PAY.format("9")),
    ],
)
def test_an_answer_in_other_words(typed, plain):
    assert verdict(typed) == verdict(plain) != ""
    assert "Verdict" in ending(typed)


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ("points/Anna/Boris/before/stood/no/Boris 3", "Anna scores +1 (king), and Boris scores +1"),
        ("points/Anna/Anna/before/refused/no/Boris 3", "Boris scores +1 (point), and Anna"),
        ("points/nobody/stood/no/3-2/Anna/other", "Anna scores +1 (point), and the other player"),
        ("points/nobody/stood/no/Anna 2/back/dealer 2", "The player who did not deal scores +1"),
        ("king/both/dealer/before/yes", "The king counts: the dealer scores 1 for it. The"),
        ("points/nobody/changed/revoke/both/3", "The player who did not deal scores 0"),
    ],
)  # fmt: skip
def test_names_and_both(answers, told):
    assert verdict(answers).startswith(told)
    assert asked(answers).stdout.count("Who dealt?") == ("Anna" in answers)


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (PAY.format("5 each/5"), "not clear who staked what"),
        (PAY.format("three of us 5/5"), "not clear who staked what"),
        (PAY.format("Ann and Bob 3/5"), "not clear who staked what"),
        (PAY.format("EUR 3/5"), "not clear who staked what"),
        (PAY.format("more than 5/5"), "not clear who staked what"),
        (PAY.format("Больше 5/5"), "not clear who staked what"),
        ("points/nobody/changed/no/Olga 3 or Ivan 3/3", "Give one answer"),
        ("points/nobody/changed/no/dealer 3 or elder 4/3", "Give one answer"),
        ("card/hearts/Qc/7d/no trumps or Kh/none", "Give one answer"),
        ("game/4/both 3/3/turned", "does not agree"),
        ("1/3 small/K/A/no", "Write only cards"),
        ("1/2 trumps/K/A/no", "Write only cards"),
        ("1/two K Q/K/A/no", "may be a count"),
        ("card/К/hearts/Qc/Kc", "a king, or clubs"),
        ("points/nobody/stood/no/3-3/3", "from 0 to 5"),
        ("points/Anna/Boris/before/stood/no/Vera 3/3", "and nobody else"),
        ("points/Nobdy/nobody/stood/no/3", "Answer with a number"),
        ("game/4-3/4/3/turned", "a whole number"),
    ],
)
def test_a_doubtful_answer_is_asked_for_again(answers, cause):
    result = asked(answers)
    assert (result.exit_code, cause in " ".join(result.stdout.split())) == (0, True)


def test_trumps_are_asked_for_only_where_they_must_be_played():
    forced = "--rule trumping=forced"
    assert verdict("card/hearts/Qc/7s/none/8h/noticed", forced).startswith("7♠ could not be played")
    assert verdict("card/hearts/Qc/7s/none/?", forced).startswith("If that player held a trump, 7♠")
    assert verdict("card/hearts/Qc/7s/no trumps/none", forced).startswith("7♠ was a legal")


def test_a_latin_t_is_doubted_only_in_russian():
    assert "Эта T латинская" in asked("1/T 5/10 5/К/нет", "--lang ru").stdout
    assert verdict("1/T 5/K/no") == verdict("1/10 5/K/no")


def test_stakes_are_said_back_and_each_tableau_has_its_line():
    printed = asked("bank/pay/limited/10/yes/won/Ann and Bob each 3/yes/lost/2/no").stdout
    assert "The stakes are taken as: Ann 3, Bob 3." in printed.partition("Is there a punter 2")[0]
    assert (
        "      Tableau 1: staked 6; Ann +3, Bob +3.\n"
        "      Tableau 2: staked 2; -2 in all.\n"
        "      The banker: -4 in all; the bank is left with 6.\n"
    ) in printed


def test_answers_from_a_file_may_begin_with_a_byte_order_mark():
    assert call("ask", typed=f"\ufeff{ANSWERS}").stdout == call("ask", typed=ANSWERS).stdout
