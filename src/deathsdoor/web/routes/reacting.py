"""The dialog that asks which blow someone reacts to, and then how. It changes nothing."""

from starlette.responses import Response

from deathsdoor.presenters.reactions import reacting
from deathsdoor.web.routes.context import Context, dialog
from deathsdoor.web.views.templates import draw_afresh


async def reactions(context: Context) -> Response:
    asked = await context.posted()
    who = context.own(asked.get("who"))
    target = context.character(asked["target"]) if "target" in asked else None
    return dialog(draw_afresh("news.reacting", reacting(context.view, context.now.switches, who, target)))
