"""The wheel holds everything, and runs with no checkout in reach."""

import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked as pip would unpack it."""
    folder = tmp_path_factory.mktemp("wheel")
    build = "import sys, flit_core.buildapi as flit; flit.build_wheel(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, folder], cwd=ROOT, check=True)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_under(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


def test_the_wheel_holds_every_file_of_the_package_and_its_licences(installed):
    assert files_under(installed / "deathsdoor") == files_under(ROOT / "src" / "deathsdoor")
    assert (installed / "deathsdoor" / "py.typed").exists()
    assert {path.name for path in installed.glob("*.dist-info/licenses/*")} == {"LICENSE", "NOTICE.md"}


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--version", "deathsdoor, version"),
        ("--help", "Start the live table"),
        ("demo --seed 1", "Lady of Crows"),
        ("demo --seed 1 --game adventum", "Death's Door"),
    ],
)
def test_the_wheels_command_runs_outside_the_checkout(installed, tmp_path, arguments, expected):
    # With -S, Python skips the .pth file that leads to the checkout; the dependencies are still found by path.
    path = os.pathsep.join([str(installed), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")])
    launch = (
        "import importlib.metadata as m, deathsdoor;"
        f"assert deathsdoor.__file__.startswith({str(installed)!r});"
        "m.distribution('deathsdoor').entry_points['deathsdoor'].load()()"
    )
    env = os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}
    command = [sys.executable, "-S", "-c", launch, *arguments.split()]
    result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert expected in result.stdout
