"""Arguments that are not plain data: how a check asks for one, and how a worker builds it."""

import copy
import importlib
import pickle
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from steep.run.plain import Description

AXES = Description("axes")
LIBRARY_OF = {"axes": "steep.run.canvas", "table": "pandas", "fitted": "sklearn.pipeline"}
_UNCHANGING = {float, int, str}
_CHANGEABLE = (np.ndarray, list, tuple, dict)


def table(columns: Mapping[str, Any]) -> Description:
    """A pandas DataFrame."""
    return Description("table", dict(columns))


def generator(seed: int) -> Description:
    """A NumPy random generator."""
    return Description("generator", {"seed": int(seed)})


def text_file(name: str, text: str) -> Description:
    """The path of a file that holds this text."""
    return Description("file", {"name": name, "text": text})


def fitted(steps: Sequence[tuple[str, dict[str, Any]]], X: Any, y: Any) -> Description:
    """A fitted scikit-learn model, from (dotted class name, settings). Several make a pipeline."""
    return Description("fitted", {"steps": list(steps), "X": X, "y": y})


class Arguments:
    """The values for one call, and what is needed to tell whether the call changed them."""

    def __init__(self, given: Mapping[str, Any], cleanup: ExitStack) -> None:
        self.values = dict(given)
        self.axes: Any = None
        self._originals: dict[str, Any] = {}
        for name, value in given.items():
            if type(value) in _UNCHANGING:
                continue
            self.values[name] = built = build(value, cleanup)
            if isinstance(value, _CHANGEABLE):
                self._originals[name] = value
            elif isinstance(value, Description) and value.kind == "table":
                self._originals[name] = built.copy()
            elif isinstance(value, Description) and value.kind == "axes":
                self.axes = built

    def changed(self) -> list[str]:
        return [n for n, kept in self._originals.items() if _was_changed(kept, self.values[n])]


def build(value: Any, cleanup: ExitStack) -> Any:
    if not isinstance(value, Description):
        return value.copy() if isinstance(value, np.ndarray) else copy.deepcopy(value)
    facts = value.facts
    if value.kind == "axes":
        from steep.run.canvas import blank_axes

        return cleanup.enter_context(blank_axes())
    if value.kind == "table":
        import pandas as pd

        return pd.DataFrame(facts, copy=True)
    if value.kind == "generator":
        return np.random.default_rng(facts["seed"])
    if value.kind == "file":
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        path = Path(cleanup.enter_context(folder), facts["name"])
        path.write_text(facts["text"], encoding="utf-8")
        return str(path)
    from sklearn.pipeline import make_pipeline

    steps = [_estimator(name, settings) for name, settings in facts["steps"]]
    model = steps[0] if len(steps) == 1 else make_pipeline(*steps)
    return model.fit(build(facts["X"], cleanup), facts["y"])


def _was_changed(original: Any, built: Any) -> bool:
    if isinstance(original, np.ndarray):
        return bool(original.shape != built.shape or original.tobytes() != built.tobytes())
    if not isinstance(original, list | tuple | dict):
        return not original.equals(built)
    try:
        return pickle.dumps(copy.deepcopy(original)) != pickle.dumps(copy.deepcopy(built))
    except (pickle.PicklingError, TypeError, AttributeError):
        return True


def _estimator(dotted_name: str, settings: dict[str, Any]) -> Any:
    module, _, name = dotted_name.rpartition(".")
    return getattr(importlib.import_module(module), name)(**settings)
