"""The shared screen, for a TV: big type, nothing to press, and nothing private."""

from deathsdoor.presenters import party
from deathsdoor.presenters.door import Door, door, since_the_roll
from deathsdoor.presenters.foes import shown_foes
from deathsdoor.presenters.gm import faces_the_door
from deathsdoor.presenters.story import shown_entry
from deathsdoor.table.viewers import GUEST
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.templates import Page, draw_each, joined

ENTRIES = 12


def page(fragments: Fragments) -> Page:
    view, story = fragments.now.public, fragments.now.public_story[::-1][:ENTRIES]
    return "screen.layout", {
        "title": fragments.memo.draw("party.title", party.title, view),
        "door": draw_each("screen.door", _doors(fragments)),
        "party": fragments.party,
        "foes": fragments.memo.draw("screen.foes", shown_foes, view),
        "memorial": fragments.memorial(GUEST),
        "story": joined(fragments.memo.draw("screen.entry", shown_entry, view, seen) for seen in story),
    }


def _doors(fragments: Fragments) -> list[Door]:
    """The Door for each who is there, doomed, or only just back."""
    view, story, doors = fragments.now.public, fragments.now.public_story, []
    for who in view.campaign.characters:
        awaited = view.game.awaits_roll(who)
        told = [] if awaited else since_the_roll(story, who)
        if faces_the_door(view, who) or (told and (who.condition == "doomed" or told[-1] is story[-1])):
            doors.append(door(view, who, fragments.now.switches, told))
    return doors
