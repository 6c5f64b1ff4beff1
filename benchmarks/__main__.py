"""Time every command and interface: `python benchmarks [PART...]`. Run it on a quiet machine."""

import subprocess
import sys

from harness import ROOT

UNITS = ("tea", "regularization", "coffee", "capstone")
PARTS = {
    "student": [["student.py"]],
    "author": [["author.py"]],
    "marking": [
        ["marking.py"],
        ["marking.py", "ratios", *(f"--unit={u}" for u in (*UNITS[1:], "all"))],
    ],
    "nbgrader": [
        ["against_nbgrader.py"],
        *(["against_nbgrader.py", f"--unit={unit}", "--sample=60"] for unit in UNITS[1:]),
    ],
    "jupyter": [["in_jupyter.py"]],
    "browser": [["browser.py"]],
}

chosen = sys.argv[1:] or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    sys.exit(f"There is no part called {unknown.pop()}. The parts are: {', '.join(PARTS)}.")
failed = False
for script, *words in (command for part in chosen for command in PARTS[part]):
    print(f"\n== {' '.join([script, *words])}", flush=True)
    failed |= subprocess.call([sys.executable, ROOT / "benchmarks" / script, *words], cwd=ROOT) != 0
sys.exit(failed)
