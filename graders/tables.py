"""Random problems with several columns, on which every right method agrees."""

import numpy as np

from steep.checks import Call, Description

from .inputs import floats, nonzero, spread

SHAPES = ((4, 1), (5, 2), (7, 3), (6, 4))
SMALL = {"X": floats([1, 0], [2, 3], [4, 1]), "y": floats(4, 9, 3)}


def weights(rng: np.random.Generator, d: int) -> np.ndarray:
    """Of both signs, whenever there is room for both."""
    signs = rng.permutation(np.resize([-1, 1], d))
    return signs * np.abs(floats(*(nonzero(rng) for _ in range(d))))


def model(rng: np.random.Generator, d: int) -> dict:
    return {"weights": weights(rng, d), "intercept": nonzero(rng)}


def alpha(rng: np.random.Generator) -> float:
    """Never near 1, where leaving alpha out would change nothing."""
    return round(float(rng.choice([rng.uniform(0.25, 0.45), rng.uniform(2.3, 4.5)])), 2)


def design(rng: np.random.Generator, n: int, d: int) -> np.ndarray:
    """Columns that are neither centred nor scaled, and far from collinear."""
    while True:
        X = np.column_stack([spread(rng, n) * nonzero(rng, 0.6, 1.6) for _ in range(d)]).round(2)
        if np.linalg.cond(np.c_[np.ones(n), X]) < 25:
            return X


def problem(rng: np.random.Generator, n: int, d: int) -> dict[str, np.ndarray]:
    X = design(rng, n, d)
    trend = np.inner(X, weights(rng, d))
    return {"X": X, "y": (trend + nonzero(rng, 6, 12) + spread(rng, n)).round(2)}


def columns_of(value: object) -> dict | None:
    """The columns of a DataFrame by name, or None for anything else."""
    return value.facts if isinstance(value, Description) and value.kind == "table" else None


def both_tables(call: Call, nudge: str) -> tuple[dict | None, dict | None]:
    """The columns that came back and those expected. Any result but a DataFrame fails here."""
    got = columns_of(call.value)
    cause = "You return something other than a DataFrame."
    call.require(got is not None, "not-a-dataframe", cause, nudge)
    return got, columns_of(call.expected)
