"""Russian notation."""

import pytest
from helpers import call, meaning, objects

CLUB = [
    ("Туз пятёрка двойка ПРОТИВ туз семерка", "A 5 2 vs A 7"),
    ("тур 2: козыри крести, дама треф против 5к", "trump c Qc vs 5c"),
    ("пики — козыри, пиковая дама против 10 пик", "trump s Qs vs 10s"),
    ("без козырей против нет заявка ничья", "none vs none claim an-carte"),
    ("К против Т ставка Анна 3 фишки и Борис 1 против 5 ставка 2",
     "K vs A stake Анна 3, Борис 1 vs 5 stake 2"),
    ("банк Иван ограниченный 10 анте 3\nтур\nбанкомёт К\nпонтер 1: Т ставка Анна 3\nпонтер 2\n"
     "перетасовка\nбанк Анна ответственный\nтур 2\nбанкомет 2 понтер Иван Т поставил 1",
     "bank Иван limited 10 ante 3; K vs A stake Анна 3 vs 2; shuffle; bank Анна responsible;"
     "2 vs A stake Иван 1"),
    ("K vs A stake Анна 3 заявка понтер", "K vs A stake Анна 3 claim punter"),
    ("правила more-trumps=wins; Т К vs Д В 10", "rules more-trumps=wins; A K vs Q J 10"),
]  # fmt: skip
OLD = [
    *((f"противник {said}", "elder takes 3")
      for said in ("берёт 3", "взяла три взятки", "3 взятки")),
    ("сдающий взял 1 взятку", "dealer takes 1"),
    ("сдающая сделала сквозной марш", "dealer takes 5"),
    ("противник играл на своих и взял 5 взяток", "elder stands elder takes 5"),
    ("противник просит, сдающий разрешает, противник снесла 2 карты,"
     " сдающий снёс 7п и прикупил 8п, противник сдается",
     "elder discards 2 dealer discards 7s draws 8s elder concedes"),
    ("сдающий отказала, сдающий король поздно, противник король ложно, противник подглядывает,"
     " сдающий ренонс, сдающий берет 4, сдающий заявляет 0 очков",
     "dealer refuses dealer king late elder king false elder peeks dealer revokes dealer takes 4"
     " dealer claims 0"),
    ("Партия Стол 1: Анна против Бориса до 3\nкон 1: Бориса сдаёт, Анна объявила короля, Анна марш",
     "game Анна, Бориса to 3; Бориса deals Анна king Анна takes 5"),
    ("партия Король и Банк\nсдача Банк король, Банк берет 3",
     "game Король, Банк; Банк king Банк takes 3"),
    ("game Анна, И. Петров, Ли И. А.; elder takes 3",
     'game Анна, "И. Петров", "Ли И. А."; elder takes 3'),
    ("противник сносит короля пик, туза треф, противник берет 3",
     "elder discards Ks Ac elder takes 3"),
    ("козырь крести, розыгрыш король пик, семерка пик, противник берет 3",
     "trump c play Ks 7s elder takes 3"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("command", "written", "plain"),
    [*(("club", *pair) for pair in CLUB), *(("old", *pair) for pair in OLD)],
)
def test_reading(command, written, plain):
    assert meaning(objects(command, written)) == meaning(objects(command, plain))
    assert call(command, "-e", written).stderr == ""


@pytest.mark.parametrize(
    ("command", "russian", "english"),
    [
        ("club", "Банк;Банкомёт;Карты банкомета;Понтер 2;Ставка 2;Заявка 2\n9;Иван;К;Т;3;понтер",
         "bank,banker,banker cards,punter,stake,claim\n9,Иван,K,A,3,punter"),
        ("old", "Сдающий;Противник;Козырь;Снос;Король;Взятки противника\nЯн;Бо;черви;отказ;Бо;3",
         "dealer,elder,trump,exchange,king,elder tricks\nЯн,Бо,h,refuses,Бо,3"),
    ],
)  # fmt: skip
def test_columns(command, russian, english):
    one, other = (objects(f"{command} --from sheet", text) for text in (russian, english))
    assert (meaning(one), one[0]["type"] != "error") == (meaning(other), True)


@pytest.mark.parametrize(
    ("command", "text", "guess"),
    [
        ("old", "сдающий берт 3", "берет"),
        ("old", "сдаюший берет 3", "сдающий"),
        ("old", "сдча противник берет 3", "сдача"),
        ("club", "К против Т заявка банкмет", "банкомет"),
        ("club", "банк Иван ограниченый 10", "ограниченный"),
        ("club --from sheet", "банкомет,понтер,ставко\nК,Т,3", "ставка"),
    ],
)
def test_a_misspelt_word_gets_a_russian_suggestion(command, text, guess):
    assert f'"{guess}"' in call(command, "-e", text).stderr


@pytest.mark.parametrize(
    "text",
    ["ТК против ДК", "два туза против 7", "банкомет К понтер Кароль 8",
     "банкомет К понтер Анна Король 7"],
)  # fmt: skip
def test_near_misses_are_not_silent(text):
    assert call("club -e", text).stderr


def test_a_russian_column_of_dates_groups_by_date():
    sheet = "Дата,Игрок 1,Очки 1,Игрок 2,Очки 2\n4.12,А,5,Б,0"
    assert objects("report --from sheet --by date", sheet)[0]["group"] == "4.12"
