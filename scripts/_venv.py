"""Keeps `.venv` holding this checkout, at the versions pinned in `constraints.txt`."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra=""):
    """Installs only when the pins have changed, so that a table with no internet starts all the same."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked
        sys.exit(f"deathsdoor needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'play'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up deathsdoor in .venv. This is needed only once.", file=sys.stderr, flush=True)
    if not (PYTHON.exists() and PYTHON.with_stem("pip").exists()):  # one that works may be another Python's
        venv.create(VENV, with_pip=True, clear=not PYTHON.exists(), symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.run([*pip, "-e", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The install failed. The first run needs the internet.")
    subprocess.run([PYTHON, "-m", "compileall", "-q", "src"], cwd=ROOT, check=True)
    stamp.write_text(wanted)
