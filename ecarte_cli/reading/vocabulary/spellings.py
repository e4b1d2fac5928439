"""The words of the notation: each game's keywords, and the table of their other spellings.

No word may be added to those reserved, since a log somewhere may have it as a player's name.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Literal, TypeAlias, get_args

from ...model.house_rules import GameName
from ...model.players import fold
from ..memo import remembered
from .phrases import Phrases

# fmt: off
ClubKeyword: TypeAlias = Literal[
    "round", "trump", "banker", "punter", "vs", "none", "stake", "claim", "an-carte",
    "bank", "limited", "responsible", "ante", "shuffle", "rules",
]
OldKeyword: TypeAlias = Literal[
    "deal", "trump", "elder", "dealer", "deals", "stands", "proposes", "accepts", "refuses",
    "discards", "draws", "king", "late", "false", "play", "takes", "concedes", "revokes", "peeks",
    "claims", "game", "rules",
]
MinorWord: TypeAlias = Literal[
    "all", "and", "cards", "chips", "declines", "holds", "pays", "points", "to", "tricks", "turns",
    "wins",
]
# fmt: on
Keyword: TypeAlias = ClubKeyword | OldKeyword | MinorWord

HEADERS = ("game", "bank", "shuffle", "rules")  # each fills a line, in either game
STATEMENTS = frozenset({"round", "trump", "banker", "punter", "vs", "stake", "claim"})  # of a round

# A row is a plain form, and the other ways to write it. Within one of those, "a|b" is either word,
# "a?" may be left out, "a(b/c)" has either ending, and ё may be written е. A plain form is
# keywords, numbers, cards, ranks and suit letters.
_BOTH = {
    "trump": "the? trumps|turn-up|turnup, the trump, turn|turned up, turned, козыр(ь/и)",
    "trump s": "spades are|were? trumps|trump, пики -? козыр(ь/и)",
    "trump h": "hearts are|were? trumps|trump, черв(и/ы) -? козыр(ь/и)",
    "trump d": "diamonds are|were? trumps|trump, бубны -? козыр(ь/и)",
    "trump c": "clubs are|were? trumps|trump, трефы|крести -? козыр(ь/и)",
    "s": "of? spades, пик(/а/и)",
    "h": "of? hearts, черв(/а/и/ы/ей)",
    "d": "of? diamonds, бубн(а/ы), бубён, буб(и/ей)",
    "c": "of? clubs, треф(/а/ы), крест(и/ей)",
    "a": "the? ace, туз",
    "q": "the? queen, дам(а/у)",
    "j": "the? jack|knave, валет",
    "10": "the? ten, десятк(а/у), десять",
    "9": "the? nine, девятк(а/у), девять",
    "8": "the? eight, восьмёрк(а/у), восемь",
    "7": "the? seven, семёрк(а/у), семь",
    "6": "six, шестёрк(а/у), шесть",
    "5": "five, пятёрк(а/у), пять",
    "4": "four, четвёрк(а/у), четыре",
    "3": "three, тройк(а/у), три",
    "2": "two, deuce, двойк(а/у), дв(а/е)",
    **{
        rank + suit: f"{adjective}{ending} {name}"
        for suit, adjective in zip(
            "shdc", ("пиков", "черв(ов/онн)", "бубнов", "(трефов/крестов)"), strict=True
        )
        for rank, ending, name in (
            ("a", "ый", "туз"),
            ("k", "ый", "король"),
            ("q", "ая", "дама"),
            ("j", "ый", "валет"),
        )
    },
    "vs": "v, versus, against, против",
    "and": "and, &, +, и",
    "holds": "holds, held, has, had, is|was dealt",
    "none": "none, nothing, нет, ничего",
    "rules": "правила",
}
_CLUB = {
    "k": "the? king, король",
    "round": "тур",
    "banker": "the banker, банкомёт(/а)",
    "punter": "the punter, box, понтёр(/а), табло",
    "none": "no trumps|trump, без|нет козырей, жир",
    "stake": "stakes, staked, bet, bets, ставк(а/и), ставит, (/по)ставил(/а)",
    "chips": "chip|chips, фиш(ка/ку/ки/ек)",
    "claim": "claims, claimed, заявка, заявляет, заявил(/а)",
    "an-carte": "a? tie|draw, ancarte, an|en carte, анкарт, ан карт, ничья",
    "bank": "банк",
    "pays": "pays, paid, платит, (/за/у/вы)платил(/а)",
    "limited": "limit, ограниченный",
    "responsible": "unlimited, ответственный",
    "ante": "анте, обязательная ставка",
    "shuffle": "shuffled, reshuffle, перетасовка",
}
_OLD = {
    "a": "туза",  # not in a round, where "два туза" would read as a two and an ace
    "j": "валета",
    "0": "ноль",
    "1": "one, один, одн(а/о/у)",
    "game": "партия",
    "deal": "hand, сдача, кон",
    "turns trump": "turns|turned up?, (от/вс)кры(вает/л/ла)",
    "elder": "the elder, the? elder hand, the? non-dealer|nondealer, противни(к/ца)",
    "dealer": "the dealer, сдающ(ий/ая), раздатчик",
    "deals": "dealt, сдаёт, сда(/ва)л(/а)",
    "stands": "stood, stands|stood pat, играет|сыграл(/а)|играл(/а)? на своих",
    "proposes": "proposed, просит|(/по)просил(/а) снос(/а)?",
    "accepts": "accepted, yes, разреш(ает/ил/ила) снос?, да",
    "refuses": "refused, отказ(/ывает/ал/ала/ывается/ался/алась), отказ(ывает/ал/ала) в сносе",
    "declines": "declines, declined, отказ(ывается/ался/алась) от сноса|обмена",
    "discards": "discarded, changes, changed, exchanges, exchanged, "
    "сносит, сносил(/а), снёс, снесла, меняет, (по/об)менял(/а), сбрасывает, сбросил(/а)",
    "draws": "drew, прикуп(ает/ил/ила/ал/ала)",
    "king": "the|a king, announce(s/d)|call(s/ed)|declare(s/d)|mark(s/ed) the? king, "
    "козырн(ой/ый)? король, объяв(ляет/ил/ила)? короля, "
    '(/")король у меня(/!/"/!")',
    "late": "too late, поздно",
    "false": "falsely, ложн(о/ый)",
    "play": "plays, played, leads, led, replies|replied|follows|followed with?, розыгрыш, "
    "ходит, пош(ёл/ла), отве(чает/тил/тила), кладёт, положил(/а)",
    "takes": "took, берёт, взял(/а), брал(/а)",
    "wins": "wins, won, makes, made, gets, got, делает, сделал(/а)",
    "all": "all five|5? the?, всё пять|5?",
    "all tricks": "a|the? vole, сквозной? марш",
    "0 tricks": "no trick|tricks, без взяток",
    "tricks": "trick|tricks, взят(ка/ку/ки/ок)",
    "points": "point|points, очк(о/а/ов)",
    "cards": "card|cards, карт(/а/у/ы)",
    "concedes": "conceded, gives|gave up, сдаётся, сдал(ся/ась)",
    "revokes": "revoked, делает|сделал(/а)? ренонс",
    "peeks": "peeked, подгляд(ывает/ывал/ывала/ел/ела) в? снос?, подсмотрел(/а)",
    "claims": "claimed, заяв(ляет/ил/ила/лял/ляла)",
    "to": "first|up? to, до",
}
# A row is a plain form, and the words that add nothing to it when they follow it.
_FILLERS = {
    "trump": "suit|card? is|are|was|were?",
    "king": "of trumps",
    "banker": "wins, won",
    "punter": "wins, won",
}


class Dialect:
    """One game's words. `meaning` gives the plain form of a word as it was written, or nothing;
    `reserved` does so only for those that are never part of a name without quotes."""

    def __init__(self, game: GameName, keywords: tuple[str, ...], table: Mapping[str, str]) -> None:
        self.game, self.keywords = game, keywords
        self.opener: Literal["round", "deal"] = "round" if game == "club" else "deal"
        reserved = {word: word for word in (*keywords, *HEADERS, "vs")} | {"vs.": "vs", "-": "none"}
        reserved |= {"ан-карт": "an-carte"} if game == "club" else {}
        rows = (*_BOTH.items(), *table.items())
        meanings = {word: plain for plain, row in rows for word in expanded(row)} | reserved
        self.spellings = Phrases(meanings)
        self.meaning = remembered(lambda word: meanings.get(fold(word).removesuffix("."), ""))
        self.reserved = remembered(lambda word: reserved.get(fold(word), ""))

    def spelt(self, *plain: str) -> list[str]:
        """Every way to write these plain forms."""
        return [word for word, meaning in self.spellings.meanings.items() if meaning in plain]

    def words_like(self, word: str) -> list[str]:
        """Its keywords in the alphabet of `word`, to suggest one."""
        if word.isascii():
            return list(self.keywords)
        russian = (x for x in self.spellings.meanings if not x.isascii() and " " not in x)
        return [each for each in russian if "ё" not in each]


def expanded(row: str) -> Iterator[str]:
    for spelling in row.split(", "):
        choices = (word.replace("?", "|").split("|") for word in spelling.split())
        for words in product(*([x for word in each for x in _forms(word)] for each in choices)):
            if phrase := " ".join(filter(None, words)):
                yield phrase


def _forms(word: str) -> list[str]:
    stem, _, rest = word.partition("(")
    if not rest:
        return [word.replace("ё", "е"), word] if "ё" in word else [word]
    endings, _, tail = rest.partition(")")
    return [form for ending in endings.split("/") for form in _forms(stem + ending + tail)]


CLUB = Dialect("club", get_args(ClubKeyword), _CLUB)
OLD = Dialect("old", get_args(OldKeyword), _OLD)
FILLERS = {plain: Phrases(dict.fromkeys(expanded(row), "")) for plain, row in _FILLERS.items()}
