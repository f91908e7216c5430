"""Never at a Loss, and Work With What You've Got. Source: the Seeker's playbook."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.references import ref
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.making.advantage import offer_advantage
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.rolls import earn_xp
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Check, Trait
from deathsdoor.games.stonetop.traits.printed import MoveRoll, TierResult
from deathsdoor.games.stonetop.traits.values import Outcome


class NeverAtALoss(Trait):
    """A miss to Know Things waits for the player to say whether it marks XP."""

    @override
    def modify_check(self, who: Character, check: Check) -> Check:
        check.earns_xp = check.earns_xp and check.made != "know-things"
        return check

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        if (outcome.check.made, outcome.tier) == ("know-things", "miss"):
            play.ask(who, Pending(RiskTheMiss.id))


NEVER_AT_A_LOSS = NeverAtALoss(
    "Never at a Loss",
    "Give up the XP for a miss to Know Things, and the GM only says where you could find out.",
    playbook="seeker",
)


class RiskTheMiss(Question):
    """With no XP, nothing bad comes of the miss (the Seeker's playbook: Never at a Loss)."""

    id = "never-at-a-loss"
    known_as = "Never at a Loss"
    asks = "Does {who} mark XP for that miss?"
    listed = (
        Option("xp", "Mark XP", "The GM makes a move, as for any miss."),
        Option("safe", "Go without", "The GM only says where you could find out."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "xp":
            play.say(f"{who.name} takes the miss as it comes.{earn_xp(play, who)}")
        else:
            play.say(f"{who.name} marks no XP, and learns only where to find out.")


class WorksWithAnything(Trait):
    @override
    def picked(self, play: Play, who: Character, picks: Sequence[str]) -> None:
        if "opening" in picks:
            offer_advantage(play, who, "anyone", self.title)
        if "damage" in picks:
            play.ask(who, Pending(HowHarmful.id, gm=True))


WORK_WITH_WHAT_YOUVE_GOT = WorksWithAnything(
    "Work With What You've Got",
    "Turn your surroundings against a foe, +INT.",
    id="work-with-what-youve-got",
    playbook="seeker",
    starts=True,
    roll=MoveRoll(
        ("int",),
        TierResult("It works well.", picks=2),
        TierResult("It works.", picks=1),
        options=(
            Option("thwart", "Spoil what they are doing"),
            Option("opening", "Make an opening", "You or an ally has advantage to take it."),
            Option("damage", "Hurt them", "From d4 to d10, as the GM judges."),
        ),
    ),
)


class HowHarmful(Question):
    """The GM picks the die that suits what was used, and then who is hurt (the Seeker's playbook)."""

    id = "makeshift-damage"
    asks = "How much harm does {who}'s trick do?"
    ends_with_scene = True
    listed = (
        Option("d4", "d4", "It would bruise."),
        Option("d6", "d6", "It would draw blood."),
        Option("d8", "d8", "It would break a bone."),
        Option("d10", "d10", "It would kill most folk."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        source = f"{who.name}'s trick"
        blows = {foe.name: moves.Damage(ref(foe), answer.pick, source=source) for foe in play.campaign.foes if foe.hp}
        if len(blows) == 1:
            play.book.apply(play, *blows.values())
        else:
            play.say(f"{source} deals {answer.pick} damage.")
            if blows:
                play.hint("Whom does it hurt?", *(offer(name, blow) for name, blow in blows.items()), secret=True)
