"""What an own move's upshot leaves to be picked: its options, its target, and what it clears."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.core.text import capital, sentence, slug
from deathsdoor.games.common.wounds import fresh_wounds
from deathsdoor.games.stonetop import moves, upshots
from deathsdoor.games.stonetop.harm.debilities import clear_picked, options_to_clear
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, StonetopState, Unfolding, Upshot
from deathsdoor.games.stonetop.traits.own_words import in_words
from deathsdoor.reading.attack_text import read_attack

NOBODY = Option("nobody", "Nobody more")


class _OfAnUpshot(Question):
    known_as = "move"

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        what = pending.about_as(Unfolding)
        return f"{what.title}: {self.asks.format(who=who.name, deals=what.upshot.deals)}"


def _as_option(upshot: Upshot) -> Option:
    """Its own words are its label, and what it does to the numbers goes beneath."""
    label, does = upshot.told or in_words(upshot), in_words(replace(upshot, told="")) if upshot.told else ""
    return Option(slug(label), capital(label), does and sentence(capital(does)))


class OwnPicks(_OfAnUpshot):
    """The player picks from an own move's options, and then the GM may, from those that are left (ruling)."""

    id = upshots.PICKS
    asks = "what comes of it for {who}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [_as_option(each) for each in pending.about_as(Unfolding).upshot.options]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        what = answer.pending.about_as(Unfolding)
        picked = [each for each in what.upshot.options if _as_option(each).id in answer.picks]
        play.say(f"For {who.name}'s {what.title}:")
        for upshot in picked:
            upshots.bring_about(play, who, replace(what, upshot=upshot))
        if what.upshot.gm_picks:
            left = tuple(each for each in what.upshot.options if each not in picked)
            upshots.bring_about(play, who, replace(what, upshot=replace(what.upshot, options=left)))


class OwnTarget(_OfAnUpshot):
    """An own move's damage lands on whomever the player names. An area's is rolled for each, one at a time (ruling)."""

    id = upshots.TARGET
    asks = "who takes {deals}?"
    ends_with_scene = True

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        foes = (foe.name for foe in campaign.foes if foe.hp)
        others = (each.name for each in campaign.characters if each.in_play and not each.away and each.id != who.id)
        done = pending.about_as(Unfolding).hit
        named = [Option(name, name) for name in (*foes, *others) if name not in done]
        return [*named, NOBODY if done else replace(NOBODY, label="Somebody else", effect="The dice are only rolled.")]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        what = answer.pending.about_as(Unfolding)
        attack = read_attack(what.upshot.deals)
        if answer.pick != NOBODY.id:
            play.book.apply(play, moves.Damage(answer.pick, what.upshot.deals, source=what.title))
            if "area" in attack.tags:
                play.ask(who, Pending(self.id, replace(what, hit=(*what.hit, answer.pick))), first=True)
        elif what.hit:
            play.say(f"{what.title} reaches nobody more.")
        else:
            upshots.bring_about(play, who, replace(what, upshot=Upshot(throws=attack.dice)))


class OwnPatient(_OfAnUpshot):
    """An own move's healing goes to whomever the player names, themselves included (ruling)."""

    id = upshots.PATIENT
    asks = "who is it for?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [Option(each.name, each.name) for each in campaign.characters if each.in_play and each.away == who.away]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        what = answer.pending.about_as(Unfolding)
        play.say(f"{who.name}'s {what.title} is for {answer.pick}.")
        upshots.benefit(play, play.find(answer.pick), what)


class OwnClearing(_OfAnUpshot):
    """The player picks the debility or the known wound that an own move clears (ruling)."""

    id = upshots.CLEARING
    asks = "what does {who} clear?"
    lapses = "{who} has nothing of that kind to clear."

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        clears = pending.about_as(Unfolding).upshot.clears
        if clears == "a debility":
            return options_to_clear(who)
        permanent = [each for each in who.wounds if each.state == "permanent"]
        wounds = fresh_wounds(who) if clears == "a wound" else permanent
        return [Option(f"wound-{each.id}", capital(each.text)) for each in wounds if not each.secret]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if wound := next((each for each in who.wounds if answer.pick == f"wound-{each.id}"), None):
            upshots.heal_outright(play, who, wound)
        else:
            clear_picked(play, who, answer.pick)
