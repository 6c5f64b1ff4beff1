#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
runtime="$root/runtime"
umask 022 # student code runs as the user nobody, and imports from here

# The image's own Python may be too old. uv uses it if it suits, and downloads one if not.
if ! python3 -m pip --version; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-pip
fi
python3 -m pip install --upgrade --target "$runtime/uv" uv
uv="$runtime/uv/bin/uv"
export UV_PYTHON_INSTALL_DIR="$runtime/python" UV_NO_CACHE=1
# Not the whole PATH: the user nobody cannot read a Python in root's home.
PATH=/usr/local/bin:/usr/bin:/bin \
    "$uv" venv --clear --no-project --python "$(cat "$root/source/python-version")" "$runtime/venv"
python="$runtime/venv/bin/python"
"$uv" pip install --python "$python" -r "$root/source/requirements.txt"

packages="$("$python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"
cp -R "$root/source/engine/steep" "$packages"
chmod -R u=rwX,go=rX "$packages/steep"

# A fault should stop the build now, and not wait for the first student.
MPLCONFIGDIR="$runtime/matplotlib" "$python" -I -m steep.export.gradescope.run "$root" --rehearse
