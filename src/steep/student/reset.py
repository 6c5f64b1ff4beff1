"""`steep reset`: putting a stub back."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from steep.course import layout
from steep.course.model import Course, Module, Task
from steep.course.stubs import STORY
from steep.errors import SteepError
from steep.files import read_text, write_whole
from steep.run.source import read_source
from steep.student.backups import back_up
from steep.student.work import read_work, usual_place


def reset(course: Course, module: Module, tasks: Sequence[Task]) -> tuple[Path | None, bool]:
    """Restore these tasks. Returns the backup, if any, and whether the whole file was restored."""
    if usual_place(course) == course.root:
        raise SteepError(
            f"This resets files in {layout.EXERCISES}/, and your work is in a notebook. "
            "There, delete your code from the function and keep its docstring."
        )
    path = course.root / layout.EXERCISES / module.filename
    before = read_text(path) if path.exists() else ""
    unusable = not before.strip() or read_source(module.name, before).refused is not None
    whole = unusable or len(tasks) == len(module.tasks)
    text = module.stub if whole else before
    for task in [] if whole else tasks:
        text = _with_stub(text, module, task)
    if text == before:
        return None, whole
    backup = back_up(course.root, path) if before else None
    write_whole(path, text)
    return backup, whole


def notebook_instead(course: Course, module: Module) -> str | None:
    """The name of the notebook that answers this module, if one does."""
    with suppress(SteepError):
        return read_work(course, usual_place(course)).notebooks.get(module.name)
    return None


def _with_stub(text: str, module: Module, task: Task) -> str:
    lines = text.split("\n")
    source = read_source(task.module, text)
    stub = task.stub.rstrip("\n").split("\n")

    def lines_like(pattern: str) -> list[int]:
        return [number for number, line in enumerate(lines) if re.match(pattern, line)]

    def headers(name: str) -> list[int]:
        """One that was indented by accident counts, but not an inner function of the same name."""
        return lines_like(rf"def\s+{name}\b") or lines_like(rf"\s+def\s+{name}\b")

    if not headers(task.name):
        at = min(lines_like(rf"def {STORY}\b|if __name__"), default=len(lines))
        return "\n".join([*lines[:at], *stub, "", "", *lines[at:]])
    start = headers(task.name)[-1]
    later = [node.lineno - 1 for node in source.nodes] + lines_like(r"def |class |@")
    later += [number for other in module.tasks for number in headers(other.name)]
    end = min((number for number in later if number > start), default=len(lines))
    while not lines[end - 1].strip() or lines[end - 1].startswith("#"):
        end -= 1
    return "\n".join([*lines[:start], *stub, *lines[end:]])
