"""The worker's side: it loads a submission, calls its functions and says what happened."""

import importlib
import io
import marshal
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

from steep.run import arguments
from steep.run.describe import container_of, describe
from steep.run.loader import Loader, Missing
from steep.run.messages import Calls, Invocation, Load, Reply, Request, Setup, Statement, Variants
from steep.run.plain import Description, encode
from steep.run.tracing import Overtime, Tracer

MAX_PRINTED = 1_000


class _Printed(io.TextIOBase):
    """Keeps the start of what a student prints, and discards the rest."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= MAX_PRINTED:
            self.text += text[: MAX_PRINTED + 1 - len(self.text)]
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Students on Windows are often told to call this."""


def _invoke(function: Callable[..., Any], values: dict[str, Any], positional: int) -> Any:
    if positional == len(values):
        return function(*values.values())
    items = list(values.items())
    return function(*[value for _, value in items[:positional]], **dict(items[positional:]))


class Runner:
    def __init__(self, notify: Callable[[Reply], None]) -> None:
        self.notify = notify
        self.problems: list[Reply] = []
        self.place: tuple[str, int] | None = None
        self.loaders: list[Loader] = []

    def answer(self, request: Request, seconds: float | None = None) -> Reply:
        """Raises Overtime after `seconds`, if they are given."""
        if isinstance(request, Load) and request.setup:
            self._set_up(request.setup)
        self.tracer.deadline = None if seconds is None else time.process_time() + seconds
        printed = _Printed()
        with (
            redirect_stdout(printed),
            redirect_stderr(printed),
            warnings.catch_warnings(action="ignore"),
            np.errstate(all="ignore"),
        ):
            if isinstance(request, Calls):
                return self._call_each(request, printed)
            if isinstance(request, Variants):
                return self._try_variants(request)
            with self.tracer.watching():
                self.loader.load(request.module)
        problems, self.problems = self.problems, []
        return {"problems": problems, "printed": printed.text}

    def forget(self) -> None:
        """Leave nothing of the submission in `sys.modules`."""
        while self.loaders:
            self.loaders.pop().forget()

    def _set_up(self, setup: Setup) -> None:
        self.forget()
        files = {f"{module}.py" for module in setup.program.statements}
        self.tracer = Tracer(files, _invoke.__code__)
        reference = Loader(setup.reference or setup.program, self._run_statement, self._importing)

        def stand_ins(module: str) -> dict[str, Any]:
            names = [name for home, name in setup.replaced if home == module]
            return {name: getattr(reference.load(module), name) for name in names}

        self.loader = Loader(setup.program, self._run_statement, self._importing, stand_ins)
        self.loaders = [self.loader, reference]

    def _run_statement(self, module: str, statement: Statement, namespace: dict[str, Any]) -> None:
        outer, self.place = self.place, (module, statement.line)
        if statement.may_hang:
            self.notify({"note": "place", "place": self.place})
        try:
            exec(marshal.loads(statement.code), namespace)
        except (Overtime, KeyboardInterrupt):
            raise
        except BaseException as error:
            self.problems.append({"place": self.place, "crash": self._crash(error)})
        self.place = outer
        if statement.may_hang:
            self.notify({"note": "place", "place": outer})

    @contextmanager
    def _importing(self) -> Iterator[None]:
        """Loading a library is slow on a laptop, and is not the student's doing."""
        self.notify({"note": "importing"})
        start, trace = time.process_time(), sys.gettrace()
        sys.settrace(None)
        try:
            yield
        finally:
            sys.settrace(trace)
            if self.tracer.deadline is not None:
                self.tracer.deadline += time.process_time() - start
            self.notify({"note": "imported"})

    def _call_each(self, request: Calls, printed: _Printed) -> Reply:
        function = getattr(self.loader.load(request.module), request.function, None)
        if function is None or isinstance(function, Missing):
            return {"outcomes": None}
        for value in request.invocations[0].arguments.values():
            library = isinstance(value, Description) and arguments.LIBRARY_OF.get(value.kind)
            if library and library not in sys.modules:
                with self._importing():
                    importlib.import_module(library)
        outcomes = []
        forbidden = self.tracer.within_reach(function, request.forbidden)
        cleanup = ExitStack()
        for invocation in request.invocations:
            printed.text = ""
            with cleanup:
                outcomes.append(self._call(function, invocation, forbidden, cleanup))
            if printed.text:
                outcomes[-1]["printed"] = printed.text
        return {"outcomes": outcomes}

    def _try_variants(self, request: Variants) -> Reply:
        calls, start, results = request.calls, time.process_time(), []
        for definition in request.definitions:
            if time.process_time() - start > request.seconds:
                break
            namespace = dict(vars(self.loader.load(calls.module)))
            # An edit can make a loop endless.
            self.tracer.deadline = time.process_time() + request.seconds / 5
            try:
                exec(marshal.loads(definition), namespace)
                with ExitStack() as cleanup:
                    function = namespace[calls.function]
                    results.append(
                        [self._call(function, i, (), cleanup) for i in calls.invocations]
                    )
            except (Overtime, Exception):
                results.append([{"crash": {"type": "", "message": ""}}] * len(calls.invocations))
        return {"results": results, "seconds": time.process_time() - start}

    def _call(
        self, function: Any, invocation: Invocation, forbidden: tuple[str, ...], cleanup: ExitStack
    ) -> Reply:
        given = arguments.Arguments(invocation.arguments, cleanup)
        probe = None if invocation.probe is None else arguments.build(invocation.probe, cleanup)
        try:
            with self.tracer.watching(forbidden):
                result = _invoke(function, given.values, invocation.positional)
                # A generator does its work only now.
                value = None if given.axes else describe(result, probe)
            if given.axes:
                from steep.run.canvas import describe_drawing

                value = describe_drawing(given.axes)
            outcome = {"value": encode(value)}
            if container := container_of(result):
                outcome["container"] = container
        except (Overtime, KeyboardInterrupt):
            raise
        except BaseException as error:
            outcome = {"crash": self._crash(error)}
        if changed := given.changed():
            outcome["changed"] = changed
        if self.tracer.ready_made:
            outcome["ready_made"] = self.tracer.ready_made
        return outcome

    def _crash(self, error: BaseException) -> Reply:
        frames = [
            (frame, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self.tracer.student_files
        ]
        innermost = [frame for frame, line in frames[-2:] if line == frames[-1][1]]
        variables = [item for frame in innermost for item in list(frame.f_locals.items())[:60]]
        # Before Python 3.12 a comprehension has a frame of its own, on the same line.
        places: dict[tuple[str, int], str] = {}
        for frame, line in frames:
            places.setdefault((frame.f_code.co_filename, line), frame.f_code.co_name)
        try:
            message = str(error)[:400]
        except Exception:
            message = ""
        return {
            "type": "MemoryError" if isinstance(error, MemoryError) else type(error).__name__,
            "message": message,
            "frames": [[*place, function] for place, function in list(places.items())[-3:]],
            "variables": {str(name): _summary(value) for name, value in variables},
        }


def _summary(value: Any) -> list[Any]:
    """A variable's type and shape, which explain most crashes."""
    kind = type(value).__name__
    if isinstance(value, np.ndarray) or kind in ("DataFrame", "Series"):
        return [kind, list(np.shape(value))]
    return [kind, [len(value)] if isinstance(value, list | tuple) else None]
