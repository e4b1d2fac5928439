"""Group a log's lines into passages, each the words of one record or header."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...model.entries.common import Purpose
from ...model.findings import Unreadable
from ...model.house_rules import GameName
from .. import limits
from ..scanning.table import NOBODY, Table
from ..vocabulary.spellings import DIALECTS, HEADERS
from ..words import CutLine, Passage
from .labels import without_tableau_numbers
from .openings import continues_stakes, ends_in_stakes, game_of, is_whole_round, opening
from .tags import without_tags

# A line that begins with one of these goes on with its record: it has no label, and is no payment.
_INSIDE = frozenset({"elder", "dealer", "trump", "play", "punter", "stake"})
_NO_TAGS: Mapping[str, str] = {}


@dataclass(slots=True)
class Cutter:
    """Groups the lines of a log into passages, and follows which game they belong to.

    It is idle, or is collecting a record's lines, or is skipping the rest of a record after an
    error. Each passage is returned as soon as it is known to be complete, or to be bad.
    """

    game: GameName  # of the last line that showed one
    has_both_games: bool
    pending: list[CutLine] = field(default_factory=list)  # the lines of the record in hand
    size: int = 0  # of those, in characters
    tags: Mapping[str, str] = field(default_factory=dict)
    is_numbered: bool = False  # its round has a "punter 1", so the other tableaux have numbers too
    remark: Passage | None = None  # a bad comment, held until its record ends
    is_skipping: bool = False

    def copy(self) -> "Cutter":
        return replace(self, pending=self.pending.copy())

    @property
    def is_idle(self) -> bool:
        """Whether no record is being collected or skipped."""
        return not self.pending and not self.is_skipping

    def take(self, cut: CutLine, table: Table) -> list[Passage]:
        """Add the log's next line, and return the passages that are now complete."""
        tags = _NO_TAGS
        if "[" in cut.line.words:
            keywords = {meaning for word in cut.words for meaning in word.meaning.values()}
            in_list = {"stake", "bank", "game"} & keywords or ends_in_stakes(self.pending)
            cut, tags = without_tags(cut, table.players, bool(in_list))
        game = game_of(cut.words, table) if self.has_both_games else None
        if game and game != self.game and not continues_stakes(cut.words, self.pending):
            return self._change_game(game, table) + self._take(cut, tags, table)
        return self._take(cut, tags, table)

    def close(
        self, purpose: Purpose | None = None, fault: Unreadable | None = None
    ) -> list[Passage]:
        """End the record in hand, and return its passage.

        If a comment among its lines could not be read, a passage for that error follows.
        """
        done = []
        if self.pending:
            passage = Passage.of(purpose or DIALECTS[self.game].opener, self.game, self.pending)
            passage.fault, passage.tags = fault, self.tags
            done.append(passage)
            self.pending, self.tags, self.size, self.is_numbered = [], _NO_TAGS, 0, False
        if self.remark:
            done.append(self.remark)
        self.remark, self.is_skipping = None, False
        return done

    def _change_game(self, game: GameName, table: Table) -> list[Passage]:
        """Switch between club and old écarté, and return the passages that this ends.

        Lines in hand that had no keyword of either game stay in hand, as the new game's.
        """
        is_unclaimed = self.pending and not any(game_of(x.words, table) for x in self.pending)
        done = [] if is_unclaimed else self.close()
        self.game = game
        return done

    def _take(self, cut: CutLine, tags: Mapping[str, str], table: Table) -> list[Passage]:
        game, opens, words = self.game, None, cut.words
        if not words or words[0].reserved[game] not in _INSIDE:
            at_table = table if game == "old" else NOBODY
            label = self.tags.get("label", "")
            cut, found, opens = opening(cut, game, self.pending, at_table, label)
            tags = {**tags, **found} if found else tags
        if opens == "tags":
            return self._take_tags(cut, tags)
        is_whole = opens in HEADERS or opens in ("payment", "move")
        is_numbered = self.is_numbered and not opens
        if game == "club" and not is_whole:
            meanings = [word.meaning["club"] for word in cut.words]
            if "punter" in meanings:
                cut, is_numbered = without_tableau_numbers(cut, is_numbered)
            is_whole = "vs" in meanings and is_whole_round(cut.words, self.pending)
        begins_anew = opens or (is_whole and (self.is_skipping or not self._is_only_opened()))
        done = self.close() if begins_anew else []
        if self.is_skipping:
            return done
        line, offset = cut.line, self.size
        self.pending.append(cut)
        self.size += len(line.words) + 1
        self.is_numbered = is_numbered
        if tags:
            self.tags = {**self.tags, **tags}
        if line.fault or self.size - 1 > limits.RECORD:
            fault = line.fault or Unreadable("too-long/record", most=limits.RECORD)
            fault.at = offset + (fault.at or 0)  # counted from the start of the record
            done += self.close(opens, fault)
            self.is_skipping = not is_whole
        elif is_whole:
            done += self.close(opens)
        return done

    def _take_tags(self, cut: CutLine, tags: Mapping[str, str]) -> list[Passage]:
        """Take a line that is blank or holds only tags, which end the record in hand."""
        line = cut.line
        if line.fault and not self.remark:
            self.remark = Passage("remark", self.game, [line], [], [], line.fault)
        if tags:
            return [*self.close(), Passage("tags", self.game, [line], [], [], None, tags)]
        return self.close() if self.is_idle else []

    def _is_only_opened(self) -> bool:
        """Whether the lines in hand hold nothing but a label or the word "round".

        The round itself may then follow on the next line.
        """
        meanings = [word.meaning[self.game] for cut in self.pending[:2] for word in cut.words]
        return meanings in ([], ["round"])
