"""`steep check`: the public checks, and the one problem to fix next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from steep.course.model import Course, Task
from steep.course.names import select_task
from steep.judge.session import Session
from steep.judge.tiers import PublicTier, Tier
from steep.notebook.wording import note_for, result_for
from steep.report.record import Report, TaskResult
from steep.run.link import Launcher
from steep.run.uses import Name, bound_name, reachable
from steep.student.progress import remember
from steep.student.work import Work, is_notebook, read_work, usual_place


class WorkSession(Session):
    """Gives the verdicts that marking would, worded for the file or notebook that has the code."""

    def __init__(self, course: Course, tier: Tier, launcher: Launcher, work: Work) -> None:
        super().__init__(course, tier, launcher, work.sources)
        self.work = work

    def result(self, task: Task) -> TaskResult:
        if task.id not in self.results and (borrowed := self._from_other_units(task)):
            self.results[task.id] = self._with_own_unit_only(task, *borrowed[0])
        return result_for(super().result(task), task.module, self.work.notebooks)

    def _from_other_units(self, task: Task) -> list[Name]:
        sources = self.submission.sources
        own = {module.name for module in self.course.unit_of(task).modules}
        return sorted(
            (module, name)
            for module, name in reachable(sources, (task.module, task.name))
            if module in sources.keys() - own and name in map(bound_name, sources[module].nodes)
        )

    def _with_own_unit_only(self, task: Task, module: str, name: str) -> TaskResult:
        """All units share one worker here, for speed, but marking takes each by itself."""
        own = {each.name for each in self.course.unit_of(task).modules}
        sources = {each: text for each, text in self.work.sources.items() if each in own}
        with Session(self.course, self.tier, self.submission.launcher, sources) as alone:
            result = alone.result(task)
        if result.status != "error":
            return result
        cause = f"`{name}` is in {module}.py, and each unit is handed in and marked by itself."
        message = (
            f"{task.name} uses code from another unit.\n\n"
            f"Cause: {cause}\nTry: Delete the import, and put a copy of `{name}` in its place."
        )
        return replace(result, mistake="other-unit", cause=cause, message=message)

    def notes(self, modules: set[str]) -> list[str]:
        worded = (note_for(note, self.work.notebooks) for note in super().notes(modules))
        return [*self.work.notes(modules), *worded]


@dataclass(frozen=True)
class Checked:
    report: Report
    focus: TaskResult | None


def check(course: Course, tasks: Sequence[Task], place: Path, launcher: Launcher) -> Checked:
    with WorkSession(course, PublicTier(course), launcher, read_work(course, place)) as session:
        return conclude(session, tasks, place)


def conclude(session: WorkSession, tasks: Sequence[Task], place: Path) -> Checked:
    course, report = session.course, session.report(tasks)
    # What the student has tried comes before what they have not.
    waiting = [result for result in report.tasks if not result.passed]
    focus = min(waiting, key=lambda result: result.status == "not_started", default=None)
    while focus and focus.status == "blocked":
        focus = session.result(select_task(course, focus.blocked_by[0]))
    if _is_own(course, place.resolve()):
        remember(course, "focus", focus and focus.id)
    return Checked(report, focus)


def _is_own(course: Course, place: Path) -> bool:
    """Checking the solutions, or a friend's folder, must not move the student's hints."""
    in_workspace = is_notebook(place) and place.is_relative_to(course.root)
    return in_workspace or place == usual_place(course).resolve()
