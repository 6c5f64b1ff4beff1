"""Plain data: all that crosses from a worker to the judge, and all that is recorded.

It is None, numbers, text, lists, tuples, dicts, numeric arrays and `Description`s.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Description:
    """Stands for an object that cannot cross: a table, a model, a drawing."""

    kind: str
    facts: dict[str, Any] = field(default_factory=dict)

    def get(self, fact: str) -> Any:
        return self.facts.get(fact)


def encode(value: Any) -> Any:
    """Plain data in the form that JSON can hold."""
    if type(value) is float:
        return value
    if isinstance(value, np.ndarray):
        return {"array": value.ravel().tolist(), "shape": list(value.shape)}
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [encode(item) for item in value]}
    if isinstance(value, dict):
        return {"dict": {key: encode(item) for key, item in value.items()}}
    if isinstance(value, Description):
        return {"kind": value.kind, **encode(value.facts)}
    return value


def decode(data: Any, depth: int = 0) -> Any:
    """The reverse of `encode`. Malformed data raises one of MALFORMED."""
    if type(data) is float:
        return data
    if depth > 40:
        raise ValueError("nested too deeply")
    if isinstance(data, list):
        return [decode(item, depth + 1) for item in data]
    if isinstance(data, int) and abs(data) >= 2**63:
        return float(data)
    if not isinstance(data, dict):
        return data
    if "array" in data:
        array = np.array(data["array"])
        if array.dtype.kind not in "biuf" or len(data["shape"]) > 8:
            raise ValueError("not an array of numbers")
        if max(data["shape"], default=0) > 10**7:
            raise ValueError("too large")
        return array.reshape(data["shape"])
    if "tuple" in data:
        return tuple(decode(item, depth + 1) for item in data["tuple"])
    facts = {key: decode(item, depth + 1) for key, item in data["dict"].items()}
    return Description(str(data["kind"]), facts) if "kind" in data else facts


MALFORMED = (ValueError, TypeError, KeyError, IndexError, AttributeError, OverflowError)
