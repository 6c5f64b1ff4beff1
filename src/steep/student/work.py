"""Finding a student's answers: exercise files, or notebooks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from steep.course import layout
from steep.course.model import Course, Task
from steep.errors import SteepError
from steep.files import read_text
from steep.student.versions import Version, choose, started_tasks

_Versions = dict[str, list[Version]]  # by module


@dataclass(frozen=True)
class Work:
    """Of two versions of a module, this has the one that would be marked."""

    sources: dict[str, str]  # by module
    notebooks: dict[str, str]  # the file's name, for each module that comes from a notebook
    passed_over: dict[str, set[str]]  # sentences on files that do not count, and on which modules

    def notes(self, modules: set[str]) -> list[str]:
        return [note for note, about in self.passed_over.items() if about & modules]


def usual_place(course: Course) -> Path:
    """`exercises/`, but nbgrader hands out a notebook with the course's files beside it."""
    exercises = course.root / layout.EXERCISES
    handed_out = not exercises.is_dir() and any(map(is_notebook, _visible(course.root)))
    return course.root if handed_out else exercises


def answer_files(course: Course, place: Path) -> list[Path]:
    if place.is_file() and is_notebook(place):
        return [place]
    if not place.is_dir():
        raise SteepError(f"There is no {'notebook' if is_notebook(place) else 'folder'} {place}.")
    names = {module.filename.lower() for module in course.modules}
    return [path for path in _visible(place) if path.name.lower() in names or is_notebook(path)]


def read_work(course: Course, place: Path) -> Work:
    """From a folder or a notebook."""
    versions, damaged = _versions_in(course, answer_files(course, place))
    chosen = {name: choose(found) for name, found in versions.items()}
    if damaged and not any(version.started for version in chosen.values()):
        raise SteepError(" ".join(damaged))  # all of the work may be in there
    notes = {note: {module.name for module in course.modules} for note in damaged}
    for note, module in _overlooked(course, place, versions, chosen):
        notes.setdefault(note, set()).add(module)
    return Work(
        {name: version.source for name, version in chosen.items()},
        {name: each.filename for name, each in chosen.items() if is_notebook(Path(each.filename))},
        notes,
    )


def _versions_in(course: Course, paths: Iterable[Path]) -> tuple[_Versions, list[str]]:
    """Also, what is wrong with each notebook that cannot be read."""
    versions, damaged = defaultdict(list), []
    for path in paths:
        try:
            sources = _sources_in(course, path)
        except SteepError as error:
            damaged.append(str(error))
            continue
        folders = (path.parent.resolve().name,)
        for module in (module for module in course.modules if module.name in sources):
            versions[module.name].append(Version(module, sources[module.name], folders, path.name))
    return versions, damaged


def _overlooked(
    course: Course, place: Path, versions: _Versions, chosen: dict[str, Version]
) -> Iterator[tuple[str, str]]:
    """A sentence, and its module, for each file with an answer that would otherwise be lost."""
    for rival, task in _further_on(versions, chosen):
        note = (
            f"Your {task.name} in {rival.filename} is not checked or marked, because "
            f"{chosen[task.module].filename} answers the same module. Copy it into that file."
        )
        yield note, task.module
    if place.resolve() != course.root / layout.EXERCISES:
        return
    nearby = {*_visible(course.root), *_visible(place)} - {*answer_files(course, place)}
    strays: _Versions = {}
    with suppress(OSError):  # a locked file that is not even an answer must not stop a check
        strays, _ = _versions_in(course, sorted(nearby))
    for stray, task in _further_on(strays, chosen):
        where = stray.path.removeprefix(f"{course.root.name}/")
        fix = f"Move it into {layout.EXERCISES}/"
        if not is_notebook(Path(stray.filename)):
            fix = f"Copy your code into {layout.EXERCISES}/{stray.module.filename}"
        yield f"{where} has answers, but is not checked or handed in. {fix}.", task.module


def _further_on(versions: _Versions, chosen: dict[str, Version]) -> Iterator[tuple[Version, Task]]:
    """Each version with a task that the chosen one has not started, and the first such task."""
    for name, found in versions.items():
        for version in (version for version in found if version is not chosen.get(name)):
            done = started_tasks(chosen[name].source, version.module) if name in chosen else []
            more = [t for t in started_tasks(version.source, version.module) if t not in done]
            if more:
                yield version, more[0]


def _sources_in(course: Course, path: Path) -> dict[str, str]:
    if is_notebook(path):
        from steep.notebook.read import read_notebook

        return read_notebook(path.read_bytes(), course, path.name)
    # Copies too, as browsers and Notepad name them: `ex02_cost (1).py`, `ex02_cost.py.txt`.
    return {
        module.name: read_text(path)
        for module in course.modules
        if re.fullmatch(rf"{module.name}(\W.*|_v?\d+)?\.py(\.txt)?", path.name, re.IGNORECASE)
    }


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.is_file())


def is_notebook(path: Path) -> bool:
    return path.suffix.lower() == ".ipynb"
