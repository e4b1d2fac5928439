"""Find the players whom a payment or a debt names, among those who are known."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..model.entries.club import PaidLine
from ..model.findings import Doubt, Unreadable
from ..model.players import Player
from .checks.players import name_doubts
from .names import is_dative_of, may_be_dative
from .roster import Roster
from .vocabulary.typos import nearest


def identified(line: PaidLine, roster: Roster, *, may_wait: bool = False) -> PaidLine:
    """Return a payment or debt with its names matched to known players, or raise a `Fault`.

    A debt may bring in new players, and a payment may not. With `may_wait`, a payment that names
    a stranger is marked instead, to be tried again when all the input has been read. So is a debt
    with a name that may be the dative of a player who is still to come.
    """
    payer_at, payee_at = line.places
    if (members := roster.members) is not None:
        payer = roster.member(line.payer, payer_at)
        payee = line.payee if line.payee in members else _from_dative(line, members)
        return replace(line, payer=payer, payee=roster.member(payee, payee_at))
    is_payee_new = roster.is_new(line.payee)
    may_decline = is_payee_new and not line.payee.key.isascii()
    payee = _from_dative(line, roster.players()) if may_decline else line.payee
    named = ((line.payer, payer_at), (payee, payee_at))
    strangers = [(player, at) for player, at in named if roster.is_new(player)]
    must_wait = False
    for player, at in strangers:
        if may_wait and (may_be_dative(player.key) or not line.is_debt):
            must_wait = True
        elif not line.is_debt:
            guess = nearest(player.name, map(str, roster.players()))
            raise Unreadable("unknown-player/unmet", at, word=player.name, guess=guess)
        else:
            is_quoted = _is_quoted(line, at)
            line.origin.refuse_any(() if is_quoted else _stranger_doubts(player, at, line, roster))
            roster.meet(player, line.origin, at, is_sure=is_quoted)
    if must_wait:
        return replace(line, awaits_names=True)
    return replace(line, payee=payee, awaits_names=False)


def _from_dative(line: PaidLine, known: Iterable[Player]) -> Player:
    """Return the known player whose name, in the Russian dative case, is the written payee.

    If there is none, return the payee as written.
    """
    written = line.payee
    fitting = [each for each in known if each != line.payer and is_dative_of(written.key, each.key)]
    line.origin.refuse_any(
        Doubt(
            "ambiguous-name/dative", line.places[1], word=written.name, player=fitting[0], due=other
        )
        for other in fitting[1:]
    )
    return fitting[0] if fitting else written


def _is_quoted(line: PaidLine, at: int) -> bool:
    part, offset = line.origin.line_at(at)
    return part.words[offset] == '"'


def _stranger_doubts(player: Player, at: int, line: PaidLine, roster: Roster) -> Iterator[Doubt]:
    """Doubt a name that is first met in a debt, if it is not plain or may be in the dative.

    Russian may put the creditor first, and then only the endings tell who owes whom.
    """
    first, _, rest = player.name.partition(" ")
    holds_a_player = bool(rest) and not roster.is_new(Player.named(rest))  # as in "So Anna"
    yield from name_doubts(player, at, is_odd=holds_a_player and len(first.rstrip(".")) > 1)
    if not may_be_dative(player.key):
        return
    if at == line.places[1]:
        yield Doubt("ambiguous-name/new-creditor", at, word=player.name)
    elif not may_be_dative(line.payee.key) or any(
        is_dative_of(player.key, known.key) for known in roster.players()
    ):
        yield Doubt("ambiguous-name/creditor-first", at, word=player.name)
