"""Keeping other people's text harmless in a terminal, a spreadsheet and a file name."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_FORMULA_STARTS = ("=", "+", "-", "@")
_NOT_IN_FILE_NAMES = re.compile(r"[^\w .,'()@+-]|^[. -]|[. ]$")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_STEM_BYTES = 150


def one_line(text: str) -> str:
    """Text that cannot move a cursor, reverse what follows it or fail to encode."""
    return _UNPRINTABLE.sub("\ufffd", text)


def as_cell(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    line = one_line(" ".join(text.splitlines()))
    # A spreadsheet set to semicolons starts a new cell after one.
    line = re.sub(r";(?=[\s\"]*[=+@-])", ";'", line)
    return f"'{line}" if line.lstrip().startswith(_FORMULA_STARTS) else line


def file_stems(students: Collection[str]) -> dict[str, str]:
    """A file name for each student, distinct even where letter case is ignored."""
    uses = Counter(student.casefold() for student in students)
    stems = {}
    for student in students:
        stem = _NOT_IN_FILE_NAMES.sub("_", student).encode()[:_STEM_BYTES].decode(errors="ignore")
        if stem != student or uses[student.casefold()] > 1 or _WINDOWS_DEVICE.fullmatch(stem):
            stem = f"{stem.replace('.', '_')}-{hashlib.sha256(student.encode()).hexdigest()[:8]}"
        stems[student] = stem
    return stems


def person_key(name: str) -> str:
    """The same for `Quill, Nadia`, `nadia_quill` and `Nádia Quill`."""
    return " ".join(sorted(words_of(name)))


def words_of(name: str) -> list[str]:
    """In order, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", plain)


def listing(names: Sequence[str], most: int = 10) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def number(value: float) -> str:
    """At most two decimals, and none that is not needed."""
    return f"{value:.2f}".rstrip("0").rstrip(".")
