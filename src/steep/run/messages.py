"""What the judge asks of a worker.

Requests are pickled, since the worker may trust them. Replies are lines of JSON, since the judge
may not. No request holds an expected value.
"""

import pickle
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

Reply = dict[str, Any]

MAX_REPLY_BYTES = 8_000_000


class Statement(NamedTuple):
    line: int
    code: bytes
    may_hang: bool  # as opposed to a plain def or import


@dataclass(frozen=True)
class Program:
    statements: dict[str, list[Statement]]  # by module
    functions: dict[str, list[str]]  # the names of each course module's tasks


@dataclass(frozen=True)
class Setup:
    program: Program
    reference: Program | None = None
    replaced: frozenset[tuple[str, str]] = frozenset()  # functions to take from the reference


class _Request:
    @cached_property
    def pickled(self) -> bytes:
        """Kept, since a whole class is asked the same things."""
        return pickle.dumps(self)


@dataclass(frozen=True)
class Load(_Request):
    module: str
    setup: Setup | None  # given when the worker should start over with this code


@dataclass(frozen=True)
class Invocation:
    arguments: dict[str, Any]
    positional: int  # how many of the arguments go by position: students may rename them
    probe: Any = None  # inputs on which to try a returned model


@dataclass(frozen=True)
class Calls(_Request):
    module: str
    function: str
    invocations: list[Invocation]
    forbidden: tuple[str, ...] = ()


@dataclass(frozen=True)
class Variants(_Request):
    """The same calls on edited definitions of the function, for as many as there is time."""

    calls: Calls
    definitions: list[bytes]
    seconds: float


Request = Load | Calls | Variants


class Lost(Exception):
    """The worker gave no usable answer, and is gone."""

    def __init__(self, reason: Literal["timeout", "memory", "ended", "garbled"]) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place: Any = None  # the top-level statement that it last said it was running
