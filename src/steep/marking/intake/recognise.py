"""Which exercise a file is."""

import re
import unicodedata
from functools import cache
from pathlib import PurePosixPath

from steep.course.model import Course, Module, short_name

# Canvas and browsers number a copy before its last ending: ex02_cost.py-1.txt.
_CODE = re.compile(r"\.py((-[\da-f-]+| ?\(\d+\))?\.txt)?\Z")
_PACKED = re.compile(r"\.(rar|7z|tgz|tar(\.\w+)?|ipynb[^.]*\.(txt|json))\Z")
_BACKUP = re.compile(r"\.py\.\d{4}-")
_DOCUMENTS = ("", ".txt", ".rtf", ".doc", ".docx", ".odt", ".pages", ".pdf")


def is_code(filename: str) -> bool:
    return bool(_CODE.search(filename.lower()))


def may_hide_answers(filename: str) -> bool:
    """An archive that is no zip, or a notebook that a browser gave another ending."""
    return bool(_PACKED.search(filename.lower()))


def is_document(filename: str) -> bool:
    """Text that is neither code nor the dated copy that `steep reset` keeps."""
    ending = PurePosixPath(filename.lower()).suffix
    return ending in _DOCUMENTS and not is_code(filename) and not _BACKUP.search(filename)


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
