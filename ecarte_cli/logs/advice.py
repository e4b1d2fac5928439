"""An old-écarté log, read for the hands that the elder was dealt."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..findings import Impossible
from ..notation.passages import Passage
from ..old.advice import Advice, advise
from ..old.facts import Facts
from ..old.scoring import score
from .events import Report
from .table import TableLog


@dataclass(slots=True)
class AdviceReport(Report):
    advice: Advice
    explain: bool


class AdviceLog(TableLog[AdviceReport]):
    def judge(self, passage: Passage) -> Iterator[AdviceReport]:
        if passage.kind == "game":
            self.start_game(passage)
            return
        facts, _ = self.examine(passage)
        self._keep_score(facts)
        advice = advise(facts.deal, self.rules)
        yield AdviceReport(self.source, passage.line, (), True, advice, self.request.explain)

    def sum_up(self, line: int) -> Iterable[AdviceReport]:
        return ()

    def _keep_score(self, facts: Facts) -> None:
        """Only so as to know who sits in the next game; a hand needs no result to be weighed."""
        game = self.game
        if game.running:
            try:
                game.mark(self.seats, score(facts, self.rules, game.one_short(self.seats)).points)
            except Impossible:
                game.spoiled = True
