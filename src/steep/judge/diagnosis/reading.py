"""Slips that show in the code itself. They are looked for only in a function that has failed."""

import ast
from collections.abc import Collection, Iterator

from steep.judge.finding import Finding

_LOOPS = (ast.For, ast.While)
_GIVE_NEW_VALUES = (
    "reshape", "flatten", "ravel", "astype", "transpose", "where", "delete", "drop", "replace",
    "fillna", "sort_values", "permutation", "hstack", "vstack", "concatenate",
)  # fmt: skip


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but it stays out of inner functions."""
    waiting = list(ast.iter_child_nodes(node))
    while waiting:
        inner = waiting.pop(0)
        yield inner
        if not isinstance(inner, ast.FunctionDef | ast.Lambda):
            waiting += ast.iter_child_nodes(inner)


def certain_slip(function: ast.FunctionDef) -> Finding | None:
    """Code that cannot do what its writer meant, whatever else is wrong."""
    if found := thrown_away(function):
        return found
    loops = [node for node in own_nodes(function) if isinstance(node, _LOOPS)]
    for loop in loops:
        for statement in loop.body:
            if any(isinstance(node, ast.Continue) for node in ast.walk(statement)):
                break
            if isinstance(statement, ast.Return):
                return Finding(
                    "return-inside-loop",
                    f"The `return` on line {statement.lineno} is inside your loop, so the "
                    "function ends on the loop's first turn.",
                    "Indentation decides what is inside a loop. Where should that line start?",
                )
    for node in own_nodes(function):
        if (
            isinstance(node, ast.Assign)
            and len(node.targets) > 1
            and isinstance(node.value, ast.List)
        ):
            return Finding(
                "shared-list",
                f"Line {node.lineno} gives one list two names, so what you add to one is in both.",
                "Make each list on a line of its own.",
            )
    for node in (node for loop in loops for node in own_nodes(loop)):
        if isinstance(node, ast.Assign) and _starts_with_plus(node.value):
            return Finding(
                "equals-plus",
                f"Line {node.lineno} has `=+`, which replaces the value instead of adding to it.",
                "The two characters go the other way round.",
            )
    return None


def thrown_away(function: ast.FunctionDef) -> Finding | None:
    """A line that works out a new value, as if that changed the old one."""
    for node in own_nodes(function):
        call = node.value if isinstance(node, ast.Expr) else None
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            name, of_numpy = call.func.attr, getattr(call.func.value, "id", "") == "np"
            in_place = any(keyword.arg in ("inplace", "out") for keyword in call.keywords)
            if not in_place and (
                name in _GIVE_NEW_VALUES or (of_numpy and name in ("append", "sort"))
            ):
                return Finding(
                    "result-thrown-away",
                    f"On line {call.lineno}, `{name}` makes a new value and you do not keep it.",
                    "It does not change the old one. Store what it gives back, with `=`.",
                )
    return None


def reused_in_loop(function: ast.FunctionDef) -> Finding | None:
    """An inner loop whose variable replaces something that the outer loop still needs."""
    for outer in (node for node in own_nodes(function) if isinstance(node, ast.For)):
        for inner in (node for node in own_nodes(outer) if isinstance(node, ast.For)):
            needed = _names(outer.target, ast.Store) | _names(inner.iter, ast.Load)
            clashes = _names(inner.target, ast.Store) & needed & _names(outer, ast.Load)
            for name in sorted(clashes):
                return Finding(
                    "loop-variable-reused",
                    f"The loop on line {inner.lineno} uses `{name}` as its own variable, which "
                    f"replaces the `{name}` that the loop round it still needs.",
                    "Give the inner loop's variable another name.",
                )
    return None


def likely_slip(function: ast.FunctionDef, idle: Collection[str]) -> Finding | None:
    """Code that is enough to explain a wrong answer when nothing more exact does."""
    return _unused_argument(function, idle) or reused_in_loop(function) or _operator_slip(function)


def overwritten(function: ast.FunctionDef) -> Finding | None:
    """A value that is replaced before anything has used it."""
    found = _unused_argument(function)
    return found if found and found.id == "argument-overwritten" else _loop_slip(function)


def _starts_with_plus(value: ast.expr) -> bool:
    while isinstance(value, ast.BinOp):
        value = value.left
    return isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd)


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _unused_argument(function: ast.FunctionDef, idle: Collection[str] = ()) -> Finding | None:
    for name in (argument.arg for argument in function.args.args if argument.arg not in idle):
        first_use = next(
            (s for s in function.body if name in _names(s, ast.Load) | _names(s, ast.Store)), None
        )
        if first_use is None:
            return Finding(
                "unused-argument",
                f"Your function never uses its argument `{name}`.",
                f"Where does the docstring use `{name}`? Did you write something else there?",
            )
        if isinstance(first_use, ast.Assign) and name not in _names(first_use, ast.Load):
            return Finding(
                "argument-overwritten",
                f"Line {first_use.lineno} replaces `{name}` before its given value is used.",
                "The checks call your function with many different values. Work with those.",
            )
    return None


def _loop_slip(function: ast.FunctionDef) -> Finding | None:
    for block in (function, *own_nodes(function)):
        body = block.body if isinstance(block, (ast.FunctionDef, *_LOOPS)) else []
        for at, loop in enumerate(body):
            if isinstance(loop, _LOOPS) and (found := _slip_in(loop, body[:at], body[at + 1 :])):
                return found
    return None


def _slip_in(
    loop: ast.For | ast.While, before: list[ast.stmt], after: list[ast.stmt]
) -> Finding | None:
    used_after = set().union(*(_names(statement, ast.Load) for statement in after))
    started = {name for statement in before if (name := _started(statement))}
    for statement in loop.body:
        name = _started(statement)
        if name and name in used_after:
            return Finding(
                "reset-inside-loop",
                f"Line {statement.lineno} starts `{name}` afresh on every turn of your loop, so "
                "only the last turn counts.",
                "Should that happen once, before the loop?",
            )
        if isinstance(statement, ast.Assign):
            for name in (_names(statement, ast.Store) & started & used_after) - _names(
                loop, ast.Load
            ):
                return Finding(
                    "overwritten-in-loop",
                    f"Line {statement.lineno} replaces `{name}` on every turn of your loop, so "
                    "only the last turn counts.",
                    "Did you mean to add to it?",
                )
    return None


def _started(statement: ast.stmt) -> str | None:
    """The name in `total = 0` or `history = []`."""
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
        value = statement.value
        if getattr(value, "value", None) == 0 or getattr(value, "elts", None) == []:
            return statement.targets[0].id
    return None


def _operator_slip(function: ast.FunctionDef) -> Finding | None:
    for node in own_nodes(function):
        if isinstance(node, ast.Attribute) and "random" in (
            node.attr,
            getattr(node.value, "id", ""),
        ):
            return Finding(
                "randomness",
                f"Line {node.lineno} uses random numbers, and this task has one exact answer.",
                "The docstring says where to start, and in which order to go.",
            )
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            return Finding("caret-for-power", f"Line {node.lineno} has `^`. {CARET}", POWER)
    return None


CARET = "In Python, `^` does not raise to a power."
POWER = "A power is written with two stars: `3**2` is 9."
