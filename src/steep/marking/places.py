"""Line numbers in a submission that mixes notebooks and .py files."""

from collections.abc import Mapping

from steep.course.model import Course
from steep.marking.intake.recognise import is_notebook
from steep.notebook.wording import note_for, result_for
from steep.report.record import Report


def with_true_places(report: Report, course: Course, files: Mapping[str, str]) -> Report:
    """Without the file names and line numbers of modules that came from a notebook."""
    in_notebook = {module for module, path in files.items() if is_notebook(path)}
    module_of = {task.id: task.module for task in course.tasks}
    return Report(
        [result_for(task, module_of[task.id], in_notebook) for task in report.tasks],
        [note_for(note, in_notebook) for note in report.notes],
    )
