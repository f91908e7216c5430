"""The dialog with the reactions to a blow that a page had no room to spell out. It changes nothing."""

from starlette.responses import Response

from deathsdoor.presenters.reactions import asked_for
from deathsdoor.web.routes.context import Context, dialog
from deathsdoor.web.views.templates import draw_afresh


async def reactions(context: Context) -> Response:
    target = context.character((await context.posted()).get("target"))
    return dialog(draw_afresh("reactions.in_a_dialog", asked_for(context.view, context.now.switches, target)))
