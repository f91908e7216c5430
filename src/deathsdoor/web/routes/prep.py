"""The dialogs of the GM's prep."""

from starlette.responses import HTMLResponse, Response

from deathsdoor.core.references import ref
from deathsdoor.core.text import checked_text
from deathsdoor.games.common.prep.encounters import find_encounter
from deathsdoor.presenters import prep
from deathsdoor.web.forms import sent
from deathsdoor.web.routes.context import Context, dialog
from deathsdoor.web.views.templates import draw_afresh


async def encounters(context: Context) -> Response:
    shelf = prep.encounters(context.view)
    to_begin = tuple(each._replace(upkeep=(), to_add_to="") for each in shelf.own)
    return dialog(draw_afresh("prep.to_begin", shelf._replace(own=to_begin)))


async def encounter_search(context: Context) -> Response:
    """Opens the search for things to add to an encounter, and then follows what is typed in it."""
    posted, view = await context.posted(), context.view
    encounter = find_encounter(view.campaign, checked_text(sent(posted, "encounter"), "encounter"))
    found = prep.additions(view, encounter, checked_text(posted.get("words", ""), "search"))
    if "words" in posted:
        return HTMLResponse(draw_afresh("replies.into", "additions", draw_afresh("prep.additions", found)))
    return dialog(draw_afresh("prep.search", encounter.name, ref(encounter), found))
