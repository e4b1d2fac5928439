"""The ways in which people tell a deal or a round, against the same in plain keywords."""

import pytest
from helpers import call, meaning, objects, only

GAME = "game Анна, Борис; "


@pytest.mark.parametrize(
    ("told", "plain"),
    [
        (GAME + "Анна отказала, объявил короля Борис, взял 3",
         GAME + "dealer refuses elder king takes 3"),
        (GAME + "отказала Анна и взяла 3", GAME + "dealer refuses takes 3"),
        (GAME + "Анна отказала. Взял Борис 3.", GAME + "dealer refuses elder takes 3"),
        (GAME + "Анна отказала, взяла 3 Борис заявил 0",
         GAME + "dealer refuses takes 3 elder claims 0"),
        (GAME + "Анна refuses, king Борис, takes 3", GAME + "dealer refuses king elder takes 3"),
        (GAME + "сдающий Борис, Анна взяла 3", GAME + "Борис deals elder takes 3"),
        (GAME + "Борис: «Король у меня!», взял 3", GAME + "elder king takes 3"),
        (GAME + "Борис отказался от сноса, взял 2", GAME + "elder stands takes 2"),
        (GAME + "Анна отказалась от сноса, взяла 2", GAME + "dealer refuses takes 2"),
        ("game Пётр, Петя; Петр взял 3", "game Пётр, Петя; dealer takes 3"),
        ("game Петр, Петя; Пётр взял 3", "game Петр, Петя; dealer takes 3"),
        ("trump h, dealer turned the king, elder takes 3", "trump Kh elder takes 3"),
        ("открыл короля червей сдающий, противник взял 3", "trump Kh elder takes 3"),
        ("elder stands, turned 9h, elder takes 3", "trump 9h elder stands takes 3"),
        ("trump h, elder leads Qc, dealer plays Kc and leads 7s, elder concedes",
         "trump h play Qc Kc 7s elder concedes"),
        ("ответственный банк Анна; жир против 2", "bank Анна responsible; none vs 2"),
        ("limited bank Al 10 ante 3; K vs A stake 3", "bank Al limited 10 ante 3; K vs A stake 3"),
        ("банкомет К\nтабло 1 Т\nтабло 2 жир\nтабло 3 8 5", "K vs A vs none vs 8 5"),
        ("banker Kh punter 2 Ah", "Kh vs Ah"),
        ("banker K punter 2 A", "K vs 2 A"),
        ("banker K punter Жир 7 A", "K vs 7 A"),
    ],
)  # fmt: skip
def test_read_as_meant(told, plain):
    assert meaning(objects("", told)) == meaning(objects("", plain))
    assert call("-e", told).stderr == ""


def test_a_name_is_one_with_or_without_its_diaeresis():
    assert objects("old", "game Пётр, Петр")[0]["code"] == "player-twice"


@pytest.mark.parametrize(
    ("told", "elder", "dealer"),
    [
        ("Ivan dealt. Olga stood and took 2 tricks.", "Olga", "Ivan"),
        ("Ivan deals\nDean stands\nDean takes 2", "Dean", "Ivan"),
        ("ivan dealt, olga stood and took 2", "olga", "ivan"),
        ("Mary Ann stood and took 2. Jack dealt.", "Mary Ann", "Jack"),
        ('dealer "R2", elder Olga, Olga stood, "R2" took 3', "Olga", "R2"),
        ("elder Olga stood, Ivan took 3", "Olga", "Ivan"),
        ("Сдавал Пётр, Ольга играла на своих, Петр взял 3", "Ольга", "Пётр"),
        ("Сдающий Олег, противник играл на своих, Олег взял 3", None, "Олег"),
    ],
)
def test_names_with_no_game(told, elder, dealer):
    deal = only("old", told)
    assert deal["players"] == {"elder": elder, "dealer": dealer}
    assert (deal["points"], deal["notes"]) == ({"elder": -2, "dealer": 1}, [])
    table = call("old -e", told).stdout
    assert all(name in table for name in filter(None, (elder, dealer)))


@pytest.mark.parametrize("told", ["dealer turned the king", "Иван открыл короля", "turned a king"])
def test_a_king_turned_with_no_suit_scores_and_cannot_be_held(told):
    deal = only("old", f"{told}, elder stands, king, takes 3")
    assert (deal["points"], deal["trump"]) == ({"elder": 1, "dealer": 1}, None)
    assert [note["code"] for note in deal["notes"]] == ["false-king"]


@pytest.mark.parametrize(
    "told", ["banker Ivan K 7, punter Olga A Q", "banker Ivan K, punter Olga A stake Bo 3"]
)
def test_a_table_shows_every_name(told):
    assert all(name in call("club -e", told).stdout for name in ("Ivan", "Olga"))


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("Ivan dealt, Olga took 3", "elder"),
        ("elder Olga, Ivan took 3", "dealer"),
        ("dealer Ivan, elder Olga, Olga took 3", None),
        ("Ivan dealt and took 3", None),
    ],
)
def test_a_verdict_says_whose_seat_was_inferred(text, seat):
    assert only("old", text)["inferred_seat"] == seat
    assert (f"is taken to be the {seat}" in call("old", text).stdout) == bool(seat)
