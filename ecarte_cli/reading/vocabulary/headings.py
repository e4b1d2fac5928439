"""The headings of a sheet's columns."""

from .spellings import expanded

# A row is a column, and its other names. A tableau's or a player's number may follow any word.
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
    "player": "игрок",
    "score": "очки, счёт",
    "record": "запись",
}
COLUMNS = {name: column for column, row in _NAMES.items() for name in (column, *expanded(row))}
