"""Which units a class handed in, when the instructor does not say."""

from collections import Counter
from collections.abc import Iterable, Sequence

from steep.course.model import Course, Unit
from steep.errors import SteepError
from steep.marking.intake.answers import Answers
from steep.marking.text import words_of
from steep.student.versions import is_started

WORKING_AHEAD = 0.1  # a unit that no more of the class than this has touched was not set


def started_units(course: Course, answers: Answers) -> list[Unit]:
    return [
        unit
        for unit in course.units
        if any(is_started(answers.sources.get(module.name, ""), module) for module in unit.modules)
    ]


def units_handed_in(
    course: Course, class_answers: Iterable[Answers], must_be_clear: bool
) -> tuple[list[Unit], list[str]]:
    """The units, and notes on the choice. Untouched stubs do not count as handing a unit in."""
    started: Counter[str] = Counter()
    present: set[str] = set()
    workers = 0
    for answers in class_answers:
        names = [unit.name for unit in started_units(course, answers)]
        started.update(names)
        workers += bool(names)
        present.update(answers.sources)
    if not workers:
        stubs = [u for u in course.units if any(m.name in present for m in u.modules)]
        units = stubs or course.open_units or list(course.units)
    else:
        units = [unit for unit in course.units if started[unit.name] > WORKING_AHEAD * workers]
    if len(units) == 1:
        return units, []
    # Earlier units come in again with each submission, so even a whole class's work is no proof.
    counts = ", ".join(f"{unit.name} by {started[unit.name]}" for unit in units)
    doubt = f"It is not clear which units were set (started: {counts})."
    if must_be_clear:
        raise SteepError(f"{doubt} A gradebook needs the right total, so name them with --unit.")
    return units, [f"{doubt} All of these count towards the total. To change that, use --unit."]


def require_its_column(course: Course, handed_in: Unit, column: str) -> None:
    """Stop if the column's title names any unit but the one that was handed in."""
    for unit in course.units:
        if unit != handed_in and (_is_in(unit.name, column) or _is_in(unit.title, column)):
            raise SteepError(
                f'The class handed in {handed_in.name}, but the gradebook\'s column is "{column}". '
                "Name the units with --unit."
            )


def refuse_another_units_column(course: Course, units: Sequence[Unit], column: str) -> None:
    title = words_of(column)[:-1]  # less Canvas's id
    for unit in course.units:
        if unit not in units and title in (words_of(unit.name), words_of(unit.title)):
            raise SteepError(
                f'The gradebook\'s only assignment is "{column}", but {unit.name} is not being '
                "marked. Create the assignment in Canvas and export again, or insist with --column."
            )


def _is_in(phrase: str, text: str) -> bool:
    return f" {' '.join(words_of(phrase))} " in f" {' '.join(words_of(text))} "
