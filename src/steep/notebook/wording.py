"""A report's words, for someone whose work is a notebook."""

import re
from dataclasses import replace

from steep.report.record import Report

_PLACE = re.compile(r"^  Where +\w+\.py, line \d+\n|(?<=^  Line      )\w+\.py:\d+:  ", re.MULTILINE)
_CAUSE = re.compile(r"^(?:Cause|Clue): .*", re.MULTILINE)


def without_places(report: Report) -> Report:
    """The student has no such file or line number. The line itself is still quoted."""
    tasks = [
        replace(task, message=_message(task.message), cause=task.cause and _cause(task.cause))
        for task in report.tasks
    ]
    return Report(tasks, list(map(_message, report.notes)))


def _message(text: str) -> str:
    return _CAUSE.sub(lambda found: _cause(found[0]), _PLACE.sub("", text))


def _cause(text: str) -> str:
    text = re.sub(r"\bOn line \d+,", "In your code,", text)
    return re.sub(r"\bLine \d+", "One line", re.sub(r" on line \d+", "", text))
