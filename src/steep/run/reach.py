"""Whether a function is so plain that it cannot get at a ready-made answer. In doubt, it is not."""

import math
from collections.abc import Collection
from dis import opmap
from functools import cache
from types import CodeType, FunctionType

import numpy as np

_BY_ANOTHER_NAME = {
    "getattr",
    "eval",
    "exec",
    "globals",
    "vars",
    "open",
    "apply",
    "agg",
    "aggregate",
}


def is_plain(function: object, student_files: Collection[str], forbidden: tuple[str, ...]) -> bool:
    """Whether it uses only numbers, NumPy, math and others like itself, and no suspect name."""
    suspect, waiting, seen = _suspect_names(forbidden), [function], set()
    while waiting:
        thing = waiting.pop()
        if thing is np or thing is math or type(thing) in (int, float, str) or id(thing) in seen:
            continue
        seen.add(id(thing))
        if type(thing) is not FunctionType or thing.__code__.co_filename not in student_files:
            return False
        if thing.__closure__ or thing.__kwdefaults__ or vars(thing):
            return False
        waiting += [value for value in thing.__defaults__ or () if value is not None]
        codes = [thing.__code__]
        for code in codes:
            if opmap["IMPORT_NAME"] in code.co_code[::2]:
                return False
            for name in code.co_names:
                if name in suspect or name.startswith("_"):
                    return False
                if name in thing.__globals__:
                    waiting.append(thing.__globals__[name])
            codes += [inner for inner in code.co_consts if type(inner) is CodeType]
    return True


@cache
def _suspect_names(forbidden: tuple[str, ...]) -> set[str]:
    """`polyfit` for "numpy:polyfit", and `polynomial` for "numpy.polynomial"."""
    return _BY_ANOTHER_NAME | {rule.replace(":", ".").rpartition(".")[2] for rule in forbidden}
