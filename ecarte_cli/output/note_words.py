"""The words for each note."""

from ..findings import NoteCode
from .text import Wordings

NOTES: Wordings[NoteCode] = {
    "ante": "tableau {number} staked {size}, but the ante is {least}",
    "bank-broken": "the bank was already broken, so no chips move",
    "third-limited-bank": "{player} has had two limited banks in a row; "
    "this one should have passed on, or been responsible",
    "early-shuffle": "the shoe was shuffled while it could still serve this limited bank",
    "responsible-rounds": "this is round {number} of a responsible bank, which lasts two at most",
    "third-copy": "the shoe has already shown both copies of {cards}",
    "peek": "{seat} looked at the opponent's discards, and must play with open cards",
    "revoke": "{seat} revoked; the opponent could have had the trick replayed",
    "revoke/shown": "{seat} revoked at trick {number}: on {lead} he had to play {legal}, "
    "not {card}; the opponent could have had the trick replayed",
    "late-king": "{seat} announced the king too late, so it scores nothing",
    "king-unannounced": "{seat} held the king and did not announce it, so it scores nothing",
    "false-king": "{seat} announced the king without holding it; "
    "it scores nothing, and the opponent may take back his card",
    "exchange-unknown": "the record does not say whether {seat} declined the exchange, "
    "so no penalty applies",
    "wrong-dealer": "{player} dealt, but it was the turn of {due}",
    "king-ends-game": "the king wins the game for {seat}, so nothing later in this deal is marked",
    "game-over": "the game was already won, so this deal counts for nothing",
}
