"""The Fox's backgrounds, and the moves that are only data. Source: the Fox's playbook."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Option
from deathsdoor.games.stonetop.gear.unburdened import LightlyLoaded
from deathsdoor.games.stonetop.making.advantage import gives_advantage
from deathsdoor.games.stonetop.playbooks.fox.swordplay import LaughAtDanger, Riposte
from deathsdoor.games.stonetop.state import Effects, Pool
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import DEFYING, PERSUADING, MoveRoll, Requires, Rider, TierResult
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Spending

BACKGROUNDS = of_playbook(
    "fox",
    Trait(
        "The Natural",
        "Seek Insight may be +INT, and has one more question to pick from.",
        sort="background",
        riders=(Rider(("seek-insight",), stat="int", options=(Option("opportunity", "The chance that others miss"),)),),
    ),
    Trait(
        "A Life of Crime",
        "Your past gives you Burgle or Light Fingers, and either thief's tools or a secret hoard.",
        sort="background",
        grants_one_of=("burgle", "light-fingers"),
    ),
    Trait(
        "The Prodigal Returned",
        "Name someone useful whom you know abroad, and roll +CHA.",
        sort="background",
        roll=MoveRoll(
            ("cha",),
            TierResult("They will help. Say why."),
            TierResult("They will help, with a catch.", picks=1),
            TierResult("The GM picks a catch, and adds to it."),
            options=(
                Option("grudge", "They haven't forgiven you"),
                Option("favor", "They want a favor first"),
                Option("retired", "They gave all that up"),
                Option("shifty", "They aren't to be trusted"),
            ),
        ),
    ),
)
MOVES = of_playbook(
    "fox",
    Trait(
        "All in the Wrist",
        "You can throw any knife, and carry throwing blades that weigh nothing. Outfitting restores them.",
        weapons=(Attack("throwing blades", tags=("near", "thrown", "iron", "low ammo", "all out")),),
    ),
    Trait(
        "Burgle",
        "Slip alone into somewhere dangerous, +INT.",
        roll=MoveRoll(
            ("int",),
            TierResult("You return, and the GM tells what you found.", picks=2),
            TierResult("You return, and the GM tells what you found.", picks=1),
            TierResult("You choose: come back with trouble behind you, or don't come back yet."),
            options=(
                Option("clean", "Nobody suspects"),
                Option("loot", "You took something of worth"),
                Option("prepared", "You left something ready for next time"),
                Option("question", "One of Seek Insight's questions"),
            ),
        ),
    ),
    Trait(
        "Catlike",
        "Lightly loaded and careful, you make no sound. Hidden in the dark, you stay so until you move, strike or "
        "show yourself.",
    ),
    Trait(
        "Cheap Shot",
        "An Ambush with a hand weapon has advantage on its damage.",
        requires=Requires(level=6, moves=("ambush",)),
        effects=(Effects(during=("ambush",), given=("hand",), deals_edge="advantage"),),
    ),
    Trait(
        "Dabbler",
        "Each taking gives you a move of the Heavy, Marshal, Ranger or Seeker.",
        requires=Requires(level=2, own_playbook=True),
        takes=3,
        borrows_from=("heavy", "marshal", "ranger", "seeker"),
    ),
    Trait(
        "Danger Sense",
        "The GM will tell you whether a trap or an ambush waits. If one does, roll +INT.",
        roll=MoveRoll(
            ("int",),
            TierResult("Learn what sets it off, and what it then does.", advantage="self"),
            TierResult("Learn one thing about it.", picks=1, advantage="self"),
            TierResult("You know only that it is there. It isn't sprung yet."),
            options=(Option("trigger", "What sets it off"), Option("effect", "What it then does")),
            earns_xp=False,
        ),
    ),
    Trait(
        "Eye on the Door",
        "When the party must get away, say by what route, and roll +INT.",
        requires=Requires(level=6),
        roll=MoveRoll(
            ("int",),
            TierResult("You are all away."),
            TierResult("Stay, or leave at a price: the GM says what is left behind, or follows."),
        ),
    ),
    LightlyLoaded(
        "Free Running",
        "With a light load, advantage to get over or past an obstacle at speed.",
        when="offered",
        effects=(Effects(roll_edge="advantage"),),
    ),
    Trait(
        "Irresistible",
        "Learn truly whether someone is drawn to you. Advantage to Persuade by charm.",
        when="offered",
        effects=(Effects(during=PERSUADING, roll_edge="advantage"),),
    ),
    LaughAtDanger(
        "Laugh at Danger",
        "Crack a joke about your plight, and roll CHA in place of CON.",
        when="offered",
        offered_on=("roll", "defend", "door"),
    ),
    Trait(
        "Light Fingers",
        "Sleight of hand just works on the unwary. Under a watchful eye it is +DEX.",
        roll=MoveRoll(
            ("dex",),
            TierResult("It works, unseen."),
            TierResult("You get half of what you wanted.", picks=1),
            options=(Option("succeed", "It works, but is seen"), Option("unseen", "It fails, but isn't seen")),
        ),
    ),
    Trait(
        "Pants on Fire",
        "Deceit has advantage to Defy Danger, Persuade or Interfere. You needn't answer what a move lets a player "
        "ask you.",
        requires=Requires(level=6),
        when="offered",
        effects=(Effects(during=(*DEFYING, *PERSUADING, "interfere"), roll_edge="advantage"),),
    ),
    Trait(
        Riposte.title,
        "With a quick weapon, 1 Readiness both halves a blow and strikes back.",
        id=Riposte.id,
        requires=Requires(moves=("skill-at-arms",)),
        when="reaction",
        reactions=(Riposte(),),
    ),
    Trait(
        "Perceptive",
        "Seek Insight has one more question, and so one on a miss.",
        riders=(Rider(("seek-insight",), picks=1),),
    ),
    Trait(
        "Rapier Wit",
        "An NPC stung by your jibe retorts, fumes or attacks. An attack has +1d4 damage, and gives your next roll "
        "against them advantage.",
        button=gives_advantage("They attack", "self"),
    ),
    Trait(
        "Silver Tongued",
        "Talk your way out of suspicion, +CHA, for Nerve.",
        pool=Pool("Nerve"),
        roll=MoveRoll(
            ("cha",), TierResult("They swallow it.", holds=3), TierResult("They swallow it, for now.", holds=1)
        ),
        spendings=(
            Spending("Go unchallenged", "Nerve", "going unchallenged"),
            Spending("Bear questioning", "Nerve", "bearing questioning"),
            Spending("Shift suspicion", "Nerve", "shifting suspicion"),
        ),
    ),
    Trait(
        "Skill at Arms",
        "When you fight with speed and grace, Clash at +DEX.",
        when="offered",
        offered_on=("clash",),
        effects=(Effects(roll_stat="dex"),),
    ),
    Trait(
        "Slippery",
        "A miss counts as a weak hit when you wriggle free of capture or control.",
        requires=Requires(level=6),
        when="offered",
        effects=(Effects(roll_raises="miss"),),
        riders=(Rider((), "Say how you come out on top.", at_least=12),),
    ),
    Trait(
        "Under Your Skin",
        "Chat with an NPC, and learn one: what they expect of you, what they hide, or what they hope for.",
    ),
)
