"""Line numbers in a submission that mixes notebooks and .py files."""

from collections.abc import Mapping

from steep.course.model import Course
from steep.marking.intake.recognise import is_notebook
from steep.notebook.wording import without_places
from steep.report.record import Report


def with_true_places(report: Report, course: Course, files: Mapping[str, str]) -> Report:
    """Without the file names and line numbers of modules that came from a notebook."""
    in_notebook = {module for module, path in files.items() if is_notebook(path)}
    if not in_notebook:
        return report
    own = {task.id for task in course.tasks if task.module in in_notebook}

    def points_there(text: str) -> bool:  # a crash may be in another module's function
        return any(f"{module}.py" in text for module in in_notebook)

    plain = without_places(report)
    tasks = [
        bare if task.id in own or points_there(task.message) else task
        for task, bare in zip(report.tasks, plain.tasks, strict=True)
    ]
    notes = [
        bare if points_there(note) else note
        for note, bare in zip(report.notes, plain.notes, strict=True)
    ]
    return Report(tasks, notes)
