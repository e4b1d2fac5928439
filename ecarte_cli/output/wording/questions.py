"""Every question of `ecarte ask` and `ecarte live`: its wording, its answers and their notation.

A question asks what happened, never for the ruling. In its wording {dealer}, {elder} and {who} are
what the players are called; in notation they are the same players as a log writes them, and
{answer} is what was typed.
"""

from typing import Literal, NamedTuple, TypeAlias

# The kinds of answer that are typed out, and not chosen from a list.
Reading: TypeAlias = Literal[
    "hand", "card", "cards", "suit", "tricks", "tricks-before", "score", "count", "stakes", "name",
    "topic",
]  # fmt: skip


class Option(NamedTuple):
    """One answer to choose, worded as "word: what it means", with the notation that it gives."""

    text: str
    notation: str = ""

    @property
    def code(self) -> str:
        """The option's word in English, by which the code knows it."""
        return self.text.partition(":")[0].strip("{}")


class Question(NamedTuple):
    """A question, with either its options or the kind of answer that it reads."""

    text: str
    options: tuple[Option, ...] = ()
    reads: Reading | None = None
    notation: str = "{answer}"  # of an answer that is typed out
    is_fact: bool = True  # and so may be unknown; the others ask what the user wants


_YES_OR_NO = (Option("yes"), Option("no"))
_EITHER_PLAYER = (
    Option("{dealer}: the player who dealt"),
    Option("{elder}: the other player, who leads first"),
)

# What the argument is about

TOPIC = Question(
    "What is the argument about?",
    (
        Option("showdown: whose cards won, the banker's or a punter's"),
        Option("bank: who pays what, or whether the banker may go on"),
        Option("points: what a deal between two players is worth"),
        Option("game: who has won the game, or what the score now is"),
        Option("king: whether the king of trumps scores"),
        Option("card: whether a card could be played, or who takes a trick"),
        Option("other: something else that went wrong"),
        Option("rule: what a rule says"),
    ),
    is_fact=False,
)
MISHAP = Question(
    "What went wrong?",
    (
        Option("revoke: a player played a card that everyone agrees was illegal"),
        Option("look: a player looked at the discards"),
        Option("concession: a player gave up before the last trick"),
        Option("dealer: the wrong player may have dealt"),
        Option("exchange: who may change cards, how many, or how often"),
        Option("seat: who plays the next game"),
        Option("misdeal: the cards were dealt wrongly, shown, or led out of turn"),
        Option("bank: something that the banker or a punter did"),
    ),
    is_fact=False,
)
RULE = Question(
    "Which rule? Type a word, such as king, revoke, exchange, order or bank.",
    reads="topic",
    is_fact=False,
)

# Club écarté

BANKERS_HAND = Question(
    'What did the banker hold? Give just the trumps (K 10 7), or "none", or all four '
    "cards with their suits (Kh 7h 2c 3d).",
    reads="hand",
)
PUNTERS_HAND = Question("What did punter {number} hold?", reads="hand")
TRUMPS = Question("Which suit was trumps?", reads="suit", notation="trump {answer}")
ANOTHER_PUNTER = Question(
    "Is there a hand to add after that of punter {number}?", _YES_OR_NO, is_fact=False
)
BANK_TOPIC = Question(
    "What is in dispute about the bank?",
    (
        Option("pay: who wins or loses how many chips in a round"),
        Option("ante: how much a punter had to stake"),
        Option("broken: what may follow once the bank has been broken"),
        Option("rounds: how many rounds a responsible bank may last"),
        Option("shuffle: whether the cards could be shuffled"),
        Option("copies: the same card showed a third time"),
    ),
    is_fact=False,
)
BANK_KIND = Question(
    "What kind of bank was it?",
    (
        Option("limited: the banker put up a fixed sum"),
        Option("responsible: the banker answers every stake in full", "bank {banker} responsible"),
    ),
)
BANK_SUM = Question(
    "How many chips were in the bank before this round?",
    reads="count",
    notation="bank {banker} limited {answer}",
)
HANDS_AGREED = Question(
    "Does everyone agree which hands beat the banker's?",
    (
        Option("yes: only the chips are in dispute"),
        Option("no: I will give the cards"),
    ),
    is_fact=False,
)
# Against a banker who holds the eight, these stand for hands whose cards do not matter.
HAND_RESULT = Question(
    "How did the cards of punter {number} compare with the banker's? Take the punters in "
    "the order that they are paid.",
    (
        Option("won: the punter's were better", "vs {high}"),
        Option("lost: the banker's were better", "vs none"),
        Option("level: it was an-carte", "vs {low}"),
    ),
)
STAKES = Question(
    "How many chips were staked on hand {number}? If several shared it, give each, as in "
    '"3 2" or "Anna 3, Boris 2".',
    reads="stakes",
    notation="stake {answer}",
)
ANTE_ROUND = Question(
    "In which round of this bank was it?",
    (Option("first: its first round"), Option("later: any round after that")),
)
ANTE_PUNTER = Question(
    "Whose stake is in dispute?",
    (
        Option("first: that of the first punter"),
        Option("second: that of the second punter"),
        Option("third: that of the third and last punter"),
    ),
)
ANTE = Question("What stake was agreed for the first round?", reads="count")
ANTE_STAKED = Question(
    "How many chips did that punter stake?", reads="count", notation="stake {answer}"
)
BANKS_BROKEN = Question(
    "How many limited banks in a row has this banker had broken?",
    (Option("one: this was the first"), Option("two: two or more")),
)
AFTER_THE_BREAK = Question(
    "What did the banker do next, or want to do?",
    (
        Option("limited: put up another limited bank", "bank {banker} limited 10"),
        Option(
            "shuffled: shuffle, and put up another limited bank",
            "shuffle; bank {banker} limited 10",
        ),
        Option(
            "responsible: hold a responsible bank, with the players' consent",
            "bank {banker} responsible",
        ),
        Option("deal: deal another round, with no new bank"),
    ),
)
ROUNDS_PLAYED = Question(
    "How many rounds of this responsible bank came before the one in dispute?",
    (Option("one: one, or none"), Option("two: two or more")),
)
SHOE_LEFT = Question(
    "Were there cards enough for another round, when they were shuffled?",
    (
        Option("yes: fewer than six rounds had been dealt from them"),
        Option("no: six rounds had used them up"),
    ),
)
COPIED_CARD = Question("Which card showed a third time?", reads="card")
SHUFFLED_BETWEEN = Question(
    "Were the cards shuffled at any time since it first showed?", _YES_OR_NO
)

# Old écarté: the deal

DEALERS_SCORE = Question(
    "How many points had the player who dealt, before this deal?", reads="score"
)
ELDERS_SCORE = Question("And how many had the other player?", reads="score")
KING = Question(
    "What became of the king of trumps?",
    (
        Option("nobody: nobody claims anything for it"),
        Option("turned: the dealer turned it up for trumps", "{dealer} turned the king"),
        Option("{dealer}: the player who dealt held it, or said so"),
        Option("{elder}: the other player, who leads first, held it or said so"),
    ),
)
# The notation of each timing is a sample play, with hearts trumps, on which the judge rules.
_FALSE_KING = Option("false: announced it, but did not hold it", "{who} king false")
ELDERS_KING = Question(
    "When did {who} announce the king?",
    (
        Option("before: before leading to the first trick", "play king Ks 7s Kh"),
        Option("led: led it to the first trick, with no word until the reply", "play Kh 7h"),
        Option("leading: led it to the first trick, and announced it at once", "play Kh king"),
        Option(
            "later: after the first lead, but while the king was still in hand",
            "play Ks 7s king Kh",
        ),
        Option(
            "after: only once the king had touched the table, in a later trick",
            "play Ks 7s Kh king",
        ),
        Option("never: did not announce it, and did not lead it first", "play Ks 7s Kh 7h"),
        _FALSE_KING,
    ),
)
DEALERS_KING = Question(
    "When did {who} announce the king?",
    (
        Option(
            "before: before playing any card, whether or not the other had led", "play 7h king Kh"
        ),
        Option("playing: just after playing the king itself to the first trick", "play 7h Kh king"),
        Option("later: at any later time, having played a card", "play 7s 8s king Kh"),
        Option("never: did not announce it", "play 7s 8s Kh"),
        _FALSE_KING,
    ),
)
OTHERS_KING = Question("Did {who} hold the king instead?", _YES_OR_NO)
TRICKS = Question(
    "How many of the five tricks did {who} take?",
    reads="tricks",
    notation="{who} takes {answer}",
)
EXCHANGE = Question(
    "Were any cards changed before the play?",
    (
        Option("stood: no, {elder} played without asking to", "{elder} stands"),
        Option("refused: no, {elder} asked to and {dealer} refused", "{dealer} refuses"),
        Option("changed: yes, at least once, whatever was said after that", "{dealer} accepts"),
        Option("unrecorded: it was not written down, and nobody can say"),
    ),
)
INCIDENT = Question(
    "Did anything else happen that bears on the points?",
    (
        Option("no: the deal was played out by the rules"),
        Option("revoke: a player played an illegal card, and it was not put right"),
        Option("concession: a player gave up before the last trick"),
    ),
)
REVOKER = Question("Who played the illegal card?", _EITHER_PLAYER)
CONCEDER = Question("Who gave up?", _EITHER_PLAYER)
TRICKS_BEFORE = Question(
    "How many tricks had {who} taken by then?",
    reads="tricks-before",
    notation="{who} concedes, {who} takes {answer}",
)
WHAT_ELSE = Question(
    "Is that all that is in dispute?",
    (
        Option("yes: only this"),
        Option("points: the points for the whole deal are in dispute too"),
        Option("game: so is who has won the game"),
    ),
    is_fact=False,
)

# Old écarté: one trick, and other mishaps

LEAD = Question("Which card was led? Write it as Qc, or queen of clubs.", reads="card")
REPLY = Question("Which card was played to it?", reads="card")
OTHER_CARDS = Question(
    "What else did the player who replied hold just then? Only trumps and cards of the "
    'suit led matter; or say "none".',
    reads="cards",
)
NOTICED = Question(
    "What was done about the illegal card?",
    (
        Option("noticed: it was noticed at once, or the trick was played again"),
        Option("later: play went on, and it was found only later"),
    ),
)
LOOKED_AT = Question(
    "Whose discards did the player look at?",
    (
        Option("opponent: the opponent's", "{elder} peeks"),
        Option("own: only the player's own"),
    ),
)
WHO_DEALT = Question(
    "Who dealt this deal?",
    (
        Option("same: the player who had dealt the one before", "{elder} deals"),
        Option("other: the player who had not", "{dealer} deals"),
    ),
)

# At the table, where `ecarte live` has to open a game or a bank

WHICH_GAME = Question(
    "Which game is being played?",
    (
        Option("old: two players, and five tricks"),
        Option("club: a banker against punters"),
    ),
    is_fact=False,
)
FIRST_DEALER = Question("Who deals first?", reads="name", is_fact=False)
OTHER_PLAYER = Question(
    "Who is the other player?", reads="name", notation="game {first}, {answer}", is_fact=False
)
BANKER = Question("Who holds the bank?", reads="name", is_fact=False)
