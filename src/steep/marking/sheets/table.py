"""A CSV file as spreadsheets save it, which can be written back the way it came."""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from steep.errors import SteepError
from steep.marking.text import one_line

MAX_BYTES = 50 << 20
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?", re.ASCII)


@dataclass
class Table:
    path: Path
    rows: list[list[str]]
    header_at: int
    separator: str
    newline: str
    bom: str

    @property
    def header(self) -> list[str]:
        return self.rows[self.header_at]

    def column(self, *names: str) -> int | None:
        headings = [heading(cell) for cell in self.header]
        return next((headings.index(name) for name in names if name in headings), None)

    def body(self) -> Iterator[int]:
        """The rows under the header that hold anything."""
        below = range(self.header_at + 1, len(self.rows))
        return (at for at in below if any(cell.strip() for cell in self.rows[at]))

    def cell(self, row: int, column: int | None) -> str:
        cells = self.rows[row]
        return cells[column].strip() if column is not None and column < len(cells) else ""

    def put(self, row: int, column: int, text: str) -> None:
        self.rows[row] += [""] * (column + 1 - len(self.rows[row]))
        self.rows[row][column] = text

    def error(self, problem: str, row: int | None = None) -> SteepError:
        place = "" if row is None else f", row {row + 1}"
        return SteepError(one_line(f"{self.path}{place}: {problem}"))

    def require_aligned(self) -> None:
        width = len(self.header)
        for row in self.body():
            if any(cell.strip() for cell in self.rows[row][width:]):
                raise self.error(
                    f"it has more cells than the header. Put text that contains "
                    f"{self.separator!r} in double quotes.",
                    row,
                )

    def to_text(self) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=self.separator, lineterminator=self.newline).writerows(self.rows)
        return self.bom + text.getvalue()


def heading(cell: str) -> str:
    return " ".join(cell.replace("_", " ").casefold().split())


def to_number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def read_table(
    path: Path, is_header: Callable[[list[str]], bool], wanted: str, typed: bool = False
) -> Table:
    """`wanted` describes the header. A `typed` sheet may have a space after each separator."""
    text, bom = _text_of(path)
    csv.field_size_limit(MAX_BYTES)  # a Moodle worksheet holds whatever was pasted as online text

    def rows(separator: str, strict: bool) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=typed)

    found: list[list[str]] = []
    try:
        for separator in _SEPARATORS:
            for at, row in enumerate(islice(rows(separator, strict=False), _TITLE_ROWS)):
                if is_header([heading(cell) for cell in row]):
                    found.extend(rows(separator, strict=True))
                    newline = "\r\n" if "\r\n" in text else "\n"
                    return Table(path, found, at, separator, newline, bom)
    except csv.Error as error:
        raise SteepError(
            f"{path}, row {len(found) + 1}: a double quote is out of place."
        ) from error
    raise SteepError(f"{path} has no header row like {wanted}.")


def _text_of(path: Path) -> tuple[str, str]:
    if not path.is_file():
        raise SteepError(f"There is no file called {path}.")
    if path.stat().st_size > MAX_BYTES:
        raise SteepError(f"{path} is larger than {MAX_BYTES >> 20} MB, so it is not a class list.")
    content = path.read_bytes()
    # Not steep.files.decode: a replaced letter would be written back into someone's name.
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise SteepError(f'{path} is not saved as UTF-8 text. Save it again as "CSV UTF-8".')
    return text, "\ufeff" if content.startswith(codecs.BOM_UTF8) else ""
