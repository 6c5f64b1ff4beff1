"""What students commonly do with the libraries. A fork server runs this as if it were an answer."""

import io
import statistics
from typing import Any

import numpy as np
import pandas as pd
import sklearn.ensemble  # noqa: F401
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def numbers(x: Any, y: Any) -> Any:
    X = np.column_stack([x, np.ones(len(x))])
    fits = [np.linalg.lstsq(X, y, rcond=None)[0], np.linalg.solve(X.T @ X, X.T @ y)]
    spreads = X.std(axis=0), np.cov(x, y), np.median(x), statistics.fmean(x)
    return np.mean(x), np.sum(x * y), X.min(axis=0), np.polyfit(x, y, 1), fits, spreads


def models(x: Any, y: Any) -> Any:
    X, _, y, _ = train_test_split(x.reshape(-1, 1), y, test_size=1, random_state=0)
    for model in (LinearRegression(), Lasso(), Ridge()):
        pipeline = make_pipeline(StandardScaler(), model).fit(X, y)
    return pipeline, r2_score(y, pipeline.predict(X))


def tables(days: Any) -> Any:
    LinearRegression().fit(days[["x"]], days["y"]).predict(days[["x"]])
    scaled = (days - days.mean()) / days.std().replace(0, 1)
    kept = days[days["x"] > 0].drop(columns="y")
    links = days.corr().abs().stack().idxmax(), days["x"].cov(days["y"])
    return pd.read_csv(io.StringIO("x,y\n1,2.5")), str(scaled), kept, links


def plots(ax: Any, x: Any, y: Any) -> None:
    pd.Series(y).plot(ax=ax)
    ax.scatter(x, y)
    ax.plot(x, y, label="y")
    ax.axhline(0)
    ax.axline((0, 0), slope=1)
    ax.hlines(0, 0, 1)
    ax.contour(np.outer(x, y))
    ax.set(xlabel="x", ylabel="y")
    ax.legend()
    ax.twinx().set_yscale("log")
