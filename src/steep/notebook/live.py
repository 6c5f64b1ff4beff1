"""Checking a task from inside Jupyter: `check("cost.mse")`."""

import ast
import atexit
import os
import textwrap
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from steep.course.load import load_course
from steep.course.names import select_tasks
from steep.errors import SteepError
from steep.judge.session import Session
from steep.judge.tiers import PublicTier
from steep.notebook.display import as_text, show
from steep.notebook.namespace import sources_of
from steep.notebook.wording import without_places
from steep.report.record import Report, TaskResult
from steep.run.arguments import LIBRARY_OF
from steep.run.fresh import FreshLauncher
from steep.run.plain import Description
from steep.run.uses import bound_name

_VALIDATE_WIDTH = 80  # nbgrader cuts off longer lines
# What to load for each. Never the student's own words, which may be misspelt.
_SLOW = {"sklearn": "sklearn.linear_model", "pandas": "pandas", "matplotlib": "steep.run.canvas"}


class CheckStopped(Exception):
    """An error that Jupyter shows as its message alone."""

    def _render_traceback_(self) -> list[str]:
        return str(self).split("\n")


def check(*names: object) -> None:
    """Run the public checks of these tasks, modules or units on the cells that have been run."""
    try:
        # With its quotes left out, a name arrives as the function itself, or as a number.
        report = _report([str(getattr(name, "__name__", name)) for name in names])
    except SteepError as error:
        raise CheckStopped(error) from None
    show(report)
    # Only an error tells nbgrader of a failure. In Jupyter it would stop Run All.
    if "NBGRADER_EXECUTION" in os.environ and not report.passed:
        lines = as_text(report).split("\n")
        raise CheckStopped("\n".join(textwrap.fill(line, _VALIDATE_WIDTH) for line in lines))


def notebook_folder() -> Path:
    """Where the kernel started, whatever a cell has done to the current folder since."""
    return Path(_shell().starting_dir)


def _report(names: list[str]) -> Report:
    course = load_course(notebook_folder())
    tasks = select_tasks(course, names)
    # The cells' text, read as a saved notebook is, gets the verdict that marking will give.
    cells = _shell().history_manager.input_hist_raw
    sources = {module.name: module.stub for module in course.modules}
    sources |= sources_of(cells, course, history=True)
    with Session(course, PublicTier(course), _launcher(), sources) as session:
        report = session.report(tasks)
    _launcher().get_ready(*_slow_libraries(session))
    return without_places(replace(report, tasks=list(map(_with_reminder, report.tasks))))


def _slow_libraries(session: Session) -> list[str]:
    """Those that this check needed. The next is most often the same one again, after an edit."""
    needed = set()
    for task in (task for task in session.course.tasks if session.trials.get(task.id)):
        given = session.trials[task.id][0].case.arguments.values()
        needed |= {LIBRARY_OF.get(each.kind) for each in given if isinstance(each, Description)}
        others = {each.name for each in session.course.module_of(task).tasks if each != task}
        nodes = session.submission.sources[task.module].nodes
        for node in (n for top in nodes if bound_name(top) not in others for n in ast.walk(top)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                module = getattr(node, "module", None) or node.names[0].name
                needed.add(_SLOW.get(module.partition(".")[0]))
    return sorted(filter(None, needed))


def _with_reminder(task: TaskResult) -> TaskResult:
    """A kernel that has been restarted has forgotten every answer."""
    if task.status != "not_started":
        return task
    reminder = "If you have written it, run its cell first, and check the spelling of its name."
    return replace(task, message=f"{task.message}\n{reminder}")


@cache
def _launcher() -> FreshLauncher:
    """Another process, so that an endless loop or a crash does not cost the kernel."""
    launcher = FreshLauncher()
    atexit.register(launcher.close)
    return launcher


def _shell() -> Any:
    from IPython.core.getipython import get_ipython

    shell = get_ipython()  # type: ignore[no-untyped-call,unused-ignore]
    if shell is None:
        raise SteepError("check() works in a notebook. In a terminal, run: steep check")
    return shell
