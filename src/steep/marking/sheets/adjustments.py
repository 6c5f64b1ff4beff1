"""extensions.csv and overrides.csv: the instructor's own word, which Steep only ever reads."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from steep.course.model import Course, Unit
from steep.course.names import select_task, select_unit
from steep.course.settings import time_zone
from steep.errors import SteepError, did_you_mean
from steep.marking.roster import Directory
from steep.marking.sheets.table import Table, heading, read_table, to_number
from steep.marking.text import listing, number, one_line
from steep.marking.times import read_time

OVERRIDE_COLUMNS = ("student", "task", "score", "comment")
EXTENSION_COLUMNS = ("student", "unit", "due", "submitted", "comment")
TOTAL = "total"
LATE = "late"
_RUN_TOGETHER = re.compile(r"[;\t|]|,.*,|,\s*\d| (total|late) \d| \w+\.\w+ \d")

Value = TypeVar("Value")


@dataclass
class Adjustment:
    """One student's. Scores and comments are by task id, TOTAL or LATE; times are by unit."""

    scores: dict[str, float] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    due: dict[str, datetime] = field(default_factory=dict)
    submitted: dict[str, datetime] = field(default_factory=dict)


class Adjustments:
    def __init__(self, course: Course, units: Sequence[Unit], directory: Directory) -> None:
        self.course, self.units, self.directory = course, units, directory
        self.of: defaultdict[str, Adjustment] = defaultdict(Adjustment)
        self.notes: list[str] = []
        points = {task.id: task.points for unit in units for task in unit.tasks}
        self._most = points | {TOTAL: sum(points.values()), LATE: 100}

    @property
    def given(self) -> dict[str, float]:
        """Each manual score, in words, with the points that it is out of."""
        return {
            f"{number(score)} for {student}'s {what}": self._most[what]
            for student, adjustment in self.of.items()
            for what, score in adjustment.scores.items()
        }

    def read_overrides(self, path: Path) -> None:
        signs = {"task": self._is_task, "score": lambda cell: _to_score(cell) is not None}
        table = _read(path, OVERRIDE_COLUMNS, signs)
        for row, cells in _records(table, OVERRIDE_COLUMNS):
            try:
                if cells["score"] or cells["comment"]:
                    self._override(cells, f"{path.name}, row {row + 1}")
                else:
                    self._require_blank(cells, table.separator)
            except (SteepError, ValueError) as error:
                raise table.error(str(error), row) from error

    def read_extensions(self, path: Path) -> None:
        names = {unit.name.lower() for unit in self.course.units}
        table = _read(path, EXTENSION_COLUMNS, {"unit": lambda cell: cell.lower() in names})
        for row, cells in _records(table, EXTENSION_COLUMNS):
            try:
                self._extend(cells, f"{path.name}, row {row + 1}")
            except (SteepError, ValueError) as error:
                raise table.error(str(error), row) from error

    def _is_task(self, cell: str) -> bool:
        names = (name for task in self.course.tasks for name in (task.id, task.name))
        return cell.lower() == LATE or cell.lower() in map(str.lower, names)

    def _require_blank(self, cells: dict[str, str], separator: str) -> None:
        """A row with nothing to say is welcome, but not one whose score is in the wrong cell."""
        if _RUN_TOGETHER.search(cells["student"]) and not self.directory.find(cells["student"]):
            raise ValueError(f"{cells['student']!r} is one cell. Put {separator!r} between cells.")
        if _to_score(cells["task"]) is not None:
            raise ValueError(f"{cells['task']} is under task. Move it under score.")

    def _override(self, cells: dict[str, str], place: str) -> None:
        what = cells["task"].lower() or TOTAL
        if [what] == [unit.name.lower() for unit in self.units]:
            what = TOTAL
        if what not in self._most:
            what = select_task(self.course, what).id
        if what not in self._most:  # one sheet may serve several assignments
            self.notes.append(one_line(f"{place} is unused: {what} is not in this assignment."))
            return
        student = self._student(cells["student"])
        if student is None:
            raise ValueError(self._nobody(cells["student"]))
        if self.directory.means_a_member(cells["student"], student):
            raise ValueError(
                f"{cells['student']!r} is in {self.directory.groups[student]}, whose members share "
                f"one mark. Write {student} to change it for all, or change this one in Moodle."
            )
        adjustment = self.of[student]
        if cells["score"]:
            text, most = cells["score"], self._most[what]
            score = _to_score(text) if what == LATE else to_number(text)
            if score is None or not 0 <= score <= most:
                raise ValueError(f"{what} takes a number from 0 to {number(most)}, not {text!r}.")
            _set_once(adjustment.scores, what, score, f"score for {what}")
        if cells["comment"]:
            earlier = adjustment.comments.get(what, "")
            adjustment.comments[what] = f"{earlier}\n{cells['comment']}".strip()

    def _extend(self, cells: dict[str, str], place: str) -> None:
        units = [select_unit(self.course, cells["unit"])] if cells["unit"] else self.units
        zone = time_zone(self.course.settings)
        times = {key: read_time(cells[key], zone) for key in ("due", "submitted") if cells[key]}
        if not times:
            raise ValueError("it has no date under due or submitted.")
        student = self._student(cells["student"])
        if student is None:  # someone with an extension may well not have handed in yet
            self.notes.append(one_line(f"{place} is unused: {self._nobody(cells['student'])}"))
            return
        for unit in units:
            for key, time in times.items():
                _set_once(getattr(self.of[student], key), unit.name, time, f"{key} time")

    def _student(self, typed: str) -> str | None:
        found = self.directory.find(typed)
        if len(found) > 1:
            raise ValueError(f"{typed!r} could be {listing(found)}. Use one of those ids.")
        return found[0] if found else None

    def _nobody(self, typed: str) -> str:
        return f"nobody in this class is called {typed!r}.{did_you_mean(typed, self.directory.ids)}"


def _to_score(cell: str) -> float | None:
    return to_number(cell.removesuffix("%").strip())


def _read(path: Path, columns: Sequence[str], signs: Mapping[str, Callable[[str], bool]]) -> Table:
    """`signs` tell the cells that belong in a column, should it go by another name."""

    def is_header(row: list[str]) -> bool:
        return "student" in row and len(row) > 1

    table = read_table(path, is_header, ",".join(columns), typed=True)
    table.require_aligned()
    # A column of one's own is welcome, but a misspelt one would silently lose what is in it.
    absent = [name for name in columns if table.column(name) is None]
    for cell in table.header:
        if heading(cell) not in columns and (offer := did_you_mean(heading(cell), absent)):
            raise table.error(f"there is no column called {cell!r}.{offer}", table.header_at)
    if set(columns[2:4]) <= set(absent):
        raise table.error(f"its header should be {','.join(columns)}", table.header_at)
    for at, title in enumerate(table.header):
        if heading(title) not in columns:
            cells = {table.cell(row, at) for row in table.body()}
            for name in absent:
                if name in signs and any(map(signs[name], cells)):
                    raise table.error(
                        f"the column {title!r} would not be read. Call it {name}, or add an empty "
                        f"column called {name}.",
                        table.header_at,
                    )
    return table


def _records(table: Table, columns: Sequence[str]) -> list[tuple[int, dict[str, str]]]:
    places = {name: table.column(name) for name in columns}
    return [
        (row, {name: table.cell(row, at) for name, at in places.items()}) for row in table.body()
    ]


def _set_once(values: dict[str, Value], key: str, value: Value, what: str) -> None:
    if values.setdefault(key, value) != value:
        raise ValueError(f"an earlier row gives this student another {what}. Keep one.")
