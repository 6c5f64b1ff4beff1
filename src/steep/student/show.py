"""`steep show`: a student's result beside the expected one, as a picture."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.figure import Figure

from steep.course.model import Course, Task
from steep.errors import SteepError
from steep.judge.cases import Trial
from steep.judge.graders import find_picture
from steep.judge.plots import series_of, summary
from steep.judge.tiers import PublicTier
from steep.judge.values import as_numbers, items_of, same, shaped
from steep.run.link import Launcher
from steep.student.check import WorkSession
from steep.student.work import read_work

EXPECTED: dict[str, Any] = {
    "color": "tab:green",
    "alpha": 0.45,
    "linewidth": 6,
    "label": "expected",
}
YOURS: dict[str, Any] = {"color": "tab:purple", "linewidth": 1.5, "label": "yours"}


def draw(course: Course, task: Task, place: Path, launcher: Launcher) -> Figure:
    with WorkSession(course, PublicTier(course), launcher, read_work(course, place)) as session:
        result = session.result(task)
    trials = [t for t in session.trials.get(task.id, []) if not t.outcome.crash]
    if not trials:
        raise SteepError(f"There is nothing to draw yet.\n\n{result.message}")
    wrong = [] if result.passed else [t for t in trials if not same(t.value, t.expected)]
    trial = max(wrong or trials, key=lambda t: t.case.shape[:1])  # more days make a better picture

    if summary(trial.expected):
        figure = _two_plots(trial)
    elif (picture := find_picture(course, task)) and _has_expected_form(trial):
        figure = _overlaid(picture, trial)
    elif panels := _panels(trial, trials):
        figure = _numbers(panels)
    else:
        raise SteepError(f"A picture would not help here.\n\n{result.message}")
    figure.suptitle(f"{task.id}: {'passes' if result.passed else 'does not pass yet'}")
    return figure


def _parts(value: Any, expected: Any) -> list[tuple[Any, Any]]:
    if not isinstance(expected, tuple):
        return [(value, expected)]
    items = items_of(value) or []
    return list(zip(items, expected, strict=True)) if len(items) == len(expected) else []


def _in_form(trial: Trial) -> list[np.ndarray | None]:
    pairs = [(got, as_numbers(right)) for got, right in _parts(trial.value, trial.expected)]
    return [None if right is None else shaped(got, right.shape) for got, right in pairs]


def _has_expected_form(trial: Trial) -> bool:
    parts = _in_form(trial)
    return bool(parts) and all(part is not None and np.isfinite(part).all() for part in parts)


def _overlaid(picture: Callable[..., None], trial: Trial) -> Figure:
    figure, ax = plt.subplots(layout="constrained")
    parts = _in_form(trial)
    picture(ax, trial.case, trial.expected, **EXPECTED)
    picture(ax, trial.case, parts if isinstance(trial.expected, tuple) else parts[0], **YOURS)
    ax.legend()
    return figure


def _two_plots(trial: Trial) -> Figure:
    figure, axes = plt.subplots(
        1, 2, sharex=True, sharey=True, figsize=(9, 4), layout="constrained"
    )
    for ax, title, drawing in zip(
        axes, ("yours", "expected"), (trial.value, trial.expected), strict=True
    ):
        for series in series_of(drawing):
            ax.plot(*series.xy.T, "-" if series.joined else "o" if series.dots else ".")
        ax.set(title=title, xlabel=drawing.get("xlabel"), ylabel=drawing.get("ylabel"))
    return figure


_Panel = tuple[str, np.ndarray, np.ndarray]


def _panels(trial: Trial, trials: list[Trial]) -> list[_Panel]:
    """For each part of the result: its entries, or if it is one number, its value in each case."""
    panels = []
    for index, (got, right) in enumerate(_parts(trial.value, trial.expected)):
        across = "position in the result"
        if np.size(as_numbers(right)) == 1:  # type: ignore[arg-type]
            pairs = [parts[index] for t in trials if (parts := _parts(t.value, t.expected))]
            across, got, right = "example", [g for g, _ in pairs], [r for _, r in pairs]
        yours, expected = as_numbers(got), as_numbers(right)
        if yours is not None and expected is not None:
            panels.append((across, yours.ravel(), expected.ravel()))
    return panels


def _numbers(panels: list[_Panel]) -> Figure:
    size = (1.5 + 4 * len(panels), 4)
    figure, axes = plt.subplots(1, len(panels), figsize=size, squeeze=False, layout="constrained")
    for number, (ax, (across, yours, expected)) in enumerate(zip(axes[0], panels, strict=True), 1):
        ax.plot(expected, "o", markersize=13, **EXPECTED)
        ax.plot(yours, "x", markersize=8, **YOURS)
        ax.set(xlabel=across, ylabel=f"result {number}" if len(panels) > 1 else "result")
        ax.locator_params(axis="x", integer=True)
        ax.legend()
    return figure
