"""The GM's prep, as the table's page reaches it."""

from starlette.responses import Response

from deathsdoor.presenters import prep
from deathsdoor.web.routes.context import Context, dialog
from deathsdoor.web.views.templates import draw_afresh


async def encounters(context: Context) -> Response:
    shelf = prep.encounters(context.view)
    to_begin = tuple(each._replace(upkeep=()) for each in shelf.own)
    return dialog(draw_afresh("prep.to_begin", shelf._replace(own=to_begin)))
