"""The app's entry point, run from source."""

import os
import subprocess
import sys

import pytest

OPEN_A_PAGE = """
import os, pathlib, webbrowser
from deathsdoor.cli import double_click

def serve(*arguments, **options):
    webbrowser.open("http://127.0.0.1/")
    pathlib.Path("workers.txt").write_text(os.environ["LD_LIBRARY_PATH"])
    raise SystemExit

double_click.deathsdoor = serve
double_click.main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the variable")
def test_workers_inherit_the_apps_libraries_and_the_browser_gets_the_users(tmp_path):
    bundled = {"LD_LIBRARY_PATH": "/app/bundled", "LD_LIBRARY_PATH_ORIG": "/opt/own"}
    browser = {"BROWSER": 'sh -c "printenv LD_LIBRARY_PATH > browser.txt; true %s"'}
    subprocess.run([sys.executable, "-c", OPEN_A_PAGE], env=os.environ | bundled | browser, cwd=tmp_path, check=True)
    assert (tmp_path / "workers.txt").read_text() == "/app/bundled"
    assert (tmp_path / "browser.txt").read_text().strip() == "/opt/own"
