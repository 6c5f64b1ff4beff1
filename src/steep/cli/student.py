"""The commands of a student."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from steep.cli.common import Commands
from steep.errors import SteepError

if TYPE_CHECKING:
    from steep.course.model import Course, Task

NAMES = "a unit (tea), a module (cost, 2, a path), a task (cost.mse) or a notebook"
TASK = "a task (default: the one to do next)"


def register(commands: Commands) -> None:
    init = commands.add_parser("init", help="make a workspace, or bring one up to date")
    init.add_argument("folder", type=Path, metavar="DIR")
    init.set_defaults(handler=_init)

    check = commands.add_parser("check", help="check your work, and see what to fix next")
    check.add_argument("--json", action="store_true", help="print the whole report as JSON")
    check.set_defaults(handler=_check)
    watch = commands.add_parser("watch", help="check again each time that you save")
    watch.set_defaults(handler=_watch)
    for command in (check, watch):
        command.add_argument("names", nargs="*", metavar="NAME", help=NAMES)

    hint = commands.add_parser("hint", help="get the next hint for a task")
    hint.set_defaults(handler=_hint)
    show = commands.add_parser("show", help="plot your result against the expected one")
    show.add_argument(
        "--save", type=Path, metavar="PNG", help="save it instead of opening a window"
    )
    show.set_defaults(handler=_show)
    for command in (hint, show):
        command.add_argument("name", nargs="?", metavar="TASK", help=TASK)
    for command in (check, watch, show):
        command.add_argument(
            "--dir", type=Path, metavar="FOLDER", help="where the answers are (default: exercises)"
        )

    reset = commands.add_parser("reset", help="put a stub back, keeping a backup of your code")
    reset.add_argument("name", metavar="TASK", help="a task, or a module for the whole file")
    reset.set_defaults(handler=_reset)

    submit = commands.add_parser("submit", help="check your work and zip it, ready to hand in")
    submit.add_argument("unit", nargs="?", metavar="UNIT", help="default: every unit started")
    submit.set_defaults(handler=_submit)


def _selection(arguments: argparse.Namespace) -> "tuple[Course, list[Task], Path]":
    """A path among the names also says where the answers are."""
    from steep.course.load import load_course
    from steep.course.names import select_tasks
    from steep.student.work import is_notebook, read_work, usual_place

    course = load_course()
    folder = arguments.dir or usual_place(course)
    everything = (course.root, usual_place(course).resolve())
    names, places = [], set()
    for name in arguments.names:
        if is_notebook(path := Path(name)):
            places.add(path if path.is_file() or not (folder / path).is_file() else folder / path)
        elif path.resolve() not in everything:
            names.append(name)
            if path.suffix == ".py" and path.is_file() and not arguments.dir:
                places.add(path.parent)
    if len(places) > 1:
        raise SteepError("Check one folder, or one notebook, at a time.")
    place = places.pop() if places else folder
    if is_notebook(place) and not names:
        names = list(read_work(course, place).sources)
        if not names:
            raise SteepError(f"{place} defines none of the course's functions.")
    return course, select_tasks(course, names), place


def _init(arguments: argparse.Namespace) -> int:
    from steep.student.workspace import init

    laid = init(arguments.folder)
    print(f"Your workspace is ready in {arguments.folder} ({len(laid.written)} files written).")
    if laid.kept:
        print(f"Your work in {', '.join(path.name for path in laid.kept)} is untouched.")
    if laid.backups:
        print(f"The files that were replaced are kept in {laid.backups[0].parent}.")
    print(f'Next:\n  cd "{arguments.folder}"\n  steep check')
    return 0


def _check(arguments: argparse.Namespace) -> int:
    from steep.run.fresh import FreshLauncher

    with closing(FreshLauncher()) as launcher:
        launcher.get_ready()  # it imports NumPy while we do
        course, tasks, place = _selection(arguments)
        from steep.student.check import check

        checked = check(course, tasks, place, launcher)
    if arguments.json:
        print(checked.report.to_json())
    else:
        from steep.report.terminal import command, make_console, print_report

        console = make_console()
        print_report(console, course, checked.report, checked.focus)
        if checked.focus:
            console.print(f"\nStuck? Run: {command(f'hint {checked.focus.id}')}", style="dim")
    return int(not checked.report.passed)


def _watch(arguments: argparse.Namespace) -> int:
    from steep.run.fork import warm_launcher

    course, tasks, place = _selection(arguments)
    with closing(warm_launcher()) as launcher:
        from steep.student.watch import watch

        watch(course, tasks, place, launcher)
    return 0


def _hint(arguments: argparse.Namespace) -> int:
    from steep.course.load import load_course
    from steep.student.hint import current_task, next_hints
    from steep.student.work import usual_place

    course = load_course()
    print(next_hints(course, current_task(course, arguments.name, usual_place(course))))
    return 0


def _show(arguments: argparse.Namespace) -> int:
    from steep.course.load import load_course
    from steep.run.fresh import FreshLauncher
    from steep.student.hint import current_task
    from steep.student.work import usual_place

    course = load_course()
    place = arguments.dir or usual_place(course)
    task = current_task(course, arguments.name, place)
    with closing(FreshLauncher()) as launcher:
        launcher.get_ready()
        import matplotlib.pyplot as plt

        from steep.student.show import draw

        figure = draw(course, task, place, launcher)
    if figure.canvas.required_interactive_framework and not arguments.save:
        plt.show()
    else:
        path = arguments.save or course.root / f"{task.id}.png"
        if path.suffix[1:].lower() not in figure.canvas.get_supported_filetypes():
            path = path.with_name(f"{path.name}.png")
        figure.savefig(path)
        print(f"The picture is in {path}")
    return 0


def _reset(arguments: argparse.Namespace) -> int:
    from steep.course.load import load_course
    from steep.course.names import select_module_or_task
    from steep.student.reset import notebook_instead, reset

    course = load_course()
    tasks = select_module_or_task(course, arguments.name)
    module = course.module_of(tasks[0])
    backup, whole = reset(course, module, tasks)
    print(f"{module.filename if whole else tasks[0].id} is back to its stub.")
    if backup:
        print(f"Your file as it was is kept in {backup}")
    if notebook := notebook_instead(course, module):
        print(f"{notebook} has not been changed, and it is what gets checked for this module.")
    return 0


def _submit(arguments: argparse.Namespace) -> int:
    from steep.course.load import load_course
    from steep.course.names import select_unit
    from steep.report.terminal import make_console, print_report
    from steep.run.fresh import FreshLauncher
    from steep.student.check import check
    from steep.student.submit import started_units, write_zip
    from steep.student.work import read_work, usual_place

    course = load_course()
    place = usual_place(course)
    named = [select_unit(course, arguments.unit)] if arguments.unit else course.units
    units = started_units(course, named)
    path = write_zip(course, units)
    with closing(FreshLauncher()) as launcher:
        tasks = [task for unit in units for task in unit.tasks]
        checked = check(course, tasks, place, launcher)
    print_report(make_console(), course, checked.report, checked.focus)
    left_out = {module.name for unit in named if unit not in units for module in unit.modules}
    for note in read_work(course, place).notes(left_out):
        if note not in checked.report.notes:
            print(f"\n{note}")
    if not checked.report.passed:
        print("\nNot every task passes yet. You can hand this in, or fix them and submit again.")
    print(f"\nNothing has been sent. Upload this file where your instructor asks:\n  {path}")
    return 0
