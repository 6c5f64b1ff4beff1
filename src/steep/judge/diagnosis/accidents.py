"""Explaining code that could not be read, found or finished."""

import ast
import re

from steep.course.model import Task
from steep.errors import did_you_mean
from steep.judge.diagnosis.reading import own_nodes
from steep.judge.finding import Failure, Finding
from steep.run.messages import Lost
from steep.run.outcome import Place
from steep.run.source import Broken, Source

_SYNTAX = [
    (r"expected ':'", "A line that starts with `def`, `for`, `if` or `while` ends with a colon."),
    (r"`def` line", "Move it back to the left edge."),
    (r"never closed|unmatched|match opening", "Count the opening and the closing brackets."),
    (r"unterminated", "A quotation mark is opened and never closed."),
    (r"indent|outside function", "A function's lines all start 4 spaces in, and a loop's 4 more."),
    (r"invalid (non-printable )?character", "That character came from pasted text. Retype it."),
    (r"decimal literal|forgot a comma", "Is a `*` or a comma missing? Python needs `2 * x`."),
    (r"cannot assign|'=='", "`=` stores into the one name on its left; `==` compares."),
]


def syntax_nudge(broken: Broken) -> str:
    fitting = (nudge for pattern, nudge in _SYNTAX if re.search(pattern, broken.problem))
    return next(fitting, "Look closely at that line, and at the end of the line before it.")


def syntax_error(source: Source, broken: Broken) -> Failure:
    finding = Finding(
        "syntax-error", f"Python cannot read this: {broken.problem}.", syntax_nudge(broken)
    )
    return Failure(
        "error", "has a syntax error", finding, places=(Place(source.module, broken.line),)
    )


def missing_function(task: Task, source: Source, others: set[str]) -> Failure:
    """`others` are the names of the module's tasks, which are no misspelling of this one."""
    cause = f"{task.module}.py does not define a function called `{task.name}`."
    defined = {node.name for node in source.nodes if isinstance(node, ast.FunctionDef)} - others
    nudge = "Keep the `def` line as the stub had it."
    if any(re.match(rf"\s+def {task.name}\b", line) for line in source.lines):
        nudge = "Its `def` line is indented, which puts it inside something else. Move it left."
    elif offer := did_you_mean(task.name, defined):
        nudge = f"Is `{offer.split()[-1].rstrip('?')}` meant to be it? The name must match exactly."
    return Failure("error", "is missing", Finding("missing-function", cause, nudge))


def changed_signature(task: Task) -> Finding:
    return Finding(
        "changed-signature",
        "Its `def` line does not take the arguments that it is called with.",
        f"It should take, in this order: {', '.join(task.parameters)}.",
    )


def what_happened(lost: Lost) -> str:
    return {
        "timeout": "did not finish in time",
        "memory": "used too much memory or disk space, and was stopped",
        "ended": "made Python stop altogether",
        "garbled": "disturbed the process that runs it",
    }[lost.reason]


def lost_worker(lost: Lost, source: Source, code: ast.FunctionDef | None) -> Failure:
    """Says nothing of the inputs, so it is safe to show whichever tier it came from."""
    loops = [node for node in own_nodes(code) if isinstance(node, ast.While)] if code else []
    places = tuple(Place(source.module, loop.lineno) for loop in loops[:1])
    endless = "Does anything inside the loop bring its condition closer to being false?"
    if lost.reason == "timeout":
        cause = "It was stopped after a few seconds. A right answer needs a small part of one."
        nudge = "Does a loop run far too often, or add to the list that it goes through?"
        finding = Finding("too-slow", cause, endless if loops else nudge)
        return Failure("timeout", what_happened(lost), finding, places=places)
    if lost.reason == "memory":
        cause = "Something keeps growing, or is made far too large."
        finding = Finding("out-of-memory", cause, endless if loops else "Check your array sizes.")
        return Failure("error", what_happened(lost), finding, places=places)
    cause = "That happens with `os._exit`, or when memory runs out."
    finding = Finding("process-ended", cause, "To leave a function, use `return`.")
    return Failure("error", what_happened(lost), finding)
