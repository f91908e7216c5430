"""The GM's prep page."""

from markupsafe import Markup

from deathsdoor.games.common.state import in_a_fight
from deathsdoor.presenters import gm, prep
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.templates import Page


def page(fragments: Fragments, banner: Markup) -> Page:
    now, view, memo = fragments.now, fragments.now.gm, fragments.memo
    return "prep.layout", {
        "bar": memo.draw("prep.bar", gm.toolbar, view, now.can_redo, in_a_fight(view.campaign)),
        "invite": banner,
        "encounters": memo.draw("prep.shelf", prep.encounters, view),
        "kept-foes": memo.draw("prep.shelf", prep.kept_foes, view),
        "hazards": memo.draw("prep.shelf", prep.hazards, view),
        "afflictions": memo.draw("prep.shelf", prep.afflictions, view),
    }
