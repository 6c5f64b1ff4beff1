"""A report's words, for someone whose work is a notebook."""

import re
from collections.abc import Collection
from dataclasses import replace

from steep.report.record import Report, TaskResult

_PLACE = re.compile(r"^  Where +\w+\.py, line \d+\n|(?<=^  Line      )\w+\.py:\d+:  ", re.MULTILINE)
_UNREADABLE = re.compile(r"(?<=^Python cannot read part of )\w+\.py")
_CAUSE = re.compile(r"^(?:Cause|Clue): .*", re.MULTILINE)


def without_places(report: Report) -> Report:
    """The student has no such file or line number. The line itself is still quoted."""
    return Report(list(map(_result, report.tasks)), list(map(_text, report.notes)))


def result_for(result: TaskResult, module: str, from_notebooks: Collection[str]) -> TaskResult:
    """Where notebooks and .py files mix, only those of the files keep their places."""
    affected = module in from_notebooks or _points_into(result.message, from_notebooks)
    return _result(result) if affected else result


def note_for(note: str, from_notebooks: Collection[str]) -> str:
    return _text(note) if _points_into(note, from_notebooks) else note


def _points_into(text: str, modules: Collection[str]) -> bool:
    return any(f"{module}.py" in text for module in modules)


def _result(task: TaskResult) -> TaskResult:
    return replace(task, message=_text(task.message), cause=task.cause and _cause(task.cause))


def _text(text: str) -> str:
    text = _PLACE.sub("", text)
    text = _UNREADABLE.sub("your notebook", text)
    return _CAUSE.sub(lambda found: _cause(found[0]), text)


def _cause(text: str) -> str:
    text = re.sub(r"\w+\.py(?= does not define)", "Your notebook", text)
    text = re.sub(r"\bOn line \d+,", "In your code,", text)
    return re.sub(r"\bLine \d+", "One line", re.sub(r" on line \d+", "", text))
