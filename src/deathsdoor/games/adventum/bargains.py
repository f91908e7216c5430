"""The nine bargains."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import aside, roll_amount
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Edge, Pending
from deathsdoor.core.text import counted, sentence, series
from deathsdoor.games.adventum.hooks import BARGAINS, Bargain, Check, Tier
from deathsdoor.games.adventum.hp import come_to_the_door, pay_in_blood
from deathsdoor.games.adventum.moves import Lie
from deathsdoor.games.adventum.play import UNLUCKY_NUMBER, WITHOUT_LEVERAGE, Play, Question
from deathsdoor.games.adventum.state import ATTRIBUTES, AdventumState, Character
from deathsdoor.games.common import moves


class Standard(Bargain):
    """Open to all, any number of times: a d8 picks the attribute that drops by 2 (Death's Door)."""

    id, title = "standard", "The Standard Bargain"
    repeats = True

    @override
    def taken(self, play: Play, who: Character, answer: Answer) -> None:
        face, rolled = roll_amount(play, parse("d8"), f"the attribute that {who.name} gives up")
        attribute = ATTRIBUTES[face - 1]
        score = getattr(who.stats, attribute)
        play.update(who, stats=replace(who.stats, **{attribute: score - 2}))
        play.say(f"{who.name}'s {attribute} drops{aside(rolled)}: {score:+} → {score - 2:+}.")


class BrainDrain(Bargain):
    """The XP cap drops by 2d10 (Death's Door). XP already earned is kept (ruling)."""

    id, title, attribute = "brain-drain", "Brain Drain", "clever"

    @override
    def taken(self, play: Play, who: Character, answer: Answer) -> None:
        drop, rolled = roll_amount(play, parse("2d10"), f"{who.name}'s lost XP")
        cap = play.update(who, xp_cap=max(who.xp_cap - drop, 0)).xp_cap
        play.say(f"{who.name}'s XP cap drops{aside(rolled)}: {who.xp_cap} → {cap}.")


class ParalyzingFear(Bargain):
    """A roll to defend against the dreaded thing, where failing could kill, is without leverage (Death's Door)."""

    id, title, attribute = "paralyzing-fear", "Paralyzing Fear", "dextrous"
    switches = (Switch("feared", "Against what I dread"), Switch("defending", "Defending"), Switch("deadly", "Deadly"))

    @override
    def reminder(self, campaign: AdventumState, who: Character) -> str:
        dread = sentence(f" You dread {who.fear}") if who.fear and self.id in who.bargains else ""
        return super().reminder(campaign, who) + dread

    @override
    def option(self, campaign: AdventumState, who: Character, pending: Pending) -> Option:
        unless = f" Unless you name another, that is {pending.text}." if pending.text else ""
        return Option(self.id, self.title, self.reminder(campaign, who) + unless, "optional" if unless else "required")

    @override
    def taken(self, play: Play, who: Character, answer: Answer) -> None:
        fear = play.update(who, fear=answer.text or answer.pending.text).fear
        play.say(sentence(f"{who.name} now dreads {fear}"))

    @override
    def before_roll(self, play: Play, who: Character, check: Check) -> None:
        if check.tags >= {switch.tag for switch in self.switches}:
            if WITHOUT_LEVERAGE.of(play.campaign) == "lost":
                check.edges.append(Edge(self.id, self.title, False))
            else:
                check.denied_by = self.title


class ReverentPromise(Bargain):
    """A knowing lie opens the Door. Picking it a second time deals 1d10 damage, and adds no bargain (Death's Door)."""

    id, title, attribute = "reverent-promise", "Reverent Promise", "holy"
    repeats = True

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("I lied", Lie(who.name))] if who.condition == "up" else []

    @override
    def option(self, campaign: AdventumState, who: Character, pending: Pending) -> Option:
        if self.id not in who.bargains:
            return super().option(campaign, who, pending)
        risk = "is sure to" if who.hp <= 1 else "can" if who.hp <= 10 else "won't"
        effect = f"No new bargain, but you take 1d10 damage. At {who.hp} HP that {risk} put you back at the Door."
        return Option(self.id, "The promise, again", effect)

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        if self.id in who.bargains:
            pay_in_blood(play, who, "d10", "the promise, made again")
        else:
            super().take(play, who, answer)


@rule(Lie)
def lie(play: Play, move: Lie) -> None:
    """A knowing lie breaks the Reverent Promise: the liar is dying, however much HP is left (Death's Door)."""
    who = play.find(move.name)
    if ReverentPromise.id not in who.bargains:
        raise Refused(f"{who.name} has made no Reverent Promise, and may lie as freely as anyone.")
    if who.condition != "up":
        raise Refused(f"{who.name} is {who.condition}. Only a lie told while up opens the Door.")
    told = f"{who.name} lies, and breaks the Reverent Promise. {who.they_are} dying, at {who.hp} HP."
    play.say(told, about=who.id, fall=True)
    come_to_the_door(play, who, lied=True)


class Unlucky(Bargain):
    """The unlucky number on an irreverent roll's die costs the next roll its leverage (Death's Door)."""

    id, title, attribute = "unlucky", "Unlucky", "irreverent"

    @override
    def reminder(self, campaign: AdventumState, who: Character) -> str:
        return super().reminder(campaign, who).format(number=UNLUCKY_NUMBER.of(campaign))

    @override
    def before_roll(self, play: Play, who: Character, check: Check) -> None:
        self.spend_loss(play, who, check)

    @override
    def after_roll(self, play: Play, who: Character, check: Check, die: int, tier: Tier) -> None:
        if check.attribute == self.attribute and str(die) == UNLUCKY_NUMBER.of(play.campaign):
            self.hold_loss(play, who)
            play.say(f"That is the unlucky number: {who.name}'s next roll of any kind loses leverage.")


class ArcaneExposure(Bargain):
    """On taking it, 1d4 says how much of their magic goes, past buying back with XP (Death's Door)."""

    id, title, attribute = "arcane-exposure", "Arcane Exposure", "magical"

    @override
    def reminder(self, campaign: AdventumState, who: Character) -> str:
        if who.forgotten:
            return f"You forgot {series(who.forgotten)}, which XP can't buy back."
        return super().reminder(campaign, who)

    @override
    def taken(self, play: Play, who: Character, answer: Answer) -> None:
        count, rolled = roll_amount(play, parse("d4"), f"the magic that {who.name} forgets")
        play.say(f"{who.name} must forget {counted(count, 'magical skill')}{aside(rolled)}.")
        if len(_magic(who)) > count:
            play.ask(who, Pending(Forget.id, pick=count))
        else:
            _forget(play, who, _magic(who))


def _magic(who: Character) -> list[str]:
    return [skill.name for skill in who.skills if skill.magical]


def _forget(play: Play, who: Character, names: Sequence[str]) -> None:
    skills = tuple(skill for skill in who.skills if skill.name not in names)
    play.update(who, skills=skills, forgotten=(*who.forgotten, *names))
    play.say(f"{who.name} forgets {series(names)}." if names else f"{who.name} knows no magic to forget.")


class Forget(Question):
    """After Arcane Exposure's d4, the player picks that many pieces of magic to lose (Death's Door)."""

    id, known_as = "forget", "lost magic"
    asks = "Which magic does {who} forget?"

    @override
    def options(self, campaign: AdventumState, who: Character, pending: Pending) -> Sequence[Option]:
        return [Option(name, name, "XP can never buy it back.") for name in _magic(who)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        _forget(play, who, answer.picks)


class Overexerted(Bargain):
    """A snag or a failure on a martial roll costs HP or leverage (Death's Door).

    That choice comes before another martial roll (ruling).
    """

    id, title, attribute = "overexerted", "Overexerted", "martial"
    loses_on = "next martial roll"

    @override
    def before_roll(self, play: Play, who: Character, check: Check) -> None:
        if check.attribute == self.attribute:
            if who.owes(Strain.id):
                message = f"{who.name} is Overexerted, and must choose what gives before another martial roll."
                raise Refused(message, moves.Choose(who.name, choice=Strain.id))
            self.spend_loss(play, who, check)

    @override
    def after_roll(self, play: Play, who: Character, check: Check, die: int, tier: Tier) -> None:
        if check.attribute == self.attribute and tier != "success" and who.condition in NOT_DOOMED:
            play.ask(who, Pending(Strain.id))


class Strain(Question):
    """When an Overexerted martial roll falls short: 1d4 damage, or the next one loses leverage (Death's Door)."""

    id, known_as = "overexerted", "Overexerted"
    holds_while = NOT_DOOMED
    asks = "{who} is Overexerted. What gives?"
    listed = (
        Option("damage", "Take the pain", "1d4 damage, which ignores armor."),
        Option("leverage", "Lose leverage", "On your next martial roll."),
    )

    @override
    def fits(self, who: Character) -> bool:
        return Overexerted.id in who.bargains

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "damage":
            pay_in_blood(play, who, "d4", "being Overexerted")
        else:
            BARGAINS[Overexerted.id].hold_loss(play, who)
            play.say(f"{who.name}'s next martial roll loses leverage.")


class NaturesPrice(Bargain):
    """Rolls with animals have leverage, and social rolls lose it (Death's Door)."""

    id, title, attribute = "natures-price", "Nature's Price", "natural"
    switches = (Switch("animals", "With animals"), Switch("social", "Social"))

    @override
    def before_roll(self, play: Play, who: Character, check: Check) -> None:
        for tag, good in (("animals", True), ("social", False)):
            if tag in check.tags:
                check.edges.append(Edge(tag, f"{self.title} ({tag})", good))


class GraveInjury(Bargain):
    """Each strong roll that snags takes 1 HP, though one that fails doesn't (Death's Door)."""

    id, title, attribute = "grave-injury", "Grave Injury", "strong"

    @override
    def after_roll(self, play: Play, who: Character, check: Check, die: int, tier: Tier) -> None:
        if check.attribute == self.attribute and tier == "snag":
            pay_in_blood(play, who, "1", "the Grave Injury")
