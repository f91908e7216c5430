"""Death's Door: on-death skills, the roll, and the choice of a bargain."""

from collections.abc import Sequence

from msgspec.structs import astuple

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.decks import data
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Pending
from deathsdoor.games.adventum.hooks import BARGAINS, Check
from deathsdoor.games.adventum.play import HP_AFTER_LIE, Play, Question
from deathsdoor.games.adventum.rolls import roll_check
from deathsdoor.games.adventum.state import AdventumState, Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.conditions import require_at_the_door


@rule(moves.Door)
def door(play: Play, move: moves.Door) -> None:
    """The dying roll d20 at normal difficulty (Death's Door), and add no attribute (ruling).

    Success: up with 1 HP. Snag: the same, and a bargain. Failure: doomed.
    """
    who = play.find(move.name)
    require_at_the_door(who, play.book.before_door(who))
    tier = roll_check(play, who, Check("Death's Door"), move)
    if tier == "failure":
        _doom(play, who)
        return
    hp = max(who.hp, 1) if who.lied and HP_AFTER_LIE.of(play.campaign) == "keep" else 1
    play.update(play.become(who, "up"), hp=hp)
    if tier == "snag":
        play.say(f"{who.name} lives, with {hp} HP, but must strike a bargain.")
        remember_visit(play, who, f"{who.name} stood at Death's Door, and bargained for more time.")
        play.ask(who, Pending(TheBargain.id, text=who.felled_by))
    else:
        play.say(f"{who.name} lives, with {hp} HP, and owes nothing.")
        remember_visit(play, who, f"{who.name} stood at Death's Door, and walked away.")


def _doom(play: Play, who: Character) -> None:
    play.update(play.become(who, "doomed"), hp=0)
    play.say(f"{who.name} is doomed. Death is certain, but there may be time for a last scene.")
    remember_visit(play, who, f"{who.name} stood at Death's Door, and it opened.")
    if not play.skips_story:
        (prompt,) = play.decks.deal("last_scene", data(__package__, "prompts")["last_scene"])
        wishes = f" The player wished: “{who.wishes}”" if who.wishes else ""
        play.hint(prompt.format(name=who.name, **who.voice._asdict()) + wishes)


class DeathSkill(Question):
    """Before the roll, the dying play each skill that activates on death (Death's Door). `none` passes (ruling)."""

    id = "death-skill"
    holds_while = ("dying",)
    before_door = True
    asks = "Which on-death skill does {who} play, before the roll?"
    assumed = "none"

    @override
    def options(self, campaign: AdventumState, who: Character, pending: Pending) -> Sequence[Option]:
        names = [skill.name for skill in who.skills if skill.on_death and skill.name not in who.played]
        skills = [Option(name, name, "The table applies what it does.") for name in names]
        return [*skills, Option("none", "None", "Pass the rest, and go on to the roll.")] if skills else []

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "none":
            play.say(f"{who.name} passes, and goes on to the roll.")
            return
        who = play.update(who, played=(*who.played, answer.pick))
        play.say(f"{who.name} plays {answer.pick}.")
        if self.options(play.campaign, who, answer.pending):
            play.ask(who, Pending(self.id), first=True)


class TheBargain(Question):
    """After a snag: the Standard Bargain, or that of a highest attribute if it is still unused (Death's Door)."""

    id = "bargain"
    holds_while = NOT_DOOMED
    before_door = True
    text_label = "What do they now dread?"
    asks = "Which bargain does {who} strike?"
    assumed = "standard"

    @override
    def options(self, campaign: AdventumState, who: Character, pending: Pending) -> Sequence[Option]:
        highest = max(astuple(who.stats))
        return [
            bargain.option(campaign, who, pending)
            for bargain in BARGAINS.values()
            if (not bargain.attribute or getattr(who.stats, bargain.attribute) == highest)
            and (bargain.repeats or bargain.id not in who.bargains)
        ]

    @override
    def has_run_out(self, campaign: AdventumState, who: Character, pending: Pending) -> bool:
        """The Standard Bargain is always open."""
        return False

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        BARGAINS[answer.pick].take(play, who, answer)
