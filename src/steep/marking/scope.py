"""Which units a class handed in, when the instructor does not say."""

from collections import Counter
from collections.abc import Iterable

from steep.course.model import Course, Unit
from steep.errors import SteepError
from steep.marking.intake.answers import Answers
from steep.student.versions import is_started

WORKING_AHEAD = 0.1  # a unit that no more of the class than this has touched was not set
CLEARLY_SET = 0.5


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
    if len(units) == 1 or all(started[u.name] > CLEARLY_SET * workers for u in units):
        return units, []
    counts = ", ".join(f"{unit.name} by {started[unit.name]}" for unit in units)
    doubt = f"It is not clear which units were set (started: {counts})."
    if must_be_clear:
        raise SteepError(f"{doubt} A gradebook needs the right total, so name them with --unit.")
    return units, [f"{doubt} All of these count towards the total. To change that, use --unit."]
