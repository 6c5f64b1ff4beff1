"""The inputs of a check, and what came of each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from steep.course.model import Task
from steep.run.messages import Invocation
from steep.run.outcome import Outcome
from steep.run.plain import Description


class Case:
    """The arguments of one call, by the names in the solution's signature."""

    def __init__(self, **arguments: Any) -> None:
        self.arguments = arguments
        self.edge_case: str | None = None
        self.probe: Any = None
        self.known: dict[str, Any] = {}

    def edge(self, what: str) -> Self:
        """Mark a case that the docstring singles out. Failing only these earns half marks."""
        self.edge_case = what
        return self

    def probing(self, X: Any) -> Self:
        """Have a returned model predict these rows; they appear as its "predictions"."""
        self.probe = X
        return self

    def knowing(self, **facts: Any) -> Self:
        """Facts for the check alone, such as held-out targets. The worker never sees them."""
        self.known |= facts
        return self

    def varied(self, arguments: dict[str, Any]) -> "Case":
        """A copy with some other arguments."""
        return Case(**self.arguments | arguments).probing(self.probe)

    def __getitem__(self, name: str) -> Any:
        return self.arguments[name] if name in self.arguments else self.known[name]

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """The shape of the data: the first 2-D array, or failing that the first longest one."""
        shapes = [value.shape for value in self.arguments.values() if isinstance(value, np.ndarray)]
        tables = [shape for shape in shapes if len(shape) == 2]
        return tables[0] if tables else max(shapes, default=())

    def invocation(self, task: Task) -> Invocation:
        ordered = {name: self.arguments[name] for name in task.parameters if name in self.arguments}
        positional = sum(a == b for a, b in zip(ordered, task.parameters, strict=False))
        return Invocation(ordered, positional, self.probe)


Cases = Callable[[np.random.Generator], Iterable[Case]]


@dataclass(slots=True)
class Trial:
    """A case, the reference's result, and what the student's function did."""

    case: Case
    expected: Any
    outcome: Outcome

    @property
    def value(self) -> Any:
        return self.outcome.value


def unusual_container(trials: Iterable[Trial]) -> str | None:
    """For right results that do not behave like the solution's: what they come in instead."""
    for trial in trials:
        several = isinstance(trial.expected, tuple) and isinstance(
            trial.value, tuple | list | np.ndarray
        )
        pairs = list(zip(trial.value, trial.expected, strict=False)) if several else []
        if trial.outcome.container:
            return f"a {trial.outcome.container}"
        for got, expected in pairs or [(trial.value, trial.expected)]:
            if isinstance(got, np.ndarray) and got.shape != getattr(expected, "shape", None):
                return f"an array of shape {got.shape}"
            if isinstance(got, Description) and not isinstance(expected, Description):
                return "a DataFrame"
            if isinstance(got, list | tuple) and type(got) is not type(expected):
                return f"a {type(got).__name__}"
    return None
