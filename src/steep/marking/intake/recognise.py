"""Which exercise a file is."""

import re
import unicodedata
from functools import cache

from steep.course.model import Course, Module, short_name

_CODE_ENDINGS = (".py", ".py.txt")


def is_code(filename: str) -> bool:
    return filename.lower().endswith(_CODE_ENDINGS)


def is_notebook(filename: str) -> bool:
    return filename.lower().endswith(".ipynb")


def named_module(filename: str, course: Course) -> Module | None:
    """The module in a name like `ex02_cost (1).py`, `EX2-Cost.py` or `quill_ex02_cost.py.txt`."""
    name = unicodedata.normalize("NFKC", filename).lower()
    if name.startswith("test_"):
        return None
    return next((module for module in course.modules if _pattern(module.name).search(name)), None)


@cache
def _pattern(module: str) -> re.Pattern[str]:
    prefix = re.sub(r"0*(\d+)", r"0*\1", module.partition("_")[0])
    return re.compile(rf"(?<![a-z]){prefix}[ _-]?{short_name(module).lower()}(?![a-z])")


def count_defined(source: str, module: Module) -> int:
    names = set(re.findall(r"^def +(\w+)", source, re.MULTILINE))
    return sum(task.name in names for task in module.tasks)


def modules_defined(source: str, course: Course) -> list[Module]:
    """The modules that have most of their functions in this text."""
    return [m for m in course.modules if 2 * count_defined(source, m) > len(m.tasks)]
