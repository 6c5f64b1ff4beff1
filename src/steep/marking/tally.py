"""The class as a whole, added up one result at a time."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from steep.course.model import Unit
from steep.marking.result import Result, Standing
from steep.report.record import Report, Status

BANDS = 10
_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z`])")
_OWN_LINE = re.compile(r"\b[Ll]ine \d")


@dataclass(frozen=True)
class Row:
    result: Result  # without its report, whose messages would fill the memory
    raw_score: float | None
    scores: tuple[float, ...]  # by task


@dataclass
class Mistake:
    task: str
    id: str
    students: list[str] = field(default_factory=list)
    causes: set[str] = field(default_factory=set)

    @property
    def cause(self) -> str:
        """The opening sentences that all of them were told, or else the mistake's id in words."""
        by_place = map(set, zip(*map(_SENTENCE_END.split, self.causes), strict=False))
        shared = (one.pop() for one in takewhile(lambda one: len(one) == 1, by_place))
        general = takewhile(lambda sentence: not _OWN_LINE.search(sentence), shared)
        return " ".join(general) or f"{self.id.replace('-', ' ').capitalize()}."


@dataclass
class Tally:
    units: Sequence[Unit]
    notes: list[str] = field(default_factory=list)  # about the run, for the instructor
    statuses: defaultdict[str, Counter[Status]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    _rows: list[Row] = field(default_factory=list)
    _mistakes: dict[tuple[str, str], Mistake] = field(default_factory=dict)

    def add(self, result: Result) -> None:
        tasks = result.report.tasks
        raw_score = result.report.score if tasks else None
        scores = tuple(task.score for task in tasks)
        self._rows.append(Row(replace(result, report=Report([])), raw_score, scores))
        for task in tasks:
            self.statuses[task.id][task.status] += 1
            if task.mistake and task.status != "blocked":
                key = (task.id, task.mistake)
                mistake = self._mistakes.setdefault(key, Mistake(*key))
                mistake.students.append(result.student)
                mistake.causes.add(task.cause or "")

    @property
    def rows(self) -> list[Row]:
        return sorted(self._rows, key=lambda row: (row.result.name.casefold(), row.result.student))

    @property
    def to_review(self) -> list[Result]:
        """Those without a mark come first."""
        flagged = [row.result for row in self.rows if row.result.review]
        return sorted(flagged, key=lambda result: result.score is not None)

    @property
    def absent_with_a_total(self) -> list[Result]:
        return [row.result for row in self.rows if row.result.absent_with_a_total]

    @property
    def mistakes(self) -> list[Mistake]:
        return sorted(self._mistakes.values(), key=lambda m: (-len(m.students), m.task, m.id))

    @property
    def shares(self) -> dict[str, float]:
        results = (row.result for row in self._rows)
        return {result.student: result.share for result in results if result.share is not None}

    @property
    def median(self) -> float | None:
        scores = [row.result.score for row in self._rows if row.result.score is not None]
        return statistics.median(scores) if scores else None

    @property
    def bands(self) -> list[int]:
        """How many scored 0 to 9 %, 10 to 19 % and so on. Full marks join the last."""
        counts = Counter(min(int(round(s * BANDS, 9)), BANDS - 1) for s in self.shares.values())
        return [counts[band] for band in range(BANDS)]

    def count(self, standing: Standing) -> int:
        return sum(row.result.standing == standing for row in self._rows)
