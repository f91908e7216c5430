"""Where the app that `scripts/package` builds begins: `deathsdoor serve`, for someone with no terminal."""

import multiprocessing
import os
import sys
import traceback
import webbrowser

from deathsdoor.cli.main import deathsdoor
from deathsdoor.core.hooks import override
from deathsdoor.table import locations


def main() -> None:
    """Runs the table. Errors go to a log in the data folder, which is opened if they stop it."""
    if sys.platform == "linux":
        webbrowser.register("system", None, _SystemBrowser(), preferred=True)
    log = locations.folder() / "errors.txt"
    log.parent.mkdir(parents=True, exist_ok=True)
    sys.stdout = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115 - it would hold the GM's key
    sys.stderr = log.open("w", encoding="utf-8-sig", errors="replace", buffering=1)
    try:
        deathsdoor(["serve", *sys.argv[1:]], prog_name="deathsdoor")
    except SystemExit as ending:
        if not ending.code:
            return
    except Exception:
        traceback.print_exc()
    webbrowser.open(log.as_uri())
    sys.exit(1)


class _SystemBrowser(webbrowser.BaseBrowser):
    """On Linux, PyInstaller points the loader at the app's own libraries.

    Our workers need those, and they would break a browser. So a browser is started by a process of its own.
    """

    @override
    def open(self, url: str, new: int = 0, autoraise: bool = True) -> bool:
        opener = multiprocessing.get_context("spawn").Process(target=_open_with_system_libraries, args=(url,))
        opener.daemon = True
        opener.start()
        opener.join()
        return opener.exitcode == 0


def _open_with_system_libraries(url: str) -> None:
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original
    webbrowser.open(url)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # long work starts the app again as its worker, which must not serve
    main()
