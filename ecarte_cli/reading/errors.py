"""Say why the grammar stuck: what was found, what was wanted, and the nearest thing known."""

import re
from collections.abc import Iterable, Sequence

from ..model.findings import Unreadable, UnreadableCode, Wanted
from ..model.house_rules import GameName
from .grammar.tools import Stuck
from .names import is_plain
from .records.openings import garbled_opener
from .records.titles import looks_like_title, result_line
from .scanning.table import Table
from .tokens import AFTER_PLAYER, TOKEN_FAULTS, Tokens, token_fault
from .vocabulary.cards import CARD, LOOKALIKES, MIXED_T, RANK, cards_in
from .vocabulary.spellings import CLUB, DIALECTS, HEADERS, OLD
from .vocabulary.typos import nearest
from .vocabulary.words import MONEY_WORDS, OUTCOME_WORDS
from .words import Passage, Word, is_cards

_NAMES: tuple[Wanted, ...] = ("name", "stakes", "bankers-name")
_NUMBERS: tuple[Wanted, ...] = ("chips", "bank-sum", "ante", "discards", "tricks", "points")
_CARDS: tuple[Wanted, ...] = (
    "bankers-cards", "punters-cards", "deed", "cards-played", "discards", "cards-drawn",
)  # fmt: skip


_LIKE_A_CARD = rf"{RANK}.?|{RANK}+|.*[\d♠-♧].*|{RANK}?[?x*]+[shdc]?|{CARD}[!?]+|unknown"


def error_for(stuck: Stuck, passage: Passage, tokens: Tokens, table: Table) -> Unreadable:
    """Make the error for a passage in which the grammar stuck."""
    if fault := _certain(stuck, passage, tokens):
        return fault
    is_at_end = stuck.index == len(tokens)
    index = len(passage.words) if is_at_end else passage.index_at(tokens.places[stuck.index])
    line = _line_around(passage.words, index)
    if fault := _in_prose(passage, line) or _unquoted(passage, index, table):
        return fault
    fault = _stopped_short(stuck, passage, index)
    if not fault:
        at, code = tokens.places[stuck.index], _cause(stuck, passage, tokens, index, table)
        guess = _guess(index, passage, table) if code.startswith("unknown") else None
        fault = Unreadable(code, at, word=passage.text_at(at), wanted=stuck.wanted, guess=guess)
        if code.startswith("unknown") and not guess:
            found = passage.words[index : line.stop if index == line.start else index + 1]
            fault = other_game(found, passage.game, at) or fault
    fault.facts["title"] = _may_be_title(passage.words[line.start : line.stop], passage, table)
    return fault


def payment_error(passage: Passage, tokens: Tokens) -> Unreadable:
    """Make the error for a payment or a debt that cannot be read, blaming its sum if it is bad."""
    for index in tokens.find("unknown"):
        at, code = tokens.places[index], tokens.values[index]
        if code:
            return token_fault(code, at)
        if any(map(str.isdigit, passage.text_at(at))):
            return Unreadable("bad-number", at, word=passage.text_at(at))
    for index in tokens.find("number", "number"):
        first, second = (passage.word_at(at) for at in tokens.places[index : index + 2])
        return Unreadable(
            "bad-number", tokens.places[index], word=first.text + first.gap + second.text
        )
    return Unreadable("incomplete/debt" if tokens.has("owes") else "incomplete/payment")


def other_game(words: Iterable[Word], game: GameName, at: int | None) -> Unreadable | None:
    """Return an error if one of the words is a keyword of the other game only, or else None."""
    own, other = (CLUB, OLD) if game == "club" else (OLD, CLUB)
    for word in words:
        is_own = word.key in own.keywords or (word.meaning[game] and not word.reserved[game])
        if word.meaning[other.game] in other.keywords and not is_own and word.text != "-":
            code: UnreadableCode = "other-game/old" if other is OLD else "other-game/club"
            return Unreadable(code, at, word=word.key)
    return None


def _certain(stuck: Stuck, passage: Passage, tokens: Tokens) -> Unreadable | None:
    """Return the error if the tokens show its cause: a bad house rule, name, number or trump."""
    index, wanted, kind = stuck.index, stuck.wanted, tokens.kind(stuck.index)
    if wanted in ("rules", "setting"):
        at = tokens.places[index] if kind else len(passage.lines[0].words)
        return Unreadable("unknown-rule", at, wanted=wanted)
    if kind == "unknown" and wanted in _NAMES + _NUMBERS and tokens.values[index] in TOKEN_FAULTS:
        return token_fault(tokens.values[index], tokens.places[index])
    if passage.game == "old" and kind == "card" and index > 1 and tokens.kind(index - 2) == "trump":
        return Unreadable("bad-card/trump", tokens.places[index - 2])
    return None


def _may_be_title(words: Sequence[Word], passage: Passage, table: Table) -> bool:
    """Tell whether a faulty line may be only a title, such as "Friday night".

    The error then says so, and `recognition` takes a file of that one line for a log.
    """
    names_player = any(table.player_at(words, index) for index in range(len(words)))
    has_capital = any(word.text != word.text.lower() for word in words)
    return has_capital and not names_player and looks_like_title(words, DIALECTS[passage.game])


def _line_around(words: Sequence[Word], index: int) -> range:
    """Return the indexes of the words on the same line as one, or on the last line."""
    ends = [0, *(after for after, word in enumerate(words, 1) if "\n" in word.gap)]
    stop = next((end for end in ends if end > index), len(words))
    return range(max((end for end in ends if end < stop), default=0), stop)


def _in_prose(passage: Passage, line: range) -> Unreadable | None:
    """Blame the verb of a result or a debt in prose, and show the line to write."""
    words = passage.words[line.start : line.stop]
    for index, word in enumerate(words):
        at = passage.places[line.start + index]
        if word.key in OUTCOME_WORDS and (result := result_line(words)):
            return Unreadable("unknown-word/result", at, word=word.text, line=result)
        if word.key in MONEY_WORDS and not (word.meaning["club"] or OLD.plain_at(words, index)):
            return Unreadable("unknown-word/money", at, word=word.text)
    return None


def _unquoted(passage: Passage, index: int, table: Table) -> Unreadable | None:
    """Blame a player's name that needs its quotes, and has none."""
    typed = "".join(f"{word.key} " for word in passage.words[index:])
    for key, player in table.players.items():
        if typed.startswith(f"{key} ") and key not in table.bare_names.meanings:
            return Unreadable("unknown-player/unquoted", passage.places[index], player=player)
    return None


def _stopped_short(stuck: Stuck, passage: Passage, index: int) -> Unreadable | None:
    """Blame the end of the word before, if a statement is incomplete; or that word, if misspelt.

    A misspelt keyword is read as the last word of a name, and the grammar sticks only after it.
    """
    words, dialect = passage.words, DIALECTS[passage.game]
    if not index:
        return None
    before, at = words[index - 1], passage.places[index - 1]
    is_first_name = index > 1 and words[index - 2].meaning["club"] in ("stake", "bank")
    may_be_keyword = stuck.required and dialect is CLUB and not before.meaning["club"]
    if (
        may_be_keyword
        and not is_first_name
        and (guess := nearest(before.text, CLUB.words_like(before.text)))
    ):
        return Unreadable(
            "unknown-word", at, word=before.text, wanted="block-statement", guess=guess
        )
    is_new_statement = "\n" in before.gap and any(
        word.meaning[passage.game] in dialect.keywords for word in words[index : index + 1]
    )
    if index == len(words) or (is_new_statement and stuck.required):
        return Unreadable("incomplete", at + len(before.text), wanted=stuck.wanted)
    return None


def _cause(
    stuck: Stuck, passage: Passage, tokens: Tokens, index: int, table: Table
) -> UnreadableCode:
    """Say what kind of thing the word is, at which the grammar stuck."""
    words, game, kind = passage.words, passage.game, tokens.kind(stuck.index)
    word, before = words[index], words[max(index - 1, 0)]
    if word.meaning[game] in DIALECTS[game].keywords and word.text != "-":
        opens_line = word.meaning[game] in (DIALECTS[game].opener, *HEADERS)
        return "misplaced-word/opener" if opens_line and not stuck.required else "misplaced-word"
    if word.text.count('"') % 2:
        return "open-quote"
    is_thousands = re.fullmatch(r"\d{3}", word.text) and index and before.text.isdigit()
    if is_thousands or re.fullmatch(r"[+-]?\d+[.]\d+", word.text):
        return "bad-number"
    if game == "old" and kind == "unknown" and not stuck.required and _is_player(words, index):
        return "unknown-player/in-game" if table.players else "unknown-player"
    if kind == "number" and stuck.wanted == "deed" and tokens.values[stuck.index] < 7:
        return "misplaced-word"  # tricks or points with no verb, since no card is so low
    is_card_due = stuck.wanted in _CARDS or (index > 0 and is_cards(before.key, game))
    return _card_fault(word, game, is_due=is_card_due) or "unknown-word"


def _is_player(words: Sequence[Word], index: int) -> bool:
    """Tell whether a word looks like a name, and stands before something that a player does."""
    follows = (OLD.plain_at(words, each) for each in (index + 1, index + 2))
    has_hand = any(is_cards(word.key, "old") for word in words[index + 1 : index + 2])
    is_name = is_plain(words[index].quoted or words[index].text, in_lower_case=True)
    is_keyword = nearest(words[index].text, OLD.words_like(words[index].text))
    return is_name and not is_keyword and (has_hand or not AFTER_PLAYER.isdisjoint(follows))


def _card_fault(word: Word, game: GameName, *, is_due: bool) -> UnreadableCode | None:
    """Say what is wrong with a word that was meant as a card, or return None if it was not."""
    key, latin = word.key, word.key.translate(LOOKALIKES)
    if re.search(MIXED_T, key) and is_cards(re.sub(MIXED_T, "10s", key), "club"):
        return "ambiguous-card"
    is_mixed = re.search("[a-z0-9]", key) or (latin.isascii() and not word.text.islower())
    if is_mixed and not is_cards(key, "club") and is_cards(latin, "club"):
        return "bad-card/lookalike"
    if not is_due or is_cards(key, game):
        return None
    if game == "old" and cards_in(word.meaning[game] or key):
        return "bad-card/no-suit"
    return "bad-card" if re.fullmatch(_LIKE_A_CARD, key) else None


def _guess(index: int, passage: Passage, table: Table) -> str | None:
    """Return the keyword or the player that a word is nearest to, if any is near."""
    word, dialect = passage.words[index], DIALECTS[passage.game]
    is_subject = dialect is OLD and OLD.plain_at(passage.words, index + 1) in AFTER_PLAYER
    seats = OLD.spelt("elder", "dealer") if is_subject else ()
    known = [*map(str, table.players.values()), *seats, *dialect.words_like(word.text)]
    opener = None if index else garbled_opener(word.key, dialect)
    return nearest(word.text, known) or opener
