"""Comparing results fairly: any container will do, but never the wrong size."""

import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from steep.run.plain import Description

# Tight enough to tell a wrong update from a right one after a single step.
TOLERANCE = 1e-5
FLOAT32_TOLERANCE = 1e-4
_FEW = 60


def as_numbers(value: Any) -> np.ndarray | None:
    """The value as an array of floats, or None if it is not a regular block of numbers."""
    if isinstance(value, np.ndarray | int | float):
        return np.asarray(value, dtype=float)
    if isinstance(value, Description) and value.kind == "table":
        columns = as_numbers(list(value.facts.values()))
        return None if columns is None else columns.T
    if not isinstance(value, list | tuple):
        return None
    if {*map(type, value)} <= {float, int}:
        return np.array(value, dtype=float)
    items = []
    for item in value:
        if (numbers := as_numbers(item)) is None:
            return None
        items.append(numbers.squeeze())
    return np.array(items) if len({item.shape for item in items}) == 1 else None


def shaped(value: Any, shape: tuple[int, ...]) -> np.ndarray | None:
    """The value in this shape, if it differs by no more than axes of length 1."""
    numbers = as_numbers(value)
    if numbers is None or numbers.squeeze().shape != tuple(size for size in shape if size != 1):
        return None
    return numbers.reshape(shape)


def items_of(value: Any) -> list[Any] | None:
    """What unpacking the value would give."""
    if isinstance(value, np.ndarray) and value.ndim:
        return list(value[0] if value.ndim == 2 and len(value) == 1 else value)
    return list(value) if isinstance(value, list | tuple) else None


def near(got: np.ndarray, expected: np.ndarray, tolerance: float = TOLERANCE) -> np.ndarray:
    """For each number, whether it is near enough. The two arrays have one shape."""
    with np.errstate(all="ignore"):
        gap = np.abs(got - expected)
        if (equal := gap <= tolerance).all():
            return np.asarray(equal)
        if (got.astype(np.float32) == got).all():
            tolerance = max(tolerance, FLOAT32_TOLERANCE)
        # A number that happens to fall near 0 is judged on the scale of its neighbours.
        size = np.where(np.isfinite(expected), np.abs(expected), 0)
        typical = max(np.sort(size, axis=None)[size.size // 2], 1)
        equal = gap <= tolerance * np.maximum(size, typical)
        return np.asarray(equal | (~np.isfinite(got) & ~np.isfinite(expected)))


def _at_a_glance(got: Sequence[Any], expected: Sequence[Any], tolerance: float) -> bool | None:
    """Most floats are plainly right or plainly wrong, and a few are compared quicker by hand."""
    if len(got) != len(expected) or {*map(type, got), *map(type, expected)} != {float}:
        return None
    gaps = list(map(abs, map(operator.sub, got, expected)))
    if not math.isfinite(sum(gaps)):
        return None
    if max(gaps) <= tolerance:
        return True
    widest = max(tolerance, FLOAT32_TOLERANCE) * max(*map(abs, expected), 1)
    return False if max(gaps) > widest else None


def same(got: Any, expected: Any, tolerance: float = TOLERANCE) -> bool:
    verdict = None
    if (kind := type(expected)) is type(got):
        if kind is float and abs(got - expected) <= tolerance:
            return True
        if kind is np.ndarray and got.shape == expected.shape and got.size <= _FEW:
            verdict = _at_a_glance(got.ravel().tolist(), expected.ravel().tolist(), tolerance)
        elif kind is float:
            verdict = _at_a_glance([got], [expected], tolerance)
        elif kind is list or kind is tuple:
            verdict = _at_a_glance(got, expected, tolerance)
    return _closely_compared(got, expected, tolerance) if verdict is None else verdict


def _closely_compared(got: Any, expected: Any, tolerance: float) -> bool:
    if isinstance(expected, Description):
        if not isinstance(got, Description) or got.kind != expected.kind:
            return False
        return same(got.facts, expected.facts, tolerance)
    if isinstance(expected, dict):
        if not isinstance(got, dict) or got.keys() != expected.keys():
            return False
        return all(same(got[key], expected[key], tolerance) for key in expected)
    if expected is None or isinstance(expected, str):
        return type(got) is type(expected) and got == expected
    if not isinstance(expected, tuple) and (numbers := as_numbers(expected)) is not None:
        candidate = shaped(got, numbers.shape)
        return candidate is not None and bool(near(candidate, numbers, tolerance).all())
    items = items_of(got)
    if items is None or len(items) != len(expected):
        return False
    return all(same(item, right, tolerance) for item, right in zip(items, expected, strict=True))
