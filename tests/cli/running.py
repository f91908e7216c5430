"""Runs the command line: in this process for speed, or as a real one where that is the point."""

import json
import os
import re
import select
import shlex
import subprocess
import sys
import time

from click.testing import CliRunner

from deathsdoor.cli.main import deathsdoor

PROGRAM = [sys.executable, "-m", "deathsdoor"]
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def words_of(command):
    return shlex.split(command) if isinstance(command, str) else [str(word) for word in command]


def run(command, typed=None):
    # With `color`, click leaves escape codes in, as it would on a terminal.
    return CliRunner().invoke(deathsdoor, words_of(command), input=typed, catch_exceptions=False, color=True)


def ok(command, typed=None):
    result = run(command, typed)
    assert result.exit_code == 0, f"{command}: {result.output}"
    return result.stdout


def data(command):
    return json.loads(ok(["--json", *words_of(command)]))


def refused(command, typed=None):
    result = run(command, typed)
    assert (result.exit_code, result.stdout) == (1, ""), f"{command}: {result.output}"
    return result.stderr


def suggested(output):
    """The commands that some output invites the user to paste."""
    return re.findall(r"(?:^ *\$|^Try:|one with:) (.*)", output, re.MULTILINE)


def process(command, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL} | options
    return subprocess.run([*PROGRAM, *words_of(command)], env=os.environ | (env or {}), timeout=60, **options)


def on_a_terminal(program, typed=b"", **env):
    """All that a program prints to a terminal, given these keystrokes."""
    ours, theirs = os.openpty()
    env = os.environ | {"TERM": "xterm"} | env
    child = subprocess.Popen(program, stdin=theirs, stdout=theirs, stderr=theirs, env=env, start_new_session=True)
    os.close(theirs)
    os.write(ours, typed)
    shown, deadline = b"", time.monotonic() + 60
    try:
        while select.select([ours], [], [], max(deadline - time.monotonic(), 0))[0] and (more := os.read(ours, 4096)):
            shown += more
    except OSError:  # how Linux says that the program has ended
        pass
    finally:
        child.kill()
        child.wait()
        os.close(ours)
    return shown.decode().replace("\r\n", "\n")
