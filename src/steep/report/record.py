"""The result of checking or marking one student. Every output is a view of this."""

import json
from dataclasses import dataclass, field, fields
from typing import Any, Literal

FORMAT = 1

Status = Literal["passed", "failed", "not_started", "blocked", "error", "timeout"]

STATUS_WORDS: dict[Status, str] = {
    "passed": "passed",
    "failed": "wrong answer",
    "not_started": "not started",
    "blocked": "blocked",
    "error": "crashed",
    "timeout": "timed out",
}


@dataclass(frozen=True)
class TaskResult:
    id: str
    status: Status
    score: float
    max_score: float
    mistake: str | None  # the cause's id, where one was identified
    message: str  # all that the student reads, as plain text
    cause: str | None = None  # the cause alone, as a sentence
    blocked_by: list[str] = field(default_factory=list)  # ids of the earlier tasks at fault

    @property
    def passed(self) -> bool:
        return self.status == "passed"


@dataclass(frozen=True)
class Report:
    tasks: list[TaskResult]
    notes: list[str] = field(default_factory=list)  # problems outside any task

    @property
    def score(self) -> float:
        return float(sum(task.score for task in self.tasks))

    @property
    def max_score(self) -> float:
        return float(sum(task.max_score for task in self.tasks))

    @property
    def passed(self) -> bool:
        return all(task.passed for task in self.tasks)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "score": self.score,
            "max_score": self.max_score,
            "tasks": [vars(task).copy() for task in self.tasks],  # `asdict` is far slower
            "notes": self.notes,
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), indent=2)

    @classmethod
    def from_dict(cls, record: dict[str, Any]) -> "Report":
        known = {item.name for item in fields(TaskResult)}
        tasks = [
            TaskResult(**{key: value for key, value in task.items() if key in known})
            for task in record["tasks"]
        ]
        return cls(tasks, record.get("notes", []))
