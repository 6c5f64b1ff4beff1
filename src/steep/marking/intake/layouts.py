"""Telling the students apart in a Canvas, Moodle or nbgrader download, or a plain folder."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from steep.course import layout
from steep.course.model import Course
from steep.errors import SteepError
from steep.marking.intake import recognise
from steep.marking.intake.answers import read_answers
from steep.marking.intake.entries import MB, Entry, Refused, from_disk, open_zip
from steep.marking.intake.walk import MAX_ZIP_BYTES, is_clutter
from steep.marking.text import listing, one_line

MAX_CLASS_INDEX_BYTES = 256 * MB

Origin = Literal["canvas", "moodle", "folder"]

_LATE = "(?P<late>LATE_|late_)?"
# Not just \w, which lacks accents that stand alone, vowel signs and letters garbled by unzipping.
_NAME = r"(?P<name>[\w\x80-\U0010ffff-]*?)"
_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL)
_CANVAS = (
    re.compile(rf"{_LATE}(?P<name>anon)_(?P<id>[^\W_]+)_\d+_(?P<file>.+)", re.DOTALL),
    re.compile(rf"{_NAME}_{_LATE}(?P<id>[1-9]\d*)_\d+_(?P<file>.+)", re.DOTALL),
    re.compile(rf"{_NAME}_{_LATE}(?P<id>[1-9]\d*)_(?P<file>(?:text|link)\.html)"),
)
_NBGRADER = "submitted"
_WRAPPERS = {_NBGRADER, "submissions"}
_MAX_WRAPPERS = 4
_SAMPLE = 20  # folders read to tell a class from one student's project


@dataclass
class Submission:
    student: str  # the folder's name or the LMS's id
    name: str
    origin: Origin
    entries: list[Entry] = field(default_factory=list)
    flagged_late: bool = False  # Canvas says this much, and gives no time


@dataclass(frozen=True)
class Download:
    submissions: list[Submission]
    strays: list[str]  # files that belong to nobody


@contextmanager
def open_download(path: Path, course: Course, out: Path) -> Iterator[Download]:
    """The class in a folder or zip. `out` is left aside if it lies among the submissions."""
    if not path.exists():
        raise SteepError(f"There is no folder or zip called {path}.")
    path = path.resolve()
    with ExitStack() as files:
        top = from_disk(path)
        if top.children:
            entries = [
                entry for entry in top.children() if not out.is_relative_to(path / entry.name)
            ]
        elif recognise.is_notebook(top.name):
            entries = [top]
        else:
            entries = open_zip(top, files, MAX_CLASS_INDEX_BYTES)
        label = path.name if top.children else path.stem
        download = _find_class(_tidy(entries), label, _Unwrapper(course, files, not top.children))
        if not download.submissions:
            found = f"only {listing(download.strays)}" if download.strays else "nothing"
            raise SteepError(
                one_line(f"{path} holds no submissions: {found}. ")
                + "Give a Canvas or Moodle download, or one folder or zip for each student."
            )
        yield download


def _find_class(entries: list[Entry], label: str, unwrapper: "_Unwrapper") -> Download:
    alone = Download([Submission(_clean(label), _clean(label), "folder", entries)], [])
    has_settings = any(entry.name == layout.SETTINGS.name for entry in entries)
    only_folder = len(_containers(entries)) == 1 and not any(map(_lms_match, entries))
    if _is_workspace(entries) and (has_settings or only_folder):
        return alone
    inner, beside = unwrapper.unwrap(entries, label) or (entries, [])
    download = _by_student(inner, beside, unwrapper.course)
    if not download.submissions:
        answers = read_answers(entries, unwrapper.course)
        if answers.sources and not answers.problems:
            return alone
    return download


def _tidy(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not is_clutter(entry) or _lms_match(entry)]


def _clean(name: str) -> str:
    return one_line(unicodedata.normalize("NFC", name))


def _is_workspace(entries: list[Entry]) -> bool:
    return any(entry.children and entry.name == layout.EXERCISES.name for entry in entries)


@dataclass(frozen=True)
class _Unwrapper:
    """Zipping and unzipping leave a class inside an extra folder or two."""

    course: Course
    files: ExitStack
    zipped: bool

    def unwrap(
        self, entries: list[Entry], label: str, depth: int = 0
    ) -> tuple[list[Entry], list[Entry]] | None:
        """The class's own entries and whatever lay beside its wrappers, if there are any."""
        containers = _containers(entries)
        if len(containers) > 1:
            containers = [entry for entry in containers if entry.name == _NBGRADER]
        if not containers or label == _NBGRADER or depth == _MAX_WRAPPERS:
            return None
        wrapper = containers[0]
        inner = [] if any(map(_lms_match, entries)) else self._inside(wrapper)
        if not inner or _is_workspace(inner):
            return None
        beside = [entry for entry in entries if entry is not wrapper]
        if deeper := self.unwrap(inner, wrapper.name, depth + 1):
            return deeper[0], beside + deeper[1]
        named_so = wrapper.name.lower() in _WRAPPERS or (self.zipped and wrapper.name == label)
        if (named_so and _containers(inner)) or self._is_class(inner):
            return inner, beside
        return None

    def _inside(self, container: Entry) -> list[Entry]:
        with suppress(Refused):  # reported when it is read as one student's
            if container.children:
                return _tidy(container.children())
            if container.size <= MAX_ZIP_BYTES:
                return _tidy(open_zip(container, self.files, MAX_CLASS_INDEX_BYTES))
        return []

    def _is_class(self, entries: list[Entry]) -> bool:
        """A class answers an exercise many times. One student may keep an old copy."""
        if any(map(_lms_match, entries)):
            return True
        sample = (read_answers([entry], self.course) for entry in _containers(entries)[:_SAMPLE])
        answered = Counter(name for answers in sample for name in answers.sources)
        return max(answered.values(), default=0) >= (2 if self.zipped else 3)


def _containers(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.children or entry.is_zip]


def _lms_match(entry: Entry) -> re.Match[str] | None:
    matches = (pattern.fullmatch(entry.name) for pattern in (_MOODLE, *_CANVAS))
    return next(filter(None, matches), None)


def _lms_matches(entries: list[Entry]) -> list[re.Match[str] | None]:
    """Without the names that only look like an LMS's, and would merge several students."""
    matches = [_lms_match(entry) for entry in entries]
    names_of = defaultdict(set)
    for match in filter(None, matches):
        names_of[match["id"]].add(match["name"])
    packed = [match for match in map(_lms_match, _containers(entries)) if match]
    if len(names_of) == 1 and sum(match.re is not _MOODLE for match in packed) > 1:
        return [None] * len(entries)  # stats_2027_1_ann.zip and stats_2027_2_bo.zip
    # ann_2027_02_tea.zip and bo_2027_02_tea.zip
    return [match if match and len(names_of[match["id"]]) == 1 else None for match in matches]


def _by_student(entries: list[Entry], strays: list[Entry], course: Course) -> Download:
    found: dict[str, Submission] = {}
    for entry, match in zip(entries, _lms_matches(entries), strict=True):
        one = _from_lms(entry, match) if match else _from_name(entry, course)
        if one is None:
            strays.append(entry)
        elif (known := found.setdefault(one.student, one)) is not one:
            known.entries += one.entries
            known.flagged_late |= one.flagged_late
    return Download(list(found.values()), [one_line(entry.name) for entry in strays])


def _from_lms(entry: Entry, match: re.Match[str]) -> Submission:
    origin: Origin = "moodle" if match.re is _MOODLE else "canvas"
    own = replace(entry, name=match["file"])
    return Submission(
        match["id"], _clean(match["name"]), origin, [own], bool(match.groupdict().get("late"))
    )


def _from_name(entry: Entry, course: Course) -> Submission | None:
    stem = entry.name.rpartition(".")[0]
    if entry.name in ("..", "/", layout.EXERCISES.name):
        return None
    if entry.children:
        return Submission(
            _clean(entry.name), _clean(entry.name), "folder", [replace(entry, name="")]
        )
    if entry.target:  # it will be refused, by name
        return Submission(_clean(entry.name), _clean(entry.name), "folder", [entry])
    handed_out = stem.lower() in {unit.name.lower() for unit in course.units}
    if entry.is_zip or (recognise.is_notebook(entry.name) and not handed_out):
        return Submission(_clean(stem), _clean(stem), "folder", [entry])
    return None
