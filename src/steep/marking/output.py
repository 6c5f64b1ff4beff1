"""The output folder. A run's results enter it together at the end, or not at all."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from steep.course.layout import STATE, state_folder
from steep.course.model import Unit
from steep.errors import SteepError
from steep.files import read_text, write_whole
from steep.marking.sheets.adjustments import EXTENSION_COLUMNS, OVERRIDE_COLUMNS
from steep.marking.text import listing, number

FORMAT = 1


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.grades = folder / "grades.csv"
        self.gradebook = folder / "gradebook.csv"
        self.index = folder / "index.html"
        self.overrides = folder / "overrides.csv"
        self.extensions = folder / "extensions.csv"
        self.reports = folder / "reports"
        self.feedback = folder / "feedback"
        self.earlier = folder / "earlier"
        self.cache = folder / STATE / "reports"
        self._record = folder / STATE / "marking.json"
        self._scores = folder / STATE / "overrides.json"
        self._drafts: dict[Path, Path] = {}  # by the file that each will replace

    def check_free_for(self, units: Sequence[Unit], gradebook: Path | None) -> None:
        """Refuse to write over someone's own files, or over another assignment's marks."""
        if self._record.exists():
            before = json.loads(read_text(self._record))["units"]
            if not set(before) & {unit.name for unit in units}:
                raise SteepError(
                    f"{self.folder} holds the marks and overrides of {', '.join(before)}. "
                    "Give each assignment its own --out folder."
                )
            return
        to_fill = gradebook and gradebook.resolve() == self.gradebook.resolve()
        for path in (self.grades, self.gradebook, self.index, self.reports, self.feedback):
            if path.exists() and not (path == self.gradebook and to_fill):
                raise SteepError(f"{path} was not written by Steep. Choose another --out folder.")

    def claim(self, units: Sequence[Unit]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        state_folder(self.folder)
        record = {"format": FORMAT, "units": [unit.name for unit in units]}
        write_whole(self._record, json.dumps(record))
        for folder in (self.folder, self.reports, self.feedback, self.earlier, self.cache):
            for draft in folder.glob(".*.part"):  # left by a run that was killed
                draft.unlink()
        for sheet, columns in (
            (self.overrides, OVERRIDE_COLUMNS),
            (self.extensions, EXTENSION_COLUMNS),
        ):
            if not sheet.exists():
                # With the byte order mark, Excel saves it again as UTF-8.
                write_whole(sheet, "\ufeff" + ",".join(columns) + "\n")

    def query_rescaled(self, scores: dict[str, float]) -> None:
        """Stop once if the points have changed under a manual score: 4 of 4 is not 4 of 6."""
        before = json.loads(read_text(self._scores)) if self._scores.exists() else {}
        rescaled = [
            f"{score} was out of {number(before[score])}, and is now out of {number(most)}"
            for score, most in scores.items()
            if before.get(score, most) != most
        ]
        if rescaled:
            self.remember(scores)
            raise SteepError(
                f"The points have changed since these overrides were given: {listing(rescaled)}. "
                "Edit those that should change, then run this command again."
            )

    def remember(self, scores: dict[str, float]) -> None:
        write_whole(self._scores, json.dumps(scores))

    def has_mark(self, stem: str) -> bool:
        """Whether an earlier run gave this student a score."""
        return _score_in(self.reports / f"{stem}.json", "score") is not None

    def has_marked_work(self, stem: str) -> bool:
        """Whether that score came from their files, and not from an override alone."""
        return _score_in(self.reports / f"{stem}.json", "raw_score") is not None

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """What is written inside takes effect only if the block ends without an error."""
        self.reports.mkdir(exist_ok=True)
        self.feedback.mkdir(exist_ok=True)
        try:
            yield
            for path, draft in self._drafts.items():
                draft.replace(path)
        finally:
            for draft in self._drafts.values():
                draft.unlink(missing_ok=True)

    def write(self, path: Path, text: str) -> None:
        """An unchanged file keeps its date, which shows whose feedback to send again."""
        content = text.encode(errors="replace")
        if not path.exists() or path.read_bytes() != content:
            self._drafts[path] = path.with_name(f".{path.name}.part")
            self._drafts[path].write_bytes(content)

    def left_out(self, stems: Collection[str]) -> list[str]:
        """Those with results from an earlier run who are not among these."""
        return sorted({report.stem for report in self.reports.glob("*.json")} - set(stems))

    def keep_earlier(self, stem: str) -> None:
        """Copy results that this run is about to write over."""
        self.earlier.mkdir(exist_ok=True)
        for path in self._results_of(stem):
            self.write(self.earlier / path.name, read_text(path))

    def set_aside(self, stem: str) -> None:
        """A later "did not submit" never takes the place of marked work."""
        self.earlier.mkdir(exist_ok=True)
        kept = _score_in(self.earlier / f"{stem}.json", "raw_score") is not None
        worth_keeping = self.has_marked_work(stem) or not kept
        for path in self._results_of(stem):
            path.replace(self.earlier / path.name) if worth_keeping else path.unlink()

    def _results_of(self, stem: str) -> list[Path]:
        paths = (self.feedback / f"{stem}.html", self.reports / f"{stem}.json")
        return [path for path in paths if path.exists()]


def _score_in(report: Path, key: str) -> float | None:
    try:
        score: float | None = json.loads(report.read_bytes())[key]
    except (FileNotFoundError, ValueError):
        return None
    return score
