"""Small edits to a function, of the kinds by which learners slip.

Applied to a wrong answer, one that cures it shows where the slip is. Applied to a solution, they
are the mutants that the graders must reject.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from steep.judge.diagnosis import slips, swaps
from steep.judge.diagnosis.slips import Slip
from steep.judge.diagnosis.swaps import Swaps, altered, filled
from steep.judge.finding import Finding

_LOOPS = (ast.For, ast.While)


@dataclass(frozen=True)
class Edit:
    slip: Slip
    subject: ast.expr | ast.stmt
    changes: list[tuple[ast.AST, str, Any]]  # a node, one of its fields, and the new value

    @contextmanager
    def applied(self) -> Iterator[None]:
        undo = [(node, field, getattr(node, field)) for node, field, _ in self.changes]
        try:
            for change in self.changes:
                setattr(*change)
            yield
        finally:
            for change in reversed(undo):
                setattr(*change)

    def finding(self) -> Finding:
        code = ast.unparse(self.subject).partition("\n")[0]
        code = code if len(code) <= 60 else f"{code[:57]}..."
        cause = f"On line {self.subject.lineno}, {self.slip.cause.format(code=f'`{code}`')}."
        return Finding(self.slip.id, cause, self.slip.nudge)


def changes(function: ast.FunctionDef) -> Iterator[Edit]:
    """Edits that alter an operator, a constant, an axis, a function or an order."""
    for kind in (swaps.operators, swaps.calls, swaps.constants, swaps.orders):
        yield from _each_node(function, kind)


def repairs(function: ast.FunctionDef) -> Iterator[Edit]:
    """Those edits and many more, the likeliest first."""
    arguments = [argument.arg for argument in function.args.args]
    stored = [
        n.id for n in ast.walk(function) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store
    ]
    variables = list(dict.fromkeys([*arguments, *stored]))

    def other_variables(node: ast.AST) -> Swaps:
        if isinstance(node, ast.Name) and node.id in variables and type(node.ctx) is ast.Load:
            yield from ((slips.VARIABLE, ast.Name(n, node.ctx)) for n in variables if n != node.id)

    def missing_terms(node: ast.AST) -> Swaps:
        for name in arguments if isinstance(node, ast.BinOp) else []:
            for sign in "+-*":
                yield slips.NO_TERM, filled(f"_ {sign} {name}", node)

    for kind in (swaps.whole_numbers, swaps.columns, swaps.counts):
        yield from _each_node(function, kind)
    yield from changes(function)
    for kind in (swaps.regroupings, swaps.positions):
        yield from _each_node(function, kind)
    yield from _repeated(function)
    yield from _moves(function)
    for kind in (other_variables, swaps.removals, swaps.additions, missing_terms):
        yield from _each_node(function, kind)


def _repeated(function: ast.FunctionDef) -> Iterator[Edit]:
    """A slip is often made again wherever the same thing is written."""
    for kind in (swaps.operators, swaps.calls, swaps.positions, swaps.counts, swaps.regroupings):
        groups: dict[tuple[object, ...], list[Edit]] = {}
        for node, edits in groupby(_each_node(function, kind), lambda edit: edit.subject):
            alike: object = ast.dump(node)
            if isinstance(node, ast.BinOp | ast.AugAssign):
                alike = (kind, type(node.op))
            elif isinstance(node, ast.Call) and kind is swaps.calls:
                alike = "any call that takes an axis"
            for rank, edit in enumerate(edits):
                groups.setdefault((alike, edit.slip, rank), []).append(edit)
        for first, *others in groups.values():
            if others:
                slip = replace(first.slip, cause=f"{first.slip.cause}, and likewise elsewhere")
                yield Edit(slip, first.subject, [c for e in (first, *others) for c in e.changes])


def _each_node(function: ast.FunctionDef, kind: Callable[[ast.AST], Swaps]) -> Iterator[Edit]:
    for parent in [function, *(node for top in function.body for node in ast.walk(top))]:
        for field, value in ast.iter_fields(parent):
            if parent is function and field != "body":
                continue
            for index, node in enumerate(value if isinstance(value, list) else [value]):
                for slip, other in kind(node) if isinstance(node, ast.expr | ast.stmt) else []:
                    # A copy, since it may be a part of the function, whose tree is cached.
                    new = ast.fix_missing_locations(ast.copy_location(copy(other), node))
                    whole = (
                        [*value[:index], new, *value[index + 1 :]]
                        if isinstance(value, list)
                        else new
                    )
                    # A bare number is easier to find with what stands round it.
                    in_context = slip is slips.CONSTANT and isinstance(parent, ast.expr | ast.stmt)
                    yield Edit(slip, parent if in_context else node, [(parent, field, whole)])  # type: ignore[arg-type]


def _moves(function: ast.FunctionDef) -> Iterator[Edit]:
    for block in [
        node for node in ast.walk(function) if isinstance(node, (ast.FunctionDef, *_LOOPS))
    ]:
        body = block.body
        for i, statement in enumerate(body):
            rest = body[:i] + body[i + 1 :]
            for j, other in enumerate(rest):
                if isinstance(other, _LOOPS):
                    inner = [statement, *other.body] if j >= i else [*other.body, statement]
                    moved = [*rest[:j], altered(other, body=inner), *rest[j + 1 :]]
                    yield Edit(slips.INSIDE, statement, [(block, "body", moved)])
            contents = statement.body if isinstance(statement, _LOOPS) else []
            for inside in contents if len(contents) > 1 else []:
                loop = altered(statement, body=[other for other in contents if other is not inside])
                for pair in ([inside, loop], [loop, inside]):
                    yield Edit(
                        slips.OUTSIDE, inside, [(block, "body", [*body[:i], *pair, *body[i + 1 :]])]
                    )
            for j in range(max(i - 4, 0), min(i + 5, len(body))):
                if j not in (i, i - 1):
                    yield Edit(
                        slips.SEQUENCE,
                        statement,
                        [(block, "body", [*rest[:j], statement, *rest[j:]])],
                    )
