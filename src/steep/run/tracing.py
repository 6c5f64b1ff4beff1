"""Watching student code as it runs: for ready-made answers, and for the time."""

import sys
import time
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import CodeType, FrameType
from typing import Any

from steep.run.reach import is_plain

_UNWATCHED = nullcontext()


class Overtime(BaseException):
    """Not an Exception, so that a student's `except Exception` lets it through."""


class Tracer:
    """Ready-made answers are caught as they are called, so no alias or comment matters."""

    def __init__(self, student_files: Collection[str], entry: CodeType) -> None:
        self.student_files = student_files
        self.entry = entry  # our own call, for `mse = mean_squared_error`
        self.forbidden: list[tuple[str, str]] = []
        self.ready_made: dict[str, Any] | None = None
        # Only a worker that no parent can end keeps its own time.
        self.deadline: float | None = None
        self._lines = 0

    def within_reach(self, function: object, forbidden: tuple[str, ...]) -> tuple[str, ...]:
        """Tracing makes a call several times slower, so plain arithmetic is spared it."""
        plain = not forbidden or is_plain(function, self.student_files, forbidden)
        return () if plain else forbidden

    def watching(self, forbidden: Collection[str] = ()) -> AbstractContextManager[None]:
        self.ready_made = None
        return self._tracing(forbidden) if forbidden or self.deadline is not None else _UNWATCHED

    @contextmanager
    def _tracing(self, forbidden: Collection[str]) -> Iterator[None]:
        self.forbidden = [(f"{r.partition(':')[0]}.", r.partition(":")[2]) for r in forbidden]
        previous = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(previous)

    def _on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if frame.f_code.co_filename in self.student_files:
            return None if self.deadline is None else self._on_line
        caller = frame.f_back
        if caller and (
            caller.f_code.co_filename in self.student_files or caller.f_code is self.entry
        ):
            module, function = f"{frame.f_globals.get('__name__')}.", frame.f_code.co_name
            only_looking = function == "__getattr__"  # SciPy loads its parts this way
            for package, name in self.forbidden:
                if module.startswith(package) and name in ("", function) and not only_looking:
                    self.ready_made = self.ready_made or {
                        "name": name or package.rstrip("."),
                        "file": caller.f_code.co_filename,
                        "line": caller.f_lineno,
                    }
        return None

    def _on_line(self, frame: FrameType, event: str, arg: object) -> Any:
        self._lines += 1
        if self._lines % 32 == 0 and self.deadline and time.process_time() > self.deadline:
            raise Overtime
        return self._on_line
