"""Every question of `ecarte ask` and `ecarte live`: its wording, its answers and their notation.

A question asks what happened, never for the ruling. In its wording {dealer}, {elder} and {who} are
what the players are called; in notation they are the same players as a log writes them, and
{answer} is what was typed. A clause says that an answer is true, to follow "if" in a verdict.
"""

from typing import Literal, NamedTuple, TypeAlias

# The kinds of answer that are typed out, and not chosen from a list.
Reading: TypeAlias = Literal[
    "hand", "card", "cards", "suit", "tricks", "tricks-before", "score", "count", "stakes", "name",
    "dealer", "topic", "discards", "talon",
]  # fmt: skip


class Option(NamedTuple):
    """One answer to choose, worded as "word: what it means", with the notation that it gives."""

    text: str
    notation: str = ""
    clause: str = ""  # an option without one is never supposed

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
    clause: str = ""  # of such an answer, if it can be supposed
    is_fact: bool = True  # and so may be unknown; the others ask what the user wants


_YES_OR_NO = (Option("yes"), Option("no"))
_EITHER_PLAYER = (
    Option("{dealer}: the player who dealt", clause="it was {dealer}"),
    Option("{elder}: the other player, who leads first", clause="it was {elder}"),
)
UNRECORDED = Option("unrecorded: it was not written down, and nobody can say")  # the same as "?"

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
        Option("other: the exchange, who sits or deals next, or something that went wrong"),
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
        Option("seat: who plays the next game, or deals next"),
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
    "cards with their suits (Kh 7h 2c 3d). For a trump whose rank is not known, put x.",
    reads="hand",
    clause="the banker held {answer}",
)
PUNTERS_HAND = Question(
    "What did punter {number} hold?", reads="hand", clause="punter {number} held {answer}"
)
TRUMPS = Question(
    "Which suit was trumps?", reads="suit", notation="trump {answer}", clause="trumps were {answer}"
)
ANOTHER_PUNTER = Question(
    "Is there a punter {number}, with a hand of his own?", _YES_OR_NO, is_fact=False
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
        Option("limited: the banker put up a fixed sum", clause="the bank was limited"),
        Option(
            "responsible: the banker answers every stake in full",
            "bank {banker} responsible",
            clause="the bank was responsible",
        ),
    ),
)
BANK_SUM = Question(
    "How many chips were in the bank before this round?",
    reads="count",
    clause="the bank held {answer}",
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
        Option("won: the punter's were better", "vs {high}", clause="punter {number} won"),
        Option("lost: the banker's were better", "vs none", clause="punter {number} lost"),
        Option("level: it was an-carte", "vs {low}", clause="punter {number} had an-carte"),
    ),
)
STAKES = Question(
    "How many chips were staked on hand {number}? If several shared it, give each, as in "
    '"3 2" or "Anna 3, Boris 2".',
    reads="stakes",
    notation="stake {answer}",
    clause="the stake on tableau {number} was {answer}",
)
ANTE_ROUND = Question(
    "In which round of this bank was it?",
    (
        Option("first: its first round", clause="it was the first round"),
        Option("later: any round after that", clause="it was a later round"),
    ),
)
ANTE_PUNTER = Question(
    "Whose stake is in dispute?",
    (
        Option("first: that of the first punter", clause="it was the first punter"),
        Option("second: that of the second punter", clause="it was the second punter"),
        Option("third: that of the third and last punter", clause="it was the third punter"),
    ),
)
ANTE = Question(
    "What stake was agreed for the first round?",
    reads="count",
    clause="the agreed stake was {answer}",
)
ANTE_STAKED = Question(
    "How many chips did that punter stake?", reads="count", clause="the punter staked {answer}"
)
# This is never put. It stands for the two sums, when one is not known.
ANTE_KEPT = Question(
    "How did the stake compare with the agreed one?",
    (
        Option("less", clause="the punter staked less than was agreed"),
        Option("same", clause="the punter staked what was agreed"),
        Option("more", clause="the punter staked more than was agreed"),
    ),
)
BANKS_BROKEN = Question(
    "How many limited banks in a row has this banker had broken?",
    (
        Option("one: this was the first", clause="it was the first bank to be broken"),
        Option("two: two or more", clause="two banks in a row had been broken"),
    ),
)
AFTER_THE_BREAK = Question(
    "What did the banker do next, or want to do?",
    (
        Option(
            "limited: put up another limited bank",
            "bank {banker} limited 10",
            clause="the banker put up another limited bank",
        ),
        Option(
            "shuffled: shuffle, and put up another limited bank",
            "shuffle; bank {banker} limited 10",
            clause="the banker shuffled first",
        ),
        Option(
            "responsible: hold a responsible bank, with the players' consent",
            "bank {banker} responsible",
            clause="the banker held a responsible bank",
        ),
        Option(
            "deal: deal another round, with no new bank", clause="the banker dealt with no new bank"
        ),
    ),
)
ROUNDS_PLAYED = Question(
    "How many rounds of this responsible bank came before the one in dispute?",
    (
        Option("one: one, or none", clause="one round or none came before"),
        Option("two: two or more", clause="two rounds came before"),
    ),
)
SHOE_LEFT = Question(
    "Were there cards enough for another round, when they were shuffled?",
    (
        Option(
            "yes: fewer than six rounds had been dealt from them",
            clause="there were cards enough for a round",
        ),
        Option("no: six rounds had used them up", clause="the cards were used up"),
    ),
)
COPIED_CARD = Question("Which card showed a third time?", reads="card", clause="it was {answer}")
SHUFFLED_BETWEEN = Question(
    "Were the cards shuffled at any time since it first showed?",
    (
        Option("yes", clause="the cards had been shuffled since"),
        Option("no", clause="the cards had not been shuffled since"),
    ),
)

# Old écarté: the deal

DEALERS_SCORE = Question(
    "How many points had the player who dealt, before this deal?",
    reads="score",
    clause="{dealer} had {answer}",
)
ELDERS_SCORE = Question(
    "And how many had the other player?", reads="score", clause="{elder} had {answer}"
)
KING = Question(
    "What became of the king of trumps?",
    (
        Option("nobody: nobody claims anything for it", clause="nobody scored the king"),
        Option(
            "turned: the dealer turned it up for trumps",
            "{dealer} turned the king",
            clause="{dealer} turned the king up",
        ),
        Option(
            "{dealer}: the player who dealt held it, or said so",
            clause="{dealer} announced the king in time",
        ),
        Option(
            "{elder}: the other player, who leads first, held it or said so",
            clause="{elder} announced the king in time",
        ),
        Option("both: both of them announced it"),
    ),
)
REAL_KING = Question("Which of them really held it?", _EITHER_PLAYER)
# The first follows the first name that is given. The other stands for it, if that is not known.
DEALER = Question('Who dealt? Give the name, or say "other" if it was not {name}.', reads="dealer")
HAD_DEALT = Question(
    "Did {name} deal?",
    (Option("yes", clause="{name} dealt"), Option("no", clause="{name} did not deal")),
)
# The notation of each timing is a sample play, with hearts trumps, on which the judge rules.
_FALSE_KING = Option("false: announced it, but did not hold it")
ELDERS_KING = Question(
    "When did {who} announce the king?",
    (
        Option(
            "before: before leading to the first trick",
            "play king Ks 7s Kh",
            clause="{who} announced it before leading",
        ),
        Option(
            "led: led it to the first trick, with no word until the reply",
            "play Kh 7h",
            clause="{who} led it first",
        ),
        Option(
            "leading: led it to the first trick, and announced it at once",
            "play Kh king",
            clause="{who} announced it on leading it first",
        ),
        Option(
            "later: after the first lead, but while the king was still in hand",
            "play Ks 7s king Kh",
            clause="{who} announced it while it was still in hand",
        ),
        Option(
            "after: only once the king had touched the table, in a later trick",
            "play Ks 7s Kh king",
            clause="{who} announced it only after playing it to a later trick",
        ),
        Option(
            "never: did not announce it, and did not lead it first",
            "play Ks 7s Kh 7h",
            clause="{who} never announced it",
        ),
        _FALSE_KING,
    ),
)
DEALERS_KING = Question(
    "When did {who} announce the king?",
    (
        Option(
            "before: before playing any card, whether or not the other had led",
            "play 7h king Kh",
            clause="{who} announced it before playing a card",
        ),
        Option(
            "playing: just after playing the king itself to the first trick",
            "play 7h Kh king",
            clause="{who} announced it on playing it",
        ),
        Option(
            "later: at any later time, having played a card",
            "play 7s 8s king Kh",
            clause="{who} announced it after playing a card",
        ),
        Option("never: did not announce it", "play 7s 8s Kh", clause="{who} never announced it"),
        _FALSE_KING,
    ),
)
# This is put in place of those two, if it is not known who dealt.
ANYONES_KING = Question(
    "When did that player announce the king?",
    (
        Option("before: before playing any card", clause="it was announced before any card"),
        Option(
            "playing: just after playing the king itself to the first trick",
            clause="it was announced as it was played",
        ),
        Option(
            "later: having played another card, but with the king still in hand",
            clause="it was announced after a card, while still in hand",
        ),
        Option(
            "after: only once the king had touched the table, in a later trick",
            clause="it was announced only after it was played to a later trick",
        ),
        Option(
            "never: did not announce it, and did not lead it first", clause="it was never announced"
        ),
        _FALSE_KING,
    ),
)
OTHERS_KING = Question(
    "Did {who} hold the king instead?",
    (
        Option("yes", clause="{who} held the king"),
        Option("no", clause="{who} did not hold the king"),
    ),
)
TRICKS = Question(
    "How many of the five tricks did {who} take?",
    reads="tricks",
    clause="{who} took {answer} of the tricks",
)
TAKER = Question("Who took {number} of them?", _EITHER_PLAYER)
EXCHANGE = Question(
    "Were any cards changed before the play?",
    (
        Option(
            "stood: no, {elder} played without asking to", "{elder} stands", clause="{elder} stood"
        ),
        Option(
            "refused: no, {elder} asked to and {dealer} refused",
            "{dealer} refuses",
            clause="{dealer} refused",
        ),
        Option(
            "changed: yes, at least once, whatever was said after that",
            "{dealer} accepts",
            clause="cards were changed",
        ),
        UNRECORDED,
    ),
)
INCIDENT = Question(
    "Did anything else happen that bears on the points?",
    (
        Option(
            "no: the deal was played out by the rules", clause="no illegal card was left to stand"
        ),
        Option(
            "revoke: a player played an illegal card, and it was not put right",
            clause="an illegal card was left to stand",
        ),
        Option("concession: a player gave up before the last trick"),
    ),
)
REVOKER = Question(
    "Who played the illegal card?",
    (
        Option("{dealer}: the player who dealt", clause="{dealer} played an illegal card"),
        Option(
            "{elder}: the other player, who leads first", clause="{elder} played an illegal card"
        ),
        Option("both: each of them played one"),
    ),
)
CONCEDER = Question(
    "Who gave up?",
    (
        Option("{dealer}: the player who dealt", clause="{dealer} gave up"),
        Option("{elder}: the other player, who leads first", clause="{elder} gave up"),
    ),
)
TRICKS_BEFORE = Question(
    "How many tricks had the player who gave up taken by then?",
    reads="tricks-before",
    clause="the player who gave up had {answer} of the tricks",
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

LEAD = Question(
    "Which card was led? Write it as Qc, or queen of clubs.",
    reads="card",
    clause="the lead was {answer}",
)
REPLY = Question("Which card was played to it?", reads="card", clause="the reply was {answer}")
OTHER_CARDS = Question(
    'Which other cards of the suit led did the player who replied hold? Name them, or say "none".',
    reads="cards",
    clause="that player also held {answer}",
)
TRUMPS_HELD = Question(
    'And which trumps did that player hold? Name them, or say "none".',
    reads="cards",
    clause="that player also held {answer}",
)
SUIT_LED = Question(
    'And which other cards of the suit led? Name them, or say "none".',
    reads="cards",
    clause="that player also held {answer}",
)
# These two are never put. They stand for the rest of that hand, when that is not known.
COULD_HAVE = Question(
    "What could the player who replied have done?",
    (
        Option("beat", clause="that player held a higher card of the suit led"),
        Option("follow", clause="that player held a card of the suit led"),
        Option("none", clause="that player held no such card"),
    ),
)
COULD_TRUMP = Question(
    "Could the player who replied have trumped?",
    (
        Option("yes", clause="that player held a trump"),
        Option("no", clause="that player held no trump"),
    ),
)
NOTICED = Question(
    "What was done about the illegal card?",
    (
        Option(
            "noticed: it was noticed at once, or the trick was played again",
            clause="it was noticed at once",
        ),
        Option("later: play went on, and it was found only later", clause="play went on"),
    ),
)
LOOKED_AT = Question(
    "Whose discards did the player look at?",
    (
        Option(
            "opponent: the opponent's", "{elder} peeks", clause="the discards were the opponent's"
        ),
        Option("own: only the player's own", clause="the discards were the player's own"),
        Option("both: those of both players", "{elder} peeks"),
    ),
)
WHO_DEALT = Question(
    "Who dealt this deal?",
    (
        Option(
            "same: the player who had dealt the one before",
            "{elder} deals",
            clause="the same player dealt twice running",
        ),
        Option("other: the player who had not", "{dealer} deals", clause="the other player dealt"),
    ),
)

# Old écarté: the exchange, and who sits and deals next

EXCHANGE_TOPIC = Question(
    "What did a player do, or want to do?",
    (
        Option("change: change some number of cards, or none"),
        Option("refuse: refuse an exchange, as the dealer"),
        Option("again: ask for another exchange, after cards had been changed"),
        Option("first: draw before the other player, as the dealer"),
    ),
    is_fact=False,
)
CHANGER = Question("Which player was that?", _EITHER_PLAYER)
AGREED = Question(
    "Had {elder} asked for this exchange, and {dealer} agreed to it?",
    (
        Option("yes", clause="the exchange had been agreed"),
        Option("no", clause="the exchange had not been agreed"),
    ),
)
DISCARDS = Question(
    "How many cards were to be changed?", reads="discards", clause="it was {answer} of the cards"
)
TALON_LEFT = Question(
    "How many cards were left to draw, besides the one turned up for trumps? If it was five or "
    'more, just say "5".',
    reads="talon",
    clause="the cards left to draw were {answer}",
)
SEAT_TOPIC = Question(
    "What does a player claim?",
    (
        Option("play: to play in the next game"),
        Option("deal: to deal first in the next game"),
        Option("turn: to deal next, in a game that is going on"),
        Option("start: to deal first, when no game has been played yet"),
    ),
    is_fact=False,
)
ROLE = Question(
    "Who is that player?",
    (
        Option("winner: the winner of the last game", clause="that player won the last game"),
        Option("loser: its loser", clause="that player lost the last game"),
        Option("first: the first of those who wait", clause="that player is first in the queue"),
        Option("later: one who waits behind another", clause="that player waits behind another"),
    ),
)
ANYONE_WAITING = Question(
    "Is anyone waiting to come in?",
    (Option("yes", clause="someone is waiting"), Option("no", clause="nobody is waiting")),
)
LAST_DEALER = Question(
    "Who dealt the last deal of that game?",
    (
        Option("winner: the player who won the game", clause="the winner dealt last"),
        Option("loser: the player who lost it", clause="the loser dealt last"),
    ),
)
DEALT_LAST = Question(
    "Did that player deal the last deal?",
    (
        Option("yes", clause="that player dealt last"),
        Option("no", clause="the other player dealt last"),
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
