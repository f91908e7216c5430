"""Let Fly: a shot, at +DEX unless it is easy."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.fights.attacks import (
    FightQuestion,
    aimed,
    as_last_move,
    makes_last_move,
    resumed,
    roll_attack,
    unrolled,
)
from deathsdoor.games.stonetop.fights.moves import LetFly
from deathsdoor.games.stonetop.fights.weapons import mark_ammo, next_status
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, StonetopState


@rule(LetFly)
def let_fly(play: Play, move: LetFly) -> None:
    """A shot is rolled at +DEX, unless it is easy and simply deals damage (Player Moves: Let Fly).

    Strong: damage. Weak: they choose what the shot takes. Miss: the GM's move.
    """
    attack = aimed(play, move, "let-fly", move.joined_by, move.attackers)
    title = f"Let Fly at {attack.foe_names}"
    if makes_last_move(attack.who, "let-fly"):
        as_last_move(play, attack, move, title)
        return
    if move.easy:
        unrolled(play, attack, move).deal(play)
        if move.adv or move.dis or move.bonus:
            play.hint("An easy shot has no roll, so a bonus, advantage or disadvantage on the roll changed nothing.")
        return
    attack, tier = roll_attack(play, attack, title, "dex", move)
    if tier == "strong":
        attack.deal(play)
    elif tier == "weak":
        play.ask(attack.who, Pending(TrickyShot.id, attack.held()))
    else:
        play.hint(f"The shot by {attack.attacker.name} fails, and the move is yours.", secret=True)


class TrickyShot(FightQuestion):
    """A weak hit costs ammo, time, position or care (Player Moves: Let Fly)."""

    id = "let-fly"
    known_as = "Let Fly"
    asks = "What does the shot take from {who}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        status = next_status(who, resumed(campaign, who, pending, self.id).swing.weapon)
        return [
            *([Option("ammo", "Use up ammo", f"Deal your damage, and mark {status}.")] if status else []),
            Option("wait", "Wait for an opening", "The GM says whether one comes."),
            Option("move", "Move for the shot", "Deal your damage, and step into danger."),
            Option("rush", "Rush it", "Deal your damage, at some cost that the GM names."),
        ]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        attack = resumed(play.campaign, who, answer.pending, self.id)
        name = attack.attacker.name
        if answer.pick == "wait":
            play.say(f"{name} holds the shot, and waits for an opening.")
            play.ask(who, Pending(Opening.id, attack.held(), gm=True))
            return
        attack.deal(play)
        if answer.pick == "ammo":
            mark_ammo(play, who, attack.swing.weapon)
        elif answer.pick == "move":
            play.hint(f"{name} moved to get the shot: bring a danger.", secret=True)
        else:
            play.hint(f"{name} rushed the shot: name a cost.", secret=True)


class Opening(FightQuestion):
    """The GM says when a held shot comes, or that it never does (Player Moves: Let Fly)."""

    id = "shot"
    asks = "Does {who}'s opening come?"
    listed = Option("now", "Now", "The damage is dealt."), Option("lost", "It never comes", "No damage.")

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        attack = resumed(play.campaign, who, answer.pending, TrickyShot.id)
        if answer.pick == "now":
            attack.deal(play)
        else:
            play.say(f"{attack.attacker.name}'s opening never comes.")
