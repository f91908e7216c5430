"""Reading and searching the GM's copy of the book, and taking one in. The work is done off the table's thread."""

import asyncio

from markupsafe import Markup
from msgspec.structs import replace
from starlette.responses import HTMLResponse, Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.text import checked_text, whole_number
from deathsdoor.presenters.foes import Creature, creature
from deathsdoor.table import book as books
from deathsdoor.table.book import Book
from deathsdoor.transfer import packs
from deathsdoor.web.guards import read_body
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.routes.transfers import files_in
from deathsdoor.web.views.book import rendered
from deathsdoor.web.views.templates import draw_afresh

SHOWN = 40
"""The most results of one search."""


async def _kept(context: Context) -> Book | None:
    return await asyncio.to_thread(books.kept, context.site.folder, context.view.game)


async def _required(context: Context) -> Book:
    if not (book := await _kept(context)):
        raise Refused("This table has no copy of the book that it can read.")
    return book


def can_take_one(context: Context) -> bool:
    is_on_laptop = isinstance(context.site, Laptop)
    return context.caller.viewer.gm and is_on_laptop and bool(context.view.game.citations.pack_id)


async def _results(context: Context, book: Book, words: str) -> Markup:
    found = await asyncio.to_thread(book.search, context.view, words)
    return draw_afresh("book.results", words, found[:SHOWN], len(found), context.caller.viewer.gm)


async def open_book(context: Context) -> Response:
    """The search box. With no copy, the GM is told how to bring one."""
    words = checked_text((await context.posted()).get("words", ""), "search")
    if can_take_one(context) and not await _kept(context):
        return dialog(draw_afresh("book.wanted"))
    book = await _required(context)
    return dialog(draw_afresh("book.search", words, await _results(context, book, words), book.credit))


async def search(context: Context) -> Response:
    words = checked_text((await context.posted()).get("words", ""), "search")
    return HTMLResponse(
        draw_afresh("replies.into", "book-found", await _results(context, await _required(context), words))
    )


async def passage(context: Context) -> Response:
    """By the name on a card, or by its number among a search's results. A secret one is as good as missing."""
    posted, book, view = await context.posted(), await _required(context), context.view
    number = whole_number(posted.get("number", ""))
    found = book.named(view, checked_text(posted.get("cited", ""), "name"))
    found = found or [each for at, each in book.readable(view) if at == number]
    if not found:
        raise Refused("This copy of the book has no such text.")
    drawn = await asyncio.to_thread(lambda: [(each, rendered(each.text)) for each in found])
    return dialog(draw_afresh("book.passages", drawn, posted.get("words", ""), book.credit, view.viewer.gm))


async def described(context: Context, kind: StatBlock) -> Creature:
    """A stat block, with whatever the book says of it."""
    book = await _kept(context) if kind.chapter else None
    if not (book and (lore := book.lore(context.view, kind))):
        return creature(kind)
    whole = replace(books.with_lore(kind, lore), description=kind.description)
    return creature(whole)._replace(from_the_book=draw_afresh("book.lore", rendered(lore.description), book.credit))


async def take(context: Context) -> Response:
    """The body is a zip, or else a folder's files end to end."""
    if not isinstance(site := context.site, Laptop):
        raise Refused("On a shared site, only its host can add the book. Ask them to run “deathsdoor host book”.")
    data = await read_body(context.request, packs.MOST_ZIPPED, site.limits.upload_seconds)
    files = dict(files_in(data, context.request.query_params))
    pack = await asyncio.to_thread(lambda: packs.from_files(files) if files else packs.from_zip(data))
    await asyncio.to_thread(books.keep, site.folder, pack.game, pack.text)
    context.desk.screens.ring()
    return done(pack.told())
