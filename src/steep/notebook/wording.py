"""A report's words, for someone whose work is a notebook."""

import re
from dataclasses import replace

from steep.report.record import Report, TaskResult

_PLACE = re.compile(r"^  Where +\w+\.py, line \d+\n|(?<=^  Line      )\w+\.py:\d+:  ", re.MULTILINE)
_UNREADABLE = re.compile(r"(?<=^Python cannot read part of )\w+\.py")
_CAUSE = re.compile(r"^(?:Cause|Clue): .*", re.MULTILINE)


def without_places(report: Report) -> Report:
    """The student has no such file or line number. The line itself is still quoted."""
    return Report(
        list(map(result_without_places, report.tasks)), list(map(text_without_places, report.notes))
    )


def result_without_places(task: TaskResult) -> TaskResult:
    cause = task.cause and _cause(task.cause)
    return replace(task, message=text_without_places(task.message), cause=cause)


def text_without_places(text: str) -> str:
    text = _PLACE.sub("", text)
    text = _UNREADABLE.sub("your notebook", text)
    return _CAUSE.sub(lambda found: _cause(found[0]), text)


def _cause(text: str) -> str:
    text = re.sub(r"\w+\.py(?= does not define)", "Your notebook", text)
    text = re.sub(r"\bOn line \d+,", "In your code,", text)
    return re.sub(r"\bLine \d+", "One line", re.sub(r" on line \d+", "", text))
