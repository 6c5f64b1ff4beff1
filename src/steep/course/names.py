"""Turning the names that people type into tasks."""

import re
from collections.abc import Sequence
from pathlib import PureWindowsPath

from steep.course.model import Course, Task, Unit, short_name
from steep.errors import SteepError, did_you_mean


def select_tasks(course: Course, names: Sequence[str]) -> list[Task]:
    """The tasks that the names cover, in course order. No name means every open unit."""
    if not names:
        return [task for unit in course.open_units for task in unit.tasks]
    index = _index(course)
    chosen = {task.id for name in names for task in _look_up(index, name)}
    return [task for task in course.tasks if task.id in chosen]


def select_narrowly(course: Course, name: str) -> list[Task]:
    """Here a function beats a module of the same name, for commands that act on one task."""
    tasks = select_tasks(course, [name])
    namesakes = [task for task in tasks if task.name == name.lower()]
    return namesakes if len(namesakes) == 1 else tasks


def select_module_or_task(course: Course, name: str) -> list[Task]:
    tasks = select_narrowly(course, name)
    if len({task.module for task in tasks}) > 1:
        raise SteepError(f"Name one task or one module, such as {tasks[0].id}.")
    return tasks


def select_task(course: Course, name: str) -> Task:
    tasks = select_module_or_task(course, name)
    if len(tasks) > 1:
        raise SteepError(f"Name one task of {name}: {', '.join(task.id for task in tasks)}")
    return tasks[0]


def select_unit(course: Course, name: str) -> Unit:
    for unit in course.units:
        if unit.name.lower() == name.lower():
            return unit
    known = [unit.name for unit in course.units]
    offer = did_you_mean(name, known) or f" The units are: {', '.join(known)}."
    raise SteepError(f"There is no unit called {name}.{offer}")


def _index(course: Course) -> dict[str, Sequence[Task]]:
    """Every accepted name. Where two clash, a unit beats a module, which beats a function."""
    index: dict[str, Sequence[Task]] = {}
    for task in course.tasks:
        index[task.name] = [*index.get(task.name, []), task]
        index[task.id] = index[f"{task.module}.{task.name}"] = [task]
    for module in course.modules:
        prefix = module.name.partition("_")[0]
        number = re.sub(r"^\D+", "", prefix)
        for name in (module.name, short_name(module.name), prefix, number, number.lstrip("0")):
            index[name] = module.tasks
    index |= {unit.name: unit.tasks for unit in course.units}
    return {name.lower(): tasks for name, tasks in index.items()}


def _look_up(index: dict[str, Sequence[Task]], typed: str) -> Sequence[Task]:
    # A Windows path understands both kinds of slash.
    name = PureWindowsPath(typed).name.lower().removesuffix(".py").removesuffix("()")
    if name not in index:
        offer = did_you_mean(name, index) or " Run steep check to see them all."
        raise SteepError(f"There is no unit, module or task called {typed}.{offer}")
    return index[name]
