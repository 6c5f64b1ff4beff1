"""Marking one submission: marks from the hidden tier, words from the public one.

A worker that has seen a hidden input could repeat it in a print or an exception. So nothing that
such a worker says reaches a message; the explanation comes from a fresh one, on the public cases.
"""

import ast
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import replace
from functools import cache

from steep.course.model import Course, Task
from steep.judge.display import listed
from steep.judge.session import Session
from steep.judge.tiers import HiddenTier, PublicTier
from steep.report.record import STATUS_WORDS, Report, TaskResult
from steep.run.link import Launcher
from steep.run.submission import StandIns, program_of
from steep.run.uses import Name, bound_name, reachable


class Marker:
    """Make one and use it for many submissions: it draws each task's hidden cases once."""

    def __init__(self, course: Course, seed: int | str, launcher: Launcher) -> None:
        self.course = course
        self.launcher = launcher
        self.hidden = HiddenTier(course, seed, launcher)
        self.public = PublicTier(course)
        self.stand_ins = cache(self._make_stand_ins)

    def close(self) -> None:
        self.hidden.close()

    def mark(self, sources: Mapping[str, str], tasks: Iterable[Task]) -> Report:
        """Raises GraderFault if a check is broken."""
        tasks = list(tasks)
        with closing(_Marking(self, sources)) as marking:
            marks = [marking.mark(task) for task in tasks]
        with Session(self.course, self.public, self.launcher, sources) as public:
            public.adopt_settled(marking.first)
            results = [_worded(task, mark, public) for task, mark in zip(tasks, marks, strict=True)]
            return Report(results, public.notes({task.module for task in tasks}))

    def _make_stand_ins(self, faulty: tuple[Task, ...]) -> StandIns:
        """The solutions, cut down to what the faulty earlier functions need."""
        solutions = self.hidden.solutions.sources
        replaced = frozenset((task.module, task.name) for task in faulty)
        needed: set[Name] = set().union(*(reachable(solutions, name) for name in replaced))
        allowed = (*self.course.earlier(faulty[-1]), faulty[-1])
        needed -= {(task.module, task.name) for task in self.course.tasks if task not in allowed}
        trimmed = {
            module: replace(
                source,
                statements=[
                    statement
                    for node, statement in zip(source.nodes, source.statements, strict=True)
                    if isinstance(node, ast.Import | ast.ImportFrom)
                    or (module, bound_name(node)) in needed
                ],
            )
            for module, source in solutions.items()
            if module in {home for home, _ in needed}
        }
        return StandIns(program_of(self.course, trimmed), replaced)


class _Marking:
    """One submission's marks. One slip is charged once: its dependants get a second run."""

    def __init__(self, marker: Marker, sources: Mapping[str, str]) -> None:
        self.marker = marker
        self.first, self.second = (
            Session(marker.course, marker.hidden, marker.launcher, sources, explaining=False)
            for _ in range(2)
        )
        self.marks: dict[str, TaskResult] = {}
        self.stood_in: set[Task] = set()  # all that the second worker has been given

    def mark(self, task: Task) -> TaskResult:
        if task.id not in self.marks:
            self.marks[task.id] = self._decide(task)
        return self.marks[task.id]

    def close(self) -> None:
        self.first.close()
        self.second.close()

    def _decide(self, task: Task) -> TaskResult:
        first = self.first.result(task)
        if first.passed or (first.status != "blocked" and task.id not in self.first.trials):
            return first
        awkward = self.first.awkward(task)
        faulty = tuple(t for t in self.first.used(task) if t in awkward or not self.mark(t).passed)
        if not faulty:
            return first
        again = self._second_run(task, faulty)
        if first.status != "blocked" and again.score <= first.score:
            return first
        score, ids = max(first.score, again.score), [other.id for other in faulty]
        return replace(first, status=again.status, score=score, blocked_by=ids)

    def _second_run(self, task: Task, faulty: tuple[Task, ...]) -> TaskResult:
        """Second runs share a worker, as long as it has seen only what comes before the task."""
        if not self.stood_in.issubset(self.marker.course.earlier(task)):
            self.second.close()
            self.stood_in.clear()
        self.stood_in.update(faulty)
        self.second.submission.use(self.marker.stand_ins(faulty))
        return self.second.result(task)


def _worded(task: Task, mark: TaskResult, public: Session) -> TaskResult:
    verdict = STATUS_WORDS[mark.status]
    if mark.blocked_by:
        swap = f"the course's own {listed(mark.blocked_by)} in place of yours"
        text = f"{task.name} passes with {swap}, so it loses nothing."
        if not mark.passed:
            text = (
                f"{task.name} does not pass ({verdict}), even with {swap}.\n\n"
                "Try: Fix the earlier work, and the public checks will explain this task."
            )
    elif mark.passed:
        text = f"{task.name} passes."
    elif (words := public.result(task)).status in ("passed", "blocked"):
        text = (
            f"{task.name} does not pass on the marking inputs ({verdict}), though the public "
            "examples show no fault in it.\n\nTry: Does it work for every input that the "
            "docstring allows, and not just for the examples?"
        )
    else:
        return replace(mark, mistake=words.mistake, cause=words.cause, message=words.message)
    return replace(mark, mistake=None, cause=None, message=text)
