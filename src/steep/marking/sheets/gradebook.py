"""A Canvas export or a Moodle grading worksheet: who is in it, and where a mark goes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from steep.course.model import Unit
from steep.marking.intake.layouts import Origin
from steep.marking.roster import plain_id
from steep.marking.sheets.table import Table, heading, read_table, to_number
from steep.marking.text import one_line, person_key

_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)", re.DOTALL)
_PARTICIPANT = re.compile(r"\D+?(\d+)")
_TEST_STUDENT = person_key("Test Student")
# Moodle translates its headings. These open the header in its commonest languages.
_IDENTIFIER = {
    "identifier",
    "id",
    "identifiant",
    "identificador",
    "identificativo",
    "identificatie",
}
_GROUP = ("group", "gruppe", "groupe", "grupo", "gruppo", "groep")
_STATUS = ("status", "statut", "estado", "stato")
_MOODLE_COLUMNS = 6
_SHORTENED = re.compile(r"\d(?:[.,]\d+)?E\+\d+")  # how a spreadsheet saves a long number


@dataclass(frozen=True)
class Line:
    """One student's row."""

    row: int
    id: str
    name: str
    aliases: tuple[str, ...]
    group: str = ""
    submitted: str = ""
    extension: bool = False
    draft: bool = False
    locked: str = ""  # why the cell must stay as it is

    @property
    def names(self) -> tuple[str, ...]:
        return self.id, self.name, *self.aliases

    @property
    def is_test_student(self) -> bool:
        return person_key(self.name) == _TEST_STUDENT


@dataclass(frozen=True)
class Gradebook:
    lms: Origin
    table: Table
    column: int
    points: float
    decimal_mark: str
    lines: list[Line]

    @property
    def title(self) -> str:
        return one_line(self.table.header[self.column].strip())

    def put(self, row: int, share: float) -> None:
        mark = f"{share * self.points:.2f}".replace(".", self.decimal_mark)
        self.table.put(row, self.column, mark)


def read_gradebook(path: Path, units: Sequence[Unit], column: str | None) -> Gradebook:
    table = read_table(
        path,
        lambda row: _is_canvas(row) or _is_moodle(row),
        "a Canvas export's (Student, ID, ...) or a Moodle grading worksheet's (Identifier, ...)",
    )
    table.require_aligned()
    if _is_canvas([heading(cell) for cell in table.header]):
        return _canvas(table, units, column)
    return _moodle(table, column)


def _is_canvas(headings: list[str]) -> bool:
    return "id" in headings and bool({"student", "lastname"} & set(headings))


def _is_moodle(headings: list[str]) -> bool:
    first = next(filter(None, headings), "")
    translated = first in _IDENTIFIER and len(headings) >= _MOODLE_COLUMNS
    return "identifier" in headings or (translated and "section" not in headings)


def _canvas(table: Table, units: Sequence[Unit], wanted: str | None) -> Gradebook:
    column = _named_column(table, wanted) if wanted else _assignment_column(table, units)
    id_at = table.column("id")
    name_at = [table.column(name) for name in ("student", "lastname", "firstname")]
    alias_at = [table.column(name) for name in ("sis user id", "sis login id", "integration id")]
    lines, points = [], None
    for row in table.body():
        name = ", ".join(filter(None, (table.cell(row, at) for at in name_at)))
        if heading(name) == "points possible":
            points = table.cell(row, column)
        elif id_ := plain_id(table.cell(row, id_at)):
            if _SHORTENED.fullmatch(id_):
                raise table.error(
                    f"a spreadsheet has shortened its ID to {id_}. Export it from Canvas again, "
                    "and do not save it from a spreadsheet.",
                    row,
                )
            excused = table.cell(row, column).upper() == "EX"
            aliases = _aliases(*(table.cell(row, at) for at in alias_at))
            lines.append(Line(row, id_, name, aliases, locked="excused" if excused else ""))
    if points is None:
        raise table.error("it has no Points Possible row to scale by. Export it from Canvas again.")
    return _gradebook("canvas", table, column, points, lines)


def _assignment_column(table: Table, units: Sequence[Unit]) -> int:
    titles = {
        at: heading(match["title"])
        for at, cell in enumerate(table.header)
        if (match := _ASSIGNMENT.fullmatch(cell.strip()))
    }
    if not titles:
        raise table.error(
            "it has no assignment column like 'Tea (7021)'. Create the assignment in Canvas and "
            "export again, or name a column with --column."
        )
    ours = {heading(units[0].name), heading(units[0].title)} if len(units) == 1 else set()
    candidates = [at for at, title in titles.items() if title in ours] or list(titles)
    if len(candidates) > 1:
        raise _pick_one(table, "more than one column could be this assignment", candidates)
    return candidates[0]


def _named_column(table: Table, wanted: str) -> int:
    """By its whole heading, its title or its Canvas id."""
    found, assignments = [], []
    for at, cell in enumerate(table.header):
        names = [cell]
        if match := _ASSIGNMENT.fullmatch(cell.strip()):
            assignments.append(at)
            names += match.groups()
        if heading(wanted) in map(heading, names):
            found.append(at)
    if len(found) != 1:
        problem = f"{'more than one' if found else 'no'} column is called {wanted!r}"
        raise _pick_one(table, problem, found or assignments or range(len(table.header)))
    return found[0]


def _pick_one(table: Table, problem: str, columns: Sequence[int]) -> Exception:
    choices = ", ".join(f'"{table.header[at].strip()}"' for at in columns)
    return table.error(f"{problem}. Pick one with --column: {choices}")


def _moodle(table: Table, wanted: str | None) -> Gradebook:
    id_at = table.column("identifier", *sorted(_IDENTIFIER)) or 0
    group_at, status_at = table.column(*_GROUP), table.column(*_STATUS)
    # Blind marking leaves the names out.
    name_at = table.column("full name") or (None if status_at == id_at + 1 else id_at + 1)
    alias_at = [id_at, *(table.column(name) for name in ("id number", "username", "email address"))]
    time_at = table.column("last modified (submission)")
    open_at = table.column("grade can be changed")
    lines = [
        Line(
            row,
            participant[1],
            table.cell(row, name_at) or participant[0],
            _aliases(*(table.cell(row, at) for at in alias_at)),
            group=table.cell(row, group_at),
            submitted=table.cell(row, time_at).strip("-"),
            extension="extension granted" in table.cell(row, status_at).lower(),
            draft=table.cell(row, status_at).lower().startswith("draft"),
            locked="locked in Moodle" if table.cell(row, open_at).lower() == "no" else "",
        )
        for row in table.body()
        if (participant := _PARTICIPANT.fullmatch(table.cell(row, id_at)))
    ]
    if not lines:
        raise table.error("it lists nobody with an identifier like 'Participant 88213'.")
    if table.column("scale") is not None:
        raise table.error("the assignment is graded on a scale. Set it to points in Moodle.")
    column = _named_column(table, wanted) if wanted else _grade_column(table, lines)
    maximum = table.cell(lines[0].row, table.column("maximum grade") or column + 1)
    return _gradebook("moodle", table, column, maximum, lines)


def _grade_column(table: Table, lines: list[Line]) -> int:
    """In any language, the maximum follows the grade and is one number in every row."""
    if (column := table.column("grade")) is not None:
        return column
    columns = range(len(table.header))
    values = [{to_number(table.cell(line.row, at)) for line in lines} for at in columns]
    maximums = [at for at in columns if len(values[at]) == 1 and any(values[at])]
    if len(maximums) != 1:
        raise _pick_one(table, "it is not clear which column is the grade", columns)
    return maximums[0] - 1


def _aliases(*cells: str) -> tuple[str, ...]:
    logins = [cell.partition("@")[0] for cell in cells if "@" in cell]
    return tuple(filter(None, (*cells, *logins)))


def _gradebook(
    lms: Origin, table: Table, column: int, maximum: str, lines: list[Line]
) -> Gradebook:
    points = to_number(re.sub(r"[.,\s](?=\d{3}[.,])", "", maximum))  # 1,000.00
    if not points or points < 0:
        title = table.header[column].strip()
        raise table.error(f"{title} is out of {maximum!r}. Give it points, and download it again.")
    marks = re.findall(r"[.,]", maximum)
    decimal_mark = marks[-1] if marks else "," if table.separator == ";" else "."
    return Gradebook(lms, table, column, points, decimal_mark, lines)
