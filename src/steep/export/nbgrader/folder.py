"""Writing an nbgrader course folder."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from steep.author.generate import refuse_stale_checks
from steep.course import layout
from steep.course.model import Course, Unit
from steep.errors import SteepError
from steep.export.nbgrader.marks import PRIVATE
from steep.export.nbgrader.notebook import source_notebook
from steep.export.private import private_files
from steep.files import read_text, write_whole
from steep.site.leaks import refuse_leaks
from steep.site.lesson import Lesson, plain_lesson

CONFIG = Path("nbgrader_config.py")
REPLACED = Path("replaced")

_NEW_CONFIG = """\
c = get_config()  # noqa: F821

c.CourseDirectory.course_id = {course_id!r}
"""
_PLUGIN_MODULE = "steep.export.nbgrader.plugin"
_PLUGIN = f"""
# Repairs duplicated and deleted cells, and applies the late policy of course.toml.
from {_PLUGIN_MODULE} import configure  # noqa: E402

configure(c)  # noqa: F821
"""


def write_course_folder(course: Course, units: Sequence[Unit], folder: Path) -> list[Path]:
    """Write or refresh the folder. Returns the copies kept of the notebooks that it replaced."""
    if (folder / layout.SETTINGS).exists():
        raise SteepError(f"{folder} holds a Steep course. Name a folder for nbgrader alone.")
    refuse_stale_checks(course, units)
    files = {PRIVATE / path: content for path, content in private_files(course).items()}
    for unit in units:
        assignment = _assignment_files(course, unit)
        files |= {"source" / (unit.name / path): content for path, content in assignment.items()}

    if (folder / PRIVATE).exists():
        shutil.rmtree(folder / PRIVATE)  # a check that was since deleted must not go on marking
    (folder / PRIVATE).mkdir(mode=0o700, parents=True)
    kept = []
    for path, content in files.items():
        old = folder / path
        if path.suffix == ".ipynb" and old.exists() and old.read_bytes() != content:
            kept.append(_keep_copy(old, folder / REPLACED))  # it may hold the instructor's edits
        write_whole(old, content)
    _write_config(course, folder / CONFIG)
    return kept


def _assignment_files(course: Course, unit: Unit) -> dict[Path, bytes]:
    """nbgrader releases every file beside the notebook, so these are all public."""
    public = layout.workspace_files(course, [unit])
    files = {path: content for path, content in public.items() if path.parent != layout.EXERCISES}
    lessons = {module.name: plain_lesson(course, module) for module in unit.modules}
    _refuse_leaks(course, unit, files, lessons.values())
    for lesson in lessons.values():
        files |= {Path("figures", name): picture for name, picture in lesson.figures.items()}
    notebook = json.dumps(source_notebook(course, unit, lessons), indent=1, ensure_ascii=False)
    return files | {Path(f"{unit.name}.ipynb"): f"{notebook}\n".encode()}


def _refuse_leaks(
    course: Course, unit: Unit, files: Mapping[Path, bytes], lessons: Iterable[Lesson]
) -> None:
    text = "\n".join(part for lesson in lessons for part in lesson.parts if isinstance(part, str))
    with tempfile.TemporaryDirectory() as released:
        for path, content in {**files, Path(f"{unit.name}.md"): text.encode()}.items():
            write_whole(released / path, content)
        refuse_leaks(course, [unit, *course.open_units], Path(released))


def _keep_copy(notebook: Path, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    with tempfile.NamedTemporaryFile(
        dir=folder, prefix=f"{notebook.stem}-", suffix=notebook.suffix, delete=False
    ) as copy:
        copy.write(notebook.read_bytes())
    return Path(copy.name)


def _write_config(course: Course, path: Path) -> None:
    """An existing course keeps its own settings."""
    course_id = "".join(filter(str.isalnum, course.title.lower()))
    config = read_text(path) if path.exists() else _NEW_CONFIG.format(course_id=course_id)
    if _PLUGIN_MODULE not in config:
        write_whole(path, config + _PLUGIN)
