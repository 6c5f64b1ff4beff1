"""Handing a plot task a blank Axes, and describing what was drawn on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.colors import to_rgba
from matplotlib.contour import ContourSet
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from steep.run.describe import describe
from steep.run.plain import Description

_NOTHING = ("None", "none", "", " ", None)
_spare: list[Any] = []


def stock_up(count: int) -> None:
    """Make Axes ahead of time. A fork server pays for them once, instead of once a student."""
    for _ in range(count):
        figure, ax = plt.subplots()
        plt.close(figure)
        _spare.append(ax)


@contextmanager
def blank_axes() -> Iterator[Axes]:
    """An Axes that is also pyplot's current one, so that `plt.plot` draws on it too."""
    figures_before, show = set(plt.get_fignums()), plt.show
    ax = _spare.pop() if _spare else plt.subplots()[1]
    plt.figure(ax.figure)  # type: ignore[arg-type,unused-ignore]
    plt.show = lambda *args, **kwargs: None
    try:
        yield ax
    finally:
        plt.show = show
        for number in set(plt.get_fignums()) - figures_before:
            plt.close(number)


def describe_drawing(ax: Axes) -> Description:
    legend = ax.get_legend()
    current = plt.gcf().axes if plt.get_fignums() else []
    facts = {
        "series": [series for artist in ax.get_children() for series in _series(artist, ax)],
        "xlabel": ax.get_xlabel(),
        "ylabel": ax.get_ylabel(),
        "xscale": ax.get_xscale(),
        "yscale": ax.get_yscale(),
        "legend": [text.get_text() for text in legend.get_texts()] if legend else [],
        "elsewhere": any(other is not ax and other.has_data() for other in current),
    }
    described = describe(facts)
    return Description("drawing", described if isinstance(described, dict) else {})


def _label(artist: Artist, ax: Axes) -> object:
    """What the legend calls a line: `legend([...])` names lines without labelling them."""

    def look(line: Line2D) -> tuple[object, ...]:
        return to_rgba(line.get_color()), line.get_linestyle(), line.get_marker()

    legend = ax.get_legend()
    if legend and isinstance(artist, Line2D):
        entries = zip(legend.legend_handles, legend.get_texts(), strict=False)
        texts = [
            text for key, text in entries if isinstance(key, Line2D) and look(key) == look(artist)
        ]
        if len(texts) == 1:
            return texts[0].get_text()
    return artist.get_label()


def _series(artist: Artist, ax: Axes) -> Iterator[dict[str, Any]]:
    """The points of one artist in data coordinates, whichever call drew them."""

    def series(points: Any, **style: Any) -> dict[str, Any]:
        xy = np.ma.filled(np.asanyarray(points, dtype=float), np.nan).reshape(-1, 2)
        return {"xy": xy, "dots": False, "joined": False, "label": _label(artist, ax), **style}

    if not artist.get_visible():
        return
    if isinstance(artist, Line2D):
        points = np.asarray(artist.get_xydata())
        if artist.get_transform() is not ax.transData:
            ax.autoscale_view()
            points = (artist.get_transform() - ax.transData).transform(points)
        dots, joined = artist.get_marker() not in _NOTHING, artist.get_linestyle() not in _NOTHING
        yield series(points, dots=dots, joined=joined)
    elif isinstance(artist, ContourSet):
        for level, path in zip(np.asarray(artist.levels), artist.get_paths(), strict=False):
            vertices = np.asarray(path.vertices)
            yield series(vertices[:: len(vertices) // 20 + 1], level=level, filled=artist.filled)
    elif isinstance(artist, PathCollection):
        yield series(artist.get_offsets(), dots=True)
    elif isinstance(artist, LineCollection):
        yield from (series(segment, joined=True) for segment in artist.get_segments())
    elif isinstance(artist, Rectangle) and artist is not ax.patch:
        yield series([artist.get_x() + artist.get_width() / 2, artist.get_height()], bar=True)
