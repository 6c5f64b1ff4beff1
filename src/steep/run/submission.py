"""One student's code, ready to be called. A lost worker is replaced without fuss."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from steep.course.model import Course
from steep.run.link import Launcher, Link
from steep.run.messages import Calls, Load, Lost, Program, Reply, Request, Setup, Variants
from steep.run.outcome import Crash, Outcome, Place, read_crash, read_outcome, read_place
from steep.run.plain import MALFORMED
from steep.run.source import Source, read_source

LOAD_SECONDS = 2.0
MAX_HANGS = 3
MAX_PROBLEMS = 10


@dataclass(frozen=True)
class StandIns:
    """Right functions to use in place of some of the student's."""

    reference: Program
    replaced: frozenset[tuple[str, str]]


def program_of(course: Course, sources: Mapping[str, Source]) -> Program:
    return Program(
        {module: source.statements for module, source in sources.items()},
        {module.name: [task.name for task in module.tasks] for module in course.modules},
    )


class Submission:
    def __init__(self, course: Course, launcher: Launcher, texts: Mapping[str, str]) -> None:
        self.launcher = launcher
        self.sources = {module: read_source(module, text) for module, text in texts.items()}
        self.problems: dict[Place, Crash | Lost] = {}  # of top-level statements
        self._setup = Setup(program_of(course, self.sources))
        self.stand_ins: StandIns | None = None
        self._link: Link | None = None
        self._loaded: set[str] = set()
        self._hangs = 0

    def use(self, stand_ins: StandIns) -> None:
        """Later calls load the code afresh, with these in place of the student's functions."""
        if stand_ins is not self.stand_ins:
            self.stand_ins, self._loaded = stand_ins, set()
            self._setup = Setup(self._setup.program, stand_ins.reference, stand_ins.replaced)

    def call(self, calls: Calls, seconds: float) -> list[Outcome] | None:
        """One outcome for each invocation, or None if there is no such function. Raises Lost."""
        while True:
            try:
                return self._call(calls, seconds)
            except (Lost, *MALFORMED) as error:
                self.close()
                self._skip_culprit(error if isinstance(error, Lost) else Lost("garbled"))

    def try_variants(self, request: Variants) -> tuple[list[list[Outcome]], float]:
        """The outcomes of those that there was time for, and the time taken. Raises Lost."""
        try:
            reply = self._ask(request.calls.module, request, request.seconds + 1)
            results = [[read_outcome(data) for data in result] for result in reply["results"]]
            if any(len(result) != len(request.calls.invocations) for result in results):
                raise Lost("garbled")
            return results, max(float(reply["seconds"]), 0)
        except (Lost, *MALFORMED):
            self.close()
            raise Lost("garbled") from None

    def adopt(self, earlier: "Submission", except_for: set[str]) -> None:
        """Take over what is known of the top-level statements in the other modules."""
        self.problems = {at: p for at, p in earlier.problems.items() if at.module not in except_for}
        self._leave_out(lambda place: isinstance(self.problems.get(place), Lost))

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link, self._loaded = None, set()

    def _ask(self, module: str, request: Request, seconds: float) -> Reply:
        self._link = self._link or self.launcher.start()
        if module not in self._loaded:
            load = Load(module, None if self._loaded else self._setup)
            for problem in self._link.ask(load, LOAD_SECONDS)["problems"][:MAX_PROBLEMS]:
                self.problems[read_place(*problem["place"])] = read_crash(problem["crash"])
            self._loaded.add(module)
        return self._link.ask(request, seconds)

    def _call(self, calls: Calls, seconds: float) -> list[Outcome] | None:
        outcomes = self._ask(calls.module, calls, seconds)["outcomes"]
        if outcomes is not None and len(outcomes) != len(calls.invocations):
            raise Lost("garbled")
        return None if outcomes is None else [read_outcome(data) for data in outcomes]

    def _skip_culprit(self, lost: Lost) -> None:
        """Leave out the top-level statement that lost the worker; after a few, all like it."""
        try:
            culprit = read_place(*lost.place)
        except MALFORMED:
            raise lost from None  # it was the function itself
        self._hangs += 1
        if self._hangs > MAX_HANGS:
            raise lost
        self.problems[culprit] = lost
        self._leave_out(lambda place: place == culprit or self._hangs == MAX_HANGS)

    def _leave_out(self, unwanted: Callable[[Place], bool]) -> None:
        program = self._setup.program
        statements = {
            module: [s for s in statements if not (s.may_hang and unwanted(Place(module, s.line)))]
            for module, statements in program.statements.items()
        }
        self._setup = replace(self._setup, program=replace(program, statements=statements))
