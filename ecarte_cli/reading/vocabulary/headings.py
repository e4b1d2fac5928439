"""The headings of a sheet's columns."""

from .spellings import expanded

# A row is a column, and its other names. Their words may come in any order, and a tableau's or a
# player's number may stand among them.
_NAMES = {
    "trump": "trumps, turn up, turnup, козыр(ь/и)",
    "banker": "банкомёт",
    "banker cards": "banker(/s/'s) cards|hand|trumps, карты|козыри банкомёта",
    "punter": "понтёр",
    "punter cards": "punter(/s/'s) cards|hand|trumps, карты|козыри понтёра",
    "stake": "stakes, bet(/s), ставк(а/и)",
    "claim": "заявка",
    "bank": "банк",
    "dealer": "сдающий",
    "elder": "non dealer, opponent, противник",
    "dealer cards": "dealer(/'s) cards|hand, карты сдающего",
    "elder cards": "elder(/'s) cards|hand, карты противника",
    "exchange": "снос, обмен",
    "king": "король",
    "play": "розыгрыш",
    "elder tricks": "elder's|opponent(/'s) tricks, взятки противника",
    "dealer tricks": "dealer's tricks, взятки сдающего",
    "game": "партия",
    "player": "p, name, player name, игрок, имя|имя? игрока, участник",
    "player 1": "home, кто",
    "player 2": "away, с кем",
    "score": "scores, points, result, final score, player(/'s)|p score|points, "
    "очки|счёт игрока?, результат",
    "elder score": "opponent(/'s) score|points, очки|счёт противника",
    "winner": "won by, winner name, победител(ь/ьница), выиграл(/а)",
    "loser": "loser name, проигравш(ий/ая), проиграл(/а)",
    "winner score": "winner(/s/'s)|winning score|points, очки|счёт победителя",
    "loser score": "loser(/s/'s)|losing score|points, очки|счёт проигравшего",
    "record": "запись",
}
COLUMNS = {name: column for column, row in _NAMES.items() for name in (column, *expanded(row))}

_NUMBERS = {
    "1": "a, one, first, 1st, home, а, перв(ый/ого)",
    "2": "b, two, second, 2nd, away, б, втор(ой/ого)",
}
NUMBERS = {word: number for number, row in _NUMBERS.items() for word in expanded(row)}

# The parts from which other headings of a player's name or score are made, such as "P1_Name".
_PARTS = {
    "player": "p, player(/s/'s), name(/s), nick(/name), username, игрок(/а), участник(/а), "
    "имя, фамилия",
    "score": "score(/s), point(/s), pts, result, очки, счёт, результат",
    "": "of, for, the, full, final",
}
PARTS = {word: part for part, row in _PARTS.items() for word in expanded(row)}
# Words for those who may have a score in a sheet of results, and yet are not its players.
TEAMS = frozenset(expanded("team, club, side, команда, клуб"))
VENUES = frozenset({"home", "away"})

# What a keyword in a heading is about, and so the column that would make it count.
COLUMN_FOR = {
    **dict.fromkeys(("stands", "proposes", "accepts", "refuses", "declines"), "exchange"),
    **dict.fromkeys(("discards", "draws", "concedes", "revokes", "peeks"), "exchange"),
    **dict.fromkeys(("takes", "tricks", "all tricks"), "elder tricks"),
    **dict.fromkeys(("limited", "responsible", "ante"), "bank"),
    **dict.fromkeys(("king", "late"), "king"),
    **{"trump": "trump", "turns trump": "trump", "stake": "stake", "claim": "claim"},
}
IDS = frozenset(expanded("id, row|result|match id, ид"))
TOTALS = frozenset(expanded("grand|sub? total(/s), subtotal(/s), sum, итог(/о/и), всего, сумма"))
