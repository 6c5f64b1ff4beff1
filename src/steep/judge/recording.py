"""A task's cases with the solution's results, and the form in which they are saved."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from steep.judge.cases import Case
from steep.judge.finding import Finding, Rival
from steep.run.outcome import Outcome, read_outcome
from steep.run.plain import decode, encode

FORMAT = 1
_SAVED = ("arguments", "edge_case", "probe", "known")


@dataclass(frozen=True, eq=False)
class Recording:
    cases: list[Case]
    expected: list[Any]
    rivals: Callable[[], list[Rival]] = list  # read only when an answer is wrong


def to_json_data(recording: Recording) -> dict[str, Any]:
    cases = [
        {key: encode(value) for key in _SAVED if _is_set(value := getattr(case, key))}
        | {"expected": _shortened(encode(expected), 12)}
        for case, expected in zip(recording.cases, recording.expected, strict=True)
    ]
    rivals = [
        {"id": rival.finding.id, "cause": rival.finding.cause, "nudge": rival.finding.nudge}
        | {"declared": rival.declared, "outcomes": [_outcome(o) for o in rival.outcomes]}
        for rival in recording.rivals()
    ]
    return {"cases": cases, "rivals": rivals}


def from_json_data(data: dict[str, Any]) -> Recording:
    @cache
    def rivals() -> list[Rival]:
        return [
            Rival(
                Finding(rival["id"], rival["cause"], rival["nudge"]),
                [read_outcome(outcome) for outcome in rival["outcomes"]],
                rival["declared"],
            )
            for rival in data["rivals"]
        ]

    cases = [Case() for _ in data["cases"]]
    for case, saved in zip(cases, data["cases"], strict=True):
        vars(case).update({key: decode(saved[key]) for key in _SAVED if key in saved})
    return Recording(cases, [decode(saved["expected"]) for saved in data["cases"]], rivals)


def _is_set(value: Any) -> bool:
    return value is not None and (not isinstance(value, dict) or bool(value))


def _outcome(outcome: Outcome) -> dict[str, Any]:
    if outcome.crash:
        return {"crash": {"type": outcome.crash.type, "message": outcome.crash.message}}
    return {"value": _shortened(encode(outcome.value), 8)}


def _shortened(data: Any, digits: int) -> Any:
    """Digits far below the tolerance only make the file larger."""
    if isinstance(data, float):
        return float(f"{data:.{digits}g}")
    if isinstance(data, list):
        return [_shortened(item, digits) for item in data]
    if isinstance(data, dict):
        return {key: _shortened(item, digits) for key, item in data.items()}
    return data
