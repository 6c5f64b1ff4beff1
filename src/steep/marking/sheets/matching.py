"""Pairing submissions with a gradebook's rows, and filling those rows in."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from steep.marking.intake.layouts import Submission
from steep.marking.roster import Directory, Student
from steep.marking.sheets.gradebook import Gradebook, Line
from steep.marking.text import one_line, words_of

_NOT_IN_MOODLES_FILE_NAMES = re.compile(r"""[&<>"`|':\\/]""")


@dataclass
class Filled:
    count: int = 0
    unmatched: list[str] = field(default_factory=list)  # handed in, but in no row
    kept: list[str] = field(default_factory=list)  # marked, but excused or locked


def enrol(submissions: Sequence[Submission], book: Gradebook | None) -> list[Student]:
    """Everyone who handed in, then everyone in the gradebook who did not."""
    if book is None:
        return [Student(one.student, one.name, one) for one in submissions]
    students = []
    matches = _match(submissions, book)
    claims = Counter(line.row for lines in matches for line in lines)
    for one, lines in zip(submissions, matches, strict=True):
        sure = lines and all(claims[line.row] == 1 for line in lines)
        students.append(_enrolled(one, lines) if sure else Student(one.student, one.name, one))
    submitted, listed = {student.id for student in students}, set()
    for line in book.lines:
        if not (line.row in claims or line.is_test_student or line.id in listed):
            listed.add(line.id)
            # A group's number, or a stranger's, may be the same as this student's.
            id_ = one_line(f"{line.id} in gradebook" if line.id in submitted else line.id)
            students.append(Student(id_, one_line(line.name), None, (line.row,), line.aliases))
    return students


def _enrolled(one: Submission, lines: list[Line]) -> Student:
    is_group = len({line.id for line in lines}) > 1
    return Student(
        one.student,
        one.name if is_group else one_line(lines[0].name) or one.name,
        one,
        rows=tuple(line.row for line in lines),
        aliases=(one.name, *(name for line in lines for name in line.names)),
        submitted=next((line.submitted for line in lines if line.submitted), ""),
        lms_extension=any(line.extension for line in lines),
        draft=any(line.draft for line in lines),
        is_group=is_group,
    )


def _match(submissions: Sequence[Submission], book: Gradebook) -> list[list[Line]]:
    by_id: dict[str, list[Line]] = {}
    for line in book.lines:
        by_id.setdefault(line.id, []).append(line)
    directory, groups = Directory((line.id, line.names) for line in book.lines), _Groups(book.lines)
    same_numbering = book.lms == "canvas" or _numbered_by_participant(submissions, by_id)

    def lines_of(one: Submission) -> list[Line]:
        if one.origin == "folder":
            ids = directory.fitting(one.student)
            return by_id[ids[0]] if len(ids) == 1 else []
        # The other LMS's numbers, or a group's, could equal some student's by chance.
        if one.origin != book.lms:
            return []
        return groups.members(one.name) or (by_id.get(one.student, []) if same_numbering else [])

    return [lines_of(one) for one in submissions]


def _numbered_by_participant(
    submissions: Sequence[Submission], by_id: Mapping[str, list[Line]]
) -> bool:
    """Whether a Moodle download's numbers lead to rows of the same name. A few may be garbled."""
    agreed = [
        not set(words_of(one.name)).isdisjoint(_words_in(by_id[one.student][0]))
        for one in submissions
        if one.origin == "moodle" and one.student in by_id
    ]
    return 2 * sum(agreed) > len(agreed)


def _words_in(line: Line) -> list[str]:
    """Its aliases hold the word Participant, which stands for a name in blind marking."""
    text = " ".join((line.name, *line.aliases))
    return words_of(re.sub(r"\d", " ", f"{text} {_as_in_a_download(text)}"))


def _as_in_a_download(name: str) -> str:
    return _NOT_IN_MOODLES_FILE_NAMES.sub("", name)


class _Groups:
    """Word order counts here: Lab 1 Team 2 is not Lab 2 Team 1."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._by_words: defaultdict[tuple[str, ...], list[Line]] = defaultdict(list)
        for line in lines:
            for spelling in {self._words(line.group), self._words(_as_in_a_download(line.group))}:
                self._by_words[spelling].append(line)

    def members(self, name: str) -> list[Line]:
        lines = self._by_words.get(self._words(name), [])
        if len({line.group for line in lines}) > 1:
            lines = [line for line in lines if line.group == name]
        return [line for line in lines if line.group]

    @staticmethod
    def _words(name: str) -> tuple[str, ...]:
        return tuple(words_of(name))


def fill(book: Gradebook, students: Sequence[Student], shares: Mapping[str, float]) -> Filled:
    """Put in each student's share of the points. Anyone without one keeps the cell they had."""
    filled = Filled()
    locked = {line.row: line.locked for line in book.lines}
    for student in students:
        if not student.rows:
            filled.unmatched.append(student.id)
        for row in student.rows if student.id in shares else ():
            if locked[row]:
                filled.kept.append(f"{student.id} ({locked[row]})")
            else:
                book.put(row, shares[student.id])
                filled.count += 1
    return filled
