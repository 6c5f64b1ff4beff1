"""`steep grade`, from the download to the gradebook."""

import json
import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from steep.course import layout
from steep.course.model import Course, Unit
from steep.course.names import select_unit
from steep.errors import SteepError
from steep.marking.batch import Batch
from steep.marking.cache import Cache
from steep.marking.intake.answers import Answers, read_answers
from steep.marking.intake.layouts import Download, Submission, open_download
from steep.marking.output import Output
from steep.marking.roster import Student, directory_of
from steep.marking.scope import refuse_another_units_column, require_its_column, units_handed_in
from steep.marking.seed import private_seed
from steep.marking.settle import Work, settle
from steep.marking.sheets.adjustments import LATE, TOTAL, Adjustments
from steep.marking.sheets.gradebook import Gradebook, read_gradebook
from steep.marking.sheets.matching import enrol, fill
from steep.marking.station import Setup
from steep.marking.tally import Tally
from steep.marking.text import file_stems, listing, number, one_line
from steep.marking.views.grades import grades_csv
from steep.marking.views.pages import class_page, feedback_page
from steep.marking.views.progress import with_progress
from steep.marking.views.summary import summary
from steep.run.confine_check import require_support

_MOST_NAMED = 200
_MOST_JOBS = 16  # by default: each takes a few hundred MB


@dataclass(frozen=True)
class Options:
    submissions: Path
    out: Path
    units: Sequence[str] = ()
    jobs: int | None = None
    gradebook: Path | None = None
    column: str | None = None
    overrides: Path | None = None
    extensions: Path | None = None
    confined: bool = True


def grade(course: Course, options: Options) -> None:
    """Every input is checked before any student's code runs or any result is written."""
    if options.confined:
        require_support()
    if options.out.resolve() == options.submissions.resolve():
        raise SteepError("--out must not be the folder of submissions itself.")
    output = Output(options.out)
    with open_download(options.submissions, course, options.out.resolve()) as download:
        units, notes = _units(course, options, download)
        output.check_free_for(units, options.gradebook)
        book = _gradebook(course, units, options)
        students = enrol(download.submissions, book)
        adjustments = _adjustments(course, units, students, options, output)
        tally = Tally(units, notes + adjustments.notes)
        batch = _batch(course, units, options, output)
        output.claim(units)
        output.query_rescaled(adjustments.given)

        stems = file_stems([student.id for student in students])
        class_work = (
            Work(student, _answers(course, student.submission), adjustments.of[student.id])
            for student in students
        )
        faults: dict[str, str] = {}  # by student
        no_longer: list[str] = []  # still in the class, but without the work that was marked
        with output.all_or_nothing(), closing(batch.mark(class_work)) as marked:
            for work, marks in with_progress(marked, len(students), "Marking"):
                result = settle(course, units, work, marks)
                stem = stems[result.student]
                if not result.report.tasks and output.has_marked_work(stem):
                    output.keep_earlier(stem)
                    no_longer.append(stem)
                page = feedback_page(course, units, result)
                output.write(
                    output.reports / f"{stem}.json", json.dumps(result.to_dict(), indent=2)
                )
                output.write(output.feedback / f"{stem}.html", page)
                tally.add(result)
                if isinstance(marks, str):
                    faults[result.student] = marks
            settled = sorted(faults.keys() & tally.shares.keys())
            faults = {student: faults[student] for student in faults.keys() - settled}
            _refuse_to_lose_marks(faults, stems, output)
            if settled:
                tally.notes.append(f"A fault in the checks left only a total: {listing(settled)}")
            if left_out := output.left_out(stems.values()):
                tally.notes.append(
                    f"Not in this download, so their results moved to {output.earlier.name}/: "
                    f"{listing(left_out)}"
                )
            if no_longer:
                tally.notes.append(
                    f"Marked before but not now, so their results moved to {output.earlier.name}/: "
                    f"{listing(sorted(no_longer))}"
                )
            tally.notes += _loose_ends(download, tally)
            tally.notes += _write_gradebook(book, students, tally, output)
            output.write(output.grades, grades_csv(tally))
            output.write(output.index, class_page(course, tally, stems))

    for stem in left_out:
        output.set_aside(stem)
    output.remember(adjustments.given)
    print(summary(tally, batch.reused, output.index))
    if faults:
        raise SteepError(
            f"A fault in the course's checks left {len(faults)} without a mark. Try steep verify, "
            "then run this command again."
        )


def _refuse_to_lose_marks(faults: dict[str, str], stems: dict[str, str], output: Output) -> None:
    if losers := sorted(student for student in faults if output.has_mark(stems[student])):
        raise SteepError(
            f"A fault in the course's checks stopped this run: {one_line(faults[losers[0]])}\n"
            f"It would have erased the marks of {listing(losers)}.\n"
            f"No result was updated: {output.folder} still holds those of the earlier run, "
            "without any change that you have made since.\n"
            "Try steep verify, or give each of them a total in overrides.csv. "
            "Then run this command again."
        )


def _units(course: Course, options: Options, download: Download) -> tuple[list[Unit], list[str]]:
    if options.units:
        named = [select_unit(course, name) for name in options.units]
        return [unit for unit in course.units if unit in named], []
    # Read twice rather than kept, so that memory does not grow with the class.
    submissions = with_progress(download.submissions, len(download.submissions), "Reading")
    answers = (_answers(course, submission) for submission in submissions)
    return units_handed_in(course, answers, must_be_clear=options.gradebook is not None)


def _gradebook(course: Course, units: list[Unit], options: Options) -> Gradebook | None:
    if options.gradebook is None:
        return None
    book = read_gradebook(options.gradebook, units, options.column)
    if not options.units:
        require_its_column(course, units[0], book.title)
    elif not options.column:
        refuse_another_units_column(course, units, book.title)
    return book


def _answers(course: Course, submission: Submission | None) -> Answers:
    return read_answers(submission.entries, course) if submission else Answers()


def _adjustments(
    course: Course, units: list[Unit], students: list[Student], options: Options, output: Output
) -> Adjustments:
    adjustments = Adjustments(course, units, directory_of(students))
    for read, named, usual in (
        (adjustments.read_overrides, options.overrides, output.overrides),
        (adjustments.read_extensions, options.extensions, output.extensions),
    ):
        paths = [usual] if usual.exists() and usual.stat().st_size else []
        for path in {path.resolve(): path for path in (*paths, named) if path}.values():
            read(path)
        given = named.resolve() if named else None
        adjustments.notes += [
            f"{copy.name} is not read. Save its rows in {usual.name}."
            for copy in sorted(output.folder.glob(f"{usual.stem}*"))
            if copy != usual and copy.resolve() != given
        ]
    return adjustments


def _batch(course: Course, units: list[Unit], options: Options, output: Output) -> Batch:
    seed = private_seed(course.root)
    secrets = [course.root / name for name in (layout.SOLUTIONS, layout.HIDDEN, layout.STATE)]
    given = [options.submissions, options.out, options.gradebook]
    private = tuple(path.resolve() for path in (course.root, *secrets, *given) if path)
    cache = Cache(output.cache, course, units, salt=f"{seed} {options.confined}")
    setup = Setup(course.root, seed, options.confined, private)
    return Batch(setup, units, cache, options.jobs or min(_cores(), _MOST_JOBS))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _loose_ends(download: Download, tally: Tally) -> list[str]:
    notes = []
    if download.strays:
        notes.append(
            f"Not marked, as they belong to nobody: {listing(download.strays, _MOST_NAMED)}"
        )
    canvas = {one.student for one in download.submissions if one.origin == "canvas"}
    untimed = [
        row.result.student
        for row in tally.rows
        if row.scores
        and not (row.result.submitted or row.result.student in canvas)
        and {LATE, TOTAL}.isdisjoint(row.result.overridden)
    ]
    if untimed and any(unit.due for unit in tally.units):
        notes.append(
            f"Not charged for lateness, as their work has no time: {listing(untimed)}. Times come "
            "from an English Moodle worksheet (--gradebook), nbgrader's timestamp.txt or "
            "extensions.csv."
        )
    return notes


def _write_gradebook(
    book: Gradebook | None, students: list[Student], tally: Tally, output: Output
) -> list[str]:
    if book is None:
        stale = f"{output.gradebook.name} was not updated. To refresh it, give --gradebook."
        return [stale] if output.gradebook.exists() else []
    filled = fill(book, students, tally.shares)
    output.write(output.gradebook, book.table.to_text())
    notes = [
        f'{output.gradebook.name}: {filled.count} marks in "{book.title}", out of '
        f"{number(book.points)}. Anyone without a mark keeps the cell they had."
    ]
    if filled.unmatched:
        notes.append(f"Unmatched in the gradebook: {listing(filled.unmatched, _MOST_NAMED)}")
    if filled.kept:
        notes.append(f"Left as they were: {listing(filled.kept, _MOST_NAMED)}")
    return notes
