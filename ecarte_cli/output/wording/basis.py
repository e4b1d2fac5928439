"""Word each rule in a sentence, as it would be read out at the table."""

from ...model.citations import Authority, Citation
from .text import Wordings, say, sentence

# A rule that a house may change has a wording for each of its values.
RULES: Wordings[str] = {
    "only-trumps": "only trumps count",
    "no-trumps": "with no trumps on either side, it is an-carte",
    "cancel": "a trump that both sides hold is struck from both",
    "notional-tricks": "the trumps are played out as tricks, and the holder of the top one leads",
    "ranks": "trumps rank from the ace down to the two",
    "notional-play=best": "both sides play their trumps to their best advantage",
    "notional-play=top-down": "the leader plays high; the other wins cheaply or throws low",
    "unopposed": "a trump that meets no trump takes a trick",
    "better-trumps": "the side with more trumps, or with the higher trump, wins",
    "most-tricks": "the side with more tricks wins",
    "more-trumps=by-tricks": "the side with more tricks wins, however many trumps each holds",
    "more-trumps=wins": "the side with more trumps wins, unless the tricks are level",
    "an-carte": "it is an-carte, and nobody pays, when the trumps are the same or each side "
    "takes one trick",
    "two-tricks-each": "two tricks each is an-carte too",
    "even-money": "a stake wins or loses its own amount, whatever the margin in tricks",
    "bank-limit": "a stake plays only for what the bank holds when its turn comes",
    "bank-broken": "if the first tableau breaks the bank, the others neither win nor lose, "
    "however bad their cards",
    "break-by-second": "if the second tableau breaks the bank, the third neither wins nor loses",
    "after-break": "no chips move in a round that is dealt after the break, with no new bank",
    "shares": "partners divide the result of a tableau as they divided its stake",
    "ante": "in a limited bank's first round, the first two tableaux stake the agreed ante",
    "third-limited-bank": "a banker whose limited bank is broken may put up a second, but no third",
    "early-shuffle": "a limited bank is dealt on from the same shoe, with no shuffle",
    "responsible-rounds": "a responsible bank lasts two rounds at most",
    "third-copy": "a card shows twice at most between shuffles, and a shoe lasts six rounds",
    "turn-up=drawable": "even the turn-up may be drawn in an exchange",
    "turn-up=fixed": "the turn-up is never drawn",
    "peek": "a player who looks at the opponent's discards plays with open cards",
    "follow-suit": "the second player must follow suit if he can",
    "win-trick": "the second player must win the trick if a card of the suit led can",
    "overtrump=forced": "a trump lead must be beaten if it can be, like any other",
    "overtrump=optional": "a trump lead must be followed, but need not be beaten",
    "trumping=optional": "a player with none of the suit led may trump or not",
    "trumping=forced": "a player with none of the suit led must trump if he can",
    "replay": "after a revoke the cards are taken back, and the trick is played again",
    "revoke-stands": "if a revoke is not put right, the tricks count as they were played",
    "revoke-vole": "a player who revokes, and takes all five tricks, scores only 1",
    "revoke=lose-one": "a player who revokes, and takes three or four tricks, "
    "scores nothing for them",
    "revoke=vole-only": "a revoke costs only the second point of a vole",
    "revoke-and-fine": "the fine for declining goes by the tricks taken, whoever revoked",
    "concede": "a player who concedes loses the tricks that are left",
    "king-turned": "the dealer scores 1 for turning a king",
    "king-held": "the king of trumps scores 1 if it is announced in time",
    "king-call=until-played": "the dealer must announce the king before his first card, and the "
    "elder before he plays it; leading it to the first trick announces it",
    "king-call=first-card": "each player must announce the king before his first card or, "
    "if that card is the king, before the next is played",
    "king-unannounced": "a king that is not announced scores nothing",
    "take-back": "after a king is announced falsely, the opponent may take back the card that he "
    "played",
    "false-king=free": "a king announced falsely scores nothing, and costs nothing",
    "false-king=lose-one": "a king announced falsely costs a point, as a revoke does, "
    "unless the opponent holds it",
    "point": "three or four tricks score 1",
    "vole": "all five tricks score 2",
    "decline=minus-two": "a player who refuses the exchange, and then scores no point in the deal, "
    "loses 2",
    "decline=opponent-two": "when a player stands or refuses and then loses the point, "
    "it is worth 2 to the opponent, and a vole no more",
    "standing": "the fine for refusing applies to an elder who stands, too",
    "king-saves=yes": "a player who has scored the king is not fined for declining",
    "king-saves=no": "the king does not spare a player the fine for declining",
    "after-exchange": "nobody is fined for standing or refusing once cards have been changed",
    "exchange-unknown": "where the record does not say who declined, nobody is fined",
    "impossible": "a result that cannot have happened is an error, "
    "and is scored only if it is marked as written",
    "wrong-dealer": "the players deal in turn",
    "deal-stands": "a deal by the wrong player counts, and the turn goes on from him",
    "target": "the first to reach {value} wins the game",
    "king-ends-game": "a king is scored before the play, and if it wins the game nothing else is",
    "game-over": "a deal after the game is won counts for nothing",
    # No verdict cites these, but players ask about them.
    "club-players": "any number may play against the banker, on three tableaux, and several may "
    "share one",
    "club-deal": "two packs of 52 are shuffled and cut, and the banker deals four cards, one at a"
    " time, to each of four hands",
    "club-trump": "the seventeenth card is turned, and its suit is trumps for the round",
    "club-turn-up": "the card turned for trumps belongs to nobody",
    "limited-bank": "a limited bank is a sum agreed beforehand, such as 10, 15 or 20 chips",
    "responsible-bank": "a responsible bank answers every stake in full, and may open the play; "
    "its cards may be shuffled between rounds, by a punter if the banker asks",
    "free-stakes": "at a limited bank the third tableau stakes what it likes, and after the first "
    "round so does everyone",
    "fat": 'very bad cards are called "fat" (zhir)',
    "bank-passes": "after a second break the bank passes to another player, unless the players "
    "let the banker hold a responsible one",
    "first-banker": "the rules do not say who holds the bank first, or who has it next, so the "
    "players must agree",
    "old-name": "the game takes its name from the French for putting cards aside",
    "old-players": "two play at a time, and any number may wait to come in",
    "old-pack": "the pack is a piquet pack of 32 cards, from the sevens up",
    "card-order": "the cards rank K Q J A 10 9 8 7 in every suit, with the king highest",
    "first-dealer": "the first dealer is chosen by lot",
    "old-deal": "the dealer shuffles, has the pack cut, and deals three cards each and then two, "
    "beginning with the opponent",
    "old-trump": "the eleventh card is turned for trumps, and the rest lie face down as the talon",
    "exchange": "the elder may ask to change cards, and the dealer may refuse; if he agrees, the "
    "elder changes the cards that he does not want, and then the dealer does; this may be "
    "repeated, by the dealer's leave each time, while the talon lasts",
    "exchange-size": "in an exchange the elder must change at least one card, and the dealer need "
    "change none",
    "turn-up-last": "where the turn-up may be drawn, it comes only after the whole talon",
    "discards": "a player says how many cards he discards before he draws as many; the two "
    "players' discards are kept apart, and nobody may look at them",
    "first-lead": "the elder, who is the dealer's opponent, leads to the first trick",
    "trick-winner": "a trick goes to the higher trump, or else to the higher card of the suit "
    "led, and its winner leads to the next",
    "counters": "points are marked with counters or tokens (kontramarki), one for each point; a "
    "fine is written with a minus, or paid in counters",
    "regular-hand": "a hand is called regular if it can lose only to an opponent with two trumps, "
    "and that it is best played without an exchange",
    "guarded": "a king is called guarded when another card of its suit is held with it",
    "small-card": "a small card (foska) is a ten or lower",
    "long-suit": "a player's long suit is the one of which he holds most cards",
    "coming-in": "the loser of a game gives his seat, and his turn to deal, to the first who "
    "waits, and joins the end of the queue",
    "forfeit": "a player who forfeits loses the game and its stake, and both keep the points that "
    "they have",
    "out-of-turn": "the rules do not cover a lead or a play out of turn, or cards "
    "changed without leave, so the players must agree what to do",
    "game-stake=none": "the rules do not say what a game is played for, so the players must agree",
    "game-stake": "the loser of a finished game pays the winner {value}",
    "misdeal": "the rules do not cover a misdeal, or a hand with too many or too few cards, so "
    "the players must agree what to do",
    "exposed-card": "the rules do not cover a card that is dropped or shown by accident, so the "
    "players must agree what to do",
    "faulty-pack": "the rules do not cover a faulty or marked pack, so the players must agree "
    "what to do",
    "table-talk": "the rules do not cover advice from onlookers, slow play or leaving the table, "
    "so the players must agree what to do",
}
# The question that each house rule settles.
QUESTIONS: Wordings[str] = {
    "notional-play": "whether the notional tricks are played at their best, or highest card first",
    "more-trumps": "whether the longer hand wins outright, unless the tricks are level",
    "trumping": "whether a player with none of the suit led must trump",
    "overtrump": "whether a trump lead must be beaten",
    "turn-up": "whether the turn-up can be the last card drawn",
    "king-call": "how long the elder may wait to announce the king",
    "false-king": "whether a false announcement costs as a revoke does",
    "revoke": "whether a revoke spoils the point as well as the vole",
    "decline": "whether a beaten decliner loses two, or the opponent scores two",
    "king-saves": "whether a marked king spares a beaten decliner",
    "target": "the points that win a game",
    "game-stake": "the chips that the loser of a game pays the winner",
}
_SOURCES: Wordings[Authority] = {
    "text": "The text says that {meaning}.",
    "ruling": "Our ruling is that {meaning}.",
    "house-rule": "The house rule {rule}={value} says that {meaning}.",
}


def meaning(rule: str, value: str | None) -> str:
    """Return the translated description of a rule, for the given value if it is a house rule."""
    return say(_wording(rule, value), value=value)


def question(rule: str) -> str:
    """Word the question that a house rule settles, or give its name if it has no wording yet."""
    return say(QUESTIONS.get(rule, rule))


def read_out(citation: Citation) -> str:
    """Word a cited rule as a sentence that also says where the rule comes from."""
    rule, source, value = citation
    return say(_SOURCES[source], meaning=meaning(rule, value), rule=rule, value=value)


def citation_json(citation: Citation) -> dict[str, str]:
    rule, source, value = citation
    return {"rule": rule, "source": source, "message": sentence(_wording(rule, value), value=value)}


def _wording(rule: str, value: str | None) -> str:
    """Return the template for a rule with this value, or the one that all its values share.

    A rule that has no wording yet goes by its code.
    """
    code = f"{rule}={value}" if value else rule
    return RULES.get(code) or RULES.get(rule, code)
