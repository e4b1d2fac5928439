"""The rules of old écarté, a game of five tricks between two players with 32 cards.

Each player gets five cards, and the next, the turn-up, fixes the trump suit. The rest of the pack
is the talon. The player who did not deal is the elder. He either stands (plays his hand as it is)
or proposes an exchange of cards with the talon, which the dealer accepts or refuses. An elder who
stands, or a dealer who refuses, before any exchange is the decliner, and is fined if he then loses.
The elder leads first, and an illegal reply to a lead is a revoke.

Three or four tricks score one, "the point"; all five, the vole, score two. The king of trumps
scores one if the dealer turns it up, or if its holder announces ("marks") it in time.

The entries of a log come in, and a report on each deal and each game goes out. Start with `tricks`
and `scoring`, which read like the rule book. Then `judge` shows the way through the rest: `deal`
sorts a record's statements, `facts` checks them, and `ruling` reports.
"""
