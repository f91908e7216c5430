"""The command line's promises to people and to scripts."""

import shlex

import click.shell_completion
import pytest

from deathsdoor.cli.main import OTHERS, deathsdoor, sections
from deathsdoor.core import limits
from deathsdoor.games import every_command
from tests.cli.running import data, ok, refused, run

pytestmark = pytest.mark.usefixtures("stonetop")


def test_a_move_prints_its_entry_story_and_rolls_as_json():
    result = data("roll vah con --faces 3,4")
    assert result == {"entry": 4, "story": result["story"], "rolls": [{"faces": [3, 4], "total": 8, "tier": "weak"}]}
    assert "Vahid" in result["story"][0]
    assert data("damage vah d8+2 --faces 6")["rolls"] == [{"faces": [6], "total": 8}]


def test_show_prints_the_state_of_play_as_json():
    ok("damage Vahid 99 --wound 'gashed thigh'")
    ok("door Vahid --faces 1,1")
    party = data("show")
    vahid = party["characters"][0]
    assert (party["name"], party["game"], party["threats"]) == ("Spring", "stonetop", [])
    assert (vahid["hp"], vahid["condition"], vahid["stats"]["con"], vahid["insert"]) == (0, "doomed", 1, None)
    assert vahid["choice"]["options"] == ["last-move", "revenant", "ghost", "thrall"]
    assert vahid["wounds"][0].items() >= {"text": "gashed thigh", "state": "open"}.items()
    assert data("show vah")["characters"] == [vahid]
    assert data("threads") == {"threads": [{"about": "Vahid", "kind": "wound", "text": "gashed thigh", "idle": 0}]}


@pytest.mark.parametrize(
    "command",
    ["show", "log", "threads", "threats", "open", "rule", "village", "choose Vahid", "describe Vahid", "press vah cut"],
)
def test_looking_adds_no_entry_and_has_json(command):
    ok("wound Vahid cut")
    assert ok(command)
    assert isinstance(data(command), dict)
    assert data("scene")["entry"] == 5


def test_a_refusal_is_one_line_on_standard_error_even_with_json():
    assert refused("damage Vahed 3 --json") == "No character matches “Vahed”. Did you mean “Vahid”?\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("damge Vahid 3", "'damage'"),
        ("damage Vahid", "DICE"),
        ("add Ann --max-hp ten", "whole number"),
        ("add Ann --stat con", "like con=2"),
        ("roll Vahid con --seed 1 --faces 3,4", "--seed"),
        ("new Summer", "stonetop, adventum"),
    ],
)
def test_bad_usage_exits_with_2(command, cause):
    result = run(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("stats", ["str=1 --stat con=-1", "str=1,con=-1", "'STR +1 CON −1'", "'str: 1; con: -1,'"])
def test_stats_are_read_as_people_write_them(stats):
    ok(f"set Vahid --stat {stats}")
    assert data("show Vahid")["characters"][0]["stats"].items() >= {"str": 1, "con": -1}.items()


@pytest.mark.parametrize(("faces", "cause"), [("3", "Too few"), ("3,4,5", "Too many"), ("3,7", "can't show 7")])
def test_wrong_faces_are_refused_with_the_dice_that_are_needed(faces, cause):
    message = refused(f"roll Vahid con --faces {faces}")
    assert cause in message and "2d6" in message


def test_ask_prompts_for_each_throw_until_it_is_one_that_dice_could_show():
    result = run("damage Vahid d8+d4 --ask --json", typed="9\nsix\n6\n2\n")
    assert (result.stderr.count("Roll 1d8"), result.stderr.count("Roll 1d4")) == (3, 1)
    assert result.stdout.startswith('{"entry":4,') and '"faces":[6,2]' in result.stdout


def test_ask_with_no_answer_changes_nothing():
    assert "nothing happened" in refused("roll Vahid con --ask", typed="")
    assert len(data("log")["entries"]) == 3


def test_a_seed_repeats_a_roll():
    first, again, other = (data(f"heal Vahid 20d6 --seed {seed}")["rolls"] for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        (["damage", "Vahid", f"{limits.DICE + 1}d6"], limits.DICE),
        (["damage", "Vahid", f"d{limits.SIDES + 1}"], limits.SIDES),
        (["set", "Vahid", "--armor", limits.NUMBER + 1], limits.NUMBER),
        (["add", "x" * (limits.NAME + 1), "--max-hp", 5], limits.NAME),
        (["wound", "Vahid", "x" * (limits.TEXT + 1)], limits.TEXT),
        (["damage", "Vahid", "1", *["--tag", "messy"] * (limits.ITEMS + 1)], limits.ITEMS),
    ],
)
def test_one_past_a_limit_is_refused_with_the_limit(arguments, limit):
    assert str(limit) in refused(arguments).replace(",", "")


def test_the_flag_beats_the_environment_which_beats_the_last_opened(monkeypatch):
    ok("--campaign a.db new Flag --game adventum")
    ok("--campaign b.db new Environment --game adventum")
    assert data("show")["name"] == "Environment"
    ok("open spr")
    assert data("show")["name"] == "Spring"
    monkeypatch.setenv("DEATHSDOOR_CAMPAIGN", "b.db")
    assert data("show")["name"] == "Environment"
    assert data("show --campaign a.db")["name"] == data("--campaign a.db show")["name"] == "Flag"
    assert "DEATHSDOOR_CAMPAIGN is set" in ok("open spr")


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    ok("--campaign=~/home.db new Home --game stonetop")
    assert (tmp_path / "home.db").is_file()


def test_new_never_overwrites():
    assert "already exists" in refused("new SPRING --game adventum")
    assert data("show")["game"] == "stonetop"


def test_the_log_shows_its_tail_and_marks_what_is_undone():
    ok("damage Vahid 3")
    ok("undo")
    assert "3 earlier entries" in ok("log --last 2") and "4. damage (undone)" in ok("log")
    assert [(entry["entry"], entry["undone"]) for entry in data("log --last 2")["entries"]] == [(4, True), (5, False)]


def test_a_choice_is_set_out_in_full_once_and_then_only_recalled():
    ok("damage Vahid 99")
    assert "Accept death" in ok("door Vahid --faces 1,1")
    later = ok("damage Blod 1")
    assert "Accept death" not in later and "last-move, revenant, ghost or thrall" in later
    assert "Accept death" in ok("show") and "Owed" not in ok("show Blod")


def test_choices_that_wait_their_turn_are_listed_once_and_then_only_counted():
    ok("damage Vahid 99")
    ok("door Vahid --faces 1,1")
    assert ok("choose Vahid revenant").count("Then: Wh") == 2
    assert "Then: 2 more choices." in ok("damage Blod 1")


def test_the_bars_line_up_whatever_the_names():
    ok(["add", "Caradoc " * 9, "--max-hp", 9])
    ok("add 小龍 --max-hp 9")
    ok("damage Vahid 9")
    lines = [line.replace("小龍", "four") for line in ok("show").splitlines() if " HP " in line]
    assert len(lines) == 4 and len({line.index("█") for line in lines}) == 1
    assert "████████░░░░░░░░  8/16 HP  up" in lines[0]


def test_text_is_never_read_as_markup():
    assert "[bold]cut[/oops] :skull:" in ok("wound Vahid '[bold]cut[/oops] :skull:'")


def test_help_lists_every_command_once_and_uncut():
    listed = [name for names in sections().values() for name in names]
    assert sorted(listed) == sorted([*every_command(), *OTHERS])
    assert "...\n" not in ok("--help").partition("Getting started")[2]
    assert "setback" in ok("purpose --help")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("conv", ["convalesce"]),
        ("damage b", ["Blodwen the Bold"]),
        ("damage Vahid 3 --also V", ["Vahid"]),
        ("tend vah ", ["gashed thigh"]),
        ("debility Vahid d", ["dazed"]),
        ("tend Nobody ", []),
        ("--campaign missing.db damage ", []),
    ],
)
def test_completion_knows_commands_names_and_what_a_character_has(typed, expected):
    ok("wound Vahid 'gashed thigh'")
    *words, last = shlex.split(typed + "_")
    completer = click.shell_completion.BashComplete(deathsdoor, {}, "deathsdoor", "_DEATHSDOOR_COMPLETE")
    assert [item.value for item in completer.get_completions(words, last[:-1])] == expected
