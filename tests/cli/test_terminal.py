"""The command line as a real process, among real terminals, pipes and shells."""

import os
import re
import shlex
import shutil
from pathlib import Path

import pytest

from tests.cli.running import PROGRAM, data, ok, on_a_terminal, process

pytestmark = [pytest.mark.usefixtures("stonetop"), pytest.mark.skipif(os.name == "nt", reason="needs a POSIX terminal")]
COLOUR = re.compile(r"\x1b\[(\d+;)*3[1-6]m")


def test_colour_follows_the_terminal_and_no_color():
    assert COLOUR.search(on_a_terminal([*PROGRAM, "show"]))
    plain = on_a_terminal([*PROGRAM, "show"], NO_COLOR="1")
    assert "Vahid" in plain and not COLOUR.search(plain)
    assert b"\x1b" not in process("show").stdout


def test_a_refusal_breaks_between_words_on_a_terminal():
    shown = on_a_terminal([*PROGRAM, "roll", "Blod", "con", "--faces", "3"], COLUMNS="30")
    assert shown.startswith("Too few dice.") and max(map(len, shown.splitlines())) <= 30


@pytest.mark.parametrize("form", ["", "--json"])
def test_a_closed_pipe_is_quiet_and_the_exit_code_says_that_the_move_was_saved(form):
    reader, writer = os.pipe()
    os.close(reader)
    result = process(f"damage Vahid 3 {form}", stdout=writer, env={"PYTHONUNBUFFERED": ""})
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")
    assert data("show")["characters"][0]["hp"] == 14


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_does_not_pass_for_a_refusal():
    with Path("/dev/full").open("w") as full:
        result = process("damage Vahid 3", stdout=full, env={"PYTHONUNBUFFERED": ""})
    assert result.returncode == 0 and result.stderr.startswith(b"That was saved") and b"Traceback" not in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_unicode_still_gets_the_party_and_json_stays_utf8(encoding):
    ok("set Vahid --name 小龍 --hp 8")
    shown = process("show", env={"PYTHONIOENCODING": encoding})
    assert shown.returncode == 0 and b"########........  8/16 HP" in shown.stdout
    assert "小龍".encode() in process("show --json", env={"PYTHONIOENCODING": encoding}).stdout


def test_bytes_that_are_not_text_are_only_a_wrong_answer_to_ask():
    result = process("roll Vahid con --ask", stdin=None, input=b"\xff\n3 4\n", env={"PYTHONIOENCODING": "utf-8"})
    assert result.returncode == 0 and b"dice 3+4" in result.stdout


def test_a_roll_for_a_script_loads_nothing_that_only_people_or_browsers_need():
    imports = process("roll Vahid con --json", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.decode()
    assert "deathsdoor.games.stonetop" in imports
    assert not re.search(r"rich|starlette|jinja2|deathsdoor\.(web|odds|transfer)", imports)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_a_command_and_a_name_with_spaces(scratch_folder):
    launcher = scratch_folder / "deathsdoor"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(PROGRAM)} "$@"\n')
    launcher.chmod(0o755)
    Path("rc").write_text(ok("completion bash"))
    path = f"{scratch_folder}{os.pathsep}{os.environ['PATH']}"
    on_a_terminal(["bash", "--rcfile", "rc", "-i"], b"deathsdoor dam\tblo\t5; exit\n", PATH=path)
    assert data("show Blod")["characters"][0]["hp"] == 13
