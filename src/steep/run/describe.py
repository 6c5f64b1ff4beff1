"""Turning whatever a student's function returned into a bounded amount of plain data."""

import numbers
import sys
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import islice
from typing import Any

import numpy as np

from steep.run.plain import Description

MAX_VALUES = 40_000
MAX_TEXT = 300
MAX_DEPTH = 8
# A model's other attributes come and go with the version of scikit-learn.
MODEL_FACTS = ("alpha", "coef_", "intercept_", "mean_", "scale_", "n_features_in_")
_USUAL = {float, np.float64, np.ndarray, list}


class _TooLarge(Exception):
    pass


def describe(value: object, probe: Any = None) -> Any:
    try:
        return _Describer(probe).describe(value, 0)
    except _TooLarge:
        return Description("object", {"type": f"very large {type(value).__name__}"})


def container_of(result: object) -> str:
    """The kind of container that describing the result hides, if there is one."""
    for part in result[:10] if isinstance(result, tuple) else [result]:
        if type(part) in _USUAL:
            continue
        if isinstance(part, Iterator):
            return "generator"
        if isinstance(part, np.matrix) or _is_pandas(part, "Series"):
            return type(part).__name__
    return ""


def _is_pandas(value: object, class_name: str) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, getattr(pandas, class_name))


class _Describer:
    def __init__(self, probe: Any) -> None:
        self.probe = probe
        self.room = MAX_VALUES

    def spend(self, values: int) -> None:
        self.room -= values
        if self.room < 0:
            raise _TooLarge

    def describe(self, value: Any, depth: int) -> Any:
        self.spend(1 if depth <= MAX_DEPTH else MAX_VALUES)
        # The commonest kinds come first, since the tests for the others are slow.
        if (exact := type(value)) is float or exact is np.float64:
            return float(value)
        if exact is np.ndarray:
            return self.array(value, depth)
        if exact is list or exact is tuple:
            return exact([self.describe(item, depth + 1) for item in value])
        if exact is np.int64 and abs(int(value)) < 2**53:
            return int(value)
        if isinstance(value, np.generic):
            value = value.item() if value.dtype.kind != "f" else float(value)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            return str(value)[:MAX_TEXT]
        if isinstance(value, numbers.Integral) and abs(int(value)) < 2**53:
            return int(value)
        if isinstance(value, numbers.Real | Decimal):
            return float(value)
        if _is_pandas(value, "DataFrame"):
            columns = {str(name): column for name, column in value.items()}
            return Description("table", self.describe(columns, depth + 1))
        if isinstance(value, np.ndarray) or _is_pandas(value, "Series"):
            return self.array(value, depth)
        if isinstance(value, Mapping):
            pairs = islice(value.items(), MAX_VALUES)
            return {str(key)[:MAX_TEXT]: self.describe(item, depth + 1) for key, item in pairs}
        if hasattr(value, "get_params") and not isinstance(value, type):
            return self.model(value, depth)
        if isinstance(value, Iterable) and not isinstance(value, type | bytes):
            if isinstance(value, set | frozenset):
                value = sorted(value, key=repr)
            items = [self.describe(item, depth + 1) for item in value]
            return tuple(items) if isinstance(value, tuple) else items
        kind = "class" if isinstance(value, type) else type(value).__name__
        is_function = callable(value) and not isinstance(value, type)
        return Description("object", {"type": "function" if is_function else kind[:MAX_TEXT]})

    def array(self, value: Any, depth: int) -> Any:
        self.spend(int(value.size))
        array = np.asarray(value.filled(np.nan) if hasattr(value, "filled") else value)
        if array.dtype.kind == "f":
            return array.astype(float)
        if array.dtype.kind in "biu":
            return array.copy()
        return self.describe(array.tolist(), depth + 1)

    def model(self, model: Any, depth: int) -> Description:
        """A scikit-learn estimator: its settings, what it has learnt, and what it predicts."""
        facts: dict[str, Any] = {"class": type(model).__name__}
        facts |= {
            n: self.describe(v, depth + 1) for n, v in vars(model).items() if n in MODEL_FACTS
        }
        facts["fitted"] = any(name.endswith("_") for name in vars(model))
        if hasattr(model, "steps"):
            facts["steps"] = [self.describe(step, depth + 1) for _, step in model.steps]
            last = facts["steps"][-1]
            facts["fitted"] = isinstance(last, Description) and last.get("fitted")
        if depth == 0 and self.probe is not None and facts["fitted"]:
            try:
                facts["predictions"] = self.describe(model.predict(self.probe), depth + 1)
            except Exception:  # the judge reports a model that cannot predict
                facts["predictions"] = None
        return Description("model", facts)
