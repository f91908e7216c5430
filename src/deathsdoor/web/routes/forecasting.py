"""Is this too deadly? The party's forecast, for the GM alone."""

from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.references import ref, ref_to
from deathsdoor.core.text import checked_text, clean, quoted, whole_number
from deathsdoor.games.common import moves
from deathsdoor.games.common.prep.encounters import find_encounter
from deathsdoor.odds.lineups import Setup
from deathsdoor.presenters import party_forecast, prep
from deathsdoor.presenters.actions import Action
from deathsdoor.table.commands import checked
from deathsdoor.table.viewers import View
from deathsdoor.web.forms import MALFORMED, Posted, move_posted, sent_number
from deathsdoor.web.routes.context import Context, dialog
from deathsdoor.web.views.templates import draw_afresh


async def too_deadly(context: Context) -> Response:
    """Opens the dialog for an encounter, or else the scene. It then asks for its answer."""
    if name := (await context.posted()).get("encounter"):
        found = find_encounter(context.view.campaign, checked_text(name, "encounter"))
        return dialog(draw_afresh("party_forecast.dialog", f"The party against {found.name}", ref(found)))
    return dialog(draw_afresh("party_forecast.dialog", "The party against these foes"))


async def answer(context: Context) -> Response:
    """A rough answer, which then asks for the `whole` one. The first reply also brings the controls.

    It is asked as the GM types, so a refusal is only shown in its place.
    """
    posted, view, jobs = await context.posted(), context.view, context.desk.jobs
    place, filled = sent_number(posted, "place"), {}
    try:
        setup = _setup(view, posted)
        if "drawn" not in posted:
            controls = await jobs.present(party_forecast.controls, view, setup)
            filled = {part: draw_afresh(f"party_forecast.{part}", controls) for part in ("headcounts", "tactics")}
        if "whole" in posted:
            async with jobs.forecasting():
                if await context.request.is_disconnected():  # the GM has asked something else since
                    return Response(status_code=204)
                found = await jobs.present_apart(party_forecast.whole_answer, view, setup)
        else:
            found = await jobs.present_apart(party_forecast.rough_answer, view, setup)
        filled["outlook"] = draw_afresh("party_forecast.answer", found, _to_keep(view, setup))
    except Refused as refusal:
        filled["outlook"] = draw_afresh("blow.unread", str(refusal))
    return HTMLResponse(
        Markup().join(draw_afresh("replies.into", f"{id}-{place}", body) for id, body in filled.items())
    )


def _to_keep(view: View, setup: Setup) -> Action | None:
    if not setup.encounter:
        return None
    return prep.keep_counts(view, find_encounter(view.campaign, setup.encounter), dict(setup.counts))


def _setup(view: View, posted: Posted) -> Setup:
    arriving = checked(view.game, move_posted(view, posted)) if "offer" in posted else None
    if arriving and not isinstance(arriving, moves.Foe):
        raise Refused(MALFORMED)
    encounter = checked_text(posted.get("encounter", ""), "encounter")
    setup = Setup(encounter, (arriving,) if isinstance(arriving, moves.Foe) else ())
    if "drawn" not in posted:
        return setup
    kinds = [checked_text(kind, "kind of foe") for kind in posted.getlist("kind")]
    attacks = ((kind, posted.get(f"attack-{place}", "")) for place, kind in enumerate(kinds))
    return setup._replace(
        back=_standing(posted, "back"),
        without=_standing(posted, "out"),
        attacks=tuple((kind, attack) for kind, attack in attacks if attack),
        counts=tuple(zip(kinds, map(_count, posted.getlist("number")), strict=False)),
    )


def _standing(posted: Posted, stance: str) -> tuple[str, ...]:
    ids = (
        name.removeprefix("stance-") for name, value in posted.items() if name.startswith("stance-") and value == stance
    )
    return tuple(ref_to(whole_number(id) or 0) for id in ids)


def _count(typed: str) -> int:
    number = whole_number(typed.strip() or "0")
    if number is None:
        raise Refused(f"{quoted(clean(typed))} isn't a number of foes.")
    return number
