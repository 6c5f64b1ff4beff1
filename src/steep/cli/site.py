"""The commands for the lessons: reading them, and publishing them with the student edition."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from steep.cli.common import Commands
from steep.errors import SteepError

if TYPE_CHECKING:
    from steep.course.model import Course, Unit


def register(commands: Commands) -> None:
    lessons = commands.add_parser("lessons", help="open the lessons in your browser")
    lessons.add_argument("name", nargs="?", metavar="NAME", help="a unit, module or task to go to")
    lessons.set_defaults(handler=_lessons)

    release = commands.add_parser("release", help="write the student edition, with no answers")
    release.set_defaults(handler=_release)

    site = commands.add_parser("site", help="build, preview or publish the course site")
    actions = site.add_subparsers(metavar="ACTION", required=True)
    build = actions.add_parser("build", help="write the site to a folder")
    build.set_defaults(handler=_build)
    serve = actions.add_parser("serve", help="preview the site, rebuilding it as you edit")
    serve.add_argument("--port", type=int, default=8000, help="0 is any free one (default: 8000)")
    serve.set_defaults(handler=_serve)
    publish = actions.add_parser("publish", help="push the open units' site to the gh-pages branch")
    publish.add_argument("--remote", default="origin", help="a git remote (default: origin)")
    publish.set_defaults(handler=_publish)

    for command in (release, build):
        command.add_argument(
            "folder", type=Path, metavar="DIR", help="a new folder, or one that this command wrote"
        )
    for command in (release, build, serve):
        command.add_argument(
            "--unit",
            action="append",
            default=[],
            metavar="NAME",
            help="only this unit; may be repeated (default: every open unit)",
        )
    for command in (build, serve, publish):
        command.add_argument(
            "--no-practice",
            dest="practice",
            action="store_false",
            help="leave out the in-page editors, and so download nothing",
        )


def _lessons(arguments: argparse.Namespace) -> int:
    import time
    import webbrowser

    from steep.course import layout
    from steep.course.load import load_course
    from steep.course.names import select_tasks
    from steep.site.reading import built_lessons, page_of
    from steep.site.server import serving

    course = load_course()
    wanted = course.module_of(select_tasks(course, [arguments.name])[0]) if arguments.name else None
    page = page_of(wanted) if wanted else ""
    if folder := built_lessons(course, wanted):
        with serving(folder) as address:
            print(f"The lessons are at {address}{page}")
            print("Leave this running while you read, and work in a second terminal.")
            print("Ctrl+C stops it.", flush=True)
            webbrowser.open(address + page)
            while True:
                time.sleep(3600)
    elif course.address:
        address = f"{course.address.rstrip('/')}/{page}"
        print(f"The lessons are at {address}")
        webbrowser.open(address)
    elif (course.root / layout.SOLUTIONS).is_dir():
        _clone()
        from steep.site.preview import preview

        preview(course.root, [], practice=False, port=0, open_page=page)
    else:
        raise SteepError(
            "This copy of the course came without its lessons, and course.toml gives no address "
            "for them. Ask your instructor for the site or the student edition. On your own? "
            "Run steep lessons in a clone of the course's repository."
        )
    return 0


def _release(arguments: argparse.Namespace) -> int:
    course = _clone()
    from steep.site.release import write_release

    units = _units_to_hand_out(course, arguments.unit)
    if not units:
        raise SteepError("No unit is open, so there is nothing to release. See course.toml.")
    write_release(course, units, arguments.folder)
    print(f"Wrote the student edition of {_names(units)} to {arguments.folder}")
    print("It was checked for answers, hidden checks and the seed. Zip it and hand it out.")
    return 0


def _build(arguments: argparse.Namespace) -> int:
    course = _clone()
    from steep.site.build import build_site

    units = _units_to_hand_out(course, arguments.unit)
    build_site(course, arguments.folder, units, arguments.practice)
    print(f"Wrote the site, with {_names(units)}, to {arguments.folder}")
    return 0


def _serve(arguments: argparse.Namespace) -> int:
    course = _clone()
    from steep.site.preview import preview

    preview(course.root, arguments.unit, arguments.practice, arguments.port)
    return 0


def _publish(arguments: argparse.Namespace) -> int:
    course = _clone()
    from steep.site.publish import publish

    changed = publish(course, arguments.remote, arguments.practice)
    news = "Published" if changed else "Nothing has changed on"
    print(f"{news} the gh-pages branch of {arguments.remote}. {course.address}".strip())
    return 0


def _clone() -> Course:
    from importlib.util import find_spec

    from steep.course.load import load_clone

    course = load_clone()
    if not all(map(find_spec, ("mkdocs", "material"))):
        raise SteepError(
            "Building the lessons needs MkDocs. In the clone, install it with: "
            'python -m pip install -e ".[instructor]"'
        )
    return course


def _units_to_hand_out(course: Course, names: list[str]) -> list[Unit]:
    from steep.course.names import select_unit

    named = [select_unit(course, name) for name in names]
    for unit in named:
        if not unit.open:
            raise SteepError(
                f"The unit {unit.name} is closed. To hand it out, remove its `open = false` from "
                f"course.toml. To preview it: steep site serve --unit {unit.name}"
            )
    return [unit for unit in course.open_units if unit in named or not names]


def _names(units: list[Unit]) -> str:
    return ", ".join(unit.name for unit in units) or "no unit"
