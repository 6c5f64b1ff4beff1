"""Finding a student's answers: exercise files, or notebooks."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from steep.course import layout
from steep.course.model import Course
from steep.errors import SteepError
from steep.files import read_text
from steep.student.versions import Version, choose


@dataclass(frozen=True)
class Work:
    """Of two versions of a module, this has the one that would be marked."""

    sources: dict[str, str]  # by module
    notebooks: dict[str, str]  # the file's name, for each module that comes from a notebook
    passed_over: list[str]  # a sentence for each notebook that cannot be read


def usual_place(course: Course) -> Path:
    """`exercises/`, but nbgrader hands out a notebook with the course's files beside it."""
    exercises = course.root / layout.EXERCISES
    handed_out = not exercises.is_dir() and any(map(is_notebook, course.root.iterdir()))
    return course.root if handed_out else exercises


def answer_files(course: Course, place: Path) -> list[Path]:
    if place.is_file() and is_notebook(place):
        return [place]
    if not place.is_dir():
        raise SteepError(f"There is no folder {place}.")
    names = {module.filename.lower() for module in course.modules}
    visible = (path for path in place.glob("[!.]*") if path.is_file())
    return sorted(path for path in visible if path.name.lower() in names or is_notebook(path))


def read_work(course: Course, place: Path) -> Work:
    """From a folder or a notebook."""
    versions, folders, passed_over = defaultdict(list), (place.resolve().name,), []
    for path in answer_files(course, place):
        try:
            sources = _sources_in(course, path)
        except SteepError as error:
            passed_over.append(str(error))
            continue
        for module in (module for module in course.modules if module.name in sources):
            versions[module.name].append(Version(module, sources[module.name], folders, path.name))
    chosen = {name: choose(found) for name, found in versions.items()}
    if passed_over and not any(version.started for version in chosen.values()):
        raise SteepError(" ".join(passed_over))  # all of the work may be in there
    return Work(
        {name: version.source for name, version in chosen.items()},
        {name: each.filename for name, each in chosen.items() if is_notebook(Path(each.filename))},
        passed_over,
    )


def _sources_in(course: Course, path: Path) -> dict[str, str]:
    if is_notebook(path):
        from steep.notebook.read import read_notebook

        return read_notebook(path.read_bytes(), course, path.name)
    named = (module for module in course.modules if module.filename.lower() == path.name.lower())
    return {module.name: read_text(path) for module in named}


def is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"
