"""The moves that anyone can roll. Source: Playing the Game, The moves."""

from collections.abc import Callable

from deathsdoor.core.choices import Option
from deathsdoor.core.move import Move
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.moves import Clash, Defend, LetFly
from deathsdoor.games.stonetop.road.moves import Forage
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import MoveRoll, TierResult

NO_STAT = ("nothing",)
SEASONAL_GAINS = (
    Option("population", "More people", "+1 Population, up to +3."),
    Option(
        "weather", "Fair weather", "This season, Pull Together has +1, and you take the better of two weather rolls."
    ),
    Option("bounty", "A windfall", "1 Surplus."),
    Option("trade", "A good trade comes up"),
    Option("news", "News of an opportunity"),
    Option("insight", "A way to tackle a threat"),
)

SEASONS = (
    (
        "spring",
        "hopeful",
        TierResult("Then Fortunes is +1.", picks=1),
        TierResult("A threat stirs. Then Fortunes is +1.", picks=1),
        "Threats crowd in. Then Fortunes is +1.",
    ),
    (
        "summer",
        "content",
        TierResult("Gain 1d4-1 Surplus. Then Fortunes is +1.", picks=2),
        TierResult("Gain 1d4-1 Surplus. Then Fortunes is +1.", picks=1),
        "A threat stirs. Gain 1d4-1 Surplus. Then Fortunes is +1.",
    ),
    (
        "autumn",
        "determined",
        TierResult("The harvest gives 1d4 Surplus. Fortunes is +1.", picks=1),
        TierResult("A threat stirs. The harvest gives 1d4 Surplus. Fortunes is +1.", picks=1),
        "Threats crowd in. The harvest gives 1d4 Surplus. Fortunes is +1.",
    ),
    (
        "winter",
        "weary",
        TierResult("Winter eats 1d4 + Population of Surplus. It is mild, and each of you grows closer to an NPC."),
        TierResult("Winter eats 1d4 + Population of Surplus, and then does so again."),
        "Winter eats 1d4 + Population of Surplus, and then does so again. Threats crowd in.",
    ),
)


def _anyones(title: str, reminder: str, roll: MoveRoll, id: str = "") -> Trait:
    return Trait(title, reminder, id, sort="basic", roll=roll)


def _as_command(title: str, rolled_by: Callable[[str, str], Move], id: str = "") -> Trait:
    return Trait(title, "", id, sort="basic", rolled_by=rolled_by)


DEFY_DANGER = MoveRoll(
    STATS,
    TierResult("It goes as well as it could."),
    TierResult("It can be done, for less, at a cost or with a consequence."),
)
BASIC = (
    _anyones("Defy Danger", "Risk something that no other move covers, with the stat that fits.", DEFY_DANGER),
    _anyones(
        "Know Things",
        "Recall what you have learnt.",
        MoveRoll(
            ("int",),
            TierResult("The GM tells you something of interest, and of use."),
            TierResult("The GM tells you something of interest. Finding its use is up to you."),
        ),
    ),
    _anyones(
        "Seek Insight",
        "Size up a person or a scene.",
        MoveRoll(
            ("wis",),
            TierResult("The GM answers your questions.", picks=3, advantage="self"),
            TierResult("The GM answers.", picks=1, advantage="self"),
            options=(
                Option("past", "What went on here"),
                Option("future", "What comes next"),
                Option("danger", "What to watch for"),
                Option("useful", "What is worth having"),
                Option("control", "Who truly holds sway"),
                Option("false", "What isn't as it seems"),
            ),
        ),
    ),
    _anyones(
        "Persuade",
        "Press or tempt an NPC who has cause to say no.",
        MoveRoll(
            ("cha",),
            TierResult("They agree, or show the simplest way to win them."),
            TierResult("They show a way to win them, and it won't be cheap or pleasant."),
        ),
    ),
    _anyones(
        "Persuade a PC",
        "Press or tempt another player's character, if that player says it could work.",
        MoveRoll(
            ("cha",),
            TierResult("Agreeing earns them 1 XP. If they won't, they say what would sway them."),
            TierResult("Agreeing earns them 1 XP. They may refuse, or bargain."),
        ),
    ),
    _anyones(
        "Interfere",
        "Get in the way of another player's character, with the stat that fits.",
        MoveRoll(
            STATS,
            TierResult("They give way, or press on with disadvantage."),
            TierResult("They give way, or press on with disadvantage. Either way, you are left open."),
        ),
    ),
)
ORDER_FOLLOWERS = _anyones(
    "Order Followers",
    "A follower who does as you say makes the move. With no clear move, it goes as Defy Danger does.",
    DEFY_DANGER._replace(stats=NO_STAT),
)
WITH_COMMANDS = (
    _as_command("Clash", Clash),
    _as_command("Let Fly", LetFly),
    _as_command("Defend", lambda name, on: Defend(name)),
    _as_command("Forage", lambda name, on: Forage(name)),
    _as_command("Death's Door", lambda name, on: moves.Door(name), "deaths-door"),
)
STEADING = (
    _anyones(
        "Requisition",
        "Borrow something of the steading's for an expedition.",
        MoveRoll(
            NO_STAT,
            TierResult("It is yours, if you bring it home."),
            TierResult("You will have to talk them round."),
            TierResult("Taking it anyway costs 1 Fortunes."),
            bonus_is="Fortunes",
            earns_xp=False,
        ),
    ),
    _anyones(
        "Deploy",
        "Send the steading's people into harm's way.",
        MoveRoll(
            NO_STAT,
            TierResult("It goes as well as it could."),
            TierResult("It works, at a cost. The GM picks, unless the steading has the upper hand.", picks=1),
            options=(
                Option("less", "It achieves less"),
                Option("injuries", "Many are hurt", "The steading is diminished."),
                Option("death", "A named NPC dies"),
            ),
            bonus_is="Defenses",
        ),
    ),
    _anyones(
        "Muster",
        "Call everyone to arms, which costs 1 Fortunes.",
        MoveRoll(
            NO_STAT,
            TierResult("The steading stands ready, at a cost of 1 Fortunes.", picks=2),
            TierResult("The steading stands ready, at a cost of 1 Fortunes.", picks=1),
            TierResult("It still costs 1 Fortunes."),
            options=(
                Option("willing", "They come gladly", "It costs no Fortunes."),
                Option("holds", "It lasts without you"),
                Option("promise", "One or two show promise"),
            ),
            bonus_is="Population",
        ),
    ),
    _anyones(
        "Pull Together",
        "Put the steading to a big job, at the price that the GM sets.",
        MoveRoll(
            NO_STAT,
            TierResult("The work is done."),
            TierResult("The work is done, with a catch.", picks=1),
            options=(
                Option("neglect", "Other work suffers", "It costs 1 Fortunes."),
                Option("shoddy", "It is badly made"),
                Option("consequence", "Trouble comes of it"),
                Option("hurdle", "Something more is needed first"),
            ),
            bonus_is="Population",
        ),
    ),
    _anyones(
        "Trade & Barter",
        "Buy or sell a special item. Give its Value as a minus, and disadvantage in winter.",
        MoveRoll(
            NO_STAT,
            TierResult("You get a fair deal."),
            TierResult("To buy, it is dear, hard to prise loose, or not quite the thing. To sell, it fetches less."),
            TierResult("Not here, or not this season."),
            adds=lambda campaign, who: (campaign.village.in_effect, "Prosperity"),
            bonus_is="Value, as a minus",
            earns_xp=False,
        ),
        "trade-and-barter",
    ),
    *(
        _anyones(
            f"Seasons Change: {season}",
            f"The most {mood} of you rolls.",
            MoveRoll(
                NO_STAT, strong, weak, TierResult(miss), options=SEASONAL_GAINS, bonus_is="Fortunes", earns_xp=False
            ),
            f"seasons-change-{season}",
        )
        for season, mood, strong, weak, miss in SEASONS
    ),
)
PREPARATION = Trait(
    "Preparation",
    "From Bolstering. Spend 1 to add 1 to a roll just made, if your efforts bear on it.",
    sort="state",
    when="offered",
    offered_on=("boost",),
    cost=Cost("Preparation"),
    effects=(Effects(roll_bonus=1),),
)
