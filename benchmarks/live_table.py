"""Times the live table beside a bare Starlette app: `python benchmarks/live_table.py`. It needs Linux.

A figure runs from sending a move to the last screen holding its entry. The screens are a GM, four phones and a shared
screen, or ten of each. All the servers take turns, move by move. The exit code is 1 if a bound is broken.
"""

import json
import os
import re
import selectors
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from http.client import HTTPResponse
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

import httpx
from command_line import OLD, YOUNG, write_campaign

MOVES, WARM_UP, BOUND, NOISE = 240, 24, 6, 1.1
PARTY = ("Maelis", "Osric", "Tegan", "Wren")
EVENING = [
    {"do": do, "name": name, **fields}
    for do, fields in (("damage", {"dice": "d4+2"}), ("roll", {"stat": "dex"}), ("heal", {"dice": "6"}))
    for name in PARTY
]
CASES = ((6, YOUNG), (60, YOUNG), (6, OLD))


class Server:
    def __init__(self, process, port, entries, screens):
        """`screens` has the side and the cookies of each, the GM's first."""
        self.process, self.port, self.entry, self.times = process, port, entries, []
        self.cookies, self.sender = screens[0][1], self.connect()
        self.screens = [self.connect() for _ in screens]
        for screen, (side, cookies) in zip(self.screens, screens, strict=True):
            screen.sendall(f"GET /{side}/live HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n\r\n".encode())
        self.wait_for(b"data: ")

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def wait_for(self, mark):
        """Until every screen has had the whole of an event that holds `mark`."""
        with selectors.DefaultSelector() as waiting:
            for screen in self.screens:
                waiting.register(screen, selectors.EVENT_READ, bytearray())
            while waiting.get_map():
                for key, _ in waiting.select(30) or sys.exit("A screen got no update."):
                    key.data.extend(key.fileobj.recv(1 << 20))
                    if mark in key.data and b"\n\n" in key.data[key.data.index(mark) :]:
                        waiting.unregister(key.fileobj)

    def play(self, move, faces=""):
        body, self.entry = urlencode({"offer": json.dumps(move), "faces": faces}), self.entry + 1
        head = f"POST /gm/move HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookies}\r\nContent-Length: {len(body)}"
        start = time.perf_counter()
        self.sender.sendall(f"{head}\r\nIdempotency-Key: {self.entry}\r\n\r\n{body}".encode())
        self.wait_for(f'id="entry-{self.entry}"'.encode())
        self.times.append((time.perf_counter() - start) * 1000)
        time.sleep(0.004)  # six servers in turn then stay under the limit on each caller's rate
        with HTTPResponse(self.sender) as reply:
            reply.begin()
            assert reply.status == 200, reply.read()
            reply.read()

    def figures(self):
        """The median in ms, and peak memory in MB."""
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())
        return median(self.times[WARM_UP:]), int(peak[1]) / 1024


def start(stack, *arguments):
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, text=True)
    stack.callback(process.kill)
    return process


def bare(stack, file, screens, entries):
    process = start(stack, Path(__file__).with_name("bare_table.py"), file, entries)
    return Server(process, int(process.stdout.readline()), entries, [("gm", "")] * screens)


def ours(stack, file, screens, entries):
    process = start(stack, "-m", "deathsdoor", "--campaign", file, "serve", "--no-open", "--port", 0, "--json")
    links = json.loads(process.stdout.readline())

    def enter(link, name=None):
        with httpx.Client(trust_env=False, follow_redirects=True, timeout=30) as http:
            page = http.get(link)
            if name:
                who = re.search(rf'name="who" value="(\d+)">\s*{name}', page.text)[1]
                http.post(page.url.join("claim"), data={"who": who})
            return page, (page.url.path.strip("/"), "; ".join(f"{k}={v}" for k, v in http.cookies.items()))

    page, gm = enter(links["gm"])
    invitation = httpx.post(page.url.join("invite"), headers={"Cookie": gm[1]}, trust_env=False, timeout=30)
    shared = enter(page.url.join(re.search(r'"(/screen/key/\w+)"', invitation.text)[1]))[1]
    six = [gm, *(enter(links["players"], name)[1] for name in PARTY), shared]
    return Server(process, page.url.port, entries, six * (screens // 6))


def main():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        os.environ.update(XDG_DATA_HOME=folder, HOME=folder)
        for entries in (YOUNG, OLD):
            write_campaign(f"{folder}/{entries}", entries)
        servers = {}
        for screens, entries in CASES:
            file = shutil.copy(f"{folder}/{entries}", f"{folder}/{screens}-{entries}")
            servers[screens, entries] = [
                ours(stack, file, screens, entries),
                bare(stack, f"{file}-bare", screens, entries),
            ]
        for move in islice(cycle(EVENING), MOVES):
            for server in (server for pair in servers.values() for server in pair):
                server.play(move)
        found = {case: [server.figures() for server in pair] for case, pair in servers.items()}
    (first_time, first_memory), (first_bare_time, first_bare_memory) = found[CASES[0]]
    held = [first_time / first_bare_time <= BOUND]
    print("screens  entries  ours ms  bare ms  ratio  ours MB  bare MB  growth in time  growth in memory (ours, bare)")
    for (screens, entries), ((took, memory), (bare_took, bare_memory)) in found.items():
        growth = (
            took / first_time,
            bare_took / first_bare_time,
            memory / first_memory,
            bare_memory / first_bare_memory,
        )
        held += [growth[0] <= growth[1] * NOISE, growth[2] <= growth[3] * NOISE]
        times = f"{took:8.2f} {bare_took:8.2f} {took / bare_took:6.2f}"
        grown = "{:10.2f} {:.2f} {:12.2f} {:.2f}".format(*growth)
        print(f"{screens:7} {entries:8,} {times} {memory:8.1f} {bare_memory:8.1f}{grown}")
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
