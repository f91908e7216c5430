"""Times a big fight on the live table beside a bare Starlette app: `python benchmarks/live_fight.py`. It needs Linux.

There are six wounded characters, a crew of six and twelve foes, whose numbers are shown so that every button has its
odds. A figure is taken as in `live_table.py`, on six screens. The exit code is 1 if the bound is broken.
"""

import os
import sys
import tempfile
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from live_table import MOVES, PARTY, bare, ours

from deathsdoor import moves
from deathsdoor.core.dice import Ones
from deathsdoor.table import samples
from deathsdoor.table.table import Table

BOUND, SCREENS = 6, 6
HAGR_HEALS = (1, 2, 4, 5)
"""A round each. They add up to its harm, yet its HP is never as it just was, so its odds are new each time."""


def round_of(name, number):
    """A missed Clash and its answer, a blow each way, a roll, and the healing that lets it all go round again."""
    foe = f"Crinwin {number}"
    return [
        ({"do": "clash", "name": name, "foe": foe}, "1,1"),
        ({"do": "choose", "name": name, "options": ["claws"]}, "3"),
        ({"do": "strike", "attacker": name, "target": "Hagr"}, "4"),
        ({"do": "strike", "attacker": foe, "target": name}, "4"),
        ({"do": "roll", "name": name, "stat": "dex"}, "4,4"),
        ({"do": "heal", "name": name, "dice": "9"}, ""),
        ({"do": "heal", "name": "Hagr", "dice": str(HAGR_HEALS[number - 1])}, ""),
    ]


def write_fight(path):
    """Returns how many entries it has."""
    setting = [
        moves.Add("Caradoc", "marshal"),
        moves.Add("Ifor", "fox"),
        moves.Add("Crew", max_hp=6, follower_of="Caradoc", count=6),
        *(moves.Wound(name, "a gashed thigh") for name in (*PARTY, "Caradoc", "Ifor")),
        *(moves.Set(name, weapons=("spear", "iron bow")) for name in PARTY),
        *(moves.Foe("hagr"), moves.Foe("cave bear"), moves.Foe("crinwin", 10)),
        moves.Rule("foe-stats", "shown"),
    ]
    with Table.create(Path(path), "Benchmark", "stonetop") as table:
        samples.seat_party(table)
        for move in setting:
            table.play(move, Ones())
        with table.database.reading():
            return table.journal.next_id() - 1


def main():
    fight = [move for number, name in enumerate(PARTY, 1) for move in round_of(name, number)]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        os.environ.update(XDG_DATA_HOME=folder, HOME=folder)
        entries = write_fight(file := f"{folder}/fight")
        servers = ours(stack, file, SCREENS, entries), bare(stack, f"{file}-bare", SCREENS, entries)
        for move, faces in islice(cycle(fight), MOVES):
            for server in servers:
                server.play(move, faces)
        (took, _), (bare_took, _) = (server.figures() for server in servers)
    print(f"ours {took:.2f} ms, bare {bare_took:.2f} ms, ratio {took / bare_took:.2f} (at most {BOUND})")
    kinds = [move["do"] + " " + move.get("target", move.get("name")) for move, _ in round_of(PARTY[0], 1)]
    for place, kind in enumerate(kinds):
        print(f"{kind:14} {median(servers[0].times[place :: len(kinds)]):6.2f} ms")
    sys.exit(took / bare_took > BOUND)


if __name__ == "__main__":
    main()
