"""Each piece of advice in an error comes where it helps, and not beside it."""

import pytest
from helpers import of_type

# (command, words of the advice, texts that get it, texts that do not)
ADVICE = [
    ("old", 'such as "king"', ["dealer has the king"], ["dealer king maybe"]),
    ("old", '"claims 1" for points', ["elder 6", "elder 0", "elder scoops 2"],
     ["elder 7", "elder takes 3 2"]),
    ("club", '"stake Anna 3"', ["K vs A, Ivan stakes 5", "banker K\nmaybe"], ["K vs ~~~"]),
    ("club", '"claim banker"', ["K vs A, punter won"], ["K vs A claim maybe"]),
    ("club", 'did you mean "round"', ["ruond"], ["K vs A stake Hunter"]),
    ("club", 'did you mean "claim"', ["K vs A stake Anna 3 clam banker"],
     ["K vs A stake Anna 3 Boris"]),
    ("old", 'did you mean "deal"', ["dael", "deal2", "dealr"], ["dealr takes 3"]),
    ("old", "should come next", ["elder takes", "elder takes\ndealer king"],
     ["elder takes dealer king", "elder takes\nmany", "elder takes 3\nlate"]),
    ("old", "did you mean", ["elder stads", "elder tkes 3"],
     ["Date", "elder не", "elder takes 3 рублей", "первый"]),
    ("old", "must start a line", ["elder takes 3 game",
     "elder takes 3 deal"], ["elder takes late"]),
    ("club", "name", ["bank limited 9", "K vs A stake - 3"], ["K vs ante"]),
    ("club", "without commas or spaces", ["K vs A stake 1 000"],
     ["K vs A stake 1 00", "K vs A claim 100"]),
    ("old", "not a player", ["Anna takes 3", "Anna Ks Qs", "Mary Ann takes 3", "Anna holds Ks",
                             "Anna takes."],
     ["Eldre takes 3", "Anna trump h", "*** takes 3", "Anna",
      "trmp 9h", "trmp Bo 9h", "Anna none"]),
    ("old", "in this game", ["game Anna, Bo\nCy takes 3"], ["Cy takes 3"]),
    ("club", "not a player", [], ["Anna takes 3"]),
    ("old", 'did you mean "elder"', ["eldre takes 3"], ["Anna takes 3"]),
    ("old", 'did you mean "Boris"', ["game Boris, Al\nBorsi takes 3",
     "game Boris, Al\nelder Borsi"], []),
    ("old", "needs its suit", ["elder 9 Ks", "elder Ks Q", "trump h play Ks 7", "elder discards K"],
     ["elder takes K", "elder Ks 1O"]),
    ("club", "needs its suit", ["trump K, A vs 2"], ["K vs 1O"]),
    ("club", "is ambiguous", ["K vs Tч"], ["K vs Tчx"]),
    ("club", "Cyrillic letter", ["K vs Kс"], ["K vs Kж"]),
    ("club", "with spaces", ["K vs ДВ"], ["K vs maybe"]),
    ("club", "not known", ["K vs A ?", "K vs A ??", "K vs A xxx", "K vs A unknown"],
     ["K vs A claim ?"]),
    ("old", "ranks are", ["elder Ks 1O", "elder Ks Kx", "elder Ks Qs!"], ["elder Ks maybe",
     "elder takes 1O"]),
    ("club", "ecarte old", ["game A, B", "Anna discards 3", "K vs A discards"],
     ["K vs A maybe discards"]),
    ("old", "ecarte club", ["shuffle", "elder takes 3 punter"], ["elder takes 3 -",
     "elder takes none none"]),
    ("old", "one card or one suit", ["trump 9h Ks", "trump h Ks"], ["trump 9h maybe",
     "elder king Ks"]),
    ("club", "12 digits", ["bank Al limited " + "9" * 13], ["K vs A claim " + "9" * 13]),
    ("old", "written as trumping=", ["rules trumping", "rules trumping="], ["rules trumping=x"]),
    ("old", "did you mean", ["rules trumping=force"], ["rules target=100", "rules target=990"]),
    ("old", "NAME=VALUE can come here", ["rules", "rules russian cavendish", "rules =5"], []),
    ("old", '"#"', ["elder takes 3\nFriday night", "game Anna, Bo\nelder takes 3\nFriday night"],
     ["elder takes 3\nfriday night", "game Anna, Bo\nelder takes 3\nGood for Anna"]),
]  # fmt: skip


@pytest.mark.parametrize(
    ("command", "words", "text", "is_given"),
    [
        (command, words, text, text in helped)
        for command, words, helped, others in ADVICE
        for text in helped + others
    ],
)
def test_advice(command, words, text, is_given):
    assert (words in of_type("error", command, text)[0]["message"]) == is_given
