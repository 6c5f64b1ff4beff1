"""Deriving a stub from a solution.

Every top-level function of a solution is a task, except `main`, which tells the module's story
and is kept, and `_helpers`, which are part of the answer and are left out.
"""

import ast
from typing import TypeGuard

from steep.errors import SteepError

STORY = "main"
PLACEHOLDER = '    raise NotImplementedError("Replace this line with your code.")'


def is_task(node: ast.stmt) -> TypeGuard[ast.FunctionDef]:
    return isinstance(node, ast.FunctionDef) and node.name != STORY and node.name[0] != "_"


def is_untouched(function: ast.FunctionDef) -> bool:
    """Whether it holds only what a stub may: a docstring, `pass`, `...` or the `raise` line."""

    def is_filler(node: ast.stmt) -> bool:
        match node:
            case ast.Raise(exc=ast.Name(name) | ast.Call(func=ast.Name(name))):
                return name == "NotImplementedError"
            case ast.Pass() | ast.Expr(ast.Constant()):
                return True
        return False

    return all(map(is_filler, function.body))


def parse(source: str, filename: str) -> ast.Module:
    try:
        return ast.parse(source, filename)
    except SyntaxError as error:
        raise SteepError(f"{filename}, line {error.lineno}: {error.msg}") from error


def first_line(node: ast.FunctionDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno


def make_stub(solution: str, filename: str) -> str:
    lines = solution.split("\n")
    for node in reversed(parse(solution, filename).body):
        if is_task(node):
            if not ast.get_docstring(node):
                raise SteepError(f"{filename}: {node.name} needs a docstring to specify it.")
            lines[node.body[0].end_lineno : _last_line(node, lines)] = [PLACEHOLDER]
        elif isinstance(node, ast.FunctionDef) and node.name != STORY:
            end = _last_line(node, lines)
            while end < len(lines) - 1 and not lines[end].strip():
                end += 1
            del lines[first_line(node) - 1 : end]
    return "\n".join(lines)


def _last_line(node: ast.FunctionDef, lines: list[str]) -> int:
    """The end of a function, with any comments that trail it: they may hint at the answer."""
    end = node.end_lineno or node.lineno
    for number in range(end, len(lines)):
        if lines[number][:1].strip():
            break
        if lines[number].strip():
            end = number + 1
    return end
