"""What one piece of code might have been meant as, and the slip that each swap would cure."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any

from steep.judge.diagnosis import slips
from steep.judge.diagnosis.slips import Slip

_OPERATORS: dict[type, list[tuple[Slip, type]]] = {
    ast.Add: [(slips.SIGN, ast.Sub), (slips.OPERATOR, ast.Mult)],
    ast.Sub: [(slips.SIGN, ast.Add)],
    ast.Mult: [
        (slips.POWER, ast.Pow),
        (slips.PRODUCT, ast.MatMult),
        (slips.OPERATOR, ast.Div),
        (slips.OPERATOR, ast.Add),
    ],
    ast.Div: [(slips.OPERATOR, ast.Mult), (slips.OPERATOR, ast.FloorDiv)],
    ast.FloorDiv: [(slips.FLOOR, ast.Div)],
    ast.Pow: [(slips.OPERATOR, ast.Mult)],
    ast.MatMult: [(slips.PRODUCT, ast.Mult)],
}
_COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
_FAMILIES = [
    ("sum", "mean"),
    ("mean", "median"),
    ("std", "var"),
    ("min", "max", "argmin", "argmax"),
    ("idxmin", "idxmax", "min", "max"),
    ("minimum", "maximum"),
    ("abs", "square", "sqrt"),
    ("zeros", "ones"),
    ("loc", "iloc"),
    ("append", "extend"),
]
_REDUCTIONS = ("sum", "mean", "std", "var", "min", "max", "ptp")
# Edited code may use this name, since the student's file may not import NumPy.
NUMPY = "__import__('numpy')"

Swaps = Iterator[tuple[Slip, ast.AST]]


def altered(node: Any, **fields: Any) -> Any:
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def filled(template: str, node: ast.AST) -> ast.AST:
    """The template, with the node in the place of `_`."""

    class Fill(ast.NodeTransformer):
        def visit_Name(self, name: ast.Name) -> ast.AST:
            return node if name.id == "_" else name

    filled: ast.AST = Fill().visit(ast.parse(template, mode="eval").body)
    return filled


def operators(node: ast.AST) -> Swaps:
    if isinstance(node, ast.BinOp | ast.AugAssign):
        yield from (
            (slip, altered(node, op=op())) for slip, op in _OPERATORS.get(type(node.op), [])
        )
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield slips.SIGN, node.operand
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], _COMPARISONS):
        for op in (op for op in _COMPARISONS if not isinstance(node.ops[0], op)):
            yield slips.COMPARISON, altered(node, ops=[op(), *node.ops[1:]])


def calls(node: ast.AST) -> Swaps:
    if isinstance(node, ast.Attribute | ast.Name):
        name = node.attr if isinstance(node, ast.Attribute) else node.id
        for other in dict.fromkeys(o for family in _FAMILIES if name in family for o in family):
            if other != name and isinstance(node, ast.Attribute):
                yield slips.FUNCTION, altered(node, attr=other)
            elif (
                other != name
                and name in ("sum", "min", "max", "abs")
                and type(node.ctx) is ast.Load
            ):
                yield slips.FUNCTION, filled(f"{NUMPY}.{other}", node)
    if isinstance(node, ast.Call):
        others = [keyword for keyword in node.keywords if keyword.arg != "axis"]
        if others != node.keywords or getattr(node.func, "attr", "") in _REDUCTIONS:
            for axis in ([], *([ast.keyword("axis", ast.Constant(n))] for n in (0, 1))):
                yield slips.AXIS, altered(node, keywords=others + axis)


def constants(node: ast.AST) -> Swaps:
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield slips.CONSTANT, ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        value = node.value
        for other in dict.fromkeys([value + 1, value - 1, value * 2, -value, 0, 1]):
            if other != value:
                yield slips.CONSTANT, ast.Constant(other)


def orders(node: ast.AST) -> Swaps:
    if isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Add | ast.Mult):
        yield slips.ORDER, altered(node, left=node.right, right=node.left)
    for field in ("args", "elts"):
        items = getattr(node, field, None)
        for j in range(len(items) if isinstance(items, list) and len(items) < 7 else 0):
            for i in range(j):
                swapped = list(items or [])
                swapped[i], swapped[j] = swapped[j], swapped[i]
                yield slips.ORDER, altered(node, **{field: swapped})


def regroupings(node: ast.AST) -> Swaps:
    if isinstance(node, ast.Call) and len(node.args) > 2:
        for turned in (node.args[1:] + node.args[:1], node.args[-1:] + node.args[:-1]):
            yield slips.ORDER, altered(node, args=turned)
    if isinstance(node, ast.BinOp):
        left, right = node.left, node.right
        if isinstance(left, ast.BinOp):
            regrouped = altered(node, left=left.right)
            if isinstance(node.op, ast.Add):  # a - b + c, for a - b * c
                yield slips.OPERATOR, altered(left, right=altered(regrouped, op=ast.Mult()))
            yield slips.BRACKETS, altered(left, right=regrouped)
            if isinstance(left.right, ast.Call):  # 2 * f(a) * b, for 2 * f(a * b)
                yield from (
                    (slip, altered(left, right=new)) for slip, new in regroupings(regrouped)
                )
        if isinstance(right, ast.BinOp):
            yield slips.BRACKETS, altered(right, left=altered(node, right=right.left))
        for side, call in (("left", left), ("right", right)):
            if isinstance(call, ast.Call) and call.args:  # f(a) * b, for f(a * b)
                yield (
                    slips.BRACKETS,
                    altered(call, args=[altered(node, **{side: call.args[0]}), *call.args[1:]]),
                )
            elif isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
                inner = altered(node, **{side: call.func.value})
                yield slips.BRACKETS, altered(call, func=altered(call.func, value=inner))
    if isinstance(node, ast.Call) and node.args and isinstance(inner := node.args[0], ast.BinOp):
        for side in ("left", "right"):  # f(a * b), for f(a) * b
            narrowed = altered(node, args=[getattr(inner, side), *node.args[1:]])
            yield slips.BRACKETS, altered(inner, **{side: narrowed})
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name | ast.Subscript):
        yield from (
            (slips.TOTAL, ast.AugAssign(node.targets[0], op(), node.value))
            for op in (ast.Add, ast.Sub)
        )
    if isinstance(node, ast.AugAssign):
        yield slips.TOTAL, ast.Assign([node.target], node.value, lineno=node.lineno)


def removals(node: ast.AST) -> Swaps:
    if isinstance(node, ast.BinOp):
        yield from ((slips.EXTRA, side) for side in (node.left, node.right))
    elif isinstance(node, ast.Call):
        yield from ((slips.EXTRA, argument) for argument in node.args[:2])
        if isinstance(node.func, ast.Attribute) and not node.args:
            yield slips.EXTRA, node.func.value
        for keyword in node.keywords:
            yield (
                slips.EXTRA,
                altered(node, keywords=[k for k in node.keywords if k is not keyword]),
            )
    elif isinstance(node, ast.Subscript) and type(node.ctx) is ast.Load:
        yield slips.EXTRA, node.value
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        yield slips.TRANSPOSE, node.value
    elif isinstance(node, ast.Assign | ast.AugAssign | ast.If | ast.Expr):
        yield slips.SURPLUS, ast.Pass()


def additions(node: ast.AST) -> Swaps:
    if isinstance(node, ast.Slice) or (
        isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range"
    ):
        ends = [node.lower, node.upper] if isinstance(node, ast.Slice) else node.args
        for at, end in enumerate(ends):
            for shift in ("_ + 1", "_ - 1") if end else ():
                shifted = [*ends[:at], filled(shift, end or node), *ends[at + 1 :]]
                fields = (
                    {"lower": shifted[0], "upper": shifted[1]}
                    if isinstance(node, ast.Slice)
                    else {"args": shifted}
                )
                yield slips.OFF_BY_ONE, altered(node, **fields)
    is_value = (
        isinstance(node, ast.BinOp | ast.Call) or type(getattr(node, "ctx", None)) is ast.Load
    )
    if (
        not is_value
        or isinstance(node, ast.Attribute)
        or getattr(node, "id", "") in ("np", "range", "len")
    ):
        return
    templates = [
        (slips.NO_ABS, "abs(_)"),
        (slips.NO_SQUARE, "_ ** 2"),
        (slips.TRANSPOSE, "_.T"),
        (slips.NO_COLUMN, "_[:, None]"),
        (slips.NO_COPY, "_.copy()"),
    ]
    if not isinstance(node, ast.Name):
        templates += [
            (slips.SIGN, "-_"),
            (slips.NO_ROOT, "_ ** 0.5"),
            (slips.NO_FACTOR, "_ * 2"),
            (slips.NO_FACTOR, "_ / 2"),
        ]
        templates += [(slips.NO_SUM, "_.sum()"), (slips.NO_SUM, "_.mean()")]
    yield from ((slip, filled(template, node)) for slip, template in templates)


def whole_numbers(node: ast.AST) -> Swaps:
    makers = ("array", "full", "zeros", "zeros_like", "arange")
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in makers:
        yield slips.INTEGERS, filled("_.astype(float)", node)


def columns(node: ast.AST) -> Swaps:
    if (
        isinstance(node, ast.Call | ast.Subscript)
        and type(getattr(node, "ctx", None)) is not ast.Store
    ):
        yield slips.COLUMN, filled("_.reshape(-1) if _.shape[1:] == (1,) else _", node)


def counts(node: ast.AST) -> Swaps:
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "len" and node.args:
        yield slips.COUNT, filled("_.shape[1]", node.args[0])
    elif isinstance(node, ast.Subscript) and getattr(node.value, "attr", "") == "shape":
        yield from ((slips.COUNT, altered(node, slice=ast.Constant(axis))) for axis in (0, 1))
    elif isinstance(node, ast.Attribute) and node.attr == "size":
        yield slips.COUNT, filled("len(_)", node.value)


def positions(node: ast.AST) -> Swaps:
    if isinstance(node, ast.Subscript):
        if isinstance(node.slice, ast.Tuple):
            yield slips.ROWS, altered(node, slice=altered(node.slice, elts=node.slice.elts[::-1]))
        else:
            yield slips.ROWS, altered(node, slice=ast.Tuple([ast.Slice(), node.slice], ast.Load()))
        if isinstance(node.slice, ast.Name | ast.Call | ast.BinOp):
            for shift in ("_ - 1", "_ + 1"):
                yield slips.OFF_BY_ONE, altered(node, slice=filled(shift, node.slice))
