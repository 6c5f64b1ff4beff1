"""Which of several files is a module's answer. Checking and marking share this one rule."""

import ast
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from steep.course import layout
from steep.course.model import Module
from steep.course.stubs import PLACEHOLDER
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
        tasks_started(version.source, version.module),
        as_handed_out and version.folders[-1:] == (layout.EXERCISES.name,),
        -len(version.folders),
        *map(_copy_number, (*version.folders, version.filename)),
        as_handed_out,
    )


def _copy_number(filename: str) -> int:
    """2 for `ex02_cost-2.py` and `ex02_cost (2).py`: how Canvas and browsers name a later copy."""
    match = _COPY_NUMBER.search(filename)
    return int(match[1]) if match else 0


def tasks_started(text: str, module: Module) -> int:
    """How many tasks the judge would find something in."""
    from steep.judge.diagnosis.reading import is_untouched  # late, as it loads NumPy

    source = read_source(module.name, text)

    def has_work(name: str) -> bool:
        code = source.function(name)
        written = code is not None and not is_untouched(code)
        return written or source.assigns(name) or source.broken_function(name) is not None

    return sum(has_work(task.name) for task in module.tasks)


def is_started(source: str, module: Module) -> bool:
    """Whether any function has been worked on. Comments, layout and docstrings do not count."""
    if source == module.stub or not source.strip():
        return False
    if source.count(PLACEHOLDER) < len(module.tasks):
        return True
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True
    tasks = {task.name for task in module.tasks}
    return any(
        len(node.body) > 1 + (ast.get_docstring(node) is not None)
        or not isinstance(node.body[-1], ast.Raise)
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and node.name in tasks
    )
