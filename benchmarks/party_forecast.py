"""Times the party's forecast against a plain loop: `python benchmarks/party_forecast.py`. It needs Linux or macOS.

Each figure is the least CPU time of its runs, which take turns. The forecast's is of the whole command, and the
loop's of the loop alone. The exit code is 1 if the bound is broken, or if the two disagree.
Add `profile` to see where the forecast's time goes.
"""

import cProfile
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from pstats import Stats
from random import Random
from time import process_time

from deathsdoor import Campaign, moves

RUNS, FIGHTS, BOUND = 5, 10_000, 3.0
DEATHSDOOR = [sys.executable, "-m", "deathsdoor"]

PARTY = [(20, 2, 2, 10), (18, 1, 1, 8), (16, 0, 0, 6), (18, 1, 0, 6)]
"""HP, armor, STR and damage die."""
FOES = [(16, 1, 10, 4, 1), *[(3, 1, 6, 0, 0)] * 6]
"""HP, armor, and the attack's die, bonus and piercing."""


def plain_loop():
    """That one fight, with its rules written in."""
    roll = Random(1).randint
    won = door = doomed = 0
    for _ in range(FIGHTS):
        ours, theirs = [each[0] for each in PARTY], [each[0] for each in FOES]
        faced = missed = False
        for _ in range(50):
            up = [who for who, hp in enumerate(ours) if hp > 0]
            standing = [foe for foe, hp in enumerate(theirs) if hp > 0]
            if not (up and standing):
                break
            for place, who in enumerate(up):
                dealt = [foe for foe in standing[place :: len(up)] if theirs[foe] > 0]
                foe = dealt[0] if dealt else next((foe for foe in standing if theirs[foe] > 0), None)
                if foe is None:
                    break
                _, armor, strength, die = PARTY[who]
                _, foe_armor, foe_die, bonus, piercing = FOES[foe]
                total = roll(1, 6) + roll(1, 6) + strength
                if total >= 7:
                    theirs[foe] -= max(roll(1, die) - foe_armor, 0)
                if total < 10:
                    bonus += max(len(dealt) - (theirs[foe] <= 0) - 1, 0)
                    ours[who] -= max(roll(1, foe_die) + bonus - max(armor - piercing, 0), 0)
                    if ours[who] <= 0:
                        total = roll(1, 6) + roll(1, 6)
                        ours[who], faced, missed = int(total >= 10), True, missed or total < 7
        won += max(theirs) <= 0 < max(ours)
        door += faced
        doomed += missed
    return {"won": won / FIGHTS, "door": door / FIGHTS, "doomed": doomed / FIGHTS}


def plain_fight(times=1):
    for number, (hp, armor, strength, die) in enumerate(PARTY):
        yield moves.Add("ABCD"[number], max_hp=hp, armor=armor, stats={"str": strength}, damage=f"d{die}")
    yield moves.Foe("Brute", count=times, hp=16, armor="1", attacks=("maul d10+4 (1 piercing)",))
    yield moves.Foe("Imp", count=6 * times, hp=3, armor="1", attacks=("claws d6",))


def seasoned_fight(times=1):
    """Five characters with the moves in force that they might have by level 5, and a crew, against twelve foes."""
    heavy = ("relentless", "nemesis", "dangerous", "unstoppable")
    yield moves.Add("Heavy", playbook="heavy", armor=2, stats={"str": 3, "con": 2}, moves=heavy, weapons=("sword",))
    yield moves.Add(
        "Marshal", playbook="marshal", armor=2, stats={"str": 2}, moves=("shield-wall",), weapons=("spear",)
    )
    yield moves.Add("Crew", max_hp=6, armor=1, follower_of="Marshal", count=6, weapons=("spear",))
    yield moves.Add(
        "Fox", playbook="fox", armor=1, stats={"dex": 3}, moves=("battle-dancer",), weapons=("short sword",)
    )
    yield moves.Add("Ranger", playbook="ranger", armor=1, stats={"dex": 3}, weapons=("iron bow",))
    hero = ("never-gonna-keep-me-down", "destined")
    yield moves.Add("Hero", playbook="would-be-hero", armor=1, stats={"str": 2}, moves=hero, weapons=("spear",))
    yield moves.Foe("Brute", count=times, hp=16, armor="1", attacks=("maul d10+4 (1 piercing)", "kick d8"))
    yield moves.Foe("Raider", count=3 * times, hp=8, armor="1", attacks=("axe d8+1",))
    yield moves.Foe("crinwin", count=8 * times)


FIGHTS_TIMED = {
    "four against seven": plain_fight(),
    "four against seventy": plain_fight(10),
    "five and a crew against twelve": seasoned_fight(),
    "five and a crew against 120": seasoned_fight(10),
}


def timed(file, *options):
    """CPU seconds, and what it printed."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [*DEATHSDOOR, "--campaign", file, "odds", "encounter", *options]
    printed = subprocess.run(command, check=True, capture_output=True).stdout
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, printed


def race(files):
    first = next(iter(files))
    asked = {name: (file, "--json") for name, file in files.items()} | {f"{first}, in words": (files[first],)}
    times, printed = {name: [] for name in ("the plain loop", *asked)}, {}
    for _ in range(RUNS):
        start = process_time()
        plain = plain_loop()
        times["the plain loop"].append(process_time() - start)
        for name, command in asked.items():
            seconds, printed[name] = timed(*command)
            times[name].append(seconds)
    ratios = {name: min(each) / min(times["the plain loop"]) for name, each in times.items()}
    for name, ratio in ratios.items():
        print(f"{name:34}{min(times[name]):6.2f} s  {ratio:5.2f}")
    found = json.loads(printed[first])
    print("loop", plain, "\nforecast", {figure: found[figure] for figure in plain})
    agree = all(abs(found[figure] - plain[figure]) < 2 * found["margin"] for figure in plain)
    return agree and max(ratios[first], ratios[f"{first}, in words"]) <= BOUND


def profile(files):
    for name, file in files.items():
        with Campaign.open(file) as campaign, cProfile.Profile() as profiler:
            campaign.encounter_odds()
        print(name)
        Stats(profiler).sort_stats("cumulative").print_stats("odds", 10)
    return True


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(XDG_DATA_HOME=folder, HOME=folder, PYTHONPYCACHEPREFIX=f"{folder}/bytecode")
        files = {name: str(Path(folder, f"{number}.deathsdoor")) for number, name in enumerate(FIGHTS_TIMED)}
        for name, steps in FIGHTS_TIMED.items():
            with Campaign.new("Benchmark", "stonetop", files[name]) as campaign:
                for move in steps:
                    campaign.play(move)
        sys.exit(not (profile if "profile" in sys.argv else race)(files))


if __name__ == "__main__":
    main()
