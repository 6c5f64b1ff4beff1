"""One student's result: the marker's report, with lateness and the instructor's word applied."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from steep.report.record import Report

Standing = Literal["marked", "did not submit", "could not be marked"]


@dataclass
class Result:
    student: str
    name: str
    standing: Standing
    max_score: float
    score: float | None = None  # None is not a zero
    report: Report = field(default_factory=lambda: Report([]))
    late_penalty: float = 0.0
    late: str = ""  # "2 days", or "LATE" where Canvas says no more
    submitted: datetime | None = None
    files: dict[str, str] = field(default_factory=dict)
    overridden: list[str] = field(default_factory=list)
    absent_with_a_total: bool = False  # did not submit, and is "marked" by an override alone
    comments: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # safe to show to the student
    review: list[str] = field(default_factory=list)  # why the instructor should look

    @property
    def share(self) -> float | None:
        if self.score is None:
            return None
        return self.score / self.max_score if self.max_score else 0.0

    def to_dict(self) -> dict[str, Any]:
        """The record of `steep check --json`, whose `score` here is the final one."""
        return self.report.to_dict() | {
            "score": self.score,
            "max_score": self.max_score,
            "notes": self.notes,
            "student": self.student,
            "name": self.name,
            "status": self.standing,
            "raw_score": self.report.score if self.report.tasks else None,
            "late_penalty": self.late_penalty,
            "late": self.late,
            "submitted": self.submitted and self.submitted.isoformat(),
            "files": self.files,
            "overridden": self.overridden,
            "comments": self.comments,
        }
