"""Whether a function is so plain that it cannot get at a ready-made answer. In doubt, it is not."""

import dis
from collections.abc import Collection
from functools import cache
from types import CodeType, FunctionType, ModuleType

# What is ready-made in these can be reached only by naming it, or through the names below.
_LIBRARIES = {"numpy", "pandas", "math", "statistics", "itertools"}
_BY_TEXT = {"getattr", "eval", "exec", "globals", "vars", "apply", "agg", "aggregate", "query"}
_IMPORT = dis.opmap["IMPORT_NAME"]


def is_plain(function: object, student_files: Collection[str], forbidden: tuple[str, ...]) -> bool:
    """Whether it uses only numbers, those libraries and others like itself, and no suspect name."""
    suspect = _suspect_names(forbidden)
    libraries, waiting, seen = _LIBRARIES - suspect, [function], set()
    while waiting:
        thing = waiting.pop()
        is_library = type(thing) is ModuleType and thing.__name__ in libraries
        if is_library or type(thing) in (int, float, str) or id(thing) in seen:
            continue
        seen.add(id(thing))
        if type(thing) is not FunctionType or thing.__code__.co_filename not in student_files:
            return False
        if thing.__closure__ or thing.__kwdefaults__ or vars(thing):
            return False
        waiting += [value for value in thing.__defaults__ or () if value is not None]
        codes = [thing.__code__]
        for code in codes:
            names = code.co_names
            if _imports(code) - libraries or any(n in suspect or n[:2] == "__" for n in names):
                return False
            waiting += [thing.__globals__[name] for name in names if name in thing.__globals__]
            codes += [inner for inner in code.co_consts if type(inner) is CodeType]
    return True


def _imports(code: CodeType) -> set[str]:
    if _IMPORT not in code.co_code[::2]:  # far quicker than reading the instructions
        return set()
    return {step.argval for step in dis.get_instructions(code) if step.opcode == _IMPORT}


@cache
def _suspect_names(forbidden: tuple[str, ...]) -> set[str]:
    """`polyfit` for "numpy:polyfit", and `polynomial` for "numpy.polynomial"."""
    return _BY_TEXT | {rule.replace(":", ".").rpartition(".")[2] for rule in forbidden}
