"""`steep export`: the course in other graders."""

import argparse
from pathlib import Path

from steep.cli.common import Commands


def register(commands: Commands) -> None:
    export = commands.add_parser("export", help="write the course for nbgrader or Gradescope")
    targets = export.add_subparsers(metavar="TARGET", required=True)

    nbgrader = targets.add_parser("nbgrader", help="write an nbgrader course folder")
    nbgrader.add_argument("folder", metavar="DIR", type=Path, help="a new or existing course")
    nbgrader.add_argument(
        "--unit",
        metavar="NAME",
        action="append",
        help="only this unit; may be repeated (default: every open unit)",
    )
    nbgrader.set_defaults(handler=_nbgrader)

    gradescope = targets.add_parser("gradescope", help="write a Gradescope autograder")
    gradescope.add_argument("archive", metavar="ZIP", type=Path, help="the file to write")
    gradescope.add_argument("--unit", metavar="NAME", required=True, help="the unit that it marks")
    gradescope.set_defaults(handler=_gradescope)


def _nbgrader(arguments: argparse.Namespace) -> int:
    from steep.course.load import load_clone
    from steep.course.names import select_unit
    from steep.export.nbgrader.folder import write_course_folder

    course = load_clone()
    named = [select_unit(course, name) for name in arguments.unit or ()]
    units = named or course.open_units
    for copy in write_course_folder(course, units, arguments.folder):
        print(f"A notebook has changed. The earlier one is now {copy}.")
    print(f"Wrote {arguments.folder}. It holds the answers: give students only what is released.")
    print("Next, in that folder:")
    for unit in units:
        print(f"  nbgrader generate_assignment {unit.name} --force")
    return 0


def _gradescope(arguments: argparse.Namespace) -> int:
    from steep.course.load import load_clone
    from steep.course.names import select_unit
    from steep.export.gradescope.archive import write_autograder

    course = load_clone()
    unit = select_unit(course, arguments.unit)
    write_autograder(course, unit, arguments.archive)
    points = sum(task.points for task in unit.tasks)
    print(f"Wrote {arguments.archive}. It holds the answers: keep it from students.")
    print(f"Upload it under Configure Autograder, and set the autograder's points to {points:g}.")
    return 0
