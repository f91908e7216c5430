"""The styles and scripts are kept one to a job, and each sort is served as one file, to spare a phone requests."""

import re
from functools import cache
from importlib.resources import files
from urllib.parse import quote
from zlib import crc32

from starlette.requests import Request
from starlette.responses import Response


class Bundle:
    """Every file in one folder of `static`, joined: `base` first, and then the rest by name."""

    def __init__(self, folder: str, media_type: str) -> None:
        parts = files("deathsdoor.web").joinpath("static").joinpath(folder).iterdir()
        in_order = sorted(parts, key=lambda part: (not part.name.startswith("base."), part.name))
        self.body = b"\n".join(part.read_bytes() for part in in_order)
        self.media_type = media_type
        self.etag = f'"{crc32(self.body):x}"'

    def answer(self, request: Request) -> Response:
        if request.headers.get("if-none-match") == self.etag:
            return Response(status_code=304, headers={"ETag": self.etag})
        return Response(self.body, headers={"ETag": self.etag}, media_type=self.media_type)


def bundles() -> dict[str, Bundle]:
    return {"/static/table.css": Bundle("styles", "text/css"), "/static/table.js": Bundle("scripts", "text/javascript")}


@cache
def text_of(name: str) -> str:
    return files("deathsdoor.web").joinpath(f"static/{name}").read_text(encoding="utf-8")


@cache
def styles_for_a_file() -> str:
    """The styles for a page that can fetch nothing: their art is within them, and the fonts are the reader's own."""
    styles = re.sub(r"@font-face \{.*?\}", "", Bundle("styles", "text/css").body.decode())
    styles = re.sub(
        r"url\((art/.+?)\)", lambda art: f'url("data:image/svg+xml,{quote(text_of(art[1]), " =/")}")', styles
    )
    return styles + text_of("saved.css")
