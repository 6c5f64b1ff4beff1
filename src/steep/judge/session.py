"""Checking one submission: each task's verdict, and which tasks wait on others."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Self

from steep.course.model import Course, Task
from steep.judge import message
from steep.judge.attempt import Attempt
from steep.judge.cases import Trial, unusual_container
from steep.judge.display import listed
from steep.judge.finding import Failure, Finding
from steep.judge.tiers import Tier
from steep.report.record import Report, TaskResult
from steep.run.link import Launcher
from steep.run.submission import Submission
from steep.run.uses import reachable

MAX_NOTES = 10


class Session:
    def __init__(
        self,
        course: Course,
        tier: Tier,
        launcher: Launcher,
        sources: Mapping[str, str],
        explaining: bool = True,
    ) -> None:
        self.course = course
        self.tier = tier
        self.submission = Submission(course, launcher, sources)
        self.results: dict[str, TaskResult] = {}
        self.trials: dict[str, list[Trial]] = {}
        self.stuck: set[str] = set()  # tasks that cost a worker: once is enough
        self.explaining = explaining
        self._uses: dict[str, list[Task]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.submission.close()

    def adopt(self, earlier: "Session", except_for: set[str]) -> None:
        """Take over an earlier session's findings, but for those about these modules."""
        kept = {task.id for task in self.course.tasks if task.module not in except_for}
        self.results = {id_: result for id_, result in earlier.results.items() if id_ in kept}
        self.trials = {id_: trials for id_, trials in earlier.trials.items() if id_ in kept}
        self.stuck = earlier.stuck & kept
        self.submission.adopt(earlier.submission, except_for)

    def adopt_settled(self, hidden: "Session") -> None:
        """A pass needs no second look. A timeout's message holds no input, and is slow to get."""
        self.stuck = hidden.stuck
        self.results = {i: r for i, r in hidden.results.items() if r.passed or i in self.stuck}

    def report(self, tasks: Iterable[Task]) -> Report:
        tasks = list(tasks)
        results = [self.result(task) for task in tasks]
        return Report(results, self.notes({task.module for task in tasks}))

    def result(self, task: Task) -> TaskResult:
        if task.id not in self.results:
            self.results[task.id] = self._judge(task)
        return self.results[task.id]

    def notes(self, modules: set[str]) -> list[str]:
        """Problems outside any task: unreadable lines in these modules, and failed statements."""
        sources = self.submission.sources
        owned = {(task.module, task.name) for task in self.course.tasks}
        notes = [
            message.unreadable_note(source, broken)
            for source in sources.values()
            for broken in source.broken
            if source.module in modules and (source.module, broken.function) not in owned
        ]
        notes += [
            message.statement_note(place, problem, sources, self.course)
            for place, problem in list(self.submission.problems.items())[:MAX_NOTES]
        ]
        return notes[:MAX_NOTES]

    def _judge(self, task: Task) -> TaskResult:
        attempt = Attempt(self.course, task, self.tier, self.submission, self.explaining)
        if failure := attempt.unrunnable():
            return self._failed(task, failure, 0)
        if self.stuck and any(used.id in self.stuck for used in self.used(task)):
            return self._blocked(task, 0)
        failure, share = attempt.run()
        self.trials[task.id] = attempt.trials
        if failure is None:
            text = f"{task.name} passes."
            if printed := attempt.trials[0].outcome.printed:
                text = message.paragraphs(text, message.table(message.printed_rows(printed)))
            return TaskResult(task.id, "passed", task.points, task.points, None, text)
        if any(not self.result(used).passed for used in self.used(task)):
            return self._blocked(task, share)
        if failure.status == "timeout":
            self.stuck.add(task.id)
        failure = attempt.sharpened(failure)
        if culprit := self._crashed_inside(task, failure):
            nudge = f"Your {culprit.name} passes. Does it get what its docstring asks for here?"
            failure.finding = replace(failure.finding or Finding(None, ""), nudge=nudge)
        for used in self.awkward(task) if self.explaining else []:
            kind = unusual_container(self.trials[used.id])
            failure.rows.append(("Note", f"your {used.name} passes, but gives {kind}"))
        return self._failed(task, failure, share)

    def used(self, task: Task) -> list[Task]:
        """The earlier tasks that the student's function calls, directly or not."""
        if task.id not in self._uses:
            earlier = () if self.submission.stand_ins else self.course.earlier(task)
            names = reachable(self.submission.sources, (task.module, task.name)) if earlier else ()
            self._uses[task.id] = [
                other for other in earlier if (other.module, other.name) in names
            ]
        return self._uses[task.id]

    def awkward(self, task: Task) -> list[Task]:
        """Those of them that pass, but in a container that may trip their caller up."""
        passing = [used for used in self.used(task) if self.result(used).passed]
        return [used for used in passing if unusual_container(self.trials.get(used.id, []))]

    def _crashed_inside(self, task: Task, failure: Failure) -> Task | None:
        crash = failure.trial.outcome.crash if failure.trial else None
        called = [(place.module, place.function) for place in crash.frames] if crash else []
        return next((t for t in self.used(task) if (t.module, t.name) in called), None)

    def _failed(self, task: Task, failure: Failure, share: float) -> TaskResult:
        finding = failure.finding
        named = finding if finding and finding.id else None
        worded = self.explaining or failure.trial is None
        return TaskResult(
            id=task.id,
            status=failure.status,
            score=task.points * share,
            max_score=task.points,
            mistake=named.id if named else None,
            message=message.write_message(task, failure, self.submission.sources) if worded else "",
            cause=message.paragraphs(named.cause) if named else None,
        )

    def _blocked(self, task: Task, share: float) -> TaskResult:
        failing = [result for used in self.used(task) if not (result := self.result(used)).passed]
        first = [result.id for result in failing if result.status != "blocked"] or [failing[0].id]
        text = (
            f"{task.name} is waiting for {listed(first)}, which it uses.\n\n"
            "Try: Get that to pass first. This function may well be right already."
        )
        ids = [result.id for result in failing]
        return TaskResult(
            task.id, "blocked", task.points * share, task.points, None, text, None, ids
        )
