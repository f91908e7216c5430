"""Followers at 0 HP, and the Ranger's companion."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge, Pending, Wound
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.dying import let_die
from deathsdoor.games.common.wounds import inflict, wound_word
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.door.roll import door, in_its_place
from deathsdoor.games.stonetop.harm.moves import Aid
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.recovery.moves import Tend
from deathsdoor.games.stonetop.recovery.tending import save
from deathsdoor.games.stonetop.rolls import roll_check, stat_named
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import Someone
from deathsdoor.games.stonetop.traits import Check, Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force


class Follower(Trait):
    @override
    def status(self, who: Character) -> str:
        return f"Loyalty: {who.loyalty}."

    @override
    def on_fall(self, play: Play, who: Character) -> None:
        if who.condition == "dying" and not in_its_place(who):
            play.ask(who, Pending(FollowersFate.id, gm=True))

    @override
    def try_aid(self, play: Play, who: Character, helper: Character) -> bool:
        if who.fading and play.by_gm:
            save(play, who)
        elif who.fading and not any(each.about == Someone(helper.id) for each in who.waiting(Saving.id)):
            play.say("The GM will say whether that is enough.")
            play.ask(who, Pending(Saving.id, Someone(helper.id), gm=True))
        return who.fading

    @override
    def try_doom(self, play: Play, who: Character) -> bool:
        would_die(play, who)
        return True


FOLLOWER = Follower("Follower", "Rolls by its tags and moves. At 0 HP, the GM decides.", sort="state")


def ways_out(who: Character) -> tuple[Offer, ...]:
    """What can become of a follower who is fading."""
    return (
        offer(f"{who.name} dies", moves.Die(who.name)),
        offer("Roll Death's Door", moves.Door(who.name)),
        offer("Aid", Aid("", who.name)),
        offer("Tend", Tend(who.name, "fading", BLANK)),
    )


def would_die(play: Play, who: Character) -> None:
    """A follower dies, unless a move of their leader's has a say in it."""
    leader = play.by_id(who.leader)
    if not (leader and in_force(play.campaign, leader).first(Trait.try_followers_death, play, who)):
        let_die(play, who)


@rule(moves.Die)
def declare_dead(play: Play, move: moves.Die) -> None:
    """The doomed or dying die when the GM says (ruling). A follower's leader may still have a say.

    Even a Thrall who is killed outright is saved by their master (the Thrall insert: Dark Succor).
    """
    who = play.find(move.name)
    if who.condition == "dying" and who.insert and who.insert.kind == "thrall":
        raise Refused(f"{who.name}'s master will not let {who.voice.them} die. Roll Dark Succor.", moves.Door(who.name))
    if who.leader is not None and who.condition == "dying":
        would_die(play, who)
    else:
        let_die(play, who)


def _fade(play: Play, who: Character) -> None:
    play.update(who, fading=True, door_due=False)
    play.say(f"{who.name} is fading. Tending or Aid can still save {who.voice.them}.")


class FollowersFate(Question):
    """When a follower is dying, the GM picks: dead, Death's Door, or fading (NPCs and Followers).

    A follower's miss at the Door is death, with no fate (ruling).
    """

    id = "follower"
    holds_while = ("dying",)
    before_door = True
    listed = (
        Option("dead", "Dead", "At once."),
        Option("door", "Death's Door", "They roll it, and a miss is death."),
        Option("fading", "Fading", "They stay dying. Tending, or Aid that you allow, saves them."),
    )

    @override
    def fits(self, who: Character) -> bool:
        return who.leader is not None

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"{who.name}, a follower, is dying. What becomes of {who.voice.them}?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "dead":
            would_die(play, who)
        elif answer.pick == "fading":
            _fade(play, who)
        else:
            play.say(f"{who.name} will face Death's Door.")
            if play.dice.in_hand:  # faces were typed with the answer, so they are the Door's roll
                door(play, moves.Door(who.name))


class Saving(Question):
    """When a player Aids a fading follower, the GM says whether that saves it (NPCs and Followers)."""

    id = "saving"
    holds_while = ("dying",)
    listed = Option("allow", "It saves them", "Out, but alive."), Option("decline", "Not enough", "Still fading.")

    @override
    def fits(self, who: Character) -> bool:
        return who.fading

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        helper = campaign.name_of(pending.about_as(Someone).id) or "Someone"
        return f"{helper} Aids {who.name}, who is fading. Is it enough?"

    @override
    def otherwise(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Offer]:
        return [offer("Set requirements", Tend(who.name, "fading", needs=("",)))]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "allow":
            save(play, who)
        else:
            play.say(f"That isn't enough to save {who.name}.")


class LoyalToTheEnd(Trait):
    """At any fall to 0 HP, a companion rolls +nothing; any Loyalty gives it advantage (the Ranger's playbook).

    Strong: out. Weak: out, and wounded. Miss: wounded, and fading.
    """

    @override
    def door_title(self, who: Character) -> str | None:
        return self.title if who.leader is not None and not who.fading else None

    @override
    def roll_instead(self, play: Play, who: Character, move: moves.Door) -> None:
        if move.stat and stat_named(move.stat, "nothing") != "nothing":
            raise Refused(f"{self.title} is always rolled +nothing.")
        loyalty = [Edge("loyalty", "Loyalty", True)] if who.loyalty else []
        tier = roll_check(play, who, Check(self.title, edges=loyalty), move)
        remember_visit(play, who, f"{who.name} went down, Loyal to the End.")
        if tier == "miss":
            _fade(play, who)
        else:
            play.become(who, "out", hp=0)
            play.say(f"{who.name} is out of the action, but alive.")
        if tier != "strong":
            wound = inflict(play, who, Wound("injured"))
            reword = moves.Amend(who.name, wound_word(play.now(who), wound), text=BLANK)
            play.hint(f"Say how {who.name} is injured.", offer("Reword the wound", reword), secret=True)


LOYAL_TO_THE_END = LoyalToTheEnd(
    "Loyal to the End", "A companion at 0 HP rolls +nothing. Any Loyalty gives it advantage.", always_dying=True
)
