"""Writing the zip that Gradescope builds an autograder from."""

import io
import re
import stat
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import steep
from steep.author.generate import refuse_stale_checks
from steep.course.model import Course, Unit
from steep.errors import SteepError
from steep.export.private import files_under, private_files
from steep.files import read_text, write_whole

SCRIPTS = ("setup.sh", "run_autograder")
COURSE = "course"
UNIT = "unit"

_NOT_NEEDED_TO_MARK = {"starter", "site", "practice"}


def write_autograder(course: Course, unit: Unit, path: Path) -> None:
    if path.suffix.lower() != ".zip" or path.is_dir():
        raise SteepError(f"Name a zip file to write, such as {unit.name}.zip, and not {path}.")
    refuse_stale_checks(course, [unit])
    engine = Path(steep.__file__).parent
    # read_text, because Bash cannot run a script that git checked out with Windows line ends.
    files = {name: read_text(Path(__file__).with_name(name)).encode() for name in SCRIPTS}
    files[UNIT] = f"{unit.name}\n".encode()
    files["python-version"] = f"{sys.version_info.major}.{sys.version_info.minor}\n".encode()
    files["requirements.txt"] = "".join(f"{line}\n" for line in _requirements()).encode()
    for inner, content in private_files(course).items():
        files[f"{COURSE}/{inner.as_posix()}"] = content
    for file in files_under(engine):
        if (inner := file.relative_to(engine)).parts[0] not in _NOT_NEEDED_TO_MARK:
            files[f"engine/steep/{inner.as_posix()}"] = file.read_bytes()

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, whose modes these are, even when made on Windows
            member.external_attr = (stat.S_IFREG | (0o755 if name in SCRIPTS else 0o600)) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_whole(path, packed.getvalue())


def _requirements() -> list[str]:
    """What marking needs, at the versions in use here, so that the marks are the same."""
    lines = ["tzdata"]  # for course.toml's timezone: an image may have no zones of its own
    for requirement in metadata.requires("steep-course") or ():
        wanted, _, condition = requirement.partition(";")
        if "extra" not in condition or "marking" in condition:
            name = re.split(r"[^\w.-]", wanted)[0]
            try:
                lines.append(f"{name}=={metadata.version(name)}")
            except metadata.PackageNotFoundError:  # such as those that only Linux has
                lines.append(wanted.strip())
    return lines
