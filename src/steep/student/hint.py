"""`steep hint`: one more hint each time that it is asked."""

from pathlib import Path

from steep.course.hints import hints_for
from steep.course.model import Course, Task
from steep.course.names import select_narrowly, select_tasks
from steep.errors import SteepError
from steep.student.progress import recall, remember
from steep.student.versions import started_tasks
from steep.student.work import read_work


def current_task(course: Course, name: str | None, place: Path) -> Task:
    """Of the named tasks, the one that the last check pointed to, or else the first untouched."""
    tasks = select_narrowly(course, name) if name else select_tasks(course, [])
    if len(tasks) == 1:
        return tasks[0]
    focus = recall(course, "focus")
    for task in tasks:
        if task.id == focus:
            return task
    sources = read_work(course, place).sources
    for task in tasks:
        if task not in started_tasks(sources.get(task.module, ""), course.module_of(task)):
            return task
    raise SteepError(f"Name the task that you mean, such as {tasks[-1].id}.")


def next_hints(course: Course, task: Task) -> str:
    hints = hints_for(course, task)
    if not hints:
        raise SteepError(
            f"There are no hints for {task.id}. Restore them with: steep init {course.root}"
        )
    seen = recall(course, f"hints {task.id}")
    level = min((seen if isinstance(seen, int) else 0) + 1, len(hints))
    remember(course, f"hints {task.id}", level)
    shown = [f"Hint {n} of {len(hints)}:\n{hint}" for n, hint in enumerate(hints[:level], 1)]
    more = "Ask again for the next hint." if level < len(hints) else "That was the last hint."
    return "\n\n".join([f"{task.id}: {task.goal}", *shown, more])
