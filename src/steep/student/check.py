"""`steep check`: the public checks, and the one problem to fix next."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from steep.course import layout
from steep.course.model import Course, Task
from steep.judge.session import Session
from steep.judge.tiers import PublicTier
from steep.report.record import Report, TaskResult
from steep.run.link import Launcher
from steep.student.progress import remember
from steep.student.work import notebook_modules, read_work


@dataclass(frozen=True)
class Checked:
    report: Report
    focus: TaskResult | None


def check(course: Course, tasks: Sequence[Task], place: Path, launcher: Launcher) -> Checked:
    with Session(course, PublicTier(course), launcher, read_work(course, place)) as session:
        return conclude(session, tasks, place)


def conclude(session: Session, tasks: Sequence[Task], place: Path) -> Checked:
    report = session.report(tasks)
    if notebook_modules(session.course, place) & {task.module for task in tasks}:
        from steep.notebook.wording import without_places

        report = without_places(report)
    # What the student has tried comes before what they have not.
    waiting = [result for result in report.tasks if not result.passed]
    focus = min(waiting, key=lambda result: result.status == "not_started", default=None)
    while focus and focus.status == "blocked":
        focus = session.results[focus.blocked_by[0]]
    if place.resolve() == session.course.root / layout.EXERCISES:
        remember(session.course, "focus", focus and focus.id)
    return Checked(report, focus)
