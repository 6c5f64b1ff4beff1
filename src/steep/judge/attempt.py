"""Checking one task of one submission, without regard to the others."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from steep.course.model import Course, Task
from steep.course.stubs import is_untouched
from steep.errors import GraderFault
from steep.judge.cases import Cases, Trial
from steep.judge.check import Check, Evidence
from steep.judge.diagnosis import accidents
from steep.judge.diagnosis.crashes import explain_crash
from steep.judge.diagnosis.reading import reused_in_loop, thrown_away
from steep.judge.diagnosis.repair import SYMPTOMS, Repair
from steep.judge.diagnosis.wrong_value import matching_rival
from steep.judge.finding import WRONG, Failure, Finding, Rival
from steep.judge.graders import find_test
from steep.judge.recording import Recording
from steep.judge.tiers import Tier
from steep.judge.values import TOLERANCE
from steep.run.messages import Calls, Lost
from steep.run.submission import Submission

EDGE_CREDIT = 0.5


class Attempt:
    def __init__(
        self, course: Course, task: Task, tier: Tier, submission: Submission, explaining: bool
    ) -> None:
        self.course = course
        self.task = task
        self.tier = tier
        self.submission = submission
        self.explaining = explaining
        self.source = submission.sources.get(task.module)
        self.code = self.source.function(task.name) if self.source else None
        self.trials: list[Trial] = []
        self.rivals: Callable[[], list[Rival]] = list
        self.comparing = False

    def unrunnable(self) -> Failure | None:
        """What reading the file already shows."""
        task, source = self.task, self.source
        if source is None:
            return Failure("not_started", f"is not started: there is no {task.module}.py")
        if source.refused:
            finding = Finding("unreadable-file", f"{task.module}.py {source.refused}.")
            return Failure("error", "could not be read", finding)
        if broken := source.broken_function(task.name):
            return accidents.syntax_error(source, broken)
        if self.code and is_untouched(self.code) and not source.assigns(task.name):
            where = f"{task.module}.py, line {self.code.lineno}"
            nudge = "Read its docstring, then write your code in place of the `raise` line."
            rows = [("Goal", task.goal), ("Where", where)]
            return Failure("not_started", "is not started", Finding(None, "", nudge), rows=rows)
        return None

    def run(self) -> tuple[Failure | None, float]:
        """The failure to report, if any, and the share of the points earned."""
        failure = self._test(with_edges=True)
        if failure is None:
            return None, 1.0
        edges = [trial.case.edge_case for trial in self.trials if trial.case.edge_case]
        if not edges:
            return failure, 0.0
        if ordinary := self._test(with_edges=False):
            # A cause may explain every ordinary case, though an edge case is wrong as well.
            return ordinary if ordinary.finding and ordinary.finding.id else failure, 0.0
        edge = (failure.trial and failure.trial.case.edge_case) or edges[0]
        finding = failure.finding or Finding(None, "")
        if finding.id is None:
            finding = Finding("edge-case", "", "What does the docstring say about that case?")
        cause = f"Your function is right except for {edge}. {finding.cause}".strip()
        return replace(failure, status="failed", finding=replace(finding, cause=cause)), EDGE_CREDIT

    def sharpened(self, failure: Failure) -> Failure:
        """The failure, with the very slip in place of a vague cause, if one edit cures it."""
        before = failure.finding or Finding(None, "")
        vague = before.id in SYMPTOMS or before.roundabout
        if not (self.explaining and self.comparing and self.code and failure.trial and vague):
            return failure
        if any(rival.declared and rival.finding.nudge == before.nudge for rival in self.rivals()):
            return failure  # the author's words are better than ours
        repair = Repair(self.task, self.submission, self.trials, self.rivals())
        found = repair.find(self.code, failure.trial)
        if found is None or (found.roundabout and before.roundabout):
            return failure
        if before.id and not before.roundabout:
            found = replace(found, id=before.id, cause=f"{before.cause} {found.cause}")
        return replace(failure, finding=found)

    def _test(self, with_edges: bool) -> Failure | None:
        test = find_test(self.course, self.task, self.tier.hidden)
        check = Check(partial(self._gather, with_edges=with_edges))
        try:
            test(check)
        except Failure as failure:
            return failure
        except AssertionError as error:
            return Failure("failed", WRONG, Finding(None, str(error).partition("\nassert ")[0]))
        except GraderFault:
            raise
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            raise GraderFault(
                f"The check of {self.task.id} is itself at fault, not the answer: {error!r} "
                f"in {where.filename}, line {where.lineno}."
            ) from error
        if check.evidence is None:
            raise GraderFault(f"The check of {self.task.id} never calls the student's function.")
        return _changed_argument(check.evidence.trials)

    def _gather(self, cases: Cases, seconds: float, comparing: bool, with_edges: bool) -> Evidence:
        recording = self.tier.recording(self.task, cases, comparing)
        self.comparing, self.rivals = comparing, recording.rivals
        if not self.trials:
            forbidden = self.course.ready_made if self.task.from_scratch else ()
            calls = _calls(self.task, recording, forbidden)
            assert self.source
            try:
                outcomes = self.submission.call(calls, seconds)
            except Lost as lost:
                raise accidents.lost_worker(lost, self.source, self.code) from None
            if outcomes is None:
                names = {task.name for task in self.course.module_of(self.task).tasks}
                raise accidents.missing_function(self.task, self.source, names)
            self.trials = list(map(Trial, recording.cases, recording.expected, outcomes))
        kept = [i for i, case in enumerate(recording.cases) if with_edges or not case.edge_case]

        def rivals() -> list[Rival]:
            if with_edges:
                return recording.rivals()
            return [replace(r, outcomes=[r.outcomes[i] for i in kept]) for r in recording.rivals()]

        evidence = Evidence(
            [self.trials[index] for index in kept], rivals, self.code, self.explaining
        )
        if failure := _ready_made(evidence.trials) or self._crash(evidence):
            raise failure
        return evidence

    def _crash(self, evidence: Evidence) -> Failure | None:
        for trial in evidence.trials:
            if crash := trial.outcome.crash:
                if not self.explaining:
                    return Failure("error", "crashed", trial=trial)
                if not crash.frames and crash.type == "TypeError" and "argument" in crash.message:
                    return Failure(
                        "error", "cannot be called", accidents.changed_signature(self.task), trial
                    )
                declared = [rival for rival in evidence.rivals() if rival.declared]
                finding = matching_rival(evidence.trials, declared, TOLERANCE) or explain_crash(
                    crash, self.submission.sources, self.course
                )
                if finding.id in SYMPTOMS and self.code:
                    finding = thrown_away(self.code) or reused_in_loop(self.code) or finding
                return Failure("error", "crashed", finding, trial)
        return None


@lru_cache(maxsize=256)
def _calls(task: Task, recording: Recording, forbidden: tuple[str, ...]) -> Calls:
    invocations = [case.invocation(task) for case in recording.cases]
    return Calls(task.module, task.name, invocations, forbidden)


def _ready_made(trials: list[Trial]) -> Failure | None:
    for trial in trials:
        if trial.outcome.ready_made:
            name, place = trial.outcome.ready_made
            finding = Finding(
                "ready-made",
                f"This task is from scratch, and `{name}` is a ready-made answer.",
                "Work it out with NumPy arithmetic. You may compare the two in `main()`.",
            )
            places = (place,) if place.module.isidentifier() else ()
            return Failure("failed", "calls a ready-made answer", finding, places=places)
    return None


def _changed_argument(trials: list[Trial]) -> Failure | None:
    for trial in trials:
        for name in trial.outcome.changed:
            finding = Finding(
                "argument-changed",
                f"Your answer is right, but you alter `{name}`, which belongs to the caller.",
                "`-=`, `/=` and `a[i] = ...` change an array where it lies, and `b = a` makes no "
                "copy. Make a new array instead.",
            )
            return Failure("failed", "changes its argument", finding, trial)
    return None
