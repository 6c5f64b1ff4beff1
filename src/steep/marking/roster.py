"""Who is in the class, and which of them a typed name means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from steep.marking.intake.layouts import Submission
from steep.marking.text import person_key

_AS_A_NUMBER = re.compile(r"(\d{1,3}(?:[,.\s]\d{3})+|\d+)(?:[.,]00?)?")


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    submission: Submission | None
    rows: tuple[int, ...] = ()  # in the gradebook; several for a Moodle group
    aliases: tuple[str, ...] = ()  # student number, login and email, from the gradebook
    submitted: str = ""  # as a Moodle worksheet gives it
    lms_extension: bool = False
    draft: bool = False
    is_group: bool = False  # its aliases are then its members'


class Directory:
    """Ids by any name they go by, whatever its case, order and accents."""

    def __init__(self, names: Iterable[tuple[str, Iterable[str]]]) -> None:
        self.ids: set[str] = set()
        self.groups: dict[str, str] = {}  # names by id
        self._by_key: defaultdict[str, set[str]] = defaultdict(set)
        for id_, others in names:
            self.ids.add(id_)
            for name in (id_, *others):
                self._by_key[_key(name)].add(id_)

    def find(self, typed: str) -> list[str]:
        """Whom the instructor means. An exact id wins, so that everyone can be named."""
        if typed in self.ids:
            return [typed]
        participant = re.fullmatch(r"participant\s+(\d+)", typed, re.IGNORECASE)
        return self.fitting(typed) or sorted(self.ids & {participant[1]} if participant else ())

    def fitting(self, name: str) -> list[str]:
        return sorted(self._by_key.get(_key(name), ())) if _key(name) else []

    def means_a_member(self, typed: str, id_: str) -> bool:
        """Whether `typed` found this group only by way of someone in it."""
        return id_ in self.groups and _key(typed) not in (_key(id_), _key(self.groups[id_]))


def directory_of(students: Sequence[Student]) -> Directory:
    directory = Directory((student.id, (student.name, *student.aliases)) for student in students)
    directory.groups = {student.id: student.name for student in students if student.is_group}
    return directory


def plain_id(cell: str) -> str:
    """An id that a spreadsheet took for a number: 40417.0 or 40,417 for 40417."""
    number = _AS_A_NUMBER.fullmatch(cell)
    return re.sub(r"\D", "", number[1]) if number else cell


def _key(name: str) -> str:
    key = person_key(plain_id(name))
    return key.lstrip("0") or key  # spreadsheets drop leading zeros
