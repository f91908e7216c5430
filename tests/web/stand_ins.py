"""Stand-ins, on loopback, for what lies between a table and the internet."""

import http.client
import json
import os
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

TUNNEL = "https://quiet-crow-on-stone.trycloudflare.com"
CLOUDFLARED = """
import http.server, json, os, pathlib, sys, threading, time
here = pathlib.Path(__file__).parent
def option(name, default=None):
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv else default
config = pathlib.Path(option("--config")).read_text()
run = {"pid": os.getpid(), "arguments": sys.argv[1:], "config": config, "variables": list(os.environ)}
(here / "draft").write_text(json.dumps(run))
(here / "draft").replace(here / "run.json")
def log(line):
    print("2026-01-01T00:00:00Z", line, file=sys.stderr, flush=True)
log("INF See the terms at https://www.cloudflare.com/website-terms/")
log("INF Requesting new quick Tunnel on trycloudflare.com...")
if BEHAVIOUR == "fails":
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": <b>no such host')
log(f"INF |  {TUNNEL}    |")
class Metrics(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(404 if self.path != "/ready" else 503 if (here / "cut-off").exists() else 200)
        self.end_headers()
    def log_message(self, *_):
        pass
metrics = http.server.HTTPServer(("127.0.0.1", 0), Metrics)
threading.Thread(target=metrics.serve_forever, daemon=True).start()
log(f"INF Starting metrics server on 127.0.0.1:{metrics.server_port}/metrics")
if BEHAVIOUR == "hangs" or (BEHAVIOUR == "has no UDP" and option("--protocol", "quic") == "quic"):
    log("ERR Failed to dial a quic connection")
else:
    log("INF Registered tunnel connection connIndex=0")
time.sleep(120)
"""


def install_cloudflared(folder, monkeypatch, behaviour):
    """Puts a program of that name first on the PATH. It logs as the real one does, and connects to nothing.

    While the folder has a file called `cut-off`, it stays alive, and its `/ready` says that it has no connection.
    """
    folder.mkdir(exist_ok=True)
    program = folder / "cloudflared"
    program.write_text(f"#!{sys.executable}\nBEHAVIOUR, TUNNEL = {behaviour!r}, {TUNNEL!r}{CLOUDFLARED}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")


def eventually(check, seconds=20):
    """Returns the check's first true result."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def body(self):
        return self.rfile.read(int(self.headers.get("content-length", 0)))

    def reply(self, status, headers, body):
        with suppress(OSError):  # the client has given up
            self.send_response(status)
            for name, value in (*headers, ("Content-Length", len(body))):
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def holding_proxy(port):
    """A proxy that sends nothing of a reply until it has ended, as Cloudflare's quick tunnels do."""

    class Holding(Handler):
        def do_GET(self):
            with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as table:
                try:
                    table.request(self.command, self.path, self.body(), dict(self.headers))
                    reply = table.getresponse()
                    body = reply.read()
                except (OSError, http.client.HTTPException):
                    return self.reply(502, [], b"Bad gateway")
            framing = ("content-length", "transfer-encoding", "connection")
            return self.reply(reply.status, [each for each in reply.getheaders() if each[0] not in framing], body)

        do_POST = do_GET

    return serving(Holding)


class DiscordChannel:
    """A channel behind Discord's webhook routes. A message can be changed only by the webhook that made it."""

    def __init__(self):
        self.messages, self.requests = {}, []
        self.failures = []
        """The replies to give, in turn, instead of doing as asked."""
        self.lost_replies = []
        """For each of these, it does as asked and then gives that status, or with None hangs up."""
        self.headers = []
        self.archived = False
        self.awake, self.replying = threading.Event(), threading.Event()
        """While the first is clear, requests wait to be done. While the second is, they are done and not answered."""
        self.awake.set()
        self.replying.set()
        self._ids, self._makers = count(1), {}

    @contextmanager
    def served(self):
        channel = self

        class Discord(Handler):
            def do_POST(self):
                status, reply = channel._answer(self.command, self.path, json.loads(self.body() or "null"))
                if status:
                    self.reply(status, channel.headers, json.dumps(reply).encode() if reply else b"")

            do_DELETE = do_PATCH = do_POST

        with serving(Discord) as port:
            try:
                yield port
            finally:
                self.awake.set()
                self.replying.set()

    def _answer(self, method, path, body):
        self.requests.append((time.monotonic(), method, path, body))
        self.awake.wait(30)
        with suppress(IndexError):
            return self.failures.pop(0)
        reply = self._do(method, *urlsplit(path).path.partition("/messages/")[::2], body)
        self.replying.wait(30)
        return (self.lost_replies.pop(0), None) if self.lost_replies else reply

    def _do(self, method, webhook, id, body):
        if body and len(body["content"]) > 2000:
            return 400, {"code": 50035, "message": "Invalid Form Body"}
        if method == "POST":
            id, self.archived = str(next(self._ids)), False
            self._makers[id] = webhook
        elif id not in self.messages or self._makers[id] != webhook:
            return 404, {"code": 10008}
        elif method == "DELETE":
            del self.messages[id]
            return 204, None
        elif self.archived:
            return 400, {"code": 50083, "message": "Thread is archived"}
        self.messages[id] = body["content"]
        return 200, {"id": id}

    def holds(self, *words):
        """Waits until the channel has, after the greeting, exactly one message with each of these, in order."""

        def matches():
            posts = list(self.messages.values())[1:]
            return len(posts) == len(words) and all(word in post for word, post in zip(words, posts, strict=True))

        eventually(lambda: self.messages and matches())
