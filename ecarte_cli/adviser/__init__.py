"""The adviser finds the best play in old écarté, for `next`, `advise` and `--review`.

The elder is the player who did not deal. He stands (keeps his hand) or proposes an exchange of
cards with the talon, the undealt pack; the dealer accepts or refuses. Whoever stands or refuses
before any exchange is the decliner, and is fined if he then loses. Three tricks of the five win
"the point", and all five are the vole. The king of trumps scores if it is announced ("marked").
"The text" is the Russian description of the game that the rules follow, and a maxim is a piece of
its advice.

A deal that `old` has checked comes in. Ranked choices, or a review of those that were made, go out.
Start with `solver`, which plays with both hands face up, and then `counsel`, which puts the parts
together: `viewpoint` (what a player knows), `counting` (exact figures for a card), `estimates`
(sampled figures for an exchange), `worth` (what a result is worth), and `reasons` and `examples`
(why one choice beats another). The commands enter by `position`, `leads`, `hindsight` and `review`.
"""
