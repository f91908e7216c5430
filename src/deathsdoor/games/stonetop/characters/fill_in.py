"""Making a character a step at a time, or filling in the rest of an older sheet."""

from collections.abc import Iterator

from deathsdoor.core.cards import Card
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import capital, listed, one_of, sentence, series
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop.characters import front_page, lists, possessions, starting_moves
from deathsdoor.games.stonetop.characters.steps import Step, give_all, go_on
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.followers import steps as follower_steps
from deathsdoor.games.stonetop.levels.level_up import level_up_offers
from deathsdoor.games.stonetop.levels.moves import FillIn
from deathsdoor.games.stonetop.levels.xp import xp_for_level
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, StonetopState, playbook_title
from deathsdoor.games.stonetop.state.questions import FillingIn

STEPS = (
    front_page.ChoosePlaybook(),
    front_page.ChooseBackground(),
    front_page.AssignStats(),
    starting_moves.ChooseMoves(),
    starting_moves.ChooseInvocations(),
    possessions.ChoosePossessions(),
    possessions.ChooseWeapons(),
    possessions.ChooseArcanum(),
    lists.ChooseTopics(),
    lists.ChoosePouchTraits(),
    follower_steps.RaiseCrew(),
    follower_steps.ChooseCompanion(),
    lists.ChooseBonds(),
    follower_steps.ChooseInitiates(),
    front_page.ChooseInstinct(),
    front_page.ChooseLook(),
    front_page.ChooseOrigin(),
)
"""In the order in which they are asked."""
BY_NAME = {step.name: step for step in STEPS}


def steps_of(who: Character) -> list[Step]:
    return [step for step in STEPS if step.fits(who) and step.applies(who)]


@rule(FillIn)
def fill_in(play: Play, move: FillIn) -> None:
    """Asks whatever the playbook still needs, or the steps that are named, done or not (Getting Started).

    Ruling: any step can be skipped, and a sheet that departs from its playbook gets a note, and stands.
    """
    who = play.find(move.name)
    require_in_play(who)
    if who.leader is not None:
        raise Refused(f"{who.name} is a follower, and has no playbook to fill in.")
    if bool(move.steps) + move.skip + move.stop > 1:
        raise Refused("Name steps, skip one or stop, but only one of those.")
    waiting = next((pending for pending in who.pending if isinstance(pending.about, FillingIn)), None)
    if waiting:
        who = play.dismiss(who, waiting)
    if not (move.skip or move.stop):
        _begin(play, who, move)
    elif not waiting:
        raise Refused(f"{who.name} isn't filling in the playbook just now.")
    elif move.stop:
        play.say(f"{who.name} leaves the rest of the playbook for later.")
    else:
        play.say(f"{who.name} skips a step: {play.book.questions[waiting.kind].called}.")
        filling = waiting.about_as(FillingIn)
        go_on(play, who, filling.ahead, filling.again)


def _begin(play: Play, who: Character, move: FillIn) -> None:
    theirs = [step.name for step in steps_of(who)]
    named = [one_of(name, theirs, f"a step of {who.name}'s") for name in listed(move.steps)]
    if named:
        steps = series(BY_NAME[name].called for name in dict.fromkeys(named))
        play.say(f"{who.name} goes back over {who.voice.their} {steps}.")
        wanted = (*named, "weapons") if "possessions" in named else named
        go_on(play, who, [name for name in BY_NAME if name in wanted], again=named)
    elif all(step.is_done(play.campaign, who) for step in steps_of(who)):
        raise Refused(f"{who.name}'s playbook is all filled in. Name a step to change it.", FillIn(who.name, ("",)))
    else:
        play.say(f"{who.name} fills in {who.voice.their} playbook.")
        start(play, who)


def start(play: Play, who: Character) -> None:
    """Gives all that their playbook fixes, and asks the first step that isn't done."""
    give_all(play, who)
    go_on(play, who, list(BY_NAME))


def cards(campaign: StonetopState, who: Character) -> Iterator[Card]:
    """Their level, with what is left to fill in and any note, and then their lines of text."""
    if who.leader is None and who.playbook:
        steps = steps_of(who)
        undone = series(step.called for step in steps if not step.is_done(campaign, who))
        told = [f"Your damage is {damage_of(who).dice}. The next level takes {xp_for_level(who)} XP."]
        told += [f"Still to fill in: {undone}."] if undone else []
        told += [f"Note: {note}" for step in steps for note in step.notes(who)]
        offers = [*level_up_offers(who), *([offer("Fill in the rest", FillIn(who.name))] if undone else [])]
        offers.append(offer("Change something", FillIn(who.name, ("",))))
        title = f"Level {who.level} {playbook_title(who.playbook)}"
        yield Card("self", title, " ".join(told), tuple(offers))
        yield from (card for step in steps for card in step.cards(who))
    for line in ("instinct", "look", "origin"):
        if (words := getattr(who, line)) and (who.leader is None or line != "instinct"):
            yield Card("self", line.capitalize(), sentence(capital(words)))
