"""Find the rules that some everyday words ask about, in any language."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import TypeAlias, get_args

from ...model.rule import Chapter
from ...model.rule_book import RULE_BOOK
from ...model.topics import GAMES, TOPICS
from .languages import LANGUAGES, all_words
from .languages.vocabulary import expanded

_Phrase: TypeAlias = tuple[str, ...]

_INFLECTIONS = all_words(lambda language: language.inflections)
_SHORTEST_STEM = 3
_SUGGESTIONS = 4


def rules_about(words: str) -> list[str]:
    """Return the codes of the rules on the topics that these words name, game by game.

    Words that name no topic are passed over. A game named beside other topics narrows them to
    that game, if it has any rules on them.
    """
    named = list(_topics_in(_split(words)))
    games = [rules for rules in named if rules in GAMES.values()]
    of_games = [code for rules in games for code in rules]
    asked = [code for rules in named if rules not in games for code in rules]
    codes = [code for code in asked if code in of_games] or asked or of_games
    return sorted(
        dict.fromkeys(codes), key=lambda code: get_args(Chapter).index(RULE_BOOK[code].game)
    )


def nearest_topics(words: str) -> list[str]:
    """Return a few topics that are spelt most like these words, the nearest first."""
    topic_names: dict[str, str] = {}  # by each of the topic's spellings
    for language in LANGUAGES:
        for row in language.topics.values():
            spellings = list(expanded(row))
            topic_names |= dict.fromkeys(spellings, spellings[0])
    topic_names |= {code: code for code in RULE_BOOK if "-" in code and "-" in words}
    typed = " ".join(_split(words))[:100]
    nearest = get_close_matches(typed, topic_names, n=len(topic_names), cutoff=0)
    return list(dict.fromkeys(topic_names[spelling] for spelling in nearest))[:_SUGGESTIONS]


def _topics_in(words: _Phrase) -> Iterator[tuple[str, ...]]:
    """Yield the rules of each topic named, taking the longest phrase that fits at each word."""
    longest = max(map(len, _index()))
    start = 0
    while start < len(words):
        for end in range(min(start + longest, len(words)), start, -1):
            if found := _look_up(words[start:end]):
                yield from found
                break
        start = end


def _look_up(typed: _Phrase) -> list[tuple[str, ...]]:
    """Return the rules of each topic with this name, or else with another form of it."""
    index = _index()
    if typed in index:
        return index[typed]
    return [rules for phrase in index if _is_form_of(typed, phrase) for rules in index[phrase]]


@cache
def _index() -> dict[_Phrase, list[tuple[str, ...]]]:
    """Map each everyday phrase, and each rule's code, to the rules of the topics that it names."""
    index: dict[_Phrase, list[tuple[str, ...]]] = {}
    for language in LANGUAGES:
        for topic, row in language.topics.items():
            for spelling in expanded(row):
                index.setdefault(_split(spelling), []).append(TOPICS.get(topic, ()))
    for code in RULE_BOOK:
        index.setdefault(_split(code), []).append((code,))
    return index


def _is_form_of(typed: _Phrase, phrase: _Phrase) -> bool:
    """Whether two phrases differ only in the endings of their words."""
    if len(typed) != len(phrase):
        return False
    return all(_stems(one) & _stems(other) for one, other in zip(typed, phrase, strict=True))


@cache
def _stems(word: str) -> frozenset[str]:
    """Return the word, and what is left of it without each ending that it may have."""
    stems = (word.removesuffix(ending) for ending in _INFLECTIONS)
    return frozenset([word, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)])


def _split(text: str) -> _Phrase:
    """Cut text into words in lower case, at spaces, hyphens and any other marks."""
    return tuple(re.findall(r"\w+", text.casefold().replace("ё", "е")))
