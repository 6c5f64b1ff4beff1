"""Getting a fork server ready, so that its children have as little as possible left to do."""

import ctypes
import gc
import importlib
import json
import pickle
from contextlib import suppress
from pathlib import Path

from steep.run.arguments import AXES
from steep.run.inline import InlineLink
from steep.run.messages import Calls, Invocation, Load, Program, Setup
from steep.run.source import read_source

SPARE_AXES = 12
HUGE_PAGE = 2 * 1024**2
MADV_COLLAPSE = 25


def warm_up() -> None:
    """Use each library once, since much of a library loads only on first use."""
    gc.disable()
    import numpy as np
    import pandas as pd
    import sklearn.metrics
    import sklearn.model_selection
    from sklearn.linear_model import Lasso, LinearRegression, Ridge
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    from steep.run import canvas

    X, y = np.random.default_rng(0).normal(size=(8, 2)), np.arange(8.0)
    for model in (LinearRegression(), Ridge(), Lasso()):
        sklearn.metrics.r2_score(y, make_pipeline(StandardScaler(), model).fit(X, y).predict(X))
    days = pd.DataFrame({"x": X[:, 0], "y": y})
    for _ in range(3):
        LinearRegression().fit(days[["x"]], days["y"]).predict(days[["x"]])
        str((days - days.mean()) / days.std().replace(0, 1))
        days.corr()
        days["x"].cov(days["y"])
    for name in ("statistics", "pandas.plotting._matplotlib"):
        with suppress(ImportError):
            importlib.import_module(name)
    with canvas.blank_axes() as ax:
        ax.scatter(y, y)
        ax.plot(y, y, label="y")
        ax.axhline(0)
        ax.axline((0, 0), slope=1)
        ax.hlines(0, 0, 1)
        ax.contour(X)
        ax.legend()
        canvas.describe_drawing(ax)
    _rehearse()
    canvas.stock_up(SPARE_AXES)
    # The collector would otherwise touch, and so copy, every page in each child.
    gc.freeze()
    gc.enable()
    _use_huge_pages()


def _use_huge_pages() -> None:
    """Forking and ending a process take time for each page. An older kernel ignores this."""
    madvise = ctypes.CDLL(None).madvise
    madvise.argtypes = (ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)
    for span, access, *rest in map(str.split, Path("/proc/self/maps").read_text().splitlines()):
        if access == "rw-p" and rest[3:] in ([], ["[heap]"]):
            start, end = (int(address, 16) for address in span.split("-"))
            for page in range(start + -start % HUGE_PAGE, end - HUGE_PAGE + 1, HUGE_PAGE):
                madvise(page, HUGE_PAGE, MADV_COLLAPSE)


def _rehearse() -> None:
    """Python rewrites code as it warms to it, which in a child would copy the page it is on."""
    import numpy as np

    code = """import numpy as np
def numbers(x): return np.mean(x), x.std(axis=0), [np.sum(x * x)], np.column_stack([x, x]).min(0)
def plot(ax, x): ax.scatter(x, x); ax.plot(x, x); ax.axhline(0); ax.set_xlabel("x")
"""
    x = np.arange(3.0)
    setup = Setup(Program({"rehearsal": read_source("rehearsal", code).statements}, {}))
    link = InlineLink()
    link.runner.answer(Load("rehearsal", setup))
    given: dict[str, dict[str, object]] = {"numbers": {"x": x}, "plot": {"ax": AXES, "x": x}}
    for name, arguments in given.items():
        calls = Calls("rehearsal", name, [Invocation(arguments, len(arguments))] * 10, ("scipy",))
        json.dumps(link.runner.answer(pickle.loads(pickle.dumps(calls))))
    link.close()
