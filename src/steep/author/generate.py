"""`steep generate`: the stubs and recorded cases that follow from the solutions."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from math import isclose, isfinite
from pathlib import Path
from typing import Any

from steep.author.record import Recorder
from steep.course import layout
from steep.course.model import Course, Module, Unit
from steep.errors import GraderFault, SteepError
from steep.files import read_text, write_whole
from steep.judge.recording import FORMAT, to_json_data
from steep.judge.session import Session
from steep.run.fork import warm_launcher
from steep.run.link import Launcher


@dataclass
class Plan:
    """What differs from what the solutions give, by path within the course."""

    stale: dict[Path, str] = field(default_factory=dict)
    filled_in: list[Path] = field(default_factory=list)

    def carry_out(self, root: Path) -> None:
        for path, text in self.stale.items():
            write_whole(root / path, text)


def plan(course: Course, modules: Sequence[Module], launcher: Launcher) -> Plan:
    found = Plan()
    with closing(Recorder(course, launcher)) as recorder:
        for module in modules:
            _plan_stub(found, course.root, module)
            path = layout.RECORDED / f"{module.name}.json"
            text = _recorded(course, module, recorder)
            if not _nearly_equal(_parsed(_current(course.root / path)), json.loads(text)):
                found.stale[path] = text
    return found


def refuse_stale_checks(course: Course, units: Sequence[Unit]) -> None:
    """Cases recorded from an older solution would fail students who are right."""
    with closing(warm_launcher()) as launcher:
        found = plan(course, [module for unit in units for module in unit.modules], launcher)
    for path in found.stale:
        if path.parent == layout.RECORDED:
            raise SteepError(f"{path} is out of date. Run: steep generate")


def _plan_stub(found: Plan, root: Path, module: Module) -> None:
    exercise, pristine = layout.EXERCISES / module.filename, layout.RECORDED / f"{module.name}.stub"
    current, previous = _current(root / exercise), _current(root / pristine)
    if current not in (None, previous, module.stub):
        found.filled_in.append(exercise)
    elif current != module.stub:
        found.stale[exercise] = module.stub
    if previous != module.stub:
        found.stale[pristine] = module.stub


def _current(path: Path) -> str | None:
    return read_text(path) if path.exists() else None


def _parsed(text: str | None) -> Any:
    try:
        return json.loads(text or "")
    except ValueError:
        return None


def _recorded(course: Course, module: Module, recorder: Recorder) -> str:
    """JSON with one case or rival to a line, so that a diff shows what changed."""
    with Session(course, recorder, recorder.launcher, recorder.sources) as session:
        for task in module.tasks:
            if not (result := session.result(task)).passed:
                raise GraderFault(f"The solution fails its own check:\n\n{result.message}")

    def lines(items: list[Any]) -> str:
        return ",".join(f"\n  {json.dumps(item, separators=(',', ':'))}" for item in items)

    tasks = []
    for task in module.tasks:
        data = to_json_data(recorder.recordings[task.id])
        cases, rivals = lines(data["cases"]), lines(data["rivals"])
        tasks.append(f'"{task.name}": {{"cases": [{cases}\n], "rivals": [{rivals}\n]}}')
    return f'{{"format": {FORMAT}, "tasks": {{\n' + ",\n".join(tasks) + "\n}}\n"


def _nearly_equal(old: Any, new: Any) -> bool:
    """The last digits of a result differ between processors, and are no reason to rewrite it."""
    if isinstance(old, float) and isinstance(new, float):
        return isclose(old, new, rel_tol=1e-6, abs_tol=1e-8) or not (isfinite(old) or isfinite(new))
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_nearly_equal, old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        compared = old.keys() - {"message"}  # an exception's wording differs between versions
        return old.keys() == new.keys() and all(_nearly_equal(old[k], new[k]) for k in compared)
    return type(old) is type(new) and old == new  # whole numbers and floats behave differently
