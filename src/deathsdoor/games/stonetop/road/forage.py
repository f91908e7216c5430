"""Forage: living off the land."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import aside, roll_amount
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Edge, Pending
from deathsdoor.core.text import counted
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.gear.possessions import stock_lacking
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.road.moves import Forage
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import Foraged
from deathsdoor.games.stonetop.traits import traits_of
from deathsdoor.games.stonetop.traits.dispatch import in_force

PICKS = {"strong": 2, "weak": 1, "miss": 0}
OTHER_OPTIONS = (
    Option("more", "More provisions", "Another 1d6 uses, if you take the first lot too."),
    Option("discovery", "A discovery", "You come upon something worth knowing."),
    Option("safe", "Stay safe", "No danger finds you."),
)
STOCK = Option("stock", "Stock", "For your pouch, in place of provisions.")


@rule(Forage)
def forage(play: Play, move: Forage) -> None:
    """When someone searches the wild for food: +WIS, with disadvantage in winter (Expeditions: Forage).

    A strong hit has 2 picks, and a weak hit 1. The d6 for provisions is rolled before they pick.
    """
    who = play.find(move.name)
    check = check_for(play, who, "Forage", "wis", move)
    if move.winter:
        check.edges.append(Edge("winter", "winter", False))
    more = sum(effects.forage_picks for _, effects in in_force(play.campaign, who).effects())
    picks = PICKS[roll_check(play, who, check, move)] + more
    if picks:
        uses, rolled = roll_amount(play, parse("d6"), f"{who.name}'s provisions")
        play.say(f"{who.name} could bring back {counted(uses, 'use')} of provisions{aside(rolled)}.")
        play.ask(who, Pending(Findings.id, Foraged(uses), pick=picks))
    else:
        play.say(f"{who.name} has no pick. The GM says what comes of the search.")


class Findings(Question):
    """Forage's picks: the provisions that were rolled, 1d6 more, a discovery, or no danger (Expeditions: Forage)."""

    id = "forage"
    known_as = "Forage"
    holds_while = NOT_DOOMED

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"What comes of {who.name}'s foraging?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        uses = pending.about_as(Foraged).uses
        food = Option("provisions", f"{counted(uses, 'use') if uses else '1d6 uses'} of provisions", "To eat at camp.")
        own = [option for trait in traits_of(who) for option in trait.forage_options]
        own += [STOCK] if stock_lacking(who) else []
        return [option for option in (food, *OTHER_OPTIONS, *own) if option.id != "more" or pending.pick > 1]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        picks = answer.picks
        if "more" in picks and "provisions" not in picks and STOCK.id not in picks:
            raise Refused("More provisions goes only with the first lot. Pick both, or something else.")
        first = answer.pending.about_as(Foraged).uses or "d6"
        found = f"d6+{first}" if "more" in picks else str(first)
        if "provisions" in picks:
            trapped = sum(POSSESSIONS[id].forages for id in who.inventory.possessions)
            find_provisions(play, who, f"{found}+{trapped}" if trapped else found, "Forage")
        if STOCK.id in picks:
            _find_stock(play, who, "d6" if "provisions" in picks else found)
        for option in self.options(play.campaign, who, answer.pending):
            if option.id in picks and option.id not in ("provisions", "more", "safe", STOCK.id):
                play.say(f"{who.name} comes upon {option.label.lower()}. The GM says what it is.")
        if "safe" in picks:
            play.say(f"{who.name} comes back safe.")
        else:
            play.hint(f"{who.name} didn't pick safety, so there is danger out there. Show it.", secret=True)


def _find_stock(play: Play, who: Character, dice: str) -> None:
    """Source: the Blessed's playbook, Sacred pouch. Picked beside provisions, it stands for the extra 1d6."""
    found, rolled = roll_amount(play, parse(dice), f"{who.name}'s Stock")
    had, held = pools.held(who, "Stock"), pools.gain(play, who, "Stock", found)
    play.say(f"{who.name} finds {found} Stock{aside('Forage', rolled)}: {had} → {held}.")


def gather_on_the_way(play: Play, who: Character, *, lean: bool) -> None:
    """A day of travel brings in whatever their moves gather, with disadvantage in winter or on poor land."""
    for trait, effects in in_force(play.campaign, who).effects():
        if effects.gathers:
            find_provisions(play, who, effects.gathers, trait.title, lean=lean)


def find_provisions(play: Play, who: Character, dice: str, how: str, *, lean: bool = False) -> None:
    """Rolls for uses of provisions, with disadvantage if `lean`."""
    who = play.now(who)
    uses, rolled = roll_amount(play, parse(dice), f"{who.name}'s provisions", -1 if lean else 0)
    held = play.update(who, provisions=who.provisions + uses).provisions
    working = aside(how, rolled, "disadvantage" if lean else "")
    play.say(f"{who.name} finds {counted(uses, 'use')} of provisions{working}: {who.provisions} → {held}.")
