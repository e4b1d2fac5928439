"""`ecarte ask`: the verdicts, what is not known, and what the questions can reach."""

import re
import shlex

import pytest
from ask_helpers import asked, ending
from helpers import call, finish, spawn

from ecarte_cli.model.citations import cite
from ecarte_cli.model.house_rules import Rules
from ecarte_cli.model.rule_book import RULE_BOOK
from ecarte_cli.output.wording.basis import read_out

VERDICTS = [
    ("1/A 5 2/ace and seven/no", "it is an-carte"),
    ("showdown/Kh 7h 2c 3d/hearts/A Q/yes/none/no",
     "the punter has none and the banker K♥ 7♥, so the banker wins"),
    ("1/Kh/9s/Ah/no", "Verdict: It is an-carte"),
    ("bank/pay/limited/10/yes/won/10/yes/lost/4/no",
     "Tableau 1 is paid 10, tableau 2 neither pays nor is paid"),
    ("2/1/1/5/1/won/4 4/no", "player 1.1 +3, player 1.2 +2"),
    ("2/1/responsible/no/K/A/Anna 3, Boris 20/no", "Tableau 1 is paid 23"),
    ("2/ante/first/second/3/2", "against the rules: tableau 2 staked 2, but the ante is 3"),
    ("2/ante/first/first/3/3", "within the rules"),
    ("2/ante/first/third", "within the rules"),
    ("2/ante/later", "within the rules"),
    ("2/broken/one/limited", "within the rules"),
    ("2/broken/one/shuffled", "against the rules: the shoe was shuffled"),
    ("2/broken/two/limited", "against the rules"),
    ("2/broken/two/responsible", "within the rules"),
    ("2/broken/one/deal", "no chips move"),
    ("2/rounds/one", "within the rules"),
    ("2/rounds/two", "round 3 of a responsible bank"),
    ("2/shuffle/responsible", "within the rules"),
    ("2/shuffle/limited/yes", "against the rules"),
    ("2/shuffle/limited/no", "within the rules"),
    ("2/copies/Ah/no", "both copies of Ah. A round that has been dealt is settled all the same"),
    ("2/copies/Ah/yes", "within the rules"),
    ("points/nobody/stood/no/two", "+1 (point), and the player who did not deal scores -2"),
    ("3/nobody/changed/no/2 tricks", "+1 (point), and the player who did not deal scores 0"),
    ("3/elder/before/stood/no/2", "deal scores +1 (king), and the dealer scores +1"),
    ("3/elder/after/stood/no/2", "not deal scores -2"),
    ("3/turned/refused/revoke/dealer/all", "dealer scores +2 (king turned +1, vole +2, revoke -1)"),
    ("game/4/4/dealer/before", "The dealer wins the game, 5 to 4"),
    ("game/4/4/dealer/later/changed/no/3", "did not deal wins the game, 5 to 4"),
    ("game/1/-2/nobody/changed/no/5", "did not deal 0, the dealer 1"),
    ("game/5/3", "The game was already won"),
    ("king/elder/led/yes", "The king counts"),
    ("king/elder/later/yes", "The king counts"),
    ("king/elder/after/yes", "too late"),
    ("king/dealer/playing/yes", "too late"),
    ("king/dealer/never/yes", "did not announce it"),
    ("king/elder/false/yes/before/yes", "without holding it"),
    ("king/dealer/before/points/refused/no/0", "dealer scores +3"),
    ("card/hearts/Qc/Jc/Kc 8h/noticed", "J♣ could not be played: on Q♣ the card had to be K♣"),
    ("card/hearts/Qc/Jc/Kc/later/nobody/changed/dealer/3", "scores 0 (point +1, revoke -1)"),
    ("card/hearts/Qc/7s/8h", "7♠ was a legal reply to Q♣, and Q♣ takes the trick"),
    ("card/hearts/ace of clubs/jack of clubs", "J♣ takes the trick"),
    ("card/hearts/Kc/7h/none", "7♥ takes the trick"),
    ("other/look/opponent", "open cards"),
    ("other/concession/nobody/stood/elder/0", "dealer scores +2 (vole)"),
    ("other/dealer/same", "The wrong player dealt"),
    ("other/dealer/other", "The right player dealt"),
    ("other/misdeal", "do not cover a misdeal"),
    ("rule/order", "K Q J A 10 9 8 7"),
    ("1/K J 9/Q 10 8/no", "the banker wins"),
    ("1/A/K/no", "the banker wins"),
    ("1/K/5 3 2/no", "the punter wins"),
    ("1/K Q 3 2/J 10 9 8/no", "It is an-carte, with the tricks 2–2"),
    ("1/K/A/no", "The punter wins, with the tricks 1–0"),
    ("2/pay/limited/5/yes/lost/1/yes/won/9/yes/won/2", "tableau 2 is paid 6, tableau 3 neither"),
    ("other/exchange/refuse", "Yes, that is allowed"),
    ("other/exchange/first", "No, that is not allowed"),
    ("other/exchange/again/0", "Yes"),  # the turn-up is left
    ("other/exchange/change/dealer/yes/3/2", "Yes"),
    ("other/exchange/change/dealer/yes/4/2", "No, that is not allowed: the dealer cannot draw 4"),
    ("other/exchange/change/elder/yes/0", "No"),
    ("other/exchange/change/elder/yes/6", "No"),
    ("other/exchange/change/dealer/yes/none", "Yes"),
    ("other/exchange/change/dealer/no", "No, that is not allowed: cards are changed only if"),
    ("other/seat/play/winner", "Yes"),
    ("other/seat/play/loser/no", "Yes"),
    ("other/seat/play/loser/yes", "No, the next game is between the winner and the first in"),
    ("other/seat/play/later", "No"),
    ("other/seat/deal/first/winner", "Yes"),
    ("other/seat/deal/loser/no/loser", "No, the winner deals next"),
    ("other/seat/turn/yes", "No, the other player deals next"),
    ("other/look/own", "no penalty for a look at one's own"),
    ("card/hearts/Qh/7h/Kh/noticed", "had to be K♥"),
    ("card/hearts/Kc/7h/Qc/noticed", "7♥ could not be played: on K♣ the card had to be Q♣"),
]  # fmt: skip


@pytest.mark.parametrize(("answers", "told"), VERDICTS)
def test_verdict(answers, told):
    said = ending(answers)
    assert (f"Verdict: {told}" if told in ("Yes", "No") else told) in said
    assert re.search("The text says|Our ruling", said)
    for command in re.findall("(?m)^  ecarte (.*)", asked(answers).stdout):
        result = call("", *shlex.split(command))
        assert (result.exit_code, result.stderr) == (0, ""), command


def test_a_house_rule_that_would_change_the_verdict_is_named():
    assert "With the house rule king-call=first-card" in ending("king/elder/later/yes")
    assert "trumping=forced" in ending("card/h/Qc/7s/8h")
    assert "No single change of house rule" in ending("1/A/K/no")
    assert "Verdict: The player who did not deal announced the king too late" in ending(
        "king/elder/later/yes", "--rules cavendish"
    )


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ("/1/K/A/no", "Answer with a number from 1 to 8"),
        ("1/a king/K/A/no", "may be an ace"),
        ("1/a ten/K/A/no", "may be an ace"),
        ("1/Kh 7/K/A/no", "Give every card its suit"),
        ("1/K Q J 10 9/K/A/no", "four cards at most"),
        ("1/K K/K/A/no", "third K"),
        ("3/1/1/1//6/3", "from 0 to 5"),
        ("6/stars/h/Qc/Kc", "spades, hearts"),
        ("6/h/2c/Qc/Kc", "not in the pack"),
        ("6/h/Qc/Qc/Kc", "cannot be"),
        ("2/1/2/1/1/1 000/0/5/no", "one chip or more"),
        ("8/zzz/king", "No rule goes by that word"),
        ("1/zebra/K/A/no", "Write only cards"),
        ("6/h/Q/Qc/Kc", "one card with its suit"),
        ("6/h/Qc Jc/Qc/Kc", "one card with its suit"),
        ("6/h/Qc/7s/8/8h", "up to four cards with their suits"),
        ("6/h/Qc/7s/8h 9h 10h Jh Qh/8h", "up to four cards with their suits"),
    ],
)
def test_a_bad_answer_gets_its_cause_and_the_question_again(answers, cause):
    result = asked(answers)
    assert (result.exit_code, cause in " ".join(result.stdout.split())) == (0, True)


def test_back_returns_to_the_question_before():
    assert ending("back/3/back/1/K/2/назад/A/no") == ending("1/K/A/no")


def test_answers_that_run_out_are_a_failure():
    status, _, told = finish(spawn("ask"), b"1\nK\n")
    assert (status, b"ran out" in told) == (2, True)


def test_russian():
    said = ending("очки/никто/на своих/нет/две", "--lang ru")
    assert "несдающий записывает -2" in said
    assert "ecarte 'противник играет на своих, противник берет 2'" in said


def test_a_result_that_cannot_have_happened_is_asked_for_again():
    answers = "3/dealer/before/changed/no/5/4"
    said = " ".join(asked(answers).stdout.split())
    assert "That cannot be: the dealer held the king of trumps, which always takes a trick" in said
    assert "not deal scores +1 (point), and the dealer scores +1 (king)" in ending(answers)
    assert "[as written]" not in said  # which no answer can hold


def test_every_rule_that_a_verdict_can_cite_is_reached():
    said = " ".join(ending(answers) for answers, _ in VERDICTS)
    cited = [code for code, rule in RULE_BOOK.items() if rule.cited]
    sentences = {each.rule: read_out(each) for each in cite(cited, Rules())}
    missing = [rule for rule, sentence in sentences.items() if sentence not in said]
    # An unknown exchange is told case by case, and an impossible answer is asked for again.
    assert missing == ["exchange-unknown", "impossible"]


def after_the_last(answers):
    """What is said to the last answer, as far as the next prompt."""
    return " ".join(asked(answers).stdout.split("\n> ")[-2].split())


@pytest.mark.parametrize(
    ("answers", "cause", "question"),
    [
        ("showdown/Kh 7h 2c 3d 4d", "four cards at most", "What did the banker hold?"),
        ("showdown/K/Kh 7h 2c 3d 4d", "four cards at most", "What did punter 1 hold?"),
        ("showdown/Kh Kh Kh", "third Kh", "What did the banker hold?"),
        ("showdown/Kh 7h 2c 3d/spades/Kh Kh", "third Kh", "What did punter 1 hold?"),
        ("bank/pay/limited/10/no/Kh 7h 2c 3d/?/Kh Kh", "third Kh", "What did punter 1 hold?"),
        ("showdown/K K/Kh 7h 2c 3d/hearts", "third K", "Which suit was trumps?"),
        ("points/nobody/stood/concession/elder/5", "from 0 to 4", "How many tricks had"),
        ("points/nobody/stood/concession/elder/all", "from 0 to 4", "How many tricks had"),
        ("bank/pay/responsible/yes/won/1 500", "one number or several", "How many chips"),
        ("bank/pay/responsible/yes/won/1,500", "one number or several", "How many chips"),
        ("bank/pay/responsible/yes/won/3, 1 500", "one number or several", "How many chips"),
    ],
)
def test_the_answer_at_fault_is_the_one_asked_for_again(answers, cause, question):
    assert question in after_the_last(answers).partition(cause)[2]


def test_a_large_stake_and_two_shares_can_each_be_given():
    assert "Tableau 1 is paid 1500" in ending("bank/pay/responsible/yes/won/1500/no")
    assert "player 1.1 +1, player 1.2 +500" in ending("bank/pay/responsible/yes/won/1, 500/no")


def test_a_rule_that_is_looked_up_is_told_under_its_game():
    club, _, old = ending("rule/order").partition("In old écarté")
    assert "In club écarté" in club
    assert ("K Q J A" in club, "K Q J A" in old) == (False, True)


@pytest.mark.parametrize(
    ("lead", "reply", "cards"),
    [("с туза бубен", "валетом бубен", "J♦ was a legal reply to A♦"),
     ("С восьмерки пик", "королём пик", "K♠ was a legal reply to 8♠")],
)  # fmt: skip
def test_a_card_may_be_named_in_the_case_of_the_question(lead, reply, cards):
    said = ending(f"card/clubs/{lead}/{reply}")
    assert cards in said
    assert "rank K Q J A" in said


def test_the_rule_is_told_that_answers_the_argument():
    assert ending("king/dealer/false/no/yes").count("take back the card that he played") == 2
    assert "answers every stake" in ending("bank/pay/responsible/yes/won/5/no")


def test_the_start_of_a_word_chooses_its_option():
    assert ending("show/K/A/no") == ending("showdown/K/A/no")


def test_no_fourth_punter_is_asked_about():
    assert "punter 3" in ending("1/K/A/yes/Q/yes/2")


@pytest.mark.parametrize(
    ("answers", "rules"),
    [("king/nobody", ["king-turned", "king-held"]), ("other/seat/start", ["first-dealer"])],
)
def test_with_nothing_to_judge_the_rules_are_told(answers, rules):
    said = ending(answers)
    assert [each.rule for each in cite(rules, Rules()) if read_out(each) not in said] == []
