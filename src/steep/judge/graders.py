"""Finding a task's test function."""

import importlib
import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

from steep.course import layout
from steep.course.model import Course, Task
from steep.errors import GraderFault
from steep.judge.check import Check

Test = Callable[[Check], None]


def find_test(course: Course, task: Task, hidden: bool) -> Test:
    return _find_test(course.root, task, hidden)


@cache
def _find_test(root: Path, task: Task, hidden: bool) -> Test:
    """The public test serves both tiers, unless the hidden folder has one of the same name."""
    for folder in [layout.HIDDEN] * hidden + [layout.GRADERS]:
        path = folder / f"test_{task.module}.py"
        if (root / path).is_file():
            test: Test | None = getattr(_import(root, path), f"test_{task.name}", None)
            if test:
                return test
    raise GraderFault(f"{task.id} has no check. Write test_{task.name} in {path}.")


def find_picture(course: Course, task: Task) -> Callable[..., None] | None:
    """The grader's `picture_<task>(ax, case, result, **style)`, which `steep show` draws with."""
    module = _import(course.root, layout.GRADERS / f"test_{task.module}.py")
    return getattr(module, f"picture_{task.name}", None)


def _import(root: Path, path: Path) -> ModuleType:
    # A name of its own keeps one course's graders from another's, and from pytest's rewriting.
    package = f"steep_graders_{zlib.crc32(bytes(root)):x}"
    if package not in sys.modules:
        sys.modules[package] = ModuleType(package)
        sys.modules[package].__path__ = [str(root / layout.GRADERS)]
    parts = path.relative_to(layout.GRADERS).with_suffix("").parts
    try:
        return importlib.import_module(".".join([package, *parts]))
    except Exception as error:
        raise GraderFault(f"{path} cannot be loaded: {error!r}") from error
