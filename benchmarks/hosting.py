"""Times one server with many tables: `python benchmarks/hosting.py [SHARE]`. It needs Linux, and takes three minutes.

A SHARE of 0.1 is a trial at a tenth of the size. A move's time runs from sending it to the last of its table's screens
holding its entry. The exit code is 1 if a bound is broken.
"""

import asyncio
import json
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import urlencode

import httpx
from command_line import write_campaign
from live_table import EVENING, NOISE, PARTY

from deathsdoor import Campaign
from deathsdoor.web import seats
from deathsdoor.web.hosted import HostedTable

ON_DISK, OPEN, PLAYING, PLAY_SECONDS, BETWEEN_MOVES = 1000, 100, 50, 50, 5
ENTRIES, IMPORTED_ENTRIES, STARTS = 200, 5000, 7
MOST_MB, MOST_RATIO = 200, 2
FORECAST = {"offer": json.dumps({"do": "damage", "name": "Osric", "dice": "d10+2"}), "hits": "30"}


def lay_out(folder, count, campaign):
    tables = [HostedTable(folder / "tables" / f"{number:016x}") for number in range(count)]
    for table in tables:
        table.folder.mkdir(parents=True)
        shutil.copy(campaign, table.file)
        (table.folder / "gm-key").write_text(seats.new_key())
    return tables


class Server:
    def __init__(self, process):
        self.process, self.origin = process, json.loads(process.stdout.readline())["start"].partition("/start/")[0]

    def peak_mb(self):
        return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1000

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def browser(self):
        options = {"trust_env": False, "verify": False, "follow_redirects": True, "timeout": 120}
        return httpx.AsyncClient(base_url=self.origin, **options)


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "deathsdoor", "host", "serve", "--folder", folder, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


class Playing:
    """A table with a GM, four phones and a shared screen, on bare sockets so that the clients cost little."""

    async def gather(self, server, table):
        self.port, self.base, self.moves = httpx.URL(server.origin).port, table.base, cycle(EVENING)
        self.gm = f"deathsdoor-gm={table.gm_key()}"
        async with server.browser() as http:
            page = await http.get(f"{self.base}/gm/key/{table.gm_key()}")
            self.entry = max(map(int, re.findall(r'id="entry-(\d+)"', page.text)))
            links = dict(re.findall(r'href="/t/\w+/(\w+)/key/([\w-]+)"', (await http.post(f"{page.url}invite")).text))
            lobby = (await http.get(f"{self.base}/play/key/{links['play']}")).text
            screens = [("gm", self.gm), ("screen", f"deathsdoor-screen={links['screen']}")]
            for name in PARTY:
                screens.append(("play", cookies := f"deathsdoor-play={links['play']}; deathsdoor-phone={name}"))
                who = re.search(rf'name="who" value="(\d+)">\s*{name}', lobby)[1]
                claim = await http.post(f"{self.base}/play/claim", data={"who": who}, headers={"Cookie": cookies})
                claim.raise_for_status()
        self.screens = [await self.connect() for _ in screens]
        for (reader, writer), (side, cookies) in zip(self.screens, screens, strict=True):
            writer.write(self.head(f"GET {self.base}/{side}/live", cookies))
            await reader.readuntil(b"</hx-partial>\n\n")
        for _ in range(3):
            await self.move()
        return self

    def connect(self):
        return asyncio.open_connection("127.0.0.1", self.port, limit=1 << 22)

    def head(self, line, cookies, length=0):
        return f"{line} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\nContent-Length: {length}\r\n\r\n".encode()

    async def move(self, move=None):
        """Its time in ms."""
        body, self.entry = urlencode({"offer": json.dumps(move or next(self.moves))}).encode(), self.entry + 1
        reply, sender = await self.connect()
        start = perf_counter()
        sender.write(self.head(f"POST {self.base}/gm/move", self.gm, len(body)) + body)
        async with asyncio.timeout(60):
            for reader, _ in self.screens:
                await reader.readuntil(f'id="entry-{self.entry}"'.encode())
                await reader.readuntil(b"\n\n")
        took = (perf_counter() - start) * 1000
        assert (await reply.readline()).startswith(b"HTTP/1.1 200")
        sender.close()
        return took

    async def play(self, moves, pause, wait=0):
        times = []
        await asyncio.sleep(wait)
        for _ in range(moves):
            times.append(await self.move())
            await asyncio.sleep(pause - times[-1] / 1000)
        return times

    async def rolls_during(self, work):
        times, job = [], asyncio.ensure_future(work)
        while not job.done():
            times.append(await self.move({"do": "roll", "name": "Wren", "stat": "dex"}))
            await asyncio.sleep(0.05)
        await job
        return times


def starts(one, many, count):
    def seconds(folder):
        began = perf_counter()
        with serving(folder):
            return perf_counter() - began

    alone, crowded = map(median, zip(*((seconds(one), seconds(many)) for _ in range(count)), strict=True))
    print(f"start: {alone:.2f} s with one table, {crowded:.2f} s with all, ratio {crowded / alone:.2f} (bound {NOISE})")
    return crowded / alone <= NOISE


async def idle(server, tables):
    empty = server.peak_mb()
    async with server.browser() as http:
        for table in tables:
            (await http.get(f"{table.base}/gm/key/{table.gm_key()}")).raise_for_status()
    before = server.cpu_seconds()
    await asyncio.sleep(4)
    busy, peak = (server.cpu_seconds() - before) / 4, server.peak_mb()
    print(f"{len(tables)} open and idle: {peak:.0f} MB (bound {MOST_MB}; {empty:.0f} with none), {busy:.1%} of a core")
    return peak < MOST_MB


async def in_play(server, tables, seconds):
    first = await Playing().gather(server, tables[0])
    alone = median(await first.play(len(EVENING) * 5, 0.1))
    everyone = [first, *[await Playing().gather(server, table) for table in tables[1:]]]
    moves, phases, before = max(round(seconds / BETWEEN_MOVES), 2), random.Random(0), server.cpu_seconds()
    played = await asyncio.gather(
        *(each.play(moves, BETWEEN_MOVES, phases.random() * BETWEEN_MOVES) for each in everyone)
    )
    times = [took for each in played for took in each]
    cpu, slowest = (server.cpu_seconds() - before) / len(times) * 1000, quantiles(times, n=100, method="inclusive")[-1]
    print(f"{len(tables)} in play: median {median(times):.1f} ms, {alone:.1f} alone", end=", ")
    print(f"ratio {median(times) / alone:.2f} (bound {MOST_RATIO}); 99th percentile {slowest:.0f} ms")
    print(f"  {len(times)} moves, {cpu:.0f} ms of CPU each, {server.peak_mb():.0f} MB")
    return median(times) / alone <= MOST_RATIO


async def beside_long_work(server, rolling, working, export):
    table, held = await Playing().gather(server, rolling), []
    async with server.browser() as http:
        page = (await http.get(f"{working.base}/gm/key/{working.gm_key()}")).url

        async def forecasts():
            until = perf_counter() + 4
            while perf_counter() < until:
                (await http.post(f"{page}forecast", data=FORECAST)).raise_for_status()
                await asyncio.sleep(0.02)

        async def bring_in():
            for query in ("", "?agreed=back"):
                (await http.post(f"{page}import{query}", content=export)).raise_for_status()

        usual = median(await table.rolls_during(asyncio.sleep(3)))
        for name, work in (("forecasts", forecasts), (f"import of {len(export) / 1e6:.1f} MB", bring_in)):
            times = await table.rolls_during(work())
            held.append(median(times) / usual <= MOST_RATIO)
            print(f"a roll during another table's {name}: median {median(times):.1f} ms, {usual:.1f} without", end=", ")
            print(f"ratio {median(times) / usual:.2f} (bound {MOST_RATIO}); slowest {max(times):.0f} ms")
    return all(held)


def main(share="1"):
    def sized(count):
        return max(round(count * float(share)), 2)

    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(XDG_DATA_HOME=name, HOME=name)
        write_campaign(folder / "young", ENTRIES)
        write_campaign(folder / "old", sized(IMPORTED_ENTRIES))
        with Campaign.open(folder / "old") as old:
            export = old.export()
        lay_out(folder / "one", 1, folder / "young")
        tables = lay_out(folder / "many", sized(ON_DISK), folder / "young")
        print(f"{len(tables):,} tables on disk, of {ENTRIES} entries each")
        held = [starts(folder / "one", folder / "many", sized(STARTS))]
        for measure in (
            lambda server: idle(server, tables[: sized(OPEN)]),
            lambda server: in_play(server, tables[: sized(PLAYING)], sized(PLAY_SECONDS)),
            lambda server: beside_long_work(server, *tables[-2:], export),
        ):
            with serving(folder / "many") as server:
                held.append(asyncio.run(measure(server)))
    sys.exit(not all(held))


if __name__ == "__main__":
    main(*sys.argv[1:])
