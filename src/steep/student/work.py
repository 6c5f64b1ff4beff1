"""Finding a student's answers: exercise files, or notebooks."""

from collections import defaultdict
from pathlib import Path

from steep.course.model import Course
from steep.errors import SteepError
from steep.files import read_text
from steep.student.versions import Version, choose


def answer_files(course: Course, place: Path) -> list[Path]:
    if place.is_file() and _is_notebook(place):
        return [place]
    if not place.is_dir():
        raise SteepError(f"There is no folder {place}.")
    names = {module.filename.lower() for module in course.modules}
    visible = (path for path in place.glob("[!.]*") if path.is_file())
    return sorted(path for path in visible if path.name.lower() in names or _is_notebook(path))


def read_work(course: Course, place: Path) -> dict[str, str]:
    """From a folder or a notebook. Of two versions of a module, the one that would be marked."""
    return {name: version.source for name, version in _chosen(course, place).items()}


def notebook_modules(course: Course, place: Path) -> set[str]:
    """The modules that `read_work` takes from a notebook."""
    if not any(map(_is_notebook, answer_files(course, place))):
        return set()
    chosen = _chosen(course, place)
    return {name for name in chosen if _is_notebook(Path(chosen[name].filename))}


def _chosen(course: Course, place: Path) -> dict[str, Version]:
    versions, folders = defaultdict(list), (place.resolve().name,)
    for path in answer_files(course, place):
        sources = _sources_in(course, path)
        for module in (module for module in course.modules if module.name in sources):
            versions[module.name].append(Version(module, sources[module.name], folders, path.name))
    return {name: choose(found) for name, found in versions.items()}


def _sources_in(course: Course, path: Path) -> dict[str, str]:
    if _is_notebook(path):
        from steep.notebook.read import read_notebook

        return read_notebook(path.read_bytes(), course, path.name)
    named = (module for module in course.modules if module.filename.lower() == path.name.lower())
    return {module.name: read_text(path) for module in named}


def _is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"
