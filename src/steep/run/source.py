"""Compiling a student's file statement by statement, so that one slip spoils nothing else."""

import __future__

import ast
import marshal
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from steep.run.messages import Statement

MAX_CHARACTERS = 200_000  # a finished module has about 6,000
MAX_BROKEN_PARTS = 100

_BLOCK_START = re.compile(r"def |class |@\w|import \w|from [\w.]+ import |if __name__")
_STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally|return)\b)[A-Za-z_]")
_FUNCTION_NAME = re.compile(r"def\s+(\w+)")
_TOO_TANGLED = (RecursionError, MemoryError, ValueError)

_Compiled = list[tuple[ast.stmt, Statement]]


@dataclass(frozen=True)
class Broken:
    """Lines that Python cannot read."""

    line: int
    column: int
    problem: str
    function: str | None


@dataclass(eq=False)
class Source:
    module: str
    lines: list[str]
    nodes: list[ast.stmt] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    broken: list[Broken] = field(default_factory=list)
    refused: str | None = None  # why none of the file could be read

    def extend(self, compiled: _Compiled) -> None:
        self.nodes += [node for node, _ in compiled]
        self.statements += [statement for _, statement in compiled]

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def function(self, name: str) -> ast.FunctionDef | None:
        """The last definition, which is the one that Python uses."""
        functions = (node for node in reversed(self.nodes) if isinstance(node, ast.FunctionDef))
        return next((node for node in functions if node.name == name), None)

    def assigns(self, name: str) -> bool:
        """Whether the file has a line such as `mse = lambda ...`."""
        assignments = (node for node in self.nodes if isinstance(node, ast.Assign))
        return any(
            getattr(node.targets[0], "id", "") == name and not isinstance(node.value, ast.Call)
            for node in assignments
        )

    def broken_function(self, name: str) -> Broken | None:
        readable = self.function(name)
        after = readable.lineno if readable else 0
        return next((b for b in self.broken if b.function == name and b.line > after), None)


@lru_cache(maxsize=64)
def read_source(module: str, text: str) -> Source:
    if len(text) > MAX_CHARACTERS:
        return Source(module, [], refused=f"is longer than {MAX_CHARACTERS:,} characters")
    if "\0" in text:
        return Source(module, [], refused="is not plain UTF-8 text: save it again as UTF-8")
    source = Source(module, text.split("\n"))
    with warnings.catch_warnings(action="ignore"):
        if not _add_around_given(source) and _add(source, 0, len(source.lines)):
            for start, end in _cut(source.lines, 0, len(source.lines), _BLOCK_START):
                _salvage(source, start, end)
    return source


def _add_around_given(source: Source) -> bool:
    """Add the whole file, if it reads as a stub's heading, the student's work and a `main`.

    The heading and `main` are half of the code, and few students touch them.
    """
    lines = source.lines
    functions = [number for number, line in enumerate(lines) if line.startswith("def ")]
    if not functions or not lines[main := functions[-1]].startswith("def main("):
        return False
    after = (number for number in range(main + 1, len(lines)) if lines[number][:1].strip())
    cuts = pairwise([0, functions[0], main, next(after, len(lines)), len(lines)])
    heading, work, story, rest = (_part(lines, *cut) for cut in cuts)
    module = source.module
    try:
        source.extend(
            _compile_given(module, heading)
            + _compile(module, work)
            + _compile_given(module, story)
            + _compile(module, rest)
        )
    except (SyntaxError, *_TOO_TANGLED):
        return False
    return True


def _salvage(source: Source, start: int, end: int) -> None:
    """Keep what can be read of one block: a definition, and any loose statements after it."""
    if len(source.broken) >= MAX_BROKEN_PARTS or not (whole := _add(source, start, end)):
        return
    if (slipped := _slipped_def(source.lines, start, end)) is not None:
        _salvage(source, start, slipped)
        name = _FUNCTION_NAME.findall(source.lines[slipped])[0]
        source.broken.append(Broken(slipped + 1, 0, "its `def` line is indented", name))
        _, after = next(_cut(source.lines, slipped, end, _STATEMENT_START))
        _salvage(source, after, end)
        return
    parts = list(_cut(source.lines, start, end, _STATEMENT_START))
    for first, last in parts:
        error = whole if len(parts) == 1 else _add(source, first, last)
        if error and len(source.broken) < MAX_BROKEN_PARTS:
            header = next(filter(None, map(_FUNCTION_NAME.match, source.lines[first:last])), None)
            owner = header[1] if header else _owner_of_stray_lines(source, start, first, last)
            line = min(max(error.lineno or 0, first + 1), last)
            problem = re.sub(r" \(detected at line \d+\)", "", error.msg)
            source.broken.append(Broken(line, error.offset or 0, problem, owner))


def _slipped_def(lines: list[str], start: int, end: int) -> int | None:
    """A `def` pushed in by a stray space, which is no fault of the function above it."""
    for number in range(start + 3, end):
        apart = not (lines[number - 2] + lines[number - 1]).strip()  # as in a stub
        if apart and re.match(r" {1,3}def\s+\w", lines[number]):
            return number
    return None


def _owner_of_stray_lines(source: Source, block: int, first: int, last: int) -> str | None:
    """Unreadable lines with a `return` among them have slipped out of the function above."""
    header = _FUNCTION_NAME.match(source.lines[block])
    returns = any(re.match(r"\s*return\b", line) for line in source.lines[first:last])
    return header[1] if header and returns else None


def _cut(lines: list[str], start: int, end: int, at: re.Pattern[str]) -> Iterator[tuple[int, int]]:
    starts = [
        number
        for number in range(start + 1, end)
        if at.match(lines[number]) and not lines[number - 1].startswith("@")
    ]
    in_docstring = _docstring_lines(lines, start, end) if at is _STATEMENT_START else set()
    return pairwise([start, *(number for number in starts if number not in in_docstring), end])


def _docstring_lines(lines: list[str], start: int, end: int) -> set[int]:
    inside, found = False, set()
    for number in range(start, end):
        if inside:
            found.add(number)
        inside ^= lines[number].count('"""') % 2 == 1
    return found


def _add(source: Source, start: int, end: int) -> SyntaxError | None:
    """Add these lines to the source, or return the reason why they cannot be read."""
    text = _part(source.lines, start, end)
    try:
        try:
            source.extend(_compile(source.module, text))
        except IndentationError:
            # An editor that types tabs below a stub's spaces shows them as lined up.
            source.extend(_compile(source.module, text.expandtabs(4)))
    except SyntaxError as error:
        return error
    except _TOO_TANGLED:
        return SyntaxError("this is too tangled for Python to read")
    return None


def _part(lines: list[str], start: int, end: int) -> str:
    """These lines, still at their own line numbers."""
    return "\n" * start + "\n".join(lines[start:end])


def _compile(module: str, text: str) -> _Compiled:
    nodes = [single for node in ast.parse(text).body for single in _one_import_each(node)]
    return [(n, Statement(n.lineno, compile_statement(n, module), _may_hang(n))) for n in nodes]


_compile_given = lru_cache(maxsize=256)(_compile)


def _one_import_each(node: ast.stmt) -> list[ast.stmt]:
    """So that one misspelt name in an import does not take the others with it."""
    if isinstance(node, ast.ImportFrom) and len(node.names) > 1:
        singles = [ast.ImportFrom(node.module, [name], node.level) for name in node.names]
        return [ast.copy_location(single, node) for single in singles]
    return [node]


def compile_statement(node: ast.stmt, module: str) -> bytes:
    lazy_annotations = __future__.annotations.compiler_flag
    code = compile(ast.Module([node], []), f"{module}.py", "exec", lazy_annotations, True)
    return marshal.dumps(code)


def _may_hang(node: ast.stmt) -> bool:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return False
    if (
        isinstance(node, ast.If)
        and getattr(getattr(node.test, "left", None), "id", "") == "__name__"
    ):
        return bool(node.orelse)
    if isinstance(node, ast.FunctionDef):
        return any(map(_calls_or_loops, [*node.decorator_list, *node.args.defaults]))
    return _calls_or_loops(node)


def _calls_or_loops(node: ast.AST) -> bool:
    busy = (ast.Call, ast.While, ast.For, ast.comprehension, ast.BinOp)
    return any(isinstance(inner, busy) for inner in ast.walk(node))
