"""The rules of club écarté, a banking game in which only trumps count.

One player, the banker, deals four cards to himself and to each of up to three tableaux, and turns a
card to fix the trump suit. A tableau is a hand on which other players, the punters, stake chips. In
a showdown the banker's trumps are played out against one tableau's. More tricks win; level tricks
are "an-carte", and nobody pays. A limited bank holds an agreed sum and is broken once that is lost;
a responsible bank answers every stake.

The entries of a log come in, and a report on each round and each bank goes out. Start with
`showdown`, which decides who wins, and then `judge`, which follows a whole log.
"""
