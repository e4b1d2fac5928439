"""These are the words of each piece of advice in the published rule text, by its code."""

from ...adviser.maxims import MaximCode
from .text import Wordings

MAXIMS: Wordings[MaximCode] = {
    "regular": "stand on a hand that can lose only to two trumps or more",
    "two-cards": "changing only two cards rarely pays",
    "three-trumps": "with three trumps or more, lead the highest",
    "king-queen-suit": "with one trump, and king, queen and two small cards of a suit, "
    "lead the queen and then the small ones",
    "long-king": "with one trump, and a king with three lower cards of its suit, lead the trump",
    "king-and-two": "with a small trump, a king with two more of its suit, and a small card, "
    "lead the king; if it is ruffed, trump in and go on with the suit",
    "king-and-small": "with two trumps, a king and two small cards, lead a small one; "
    "regain the lead with a trump, lead the other, then the king",
    "two-jacks": "with two trumps and two jacks, one guarded by its ace, "
    "lead the guarded jack and then its suit",
    "guarded-queen": "with two trumps, a queen with a small guard, and a small card, "
    "lead the queen, or the lone card if a trump is very small (which we take as a 7 or an 8)",
    "three-of-a-suit": "with two trumps and three of a suit, "
    "keep the trumps back (so we lead the highest of that suit)",
    "two-kings": "with a guarded king and another king, lead the guarded one and then its suit",
    "all-small": "with one trump and four small cards, lead the smallest and keep the trump",
    "queen-ruffed": "when the guarded queen is ruffed, trump in with the small trump, "
    "lead the other, and then the queen's suit",
    "king-beaten": "when the guarded king is beaten, regain the lead with the other king",
    "void-shown": "after leading trumps, once the opponent is out of a plain suit, "
    "keep the trumps and lead small cards",
    "small-trump": "with the queen (which we take to be a trump) and two small trumps after two "
    "tricks, lead a small one, since the king may beat the queen",
    "cannot-follow": "with none of the suit led, play the smallest trump, or the least useful card",
    "hide-king": "two points from the game, when the dealer has refused, do not announce the king",
}
