"""Judging a plot by the data that it shows, never by pixels or by the call that drew it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from steep.judge.cases import Trial
from steep.judge.diagnosis.parts import arguments_in_all
from steep.judge.finding import Finding
from steep.judge.values import near, same
from steep.run.plain import Description


@dataclass(frozen=True)
class Series:
    xy: np.ndarray  # one row for each point
    dots: bool
    joined: bool
    label: str
    level: float | None  # of a contour


def series_of(drawing: Any) -> list[Series]:
    """What was drawn. A worker's word is not trusted, so anything malformed is left out."""
    entries = drawing.get("series") if isinstance(drawing, Description) else None
    return [
        Series(
            entry["xy"].astype(float),
            entry.get("dots") is True,
            entry.get("joined") is True,
            str(entry.get("label")),
            entry["level"] if isinstance(entry.get("level"), float) else None,
        )
        for entry in (entries if isinstance(entries, list) else [])
        if isinstance(entry, dict) and isinstance(entry.get("xy"), np.ndarray)
        if entry["xy"].shape[1:] == (2,) and len(entry["xy"])
    ]


def _same_points(got: np.ndarray, wanted: np.ndarray) -> bool:
    """In any order."""
    if got.shape != wanted.shape:
        return False
    if np.abs(got - wanted[0]).max(axis=1).min() > 0.01 * max(np.abs(wanted).max(), 1):
        return False  # nothing is anywhere near the first point
    if same(got, wanted):
        return True
    each_got, each_wanted = np.broadcast_arrays(got[:, None], wanted[None])
    matches = np.asarray(near(each_got, each_wanted).all(axis=2))
    return bool(matches.any(axis=0).all() and matches.any(axis=1).all())


@dataclass(frozen=True)
class Layer:
    """One thing that a plot must show. `what` names it to the student: "the line"."""

    what: str
    missing: ClassVar[str]

    def candidates(self, drawn: list[Series]) -> list[np.ndarray]:
        raise NotImplementedError

    def fits(self, got: np.ndarray, wanted: np.ndarray) -> bool:
        return _same_points(got, wanted)

    def shown(self, drawn: list[Series], wanted: np.ndarray) -> bool:
        return any(self.fits(got, wanted) for got in self.candidates(drawn))


class Dots(Layer):
    missing = "missing-dots"

    def candidates(self, drawn: list[Series]) -> list[np.ndarray]:
        dots = [s.xy for s in drawn if s.dots and not (s.joined and len(s.xy) > 1)]
        return [*dots, np.concatenate(dots)] if dots else []  # they may be drawn one by one


@dataclass(frozen=True)
class Curve(Layer):
    """Points, joined or not. With `counted`, the values across may start from 0 or from 1."""

    counted: bool = False
    missing = "missing-curve"

    def candidates(self, drawn: list[Series]) -> list[np.ndarray]:
        lines = [series.xy for series in drawn if series.joined and len(series.xy) > 1]
        return lines + Dots(self.what).candidates(drawn)

    def fits(self, got: np.ndarray, wanted: np.ndarray) -> bool:
        shifts = (0, 1, -1) if self.counted else (0,)
        starts = [wanted + np.array([shift, 0]) for shift in shifts]
        return any(_same_points(got, xy) for xy in starts if not self.counted or xy[0, 0] in (0, 1))


class StraightLine(Layer):
    """Any stretch of the same straight line."""

    missing = "missing-line"

    def candidates(self, drawn: list[Series]) -> list[np.ndarray]:
        return [series.xy for series in drawn if series.joined and np.ptp(series.xy, axis=0).any()]

    def fits(self, got: np.ndarray, wanted: np.ndarray) -> bool:
        across = int(np.ptp(wanted[:, 0]) == 0)  # 1 for an upright line
        start, end = wanted[wanted[:, across].argmin()], wanted[wanted[:, across].argmax()]
        on_line = (
            start + np.outer(got[:, across] - start[across], end - start) / (end - start)[across]
        )
        return bool(np.isfinite(got).all() and np.ptp(got[:, across]) and near(got, on_line).all())


def drawing_problem(trials: Sequence[Trial], layers: Sequence[Layer]) -> tuple[int, Finding] | None:
    """The first case that is drawn wrongly, and why."""
    drawn = [series_of(trial.value) for trial in trials]
    facts = [t.value.facts if isinstance(t.value, Description) else {} for t in trials]
    with np.errstate(all="ignore"):
        for position, layer in enumerate(layers):
            wanted = [series_of(trial.expected)[position].xy for trial in trials]
            for index in range(len(trials)):
                if layer.shown(drawn[index], wanted[index]):
                    continue
                if facts[index].get("elsewhere") is True:
                    cause = "You draw on a new figure, not on the `ax` that you were given."
                    nudge = (
                        "Leave out `plt.figure()` and `plt.subplots()`, and call `ax`'s methods."
                    )
                    return index, Finding("new-figure", cause, nudge)
                return index, _misdrawn(layer, trials, drawn, wanted)
    for index, fact in enumerate(facts):
        if bare := [axis for axis in "xy" if not str(fact.get(f"{axis}label", "")).strip()]:
            cause = f"There is no label on {' or '.join(f'the {axis} axis' for axis in bare)}."
            nudge = f"`ax.set_{bare[0]}label` is a function: call it with your text in brackets."
            return index, Finding("missing-label", cause, nudge)
    return None


def _misdrawn(
    layer: Layer, trials: Sequence[Trial], drawn: list[list[Series]], wanted: list[np.ndarray]
) -> Finding:
    def always(alternative: list[np.ndarray], as_layer: Layer = layer) -> bool:
        return all(map(as_layer.shown, drawn, alternative))

    what = layer.what
    if not any(drawn):
        return Finding("nothing-drawn", "Nothing is drawn on `ax`.", f"Start with {what}.")
    if isinstance(layer, Dots) and always(wanted, Curve(what)):
        cause = f"You join {what} with a line, where there should be only dots."
        return Finding(
            "joined-dots", cause, "`ax.plot` joins points up. Which method scatters them?"
        )
    if not any(map(layer.candidates, drawn)):
        return Finding(
            layer.missing, f"The plot does not show {what}.", "Read the docstring again."
        )
    turned = [[replace(series, xy=series.xy[:, ::-1]) for series in plot] for plot in drawn]
    if all(map(layer.shown, turned, wanted)):
        cause = f"Across and up are swapped for {what}."
        return Finding("axes-swapped", cause, "matplotlib takes the values across first.")
    if always([xy * [1, -1] for xy in wanted]):
        cause = f"You draw {what} upside down: each height has the opposite sign."
        return Finding("sign-flipped", cause, "Look at the order of your subtraction.")
    if always([np.c_[xy[:, 0], np.abs(xy[:, 1])] for xy in wanted]):
        cause = f"You draw {what} without the signs of the heights."
        return Finding("absolute-value", cause, "Negative values belong below 0.")
    if always([np.sort(xy, axis=0) for xy in wanted]) or always(
        [np.c_[np.sort(xy[:, 0]), xy[:, 1]] for xy in wanted]
    ):
        cause = f"For {what}, sorting has parted the values across from their heights."
        return Finding("sorted", cause, "Keep each pair together. There is no need to sort.")
    if always([np.c_[np.arange(len(xy)), xy[:, 1]] for xy in wanted]):
        cause = f"You draw {what} against the positions 0, 1, 2 and so on."
        return Finding("index-across", cause, "What does the docstring put across?")
    for name in arguments_in_all([trial.case for trial in trials], np.ndarray):
        values = [trial.case[name] for trial in trials]
        if all(v.shape == (len(xy),) for v, xy in zip(values, wanted, strict=True)):
            for axis, way in enumerate(("across", "up")):
                mixed = [xy.copy() for xy in wanted]
                for xy, column in zip(mixed, values, strict=True):
                    xy[:, axis] = column
                if always(mixed, Curve(what)):
                    cause = f"For {what}, you put `{name}` {way}."
                    return Finding("wrong-variable", cause, f"What does the docstring put {way}?")
    return Finding(
        None, f"The plot does not show {what} in the right place.", "Compare it with the docstring."
    )


def summary(drawing: Any) -> str | None:
    """A drawing in words, or None for anything else."""
    if not isinstance(drawing, Description) or drawing.kind != "drawing":
        return None
    lines = []
    for series in [series for series in series_of(drawing) if series.level is None][:4]:
        points = [f"({x + 0.0:.4g}, {y + 0.0:.4g})" for x, y in series.xy[:4].round(10)]
        points += ["..."] * (len(series.xy) > 4)
        lines.append(f"{'a line through' if series.joined else 'points at'} {', '.join(points)}")
    return "\n".join(lines) or "no points or lines"
