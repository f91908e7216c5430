"""The book's Markdown as HTML. It is someone else's, so it gets no raw HTML, no images and no links."""

import html
from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_PLAIN_TAGS = {
    "link_open": "",
    "link_close": "",
    "heading_open": "<h3>",
    "heading_close": "</h3>",
    "th_open": "<th>",
    "td_open": "<td>",
}
"""A link leaves its words, every heading is one below the dialog's, and a cell has no style, which pages forbid."""


def _alt_text(renderer: object, tokens: Sequence[Token], at: int, *_: object) -> str:
    return html.escape(tokens[at].content)


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
    markdown.add_render_rule("image", _alt_text)
    for token, tag in _PLAIN_TAGS.items():
        markdown.add_render_rule(token, lambda *_, tag=tag: tag)
    return markdown


def rendered(text: str) -> Markup:
    return Markup(_markdown().render(text))
