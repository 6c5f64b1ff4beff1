"""Splitting a code cell into top-level statements of plain Python."""

import ast
import re
import symtable
import warnings
from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from steep.run.source import read_source

FUTURE = "from __future__ import annotations"

_PYTHON_CELL_MAGICS = {"time", "timeit", "capture", "prun", "writefile", "file"}
_TIMED = re.compile(r"^([ \t]*(?:\w[\w, ]*= *)?)%time +", re.MULTILINE)
_MAGIC = re.compile(
    r"^([ \t]*)(?:(?:\w[\w, ]*= *)?(?:%+[a-z]|!(?!=)).*|[\w.]+\?+ *)$", re.MULTILINE
)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_INNER_SCOPES = (*_SCOPES, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass(eq=False)
class Statement:
    text: str
    node: ast.stmt | None  # None for a function with a syntax error

    @cached_property
    def _top_level(self) -> list[ast.AST]:
        """The nodes that run in the notebook's own scope."""
        nodes: list[ast.AST] = [self.node] if self.node else []
        for node in nodes:
            if not isinstance(node, _INNER_SCOPES):
                nodes.extend(ast.iter_child_nodes(node))
        return nodes

    @cached_property
    def defines(self) -> set[str]:
        """The functions and classes that it makes."""
        if self.node is None:
            return set(re.findall(r"^def\s+(\w+)", self.text, re.MULTILINE))
        if isinstance(self.node, ast.Assign) and isinstance(self.node.value, ast.Lambda):
            return self.assigns
        return {node.name for node in self._top_level if isinstance(node, _SCOPES)}

    @cached_property
    def imports(self) -> set[str]:
        aliases = (node for node in self._top_level if isinstance(node, ast.alias))
        return {alias.asname or alias.name.partition(".")[0] for alias in aliases}

    @cached_property
    def assigns(self) -> set[str]:
        names = (node for node in self._top_level if isinstance(node, ast.Name))
        return {name.id for name in names if isinstance(name.ctx, ast.Store)}

    @cached_property
    def changes(self) -> set[str]:
        """The variables that it may change in place: `table[0] = 1`, `rates.append(1)`."""
        names = set()
        for node in self._top_level:
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                node = node.value.func
            elif not isinstance(getattr(node, "ctx", None), ast.Store):
                continue
            while isinstance(node, ast.Attribute | ast.Subscript):
                node = node.value
                if isinstance(node, ast.Name):
                    names.add(node.id)
        return names

    @cached_property
    def reads(self) -> set[str]:
        """The global names that it reads, now or when its functions are called."""
        if self.node is None:
            return set()
        try:
            tables = [symtable.symtable(f"{FUTURE}\n{self.text}", "cell", "exec")]
        except (SyntaxError, RecursionError, MemoryError):
            return set()
        for table in tables:
            tables.extend(table.get_children())
        symbols = (symbol for table in tables for symbol in table.get_symbols())
        return {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}


def statements_of(cell: str) -> list[Statement]:
    """What a cell holds. A line that is not Python costs only the statement that it is in."""
    if (whole := _parse(cell)) is not None:
        return whole
    cell = _plain_python(cell)
    if (whole := _parse(cell)) is not None:
        return whole
    return _salvage(cell.expandtabs(4))


def _plain_python(cell: str) -> str:
    """Undo what IPython allows on top of Python: magics, shell lines, a margin and prompts."""
    cell = re.sub(r"\A\s*\n", "", cell)
    margin = cell[: len(cell) - len(cell.lstrip(" \t"))]
    cell = "\n".join(line.removeprefix(margin) for line in cell.split("\n"))
    if cell.startswith(">>> "):
        cell = re.sub(r"^(>>>|\.\.\.)( |$)", "", cell, flags=re.MULTILINE)
    if magic := re.match(r"%%(\w+).*", cell):
        cell = cell[magic.end() :] if magic[1] in _PYTHON_CELL_MAGICS else ""
    return _MAGIC.sub(r"\1pass", _TIMED.sub(r"\1", cell))


def _salvage(cell: str) -> list[Statement]:
    """The statements that can be read, and the text of each function that cannot."""
    source = read_source("cell", cell)
    lines = cell.encode().split(b"\n")
    found: dict[int, list[Statement]] = defaultdict(list)  # by first line
    for node in source.nodes:
        found[node.lineno].append(Statement(_text_of(node, lines), node))
    headers = [n for n, line in enumerate(source.lines, 1) if re.match(r"def\s+\w", line)]
    for broken in source.broken:
        if broken.function and (above := bisect(headers, broken.line)):
            start = headers[above - 1]
            end = min((n for n in (*found, *headers) if n > broken.line), default=len(lines) + 1)
            found[start] = [Statement("\n".join(source.lines[start - 1 : end - 1]).rstrip(), None)]
    return [statement for line in sorted(found) for statement in found[line]]


def _parse(code: str) -> list[Statement] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    if any(isinstance(node, ast.Return) for node in tree.body):
        return None  # it belongs to the function above, which should be told about its indent
    lines = code.encode().split(b"\n")  # the columns of a syntax tree count bytes
    return [Statement(_text_of(node, lines), node) for node in tree.body]


def _text_of(node: ast.stmt, lines: list[bytes]) -> str:
    first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
    own = lines[first - 1 : node.end_lineno]
    if len(own) == 1:
        return own[0][node.col_offset : node.end_col_offset].decode()
    own[0], own[-1] = own[0][node.col_offset :], own[-1][: node.end_col_offset]
    return b"\n".join(own).decode()
