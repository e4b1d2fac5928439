"""The players of the game in hand, whose names a deal may use."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model.players import Player
from ..memo import remembered
from ..vocabulary.cards import cards_in
from ..vocabulary.phrases import Phrases
from ..words import Word, words_of


class Table(NamedTuple):
    """The players whom deals may name, by each spelling of their names."""

    players: Mapping[str, Player]
    bare_names: Phrases[Player]  # those that need no quotes
    shadows: frozenset[str]  # the first words of those that also spell a card

    @classmethod
    def of(cls, spellings: Mapping[Player, Player]) -> "Table":
        players = {spelling.key: player for spelling, player in spellings.items()}
        bare = {key: player for key, player in players.items() if _is_bare(key)}
        first_words = (key.partition(" ")[0] for key in bare)
        return cls(players, Phrases(bare), frozenset(filter(cards_in, first_words)))

    def has_player(self, name: str) -> bool:
        """Whether one of the players has this name."""
        return bool(self.players) and Player.named(name).key in self.players

    def player_at(self, words: Sequence[Word], index: int) -> tuple[Player, int] | None:
        """Return the player whose name starts at a word, and the index after it, or None."""
        if not self.players:
            return None
        quoted = words[index].quoted
        if quoted and (player := self.players.get(Player.named(quoted).key)):
            return player, index + 1
        return self.bare_names.at(words, index)


@remembered
def _is_bare(name: str) -> bool:
    """Whether a deal may give this name without quotes."""
    words = words_of(name)
    if [word.text for word in words] != name.split(" ") or any(x.reserved["old"] for x in words):
        return False
    return name[0].isalpha() or not any(map(str.isdigit, name))


NOBODY = Table.of({})
