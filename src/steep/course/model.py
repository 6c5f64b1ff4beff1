"""Units, modules and tasks."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Task:
    """One function that a student writes."""

    module: str  # "ex02_cost"
    name: str  # "mse"
    parameters: tuple[str, ...]
    docstring: str
    stub: str  # the whole definition, as the student first sees it
    points: float

    @cached_property
    def id(self) -> str:
        return f"{short_name(self.module)}.{self.name}"

    @property
    def goal(self) -> str:
        return self.docstring.partition("\n")[0]

    @property
    def from_scratch(self) -> bool:
        return "\nFrom scratch" in self.docstring


@dataclass(frozen=True)
class Module:
    """One file of tasks."""

    name: str  # "ex02_cost"
    unit: str
    title: str
    stub: str
    tasks: tuple[Task, ...]

    @property
    def filename(self) -> str:
        return f"{self.name}.py"


@dataclass(frozen=True)
class Unit:
    """One assignment."""

    name: str
    title: str
    modules: tuple[Module, ...]
    open: bool
    due: datetime | None  # always with its time zone

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(task for module in self.modules for task in module.tasks)


@dataclass(frozen=True)
class Course:
    root: Path
    title: str
    address: str
    units: tuple[Unit, ...]
    ready_made: tuple[str, ...]
    settings: Mapping[str, Any]  # all of course.toml

    @property
    def open_units(self) -> list[Unit]:
        return [unit for unit in self.units if unit.open]

    @cached_property
    def modules(self) -> tuple[Module, ...]:
        return tuple(module for unit in self.units for module in unit.modules)

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        return tuple(task for unit in self.units for task in unit.tasks)

    def module_of(self, task: Task) -> Module:
        return next(module for module in self.modules if module.name == task.module)

    def unit_of(self, task: Task) -> Unit:
        name = self.module_of(task).unit
        return next(unit for unit in self.units if unit.name == name)

    def earlier(self, task: Task) -> tuple[Task, ...]:
        """The tasks that this one may build on: those before it in its unit."""
        tasks = self.unit_of(task).tasks
        return tasks[: tasks.index(task)]


def short_name(module: str) -> str:
    """`cost` for `ex02_cost`."""
    return module.partition("_")[2]
