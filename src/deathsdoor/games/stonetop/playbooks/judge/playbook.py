"""The Judge's backgrounds, and the moves that are only data. Source: the Judge's playbook."""

from deathsdoor.games.stonetop.making.advantage import gives_advantage
from deathsdoor.games.stonetop.playbooks.buttons import earns
from deathsdoor.games.stonetop.playbooks.judge.ramparts import Withstand
from deathsdoor.games.stonetop.state import Effects, Pool
from deathsdoor.games.stonetop.traits import READINESS, Cost, Trait
from deathsdoor.games.stonetop.traits.printed import (
    DEFYING,
    PERSUADING,
    STRUGGLING,
    MoveRoll,
    Requires,
    Rider,
    TierResult,
)
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Spending

BACKGROUNDS = of_playbook(
    "judge",
    Trait(
        "Legacy",
        "Advantage to Know Things of Stonetop's folk and past. Long study of the Chronicle earns you a question.",
        sort="background",
        when="offered",
        effects=(Effects(during=("know-things",), roll_edge="advantage"),),
    ),
    Trait(
        "Missionary",
        "Judges elsewhere are sworn to help you, as you are them. You keep an aviary, whose birds carry word.",
        sort="background",
    ),
    Trait(
        "Prophet",
        "Commune for days over a threat, +WIS. In Aratis's service, 1 Sanction adds 1 to a roll just made.",
        sort="background",
        when="offered",
        offered_on=("boost",),
        cost=Cost("Sanction"),
        effects=(Effects(roll_bonus=1),),
        pool=Pool("Sanction"),
        roll=MoveRoll(
            ("wis",),
            TierResult("Aratis shows what she wants of you.", holds=2),
            TierResult("Aratis shows what she wants of you."),
        ),
    ),
)
MOVES = of_playbook(
    "judge",
    Trait(
        "A Bundle of Sticks Unbroken",
        "You have advantage to Struggle as One, and so does an ally whom you pick.",
        requires=Requires(moves=("many-hands-make-light-work",)),
        effects=(Effects(during=(STRUGGLING,), roll_edge="advantage"),),
        button=gives_advantage("Pick the ally", "anyone")._replace(shown=lambda who: who.owes("struggle")),
    ),
    Trait(
        Withstand.title,
        "While you hold Readiness nothing can shift you. Spend 1, and a blow on you does nothing.",
        requires=Requires(level=6, replaces="bulwark"),
        when="reaction",
        reactions=(Withstand(),),
    ),
    Trait("Aegis of Faith", "Your shield stops magic and bodiless attacks as it would a blade."),
    Trait(
        "Armistice",
        "Come in good faith to parley, and even the worst of foes listens before it strikes.",
        requires=Requires(level=6, moves=("bear-witness",)),
    ),
    Trait("Bear Witness", "Whoever hears you tell the plain truth knows it for true, whatever they claim."),
    Trait(
        "Binding Arbitration",
        "Of any oath that you witnessed, you can always learn if it was kept. Advantage against its breaker, until "
        "they atone.",
        requires=Requires(moves=("truth-or-consequences",)),
        when="offered",
        effects=(Effects(roll_edge="advantage"),),
    ),
    Trait(
        "Bulwark",
        "1 Readiness keeps you where you stand, come what may.",
        spendings=(Spending("Stand fast", READINESS, "standing fast"),),
    ),
    Trait(
        "Censure",
        "Denounce an agent of chaos to their face. They choose shame, doubt, flight or rage, and rage gives the next "
        "roll against them advantage.",
        starts=True,
        button=gives_advantage("They lash out", "anyone"),
    ),
    Trait(
        "Chronicler of Stonetop",
        "Sharing your notes of a night's play earns 1 Diligence, which adds 1 to anyone's roll just made.",
        starts=True,
        told_as="Diligence",
        when="offered",
        offered_on=("boost",),
        boosts=("self", "others"),
        cost=Cost("Diligence"),
        effects=(Effects(roll_bonus=1),),
        pool=Pool("Diligence"),
        button=earns("Notes shared", "Diligence"),
    ),
    Trait(
        "Condemn",
        "Your Censure leaves a brand that any thinking creature understands, and only you can lift.",
        requires=Requires(level=6, moves=("censure",)),
    ),
    Trait(
        "For the Greater Good",
        "Advantage to Persuade someone to stand up for their people, or for all people.",
        when="offered",
        effects=(Effects(during=PERSUADING, roll_edge="advantage"),),
    ),
    Trait(
        "Hound of Aratis",
        "Seek Insight always tells you what chaos has touched.",
        riders=(Rider(("seek-insight",), "Also learn what chaos has touched."),),
    ),
    Trait(
        "Knowledge is Power",
        "A strong hit to Know Things gives you or an ally advantage to act on it.",
        riders=(Rider(("know-things",), tiers=("strong",), advantage="anyone"),),
    ),
    Trait(
        "Like a Dog with a Bone",
        "+1d6 damage to a thing in which you know there is chaos.",
        requires=Requires(moves=("hound-of-aratis",)),
        when="offered",
        effects=(Effects(deals="d6"),),
    ),
    Trait(
        "Many Hands Make Light Work",
        "Pitch in after another's roll, and add 1 to it. The GM names the price.",
        when="offered",
        offered_on=("boost",),
        boosts=("others",),
        cost=Cost(other="at a price"),
        effects=(Effects(roll_bonus=1),),
    ),
    Trait(
        "Proclamation",
        "You can Censure a whole faction at once, wherever its members are.",
        requires=Requires(level=6, moves=("condemn",)),
    ),
    Trait(
        "The Tower Eternal",
        "A miss counts as a weak hit when the danger that you defy is magic.",
        requires=Requires(level=6),
        when="offered",
        effects=(Effects(during=DEFYING, roll_raises="miss"),),
    ),
    Trait(
        "Truth or Consequences",
        "Meet someone's eyes to learn if they deceive you. If so, your next roll against them has advantage. If you "
        "lie to them, it has disadvantage.",
        button=gives_advantage("They are lying", "self"),
    ),
    Trait(
        "Vision Unclouded",
        "Seek Insight always tells you what magic or illusion conceals.",
        riders=(Rider(("seek-insight",), "Also learn what magic or illusion conceals."),),
    ),
    Trait("Well-Read", "Cite your source, and Know Things is +WIS.", riders=(Rider(("know-things",), stat="wis"),)),
)
