"""From the one namespace of a notebook to the modules that are graded.

A module gets its tasks' last definitions and whatever those need, and nothing else. So scratch
work never runs, however slow or broken it is.
"""

import ast
import builtins
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from steep.course.model import Course, Module, Task, Unit
from steep.course.stubs import STORY, is_untouched
from steep.notebook.statements import FUTURE, Statement, statements_of

_SHORT_CELL = 1_000
_remembered = lru_cache(maxsize=256)(statements_of)


def sources_of(cells: Iterable[str], course: Course, history: bool = False) -> dict[str, str]:
    """The source text of each module that these code cells answer, by module name.

    In a kernel's `history`, a later cell is as a rule an edit of the earlier one. So there a
    syntax error does replace the definition before it, as it will in the saved notebook.
    """
    with warnings.catch_warnings(action="ignore"):  # about the student's escape sequences
        notebook = _Namespace(list(_statements_in(cells)), history)
        return {
            module.name: notebook.source_of(module, unit)
            for unit in notebook.units(course)
            for module in unit.modules
        }


def _statements_in(cells: Iterable[str]) -> Iterator[Statement]:
    """Most cells are short and the same for a whole class. A repeated cell is a new statement."""
    seen = set()
    for cell in cells:
        is_common = len(cell) < _SHORT_CELL and cell not in seen
        yield from _remembered(cell) if is_common else statements_of(cell)
        seen.add(cell)


@cache
def imports_of(module: Module) -> list[Statement]:
    """The imports that a module's stub starts with, and any constants among them."""
    head = module.stub.partition(module.tasks[0].stub)[0] if module.tasks else ""
    running = (each for each in statements_of(head) if "TYPE_CHECKING" not in each.text)
    return [each for each in running if each.imports or each.assigns]


class _Namespace:
    def __init__(self, statements: list[Statement], history: bool) -> None:
        self._history = history
        self._position = {statement: place for place, statement in enumerate(statements)}
        self._definitions: dict[str, list[Statement]] = defaultdict(list)
        self._imports: dict[str, list[Statement]] = defaultdict(list)
        self._values: dict[str, list[Statement]] = defaultdict(list)
        for statement in statements:
            for name in statement.defines:
                self._definitions[name].append(statement)
            for name in statement.imports:
                self._imports[name].append(statement)
            for name in statement.assigns | statement.changes:
                self._values[name].append(statement)
        self._functions = set(self._definitions)
        for statement in statements:
            self._note_alias(statement)

    def _note_alias(self, statement: Statement) -> None:
        """`mse = my_mse` defines a function, and `mse = mse(y, guess)` does not."""
        match statement.node:
            case ast.Assign(targets=[ast.Name(name)], value=ast.Name(other)):
                is_alias = other in self._functions and other != name
            case ast.Assign(targets=[ast.Name(name)], value=ast.Call(args=[ast.Name(other), *_])):
                # np.vectorize(f) or partial(f), though it might be timeit(f): a last resort.
                is_alias = other in self._functions and all(map(_is_stub, self._made(name)))
            case _:
                return
        if is_alias:
            self._definitions[name].append(statement)

    def _made(self, name: str) -> list[Statement]:
        return self._definitions.get(name, [])

    def units(self, course: Course) -> list[Unit]:
        """The units that are answered here. A helper may share a name with another unit's task."""
        named = [sum(bool(self._made(task.name)) for task in unit.tasks) for unit in course.units]
        units: list[Unit] = []
        for unit, count in zip(course.units, named, strict=True):
            exact = list(filter(self._has_signature, unit.tasks))
            # One function is enough where the student has gone on from an earlier unit.
            gone_on = units and len(exact) == 1 and not self._is_helper(exact[0].name)
            if 0 < count == max(named) or len(exact) > 1 or gone_on:
                units.append(unit)
        return units

    def _is_helper(self, name: str) -> bool:
        others = (made for other, made in self._definitions.items() if other not in (name, STORY))
        return any(name in each.reads for made in others for each in made)

    def _has_signature(self, task: Task) -> bool:
        return any(
            tuple(argument.arg for argument in each.node.args.args) == task.parameters
            for each in self._made(task.name)
            if isinstance(each.node, ast.FunctionDef)
        )

    def _last_definition(self, name: str) -> list[Statement]:
        """A cell with a syntax error replaces nothing in Jupyter, and a stub is not an answer."""

        def rank(each: Statement) -> tuple[bool, bool, int]:
            return not _is_stub(each), self._history or each.node is not None, self._position[each]

        return sorted(self._made(name), key=rank)[-1:]

    def _current_imports(self, name: str) -> list[Statement]:
        """In a history, an import corrects the one before, but `import a.b` only adds to `a`."""
        imports = self._imports.get(name, [])
        adding = any(f" {name}." in each.text for each in imports)
        return imports[-1:] if self._history and not adding else imports

    def _providers(self, name: str, reader: Statement) -> list[Statement]:
        """The statements that give a name its meaning. A function outranks a later number."""
        if made := self._last_definition(name) or self._current_imports(name):
            return made
        if hasattr(builtins, name) and f"{name}(" in reader.text:
            return []
        values = self._values.get(name, [])
        return values if any(name in each.assigns for each in values) else []

    def source_of(self, module: Module, unit: Unit) -> str:
        before = unit.modules[: unit.modules.index(module)]
        earlier = {task.name: task for other in before for task in other.tasks}
        own = {task.name: task for task in module.tasks}
        tasks = earlier | own

        needed = [each for name in own for each in self._last_definition(name)]
        needed += self._imports.get("*", [])
        seen, names = set(needed), set(own)
        for statement in needed:
            for name in sorted(statement.reads - names):
                names.add(name)
                for provider in [] if name in tasks else self._providers(name, statement):
                    reuses_a_task_name = provider.assigns & tasks.keys()
                    if provider not in seen and not reuses_a_task_name:
                        seen.add(provider)
                        needed.append(provider)

        # What the stubs import is there even when the cell that imported it has been deleted.
        given = {
            each.text: None
            for other in unit.modules
            for each in imports_of(other)
            if (each.imports | each.assigns) & (names - {task.name for task in unit.tasks})
        }
        head = [FUTURE, *given]
        ordered = sorted(
            dict.fromkeys(needed), key=lambda each: (_stage(each), self._position[each])
        )
        head += [each.text for each in ordered if _stage(each) == 0]
        head += [f"from {task.module} import {n}" for n, task in earlier.items() if n in names]
        body = [task.stub.rstrip() for name, task in own.items() if not self._made(name)]
        body += [each.text for each in ordered if _stage(each) > 0]
        return "\n\n\n".join(["\n".join(head), *body]) + "\n"


def _stage(statement: Statement) -> int:
    """Imports go first, then functions that need nothing yet, so that cells may be in any order."""
    match statement.node:
        case ast.Import() | ast.ImportFrom():
            return 0
        case ast.FunctionDef(decorator_list=[], args=arguments):
            defaults = [*arguments.defaults, *filter(None, arguments.kw_defaults)]
            return 1 if all(isinstance(value, ast.Constant) for value in defaults) else 2
        case None:
            return 3  # an unclosed bracket swallows nothing from here
    return 2


def _is_stub(statement: Statement) -> bool:
    """An answer that was commented out is no stub: it does replace the one before."""
    node, raises = statement.node, "NotImplementedError" in statement.text
    return raises and isinstance(node, ast.FunctionDef) and is_untouched(node)
