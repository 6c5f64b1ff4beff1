"""The student edition: a workspace, its lessons and the engine, with no answers."""

import importlib.metadata
import json
from collections.abc import Sequence
from pathlib import Path

import jinja2

import steep
from steep.author.generate import refuse_stale_checks
from steep.course.layout import workspace_files
from steep.course.model import Course, Unit
from steep.files import write_whole
from steep.site.build import write_site
from steep.site.leaks import refuse_leaks
from steep.site.output import replacing
from steep.site.reading import LESSONS, STARTER
from steep.site.web import due_date

ENGINE = Path(steep.__file__).parent


def write_release(course: Course, units: Sequence[Unit], folder: Path) -> None:
    with replacing(folder) as draft:
        refuse_stale_checks(course, units)
        files = workspace_files(course, units) | _engine_files() | _own_files(course, units)
        for path, content in files.items():
            write_whole(draft / path, content)
        write_site(course, units, draft / LESSONS, practice=False)
        refuse_leaks(course, units, draft)


def _engine_files() -> dict[Path, bytes]:
    return {
        "src" / file.relative_to(ENGINE.parent): file.read_bytes()
        for file in ENGINE.rglob("*")
        if file.is_file()
        and not file.is_relative_to(STARTER)  # another course's, or one with closed units
        and not any(
            part.startswith((".", "__pycache__")) for part in file.relative_to(ENGINE).parts
        )
    }


def _own_files(course: Course, units: Sequence[Unit]) -> dict[Path, bytes]:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("steep.site", "edition"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    package = importlib.metadata.distribution("steep-course")
    files = {
        Path(name).with_suffix(""): templates.get_template(name)
        .render(course=course, units=units, package=package, due_date=due_date, quoted=json.dumps)
        .encode()
        for name in templates.list_templates(extensions=["jinja"])
    }
    return files | {Path(file.name): file.read_bytes() for file in course.root.glob("LICENSE*")}
