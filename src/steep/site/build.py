"""Building the site."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from steep import practice as browser_practice
from steep.course.layout import RECORDED
from steep.course.model import Course, Unit
from steep.errors import SteepError
from steep.files import read_text
from steep.site.leaks import refuse_leaks
from steep.site.output import replacing
from steep.site.reading import page_of
from steep.site.stage import PRACTICE, stage


def build_site(
    course: Course, folder: Path, units: Sequence[Unit] | None = None, practice: bool = True
) -> None:
    """Write the site for these units, or the open ones. On any fault, the folder stays as it is."""
    units = course.open_units if units is None else units
    with replacing(folder) as draft:
        write_site(course, units, draft, practice)
        refuse_leaks(course, units, draft, third_party=[PRACTICE / "runtime"])


def write_site(course: Course, units: Sequence[Unit], folder: Path, practice: bool) -> None:
    if practice:
        # The likeliest failures come before the slow part.
        _refuse_stale_stubs(course, units)
        browser_practice.fetch_runtime()
    with tempfile.TemporaryDirectory() as staged:
        stage(course, units, Path(staged), practice)
        _run_mkdocs(Path(staged), folder)
    # Nothing reads it, and its date would make every build differ from the last.
    for sitemap in folder.glob("sitemap.xml*"):
        sitemap.unlink()
    (folder / ".nojekyll").touch()
    if practice:
        pages = {module.name: page_of(module) for unit in units for module in unit.modules}
        browser_practice.write(course, units, folder / PRACTICE, pages=pages)


def _refuse_stale_stubs(course: Course, units: Sequence[Unit]) -> None:
    for module in (module for unit in units for module in unit.modules):
        recorded = course.root / RECORDED / f"{module.name}.stub"
        if not recorded.is_file() or read_text(recorded) != module.stub:
            raise SteepError(f"The checks of {module.name} are out of date. Run: steep generate")


def _run_mkdocs(staged: Path, folder: Path) -> None:
    command = [sys.executable, "-X", "utf8", "-m", "mkdocs", "build", "--strict", "-d", str(folder)]
    result = subprocess.run(command, cwd=staged, capture_output=True, encoding="utf-8")
    if result.returncode:
        lines = result.stderr.splitlines()
        problems = [line for line in lines if line.startswith(("WARNING", "ERROR"))] or lines
        raise SteepError("\n".join(["MkDocs could not build the site:", *problems]))
