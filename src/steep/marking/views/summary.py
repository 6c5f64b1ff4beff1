"""What the terminal says when marking ends."""

from collections import defaultdict
from pathlib import Path

from steep.marking.result import Result
from steep.marking.tally import Tally
from steep.marking.text import listing, number, one_line

_MISTAKES = 3


def summary(tally: Tally, reused: int, index: Path) -> str:
    rows = tally.rows
    units = ", ".join(unit.name for unit in tally.units)
    unchanged = f" ({reused} unchanged since they were last marked)" if reused else ""
    lines = [f"Marked {tally.count('marked')} of {len(rows)} students on {units}{unchanged}."]
    if tally.median is not None:
        lines.append(f"Median: {number(tally.median)} of {number(rows[0].result.max_score)}.")
    for standing in ("did not submit", "could not be marked"):
        if names := [_who(row.result) for row in rows if row.result.standing == standing]:
            lines.append(f"{standing.capitalize()} ({len(names)}): {listing(names)}")
    if names := list(map(_who, tally.absent_with_a_total)):
        lines.append(f"Did not submit, but given a total ({len(names)}): {listing(names)}")
    if tally.mistakes:
        lines += ["", "Commonest mistakes"]
        for mistake in tally.mistakes[:_MISTAKES]:
            lines.append(f"  {len(mistake.students):>4} × {mistake.task}: {mistake.id}")
    if flagged := tally.to_review:
        lines += ["", f"Needs a look ({len(flagged)})"]
        lines += _by_reason(flagged)
    if tally.notes:
        lines += ["", *tally.notes]
    lines += ["", f"Class report: {index}"]
    return "\n".join(map(one_line, lines))


def _by_reason(flagged: list[Result]) -> list[str]:
    who_by_reason = defaultdict(list)
    for result in flagged:
        who_by_reason[" ".join(result.review)].append(_who(result))
    lines = []
    for reason, who in who_by_reason.items():
        lines += [f"  {reason}", f"      {listing(who)}"]
    return lines


def _who(result: Result) -> str:
    return result.name if result.name == result.student else f"{result.name} ({result.student})"
