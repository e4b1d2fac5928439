"""Find the players whom a payment or a debt names, among those who are known."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from ..model.entries.club import PaidLine
from ..model.findings import Note, Unreadable, note
from ..model.players import Player
from .name_index import NameIndex
from .syntax.members import Members, member_for
from .vocabulary.names import is_dative_of, may_be_dative

_MOST_TRIED = 200  # names, for the nearest
_STAND_IN = re.compile(r"banker|tableau \d")  # for a player with no name, who needs no introduction


def identified(
    line: PaidLine, name_index: NameIndex, members: Members | None, *, may_wait: bool = False
) -> PaidLine:
    """Return a payment or debt with its names matched to known players, or raise `Unreadable`.

    A debt may bring in new players, and a payment may not. With `may_wait`, a payment that names
    a stranger is marked instead, to be tried again when all the input has been read. So is a debt
    to a name that may be the dative of a player who is still to come.
    """
    payer_at, payee_at = line.places
    if members is not None:
        payer = member_for(line.payer, members, payer_at)
        payee = line.payee if line.payee in members else _from_dative(line, members)
        return replace(line, payer=payer, payee=member_for(payee, members, payee_at))

    is_payee_new = name_index.is_new(line.payee)
    payee = _from_dative(line, name_index.players()) if is_payee_new else line.payee
    for player, at in ((line.payer, payer_at), (payee, payee_at)):
        if not name_index.is_new(player) or _STAND_IN.fullmatch(player.key):
            continue
        may_be_known_later = not line.is_debt or (at == payee_at and may_be_dative(player.key))
        if may_wait and may_be_known_later:
            return replace(line, awaits_names=True)
        if line.is_debt:
            _add_doubts(line, _introduce(player, at, line, name_index))
        else:
            guess = nearest_names(player.name, name_index.players())[:1]
            raise Unreadable(
                "unknown-player/unmet", at, word=player.name, guess=guess[0] if guess else None
            )
    return replace(line, payee=payee, awaits_names=False)


def nearest_names(name: str, players: Iterable[Player]) -> list[str]:
    """Return the few names that are most like this one, the likest first."""
    from difflib import get_close_matches

    names = {player.key: player.name for player in islice(players, _MOST_TRIED)}
    return [names[key] for key in get_close_matches(Player.named(name).key, names, cutoff=0.3)]


def _from_dative(line: PaidLine, known: Iterable[Player]) -> Player:
    """Return the known player whose name, in the Russian dative case, is the written payee.

    If there is none, return the payee as written.
    """
    written = line.payee
    fitting = [each for each in known if each != line.payer and is_dative_of(written.key, each.key)]
    if len(fitting) > 1:
        place = line.origin.place(line.places[1])
        doubt = note(
            "doubt/dative", word=written.name, player=fitting[0], due=fitting[1], place=place
        )
        _add_doubts(line, [doubt])
    return fitting[0] if fitting else written


def _introduce(player: Player, at: int, line: PaidLine, name_index: NameIndex) -> list[Note]:
    """Add a player first named in a debt to the name index, and return warnings about the name."""
    part, offset = line.origin.line_at(at)
    is_quoted = part.words[offset] == '"'
    doubts = name_index.meet(player, line.origin, at, is_sure=is_quoted)
    if at == line.places[1] and not is_quoted and may_be_dative(player.key):
        return [note("doubt/new-creditor", word=player.name, place=line.origin.place(at))]
    return doubts


def _add_doubts(line: PaidLine, doubts: Sequence[Note]) -> None:
    line.origin.doubts = [*line.origin.doubts, *doubts]
