"""Lets plain pytest run the graders. It asks the same judge as `steep check` does."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from steep.course.load import load_clone, load_course
from steep.errors import SteepError
from steep.judge.session import Session
from steep.judge.tiers import HiddenTier, PublicTier, Tier
from steep.report.record import TaskResult
from steep.run.fresh import FreshLauncher
from steep.student.check import WorkSession
from steep.student.work import read_work, usual_place

__all__ = [
    "pytest_addoption",
    "pytest_pyfunc_call",
    "pytest_terminal_summary",
    "steep_session",
    "task",
]

_NOTES = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--dir", type=Path, help="the folder of answers (default: exercises)")
    parser.addoption("--hidden", metavar="SEED", help="in a clone: use the marking checks")


@pytest.fixture(scope="session")
def steep_session(request: pytest.FixtureRequest) -> Iterator[Session]:
    seed = request.config.getoption("--hidden", None)
    try:
        course = (load_course if seed is None else load_clone)(request.session.items[0].path.parent)
        work = read_work(course, request.config.getoption("--dir", None) or usual_place(course))
    except SteepError as error:
        pytest.exit(str(error), returncode=2)
    with ExitStack() as stack:
        launcher = stack.enter_context(closing(FreshLauncher()))
        tier: Tier = PublicTier(course)
        if seed is not None:
            tier = stack.enter_context(closing(HiddenTier(course, seed, launcher)))
        session = stack.enter_context(WorkSession(course, tier, launcher, work))
        yield session
        modules = {task.module for task in course.tasks if task.id in session.results}
        request.config.stash[_NOTES] = session.notes(modules)


@pytest.fixture
def task(request: pytest.FixtureRequest, steep_session: Session) -> TaskResult:
    """Judging happens in set-up, so that a fault in a grader is an error and not a failure."""
    wanted = (request.path.stem.removeprefix("test_"), request.node.name.removeprefix("test_"))
    for candidate in steep_session.course.tasks:
        if (candidate.module, candidate.name) == wanted:
            return steep_session.result(candidate)
    pytest.skip("this task has not been handed out")


def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    result = pyfuncitem.funcargs.get("task")
    if not isinstance(result, TaskResult):
        return None
    if not result.passed:
        pytest.fail(result.message, pytrace=False)
    return True


def pytest_terminal_summary(
    terminalreporter: "pytest.TerminalReporter", config: pytest.Config
) -> None:
    for note in config.stash.get(_NOTES, []):
        terminalreporter.write_line(f"\n{note}")
