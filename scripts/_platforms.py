"""Installs what the tests in `tests/platforms` use. It needs Debian, root and micromamba."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

from _venv import PYTHON, ROOT, VENV

TOOLS = VENV / "platforms"
DEBIAN = (
    "chromium-headless-shell firefox-esr webkit2gtk-driver libnss-wrapper xvfb xauth "
    "wine wine64 nginx-light openssl binutils"
)
WINDOWS_PYTHON = "3.12"
WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]
"""What click and PyInstaller need on Windows, which pip on Linux would leave out."""
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def run(*command):
    print("$", *command, flush=True)
    subprocess.run(command, cwd=ROOT, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=True)


def pip(verb, *arguments):
    run(PYTHON, "-m", "pip", verb, "--quiet", "--disable-pip-version-check", *arguments)


def conda(name, *arguments):
    run("micromamba", "create", "-qy", "-p", TOOLS / name, "--override-channels", "-c", "conda-forge", *arguments)


def install_windows_python():
    conda("windows-python", "--platform", "win-64", f"python={WINDOWS_PYTHON}")
    (TOOLS / "windows-python/DLLs/_wmi.pyd").unlink()  # Wine 8 aborts in it, and Python does without it


def download_wheels():
    """For both systems, so that the tests can run `scripts/play` and `scripts/package` with no network."""
    wanted = ["flit_core", *PROJECT["dependencies"], *PROJECT["optional-dependencies"]["package"]]
    options = ["--dest", TOOLS / "wheels", "--only-binary", ":all:", "-c", "constraints.txt"]
    pip("download", *options, *wanted)
    pip("download", *options, "--platform", "win_amd64", "--python-version", WINDOWS_PYTHON, *wanted, *WINDOWS_ONLY)


def install_lowest_versions():
    lowest = [re.sub(r">=([^,]+).*", r"==\1", requirement) for requirement in PROJECT["dependencies"]]
    pip("install", "--target", TOOLS / "lowest", "--no-warn-conflicts", *lowest)


def install_platforms():
    if not (shutil.which("apt-get") and shutil.which("micromamba") and os.geteuid() == 0):
        sys.exit("--all installs browsers, Wine and nginx, so it needs Debian, root and micromamba.")
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *DEBIAN.split())
    if TOOLS.exists():
        shutil.rmtree(TOOLS)
    conda("geckodriver", "geckodriver")
    install_windows_python()
    download_wheels()
    install_lowest_versions()
