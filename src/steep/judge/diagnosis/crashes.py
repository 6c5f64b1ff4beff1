"""Explaining an exception from the student's own line and the values on it."""

import ast
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from steep.course.model import Course, Task
from steep.errors import did_you_mean
from steep.judge.display import listed
from steep.judge.finding import Finding
from steep.run.outcome import Crash
from steep.run.source import Source

_USUAL_IMPORTS = {
    "np": "import numpy as np",
    "numpy": "import numpy",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "math": "import math",
    "random": "import random",
}


@cache
def _rules() -> list[dict[str, Any]]:
    text = (files(__package__) / "crash_rules.toml").read_text(encoding="utf-8")
    return list(tomllib.loads(text)["rule"])


def explain_crash(crash: Crash, sources: Mapping[str, Source], course: Course) -> Finding:
    place = crash.frames[-1] if crash.frames else None
    source = sources.get(place.module) if place else None
    line = source.line(place.line)[:300] if source and place else ""
    name = re.search(r"'(\w+)'", crash.message)
    if source and name and crash.type == "NameError":
        return _unknown_name(name[1], crash, source, course)
    if source and name and crash.type == "UnboundLocalError":
        return _no_value_yet(name[1], line)
    if source and "not callable" in crash.message and (found := _shadowed(crash, line, course)):
        return found
    named = set(re.findall(r"\w+", line))
    kinds = {None, *(variable.type for name, variable in crash.variables.items() if name in named)}
    for rule in _rules():
        match = re.search(rule["error"], f"{crash.type}: {crash.message}", re.DOTALL)
        if match and re.search(rule.get("line", ""), line) and rule.get("variable") in kinds:
            words = match.groups()
            return Finding(rule["id"], rule["cause"].format(*words), rule["nudge"].format(*words))
    return Finding(None, "", "Print the values that this line uses, just before it runs.")


def values_on_line(crash: Crash, line: str) -> str:
    """What the variables on the line held, as far as it helps."""
    facts = []
    for name in dict.fromkeys(re.findall(r"(?<![\w.])[A-Za-z_]\w*", line[:300])):
        variable = crash.variables.get(name)
        if variable is None:
            continue
        if variable.type in ("list", "tuple") and variable.shape:
            facts.append(f"{name} is a {variable.type} of {variable.shape[0]}")
        elif variable.shape is not None:
            facts.append(f"{name} has shape {variable.shape}")
        elif variable.type == "NoneType":
            facts.append(f"{name} is None")
        elif re.match(r"int|float", variable.type):
            facts.append(f"{name} is one number")
    return ", ".join(facts)


def _unknown_name(name: str, crash: Crash, source: Source, course: Course) -> Finding:
    unknown = f"Python does not know the name `{name}` here."
    if name == "self":
        nudge = "Use the function's own arguments in place of `self.something`."
        return Finding("undefined-name", "`self` exists only inside a class.", nudge)
    homes = [task for task in course.tasks if task.name == name]
    if homes and all(task.module != source.module for task in homes):
        return _in_another_file(homes[0], source.module, unknown, course)
    if name in _USUAL_IMPORTS:
        fix = f"Add this above your code: `{_USUAL_IMPORTS[name]}`"
        return Finding("missing-import", f"{unknown} It has not been imported.", fix)
    elsewhere = [node for top in source.nodes for node in ast.walk(top)]
    for node in elsewhere:
        if isinstance(node, ast.ImportFrom) and name in (alias.name for alias in node.names):
            cause = f"{unknown} The import on line {node.lineno} does not run for this function."
            fix = f"Put `from {node.module} import {name}` inside your function."
            return Finding("missing-import", cause, fix)
    if re.search(rf"(?<![\w.]){name}\(", source.line(crash.frames[-1].line)):
        if name in np.__all__:
            return Finding("missing-np", f"{unknown} It is NumPy's.", f"Write `np.{name}`.")
        if name[0].isupper():
            return Finding(
                "missing-import", unknown, "Has it been imported? Check its capitals too."
            )
    function = source.function(crash.frames[-1].function)
    known = [*crash.variables, *(task.name for task in course.tasks), "len", "range", "sum"]
    if offer := did_you_mean(name, set(known) - {name}, cutoff=0.75):
        return Finding("misspelt-name", unknown, f"Spelling and capitals matter.{offer}")
    arguments = [f"`{argument.arg}`" for argument in function.args.args] if function else []
    yours = f"This function is given {listed(arguments)}. " if arguments else ""
    nudge = f"{yours}Any other variable needs a value first, in the same function."
    return Finding("undefined-name", f"{unknown} Nothing has given it a value.", nudge)


def _in_another_file(wanted: Task, module: str, unknown: str, course: Course) -> Finding:
    if any(wanted in course.earlier(task) for task in course.tasks if task.module == module):
        fix = f"Add this above your code: `from {wanted.module} import {wanted.name}`"
        return Finding("missing-import", f"{unknown} It is in another file.", fix)
    cause = f"{unknown} It is in {wanted.module}.py, which this exercise cannot use."
    fix = "Only earlier exercises of the same unit can be imported. Work it out in this one."
    return Finding("undefined-name", cause, fix)


def _no_value_yet(name: str, line: str) -> Finding:
    if re.search(rf"\b{name}\(", line):
        return _shadowing(name)
    return Finding(
        "no-starting-value",
        f"`{name}` is used before it has been given a value.",
        "A running total needs a starting value before the loop. Or is it set only inside an "
        "`if` or a loop that did not run?",
    )


def _shadowed(crash: Crash, line: str, course: Course) -> Finding | None:
    functions = {"sum", "len", "min", "max", "abs", "range", *(task.name for task in course.tasks)}
    called = re.findall(r"(?<![\w.])(\w+)\(", line)
    return next((_shadowing(n) for n in called if n in functions and n in crash.variables), None)


def _shadowing(name: str) -> Finding:
    return Finding(
        "name-shadowed",
        f"You use `{name}` as a variable, which hides the function `{name}`.",
        "Give the variable another name.",
    )
