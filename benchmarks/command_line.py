"""Times the command line against its two bounds: `python benchmarks/command_line.py`. It needs Linux or macOS.

Every figure is of a whole process, with its bytecode already compiled. The sides of each ratio take turns, and each
figure is the median of its runs. The exit code is 1 if a bound is broken.
"""

import os
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import perf_counter

RUNS = 31
START_BOUND, AGE_BOUND = 2.6, 1.2
YOUNG, OLD = 100, 100_000
DEATHSDOOR = str(Path(sys.executable).with_name("deathsdoor"))
AGED = {"show": "show", "a move": "damage Maelis d4 --seed 1", "undo": "undo", "the tail of log": "log"}


def write_campaign(path, entries):
    """The sample party, and then the same ten real moves over and over."""
    from deathsdoor import moves
    from deathsdoor.core.dice import RandomDice
    from deathsdoor.table import samples
    from deathsdoor.table.table import Table

    evening = [
        *(moves.Roll("Wren", "dex"), moves.Boost("Wren"), moves.Damage("Maelis", "d6"), moves.Undo(), moves.Redo()),
        *(moves.Debility("Tegan", "dazed"), moves.Roll("Tegan", "wis"), moves.Debility("Tegan", "dazed", clear=True)),
        *(moves.Set("Maelis", hp=20), moves.Scene()),
    ]
    with Table.create(Path(path), "Benchmark", "stonetop") as table, table.database.writing():
        samples.seat_party(table)
        dice = RandomDice(1)
        for move in islice(cycle(evening), int(entries) + 1 - table.journal.next_id()):
            table.play(move, dice)


def measure(command):
    """Milliseconds, and peak memory in MB."""
    start = perf_counter()
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=quiet), 0)
    if status:
        sys.exit(f"This failed: {command}")
    return (perf_counter() - start) * 1000, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def medians(commands):
    """Runs the commands in turn, round after round. The first round only warms the caches."""
    rounds = [{name: measure(command) for name, command in commands.items()} for _ in range(RUNS + 1)][1:]
    return {name: [median(each[name][part] for each in rounds) for part in (0, 1)] for name in commands}


def start_up(campaign):
    subprocess.run([DEATHSDOOR, "open", campaign], check=True, capture_output=True)
    roll = [DEATHSDOOR, "roll", "Wren", "dex", "--json"]
    found = medians(
        {
            "import click": [sys.executable, "-c", "import click"],
            "roll --json, with --campaign": [*roll, "--campaign", campaign],
            "roll --json, on the current campaign": roll,
        }
    )
    print(f"\nStart-up (bound: {START_BOUND})")
    for name, (time, _) in found.items():
        yield (ratio := time / found["import click"][0]) <= START_BOUND
        print(f"  {name:38}{time:6.1f} ms  {ratio:.2f}")


def age(files):
    found = medians(
        {
            (name, entries): [DEATHSDOOR, "--campaign", file, *command.split()]
            for name, command in AGED.items()
            for entries, file in files.items()
        }
    )
    print(f"\n{YOUNG:,} entries against {OLD:,} (bound: {AGE_BOUND})")
    for name in AGED:
        line = f"  {name:16}"
        for young, old, unit in zip(found[name, YOUNG], found[name, OLD], ("ms", "MB"), strict=True):
            yield old / young <= AGE_BOUND
            line += f"{young:9.1f} {old:6.1f} {unit}  {old / young:.2f}"
        print(line)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for variable in ("DEATHSDOOR_CAMPAIGN", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(variable, None)
        os.environ.update(XDG_DATA_HOME=folder, HOME=folder, PYTHONPYCACHEPREFIX=f"{folder}/bytecode")
        files = {entries: f"{folder}/{entries}.deathsdoor" for entries in (YOUNG, OLD)}
        for entries, file in files.items():
            # In a process of its own: a child's peak memory counts that of its parent.
            subprocess.run([sys.executable, __file__, file, str(entries)], check=True)
            print(f"{entries:,} entries take {Path(file).stat().st_size / 2**20:.1f} MB")
        held = [*age(files), *start_up(files[YOUNG])]
    sys.exit(not all(held))


if __name__ == "__main__":
    write_campaign(*sys.argv[1:]) if sys.argv[1:] else main()
