"""Whatever the command line tells someone to type must work when they paste it."""

import os
import re
import shlex
import subprocess
from random import Random

import pytest

from tests.cli.running import PROGRAM, data, ok, refused, run, suggested

SEEDS = int(os.environ.get("DEATHSDOOR_SEEDS", "3"))
NAMES = ["-Ash", "Zoë O'Neil", 'Old "Crow" $5!']
PARTIES = {
    "stonetop": [
        "--playbook heavy --move hard-to-kill --move unstoppable --supplies 9 --gear bedroll",
        "--playbook would-be-hero --move never-gonna-keep-me-down --supplies 9",
        "--playbook marshal --move we-happy-few --supplies 9",
    ],
    "adventum": ["--max-hp 9", "--max-hp 12 --stat holy=3", "--max-hp 7 --stat magical=3"],
}
TROUBLE = {
    "stonetop": [
        *["damage -- {} 30"] * 3,
        "damage --wound '-1 to a knee' -- {} d6",
        "wound --permanent -- {} 'a lost hand'",
        "wound --secret --kind infection -- {} 'a bite'",
        "debility -- {} dazed",
        "tend --needs supplies --needs 'boiled water' -- {} knee",
        "press -- {} knee",
        "describe -- {}",
        *("camp", "convalesce", "night", "scene", "threads", "threats", "rule", "undo 3"),
    ],
    "adventum": [
        *["damage -- {} 30"] * 3,
        "learn --on-death --magical -- {} 'Last Spark'",
        "xp -- {} 60",
        "wound -- {} 'cracked ribs'",
        "recover -- {}",
        *("camp", "night", "scene", "rule", "undo 3"),
    ],
}
FILLING = {
    "DISTANCE": "nearby",
    "DEBILITY": "weakened",
    "STAT": "con",
    "WAY": "solid",
    "DICE": "d6",
    "STEP": "look",
    "LOAD": "light",
}


def filled_in(command, random):
    """A suggestion's words, with its capitals replaced as a user would replace them."""
    program, *words = shlex.split(command)
    assert program == "deathsdoor"
    options = []
    if "OPTION" in words:
        name = next(word for word in words if word in NAMES)
        choices = data(["choose", "--", name])["choices"]
        choice = next(each for each in choices if "--choice" not in words or each["id"] in words)
        cannot = "" if "--text" in words else "required"
        options = [option["id"] for option in choice["options"] if option["text"] != cannot]
        random.shuffle(options)
    for word in words:
        if word == "OPTION":
            yield options.pop()
        elif word in ("NAME", "HELPER") and words[0] != "add":
            yield random.choice(NAMES[1:])
        elif word == "TEXT" and "strange-appetites" in (*words, *options[-1:]):
            yield "marrow"
        elif re.fullmatch("[A-Z]{3,}", word):
            yield FILLING.get(word) or f"words {random.randrange(10**6)}"
        else:
            yield word


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", PARTIES)
def test_an_evening_can_be_played_by_pasting_what_is_suggested(game, seed):
    random = Random(seed)
    ok(f"new Spring --game {game}")
    for name, options in zip(NAMES, PARTIES[game], strict=True):
        ok(["add", *options.split(), "--", name])
    output, pasted = "", 0
    for _ in range(70):
        if (commands := suggested(output)) and random.random() < 0.8:
            command, *words = filled_in(suggestion := random.choice(commands), random)
            result = run([command, "--seed", random.randrange(99), *words])
            depends_on_whom = {"NAME", "HELPER"} & set(suggestion.split()) and result.exit_code == 1
            assert result.exit_code == 0 or depends_on_whom, f"{suggestion}: {result.output}"
            pasted += 1
        else:
            trouble = random.choice([*TROUBLE[game], *["show -- {}"] * 6, "show"])
            command, *words = shlex.split(trouble.format(shlex.quote(random.choice(NAMES))))
            dice = [] if command in ("show", "threads", "threats") else ["--seed", random.randrange(99)]
            result = run([command, *dice, *words])
            assert result.exit_code in (0, 1), result.output
        output = result.output
    assert pasted >= 5


@pytest.mark.skipif(os.name == "nt", reason="needs bash")
@pytest.mark.parametrize("file", ["it's here.db", "two  spaces e\u0301 \x1b[2J\udcff.db"])
def test_a_suggestion_reaches_the_same_file_and_character_through_a_real_shell(file, monkeypatch):
    monkeypatch.setenv("DEATHSDOOR_PROGRAM", shlex.join(PROGRAM))
    name = "-`a` \"b\" 'c' $d \\ ! *"
    ok(["--campaign", file, "new", "Spring", "--game", "stonetop"])
    ok("new Other --game stonetop")
    ok(["--campaign", file, "add", "--playbook", "fox", "--", name])
    door = suggested(ok(["--campaign", file, "damage", "--", name, "99"]))[-1]
    subprocess.run(["bash", "-c", door], check=True, capture_output=True)
    assert data(["--campaign", file, "log"])["entries"][-1]["command"] == "door"


def test_the_first_refusal_of_all_leads_to_a_campaign():
    (command,) = suggested(refused("show"))
    assert "Nobody is here yet" in ok(shlex.split(command)[1:])


def test_a_choice_shows_the_command_with_text_only_where_an_option_takes_it(stonetop):
    ok("damage Vahid 99")
    assert suggested(ok("door Vahid --faces 1,1")) == ["deathsdoor choose Vahid OPTION"]
    assert suggested(ok("choose Vahid ghost"))[-1].endswith("--text TEXT")


def test_a_sheet_offers_only_what_the_rules_would_take_now(stonetop):
    ok("wound Vahid gash")
    assert "deathsdoor tend Vahid gash" in suggested(ok("show Vahid"))
    ok("set Vahid --condition dead")
    assert suggested(ok("show Vahid")) == []
