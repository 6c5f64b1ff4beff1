"""What came of one call, read with suspicion from a worker's reply."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from steep.run.plain import decode


@dataclass(frozen=True)
class Place:
    module: str
    line: int
    function: str = ""


@dataclass(frozen=True)
class Variable:
    type: str
    shape: tuple[int, ...] | None


@dataclass(frozen=True)
class Crash:
    type: str
    message: str
    frames: tuple[Place, ...] = ()  # the student's own, innermost last
    variables: dict[str, Variable] = field(default_factory=dict)


class Outcome(NamedTuple):
    value: Any = None
    crash: Crash | None = None
    printed: str = ""
    changed: tuple[str, ...] = ()  # arguments that the call altered
    ready_made: tuple[str, Place] | None = None
    container: str = ""  # a kind that `value` no longer shows, such as a generator


def read_place(file: Any, line: Any, function: Any = "") -> Place:
    return Place(_text(file).removesuffix(".py"), int(line or 0), _text(function))


def read_crash(data: Any) -> Crash:
    variables = {
        _text(name): Variable(_text(kind), None if shape is None else tuple(map(int, shape[:8])))
        for name, (kind, shape) in data.get("variables", {}).items()
    }
    frames = tuple(read_place(*frame) for frame in data.get("frames", [])[-3:])
    return Crash(_text(data["type"]), _text(data["message"], 400), frames, variables)


def read_outcome(data: Any) -> Outcome:
    if data.keys() == {"value"}:
        return Outcome(decode(data["value"]))
    used = data.get("ready_made")
    return Outcome(
        value=decode(data.get("value")),
        crash=read_crash(data["crash"]) if "crash" in data else None,
        printed=_text(data.get("printed", ""), 2_000),
        changed=tuple(map(_text, data.get("changed", [])[:10])),
        ready_made=(_text(used["name"]), read_place(used["file"], used["line"])) if used else None,
        container=_text(data.get("container", "")),
    )


def _text(value: Any, limit: int = 100) -> str:
    if not isinstance(value, str):
        raise TypeError("not text")
    return value[:limit].encode(errors="replace").decode()
