"""Giving supplies, Stock and care, which is always the giver's own act, and asking for them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import counted, series
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.harm.hp import require_able
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.recovery.moves import AskForHelp, Give, Recover, Restock
from deathsdoor.games.stonetop.recovery.recover import (
    arts_of,
    can_recover,
    has_open_wound,
    recover,
    require_can_recover,
)
from deathsdoor.games.stonetop.recovery.supplies import can_give
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import HelpAsked

DECLINE = Option("decline", "Not now")


@rule(Give, candidates={"name": lambda play: filter(can_give, play.party)})
def give(play: Play, move: Give) -> None:
    """Uses of supplies or provisions pass from one pack to another. Anyone may pay for anyone (Harm and Healing)."""
    giver, taker = play.find(move.name), play.find(move.to)
    require_in_play(giver)
    require_in_play(taker)
    if not play.by_gm:
        require_able(giver)
    if giver.id == taker.id:
        raise Refused(f"{giver.name} has those already. Pick someone else.")
    store = "provisions" if move.provisions else "supplies"
    held, had = getattr(giver, store), getattr(taker, store)
    if held < move.uses:
        if not held:
            raise Refused(f"{giver.name} has no {store} to give.", Restock(giver.name))
        rest = Give(giver.name, taker.name, held, move.provisions)
        raise Refused(f"{giver.name} has {counted(held, 'use')} of {store}, and can't give {move.uses}.", rest)
    play.update(giver, **{store: held - move.uses})
    play.update(taker, **{store: had + move.uses})
    given = f"{giver.name} gives {taker.name} {counted(move.uses, 'use')} of {store}"
    play.say(f"{given}. {giver.name} has {held - move.uses} left, and {taker.name} has {had + move.uses}.")
    if not move.provisions:
        _withdraw(play, taker, SuppliesPlea.id)


@rule(AskForHelp)
def ask_for_help(play: Play, move: AskForHelp) -> None:
    """Each who could give supplies or care is asked, and the first to agree settles it (ruling)."""
    who, question = play.find(move.name), SuppliesPlea() if move.supplies else RecoverPlea()
    require_in_play(who)
    if not move.supplies:
        require_can_recover(who, has_open_wound(who))
    _withdraw(play, who, question.id)
    pending = Pending(question.id, HelpAsked(who.id, move.supplies))
    others = (each for each in play.party if each.run_by != who.run_by and can_give(each))
    asked = {each.group or each.id: each for each in others if question.options(play.campaign, each, pending)}
    if not asked:
        stocked = [each for each in play.party if each.in_play and each.supplies and not move.supplies]
        way = Recover((who.name,), paid_by=stocked[0].name) if stocked else Restock(who.name)
        raise Refused(f"Nobody here has what {who.name} needs, and is fit to give it.", way)
    for each in asked.values():
        play.ask(each, pending)
    play.say(
        f"{who.name} asks {series((each.acting_name for each in asked.values()), 'or')} for {_wanted(move.supplies)}."
    )


def _wanted(supplies: int) -> str:
    return f"{counted(supplies, 'use')} of supplies" if supplies else "help to Recover"


def _withdraw(play: Play, asker: Character, kind: str) -> None:
    for who in play.party:
        for pending in who.waiting(kind):
            if pending.about_as(HelpAsked).asker == asker.id:
                play.dismiss(who, pending)


class Plea(Question):
    """A choice that waits on one who could give. It lapses without a word once it has no point."""

    ends_with_scene = True

    def asker(self, campaign: StonetopState, pending: Pending) -> Character | None:
        id = pending.about_as(HelpAsked).asker
        return next((who for who in campaign.characters if who.id == id and who.in_play), None)

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        plea = pending.about_as(HelpAsked)
        return f"{campaign.name_of(plea.asker)} asks {who.name} for {_wanted(plea.supplies)}."

    def ways(self, giver: Character, asker: Character, pending: Pending) -> Iterator[tuple[Option, Give | Recover]]:
        """Each way in which they could give, with the move that it makes."""
        raise NotImplementedError

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        asker = self.asker(campaign, pending)
        found = [option for option, _ in self.ways(who, asker, pending)] if asker and can_give(who) else []
        return [*found, DECLINE] if found else []

    @override
    def run_out(self, play: Play, who: Character) -> None:
        pass

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        asker = self.asker(play.campaign, answer.pending)
        assert asker
        move = {option.id: move for option, move in self.ways(who, asker, answer.pending)}.get(answer.pick)
        if isinstance(move, Give):
            give(play, move)
        elif move:
            play.say(f"{who.name} helps {asker.name} to Recover.")
            recover(play, move)
        else:
            play.say(f"{who.name} can't help {asker.name} just now.")


class RecoverPlea(Plea):
    """A friend asks for help to Recover: a use of supplies, care, or care with Stock (Harm and Healing: Recover)."""

    id = "help"

    @override
    def ways(self, giver: Character, asker: Character, pending: Pending) -> Iterator[tuple[Option, Give | Recover]]:
        payer, arts = asker if asker.supplies else giver, series(art.title for art in arts_of(giver))
        if not payer.supplies:
            return
        cost = (
            f"on {asker.voice.their} own supplies"
            if payer is asker
            else f"on a use of your supplies ({giver.supplies - 1} left)"
        )
        cared_for = Recover((asker.name,), payer.name, giver.name)
        if can_recover(asker, for_a_wound=False):
            if arts or asker.condition == "out":
                effect = f"{asker.name} Recovers {cost}" + (f", with your {arts}." if arts else ".")
                yield Option("care", f"Look after {asker.name}", effect), cared_for
            elif giver.supplies:
                effect = f"{asker.name} Recovers, and you have {giver.supplies - 1} left."
                yield Option("supplies", "Give a use of supplies", effect), Recover((asker.name,), giver.name)
        if arts and pools.can_pay(giver, "Stock") and can_recover(asker, has_open_wound(asker)):
            effect = f"{asker.name} Recovers {cost}, with more HP, and open wounds are stabilized."
            yield Option("stock", f"Spend Stock on {asker.name}", effect), replace(cared_for, stock=True)


class SuppliesPlea(Plea):
    """A friend asks for supplies, as a tending may require (Harm and Healing: Recover)."""

    id = "share"

    @override
    def ways(self, giver: Character, asker: Character, pending: Pending) -> Iterator[tuple[Option, Give | Recover]]:
        if uses := min(pending.about_as(HelpAsked).supplies, giver.supplies):
            option = Option("give", f"Give {counted(uses, 'use')}", f"You have {giver.supplies - uses} left.")
            yield option, Give(giver.name, asker.name, uses)
