"""From the marker's report to a final score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from steep.course.model import Course, Unit
from steep.course.settings import time_zone
from steep.marking.intake.answers import Answers
from steep.marking.late import late_policy
from steep.marking.places import with_true_places
from steep.marking.result import Result
from steep.marking.roster import Student
from steep.marking.scope import started_units
from steep.marking.sheets.adjustments import LATE, TOTAL, Adjustment
from steep.marking.text import listing, one_line
from steep.marking.times import read_time
from steep.report.record import Report


@dataclass(frozen=True)
class Work:
    """What one student handed in, and what the instructor has said about it."""

    student: Student
    answers: Answers
    adjustment: Adjustment


def settle(course: Course, units: Sequence[Unit], work: Work, marks: Report | str | None) -> Result:
    """`marks` is the report, or the fault that prevented one, or None if nothing was run."""
    student, answers, adjustment = work.student, work.answers, work.adjustment
    modules = [module.name for unit in units for module in unit.modules]
    result = Result(
        student.id,
        student.name,
        "marked",
        max_score=sum(task.points for unit in units for task in unit.tasks),
        files={name: answers.files[name] for name in modules if name in answers.files},
        comments=adjustment.comments,
        notes=[answers.refused] if answers.refused else answers.problems_in(modules),
    )
    result.review += result.notes
    started = started_units(course, answers)
    untouched = not any(unit in started for unit in units)
    unreadable = untouched and bool(result.notes)  # the work may be in what was left: no zero
    if others := [unit for unit in started if unit not in units]:
        names = listing([unit.name for unit in others])
        result.notes.append(f"Work on {names} was handed in, but is not marked here.")
        # Nearly everyone hands in their earlier units again.
        if untouched or course.units.index(others[-1]) > course.units.index(units[0]):
            result.review.append(result.notes[-1])
    if isinstance(marks, Report) and not unreadable:
        if student.draft:
            result.review.append("Moodle lists this as a draft, not submitted. It was marked.")
        _add_marks(result, with_true_places(marks, course, answers.files), adjustment)
        if absent := [f"{name}.py" for name in modules if name not in answers.sources]:
            result.notes.append(f"Not handed in: {', '.join(absent)}.")
        _charge_lateness(result, course, units, work)
        result.score = round(result.report.score - result.late_penalty, 2)
    elif marks or unreadable:
        result.standing = "could not be marked"
        if isinstance(marks, str):
            result.review.append(one_line(f"A fault in the course's checks: {marks}"))
    else:
        result.standing = "did not submit"
    _override_total(result, adjustment)
    return result


def _add_marks(result: Result, report: Report, adjustment: Adjustment) -> None:
    scores = adjustment.scores
    tasks = [replace(task, score=scores.get(task.id, task.score)) for task in report.tasks]
    result.report = Report(tasks)
    result.overridden = [task.id for task in tasks if task.id in scores]
    result.notes += report.notes
    if slow := [task.id for task in tasks if task.status == "timeout" and task.id not in scores]:
        result.review.append(f"Timed out: {listing(slow)}.")
    if all(task.status == "not_started" for task in tasks):
        result.review.append("Every function is as it was handed out. Are these the right files?")


def _override_total(result: Result, adjustment: Adjustment) -> None:
    if TOTAL in adjustment.scores:
        result.absent_with_a_total = result.standing == "did not submit"
        result.standing, result.score = "marked", adjustment.scores[TOTAL]
        result.overridden.append(TOTAL)
        result.late_penalty = 0.0
        result.review.clear()  # the instructor has looked
    elif adjustment.scores and result.score is None:
        result.review.append(f"With nothing marked, only a `{TOTAL}` override can give a score.")


def _charge_lateness(result: Result, course: Course, units: Sequence[Unit], work: Work) -> None:
    policy, adjustment = late_policy(course), work.adjustment
    scores = {task.id: task.score for task in result.report.tasks}
    days, doubts = 0, []
    for unit in units:
        due = adjustment.due.get(unit.name, unit.due)
        try:
            submitted = _time_submitted(course, unit, work)
        except ValueError as error:
            submitted = None
            doubts += [f"The submission's time is unreadable: {error}"] if due else []
        if submitted is None:
            continue
        result.submitted = max(submitted, result.submitted or submitted)
        if work.student.lms_extension and unit.name not in adjustment.due:
            if policy.days_late(submitted, due):
                doubts.append("Handed in after the due date, with an extension granted in Moodle.")
            continue
        days = max(days, policy.days_late(submitted, due))
        earned = sum(scores[task.id] for task in unit.tasks)
        result.late_penalty += earned * policy.percent_lost(submitted, due) / 100
    flagged = work.student.submission and work.student.submission.flagged_late
    has_deadline = any(adjustment.due.get(unit.name, unit.due) for unit in units)
    if days:
        result.late = f"{days} day{'s' if days > 1 else ''}"
    elif flagged and not (result.submitted and has_deadline):
        result.late = "LATE"
        doubts.append("Canvas says LATE, but not by how much.")
    if LATE in adjustment.scores:
        result.late_penalty = result.report.score * adjustment.scores[LATE] / 100
        result.overridden.append(LATE)
    else:
        result.review += [one_line(f"{text} No penalty applied.") for text in dict.fromkeys(doubts)]
    result.late_penalty = round(result.late_penalty, 2)


def _time_submitted(course: Course, unit: Unit, work: Work) -> datetime | None:
    """The instructor's word, or else Moodle's, or else nbgrader's. Never a file's own date."""
    if unit.name in work.adjustment.submitted:
        return work.adjustment.submitted[unit.name]
    if work.student.submitted:
        return read_time(work.student.submitted, time_zone(course.settings))
    if work.student.submission and work.student.submission.origin == "folder":
        stamps = {work.answers.timestamps.get(module.name) for module in unit.modules}
        return max((read_time(stamp, UTC) for stamp in stamps if stamp is not None), default=None)
    return None
