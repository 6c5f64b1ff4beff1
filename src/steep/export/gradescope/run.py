"""What `run_autograder` does: mark the one submission and write results.json."""

import json
import signal
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from steep.course.answers import read_solutions
from steep.course.load import load_clone
from steep.course.model import Course, Unit
from steep.course.names import select_unit
from steep.errors import GraderFault, SteepError
from steep.export.gradescope import results
from steep.export.gradescope.archive import COURSE, UNIT
from steep.files import read_text, write_whole
from steep.judge.marker import Marker
from steep.judge.session import Session
from steep.marking.intake.answers import read_submission
from steep.marking.places import with_true_places
from steep.marking.seed import private_seed
from steep.report.record import STATUS_WORDS, Report, TaskResult
from steep.run.confine_check import prove
from steep.run.fork import ForkLauncher

HOOK = "steep.export.gradescope.sandbox.enter"
DEADLINE_SECONDS = 540  # Gradescope shows nothing at all after its default of 10 minutes

_PRIVATE = ("source", "submission", "results", "submission_metadata.json")
_UNFINISHED = (
    "Marking did not finish, so this is not your mark. Run the public checks, fix anything that "
    "times out or uses a lot of memory, and submit again. If they pass, tell your instructor."
)


def run(root: Path) -> None:
    started = time.monotonic()
    path = root / "results" / "results.json"
    write_whole(path, json.dumps(results.unmarked(_UNFINISHED)))  # stands if this process is ended
    signal.signal(signal.SIGALRM, _give_up)
    signal.alarm(DEADLINE_SECONDS)
    try:
        outcome = _results(root)
    except SteepError:
        path.unlink()  # Gradescope then reports a failed autograder, and not a student's zero
        raise
    write_whole(path, json.dumps(outcome | {"execution_time": round(time.monotonic() - started)}))


def rehearse(root: Path) -> None:
    """Mark the solutions, to prove the image."""
    course, unit = _load(root)
    with _confined_marker(root, course) as marker:
        report = marker.mark(read_solutions(course), unit.tasks)
    if failed := [task.message for task in report.tasks if not task.passed]:
        raise GraderFault("\n\n".join(["The solutions do not earn full marks here.", *failed]))
    print(f"The autograder works: the solutions earn {report.score:g} of {report.max_score:g}.")


def _results(root: Path) -> results.Results:
    course, unit = _load(root)
    percent_lost = results.late_percent(course, unit, root / "submission_metadata.json")
    answers = read_submission(root / "submission", course)
    modules = [module.name for module in unit.modules]
    if answers.sources.keys().isdisjoint(modules):
        wanted = ", ".join(module.filename for module in unit.modules)
        cause = answers.refused or f"There are no answers to the {unit.name} unit here."
        advice = f"Upload {unit.name}.ipynb, or these files, loose or in a zip: {wanted}"
        return results.unmarked("\n\n".join([cause, *answers.problems, advice]))
    with _confined_marker(root, course) as marker:
        report = with_true_places(_mark(marker, answers.sources, unit), course, answers.files)
    return results.marked(report, percent_lost, answers.problems_in(modules))


def _load(root: Path) -> tuple[Course, Unit]:
    course = load_clone(root / "source" / COURSE)
    return course, select_unit(course, read_text(root / "source" / UNIT).strip())


@contextmanager
def _confined_marker(root: Path, course: Course) -> Iterator[Marker]:
    private = [root / name for name in _PRIVATE if (root / name).exists()]
    for path in private:
        path.chmod(path.stat().st_mode & 0o700)
    with closing(ForkLauncher(HOOK)) as launcher:
        prove(course, launcher, private)
        with closing(Marker(course, private_seed(course.root), launcher)) as marker:
            yield marker


def _mark(marker: Marker, sources: Mapping[str, str], unit: Unit) -> Report:
    """Every word that the student's code can affect is settled before it sees a hidden input.

    Without Landlock, one worker could leave that input in /tmp for a later one to repeat.
    """
    with Session(marker.course, marker.public, marker.launcher, sources) as session:
        words = session.report(unit.tasks)
    marks = marker.mark(sources, unit.tasks)
    return Report(list(map(_reworded, marks.tasks, words.tasks)), words.notes)


def _reworded(mark: TaskResult, words: TaskResult) -> TaskResult:
    if mark.passed or mark.blocked_by:  # these messages are fixed sentences
        return mark
    if words.status in ("passed", "blocked"):
        text = (
            f"{mark.id} does not pass on the marking inputs ({STATUS_WORDS[mark.status]}).\n\n"
            "Try: Does it work for every input that the docstring allows?"
        )
        words = replace(words, mistake=None, cause=None, message=text)
    return replace(words, status=mark.status, score=mark.score)


def _give_up(*signal_and_frame: object) -> NoReturn:
    sys.exit(0)


if __name__ == "__main__":
    try:
        (rehearse if "--rehearse" in sys.argv else run)(Path(sys.argv[1]).resolve())
    except SteepError as error:
        sys.exit(f"steep: {error}")
