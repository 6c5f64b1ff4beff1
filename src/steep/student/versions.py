"""Which of several files is a module's answer. Checking and marking share this one rule."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from steep.course import layout
from steep.course.model import Module, Task
from steep.course.stubs import is_untouched
from steep.run.source import read_source

_COPY_NUMBER = re.compile(r"[-( ](\d{1,3})\)?\.")


@dataclass(frozen=True)
class Version:
    """A module, as one file or notebook has it."""

    module: Module
    source: str
    folders: tuple[str, ...]
    filename: str
    by_content: bool = False  # its name does not say which exercise it is

    @property
    def path(self) -> str:
        return "/".join((*self.folders, self.filename))

    @cached_property
    def started(self) -> bool:
        return is_started(self.source, self.module)


def choose(versions: Sequence[Version]) -> Version:
    if len(versions) > 1:
        versions = [version for version in versions if version.started] or versions
    if len(versions) == 1:
        return versions[0]
    return max(sorted(versions, key=lambda version: version.path), key=_rank)


def _rank(version: Version) -> tuple[int, ...]:
    as_handed_out = version.filename == version.module.filename
    return (
        not version.by_content,
        len(started_tasks(version.source, version.module)),
        as_handed_out and version.folders[-1:] == (layout.EXERCISES.name,),
        -len(version.folders),
        *map(_copy_number, (*version.folders, version.filename)),
        as_handed_out,
    )


def _copy_number(filename: str) -> int:
    """2 for `ex02_cost-2.py` and `ex02_cost (2).py`: how Canvas and browsers name a later copy."""
    match = _COPY_NUMBER.search(filename)
    return int(match[1]) if match else 0


def started_tasks(text: str, module: Module) -> list[Task]:
    """Those that the judge would find something in. Comments, layout and docstrings are nothing."""
    if text == module.stub:
        return []
    source = read_source(module.name, text)

    def has_work(name: str) -> bool:
        code = source.function(name)
        written = code is not None and not is_untouched(code)
        return written or source.assigns(name) or source.broken_function(name) is not None

    return [task for task in module.tasks if has_work(task.name)]


def is_started(text: str, module: Module) -> bool:
    """A `raise` line that has gone is enough: the work may be misnamed, or unreadable.

    That also spares marking from compiling nearly every file of a class once more.
    """
    cleared = bool(text.strip()) and text.count("raise NotImplementedError") < len(module.tasks)
    return cleared or bool(started_tasks(text, module))
