"""The Lightbearer's backgrounds, and the moves that are only data. Source: the Lightbearer's playbook."""

from deathsdoor.core.choices import Option
from deathsdoor.games.stonetop.playbooks.buttons import fills
from deathsdoor.games.stonetop.playbooks.lightbearer.light import LuminousShield, RaiseTheLight
from deathsdoor.games.stonetop.state import Effects, Pool
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import PERSUADING, MoveRoll, Requires, Rider, TierResult
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Spending

BACKGROUNDS = of_playbook(
    "lightbearer",
    Trait(
        "Itinerant Mystic",
        "Wander for days, weeks or months to hold 1, 2 or 3 Enigma.",
        sort="background",
        pool=Pool("Enigma", 3, 3),
        spendings=(
            Spending("Turn up, Outfitted", "Enigma", "turning up just when needed"),
            Spending("Know Things as a 10+", "Enigma", "a strong hit to Know Things"),
            Spending("Have an odd item", "Enigma", "an odd item of Value 1 or less"),
        ),
    ),
    Trait(
        "Soul on Fire",
        "Persuade a crowd with a sermon of mercy, and a hit also spreads your word or brings you a seeker.",
        sort="background",
        when="offered",
        offered_on=("persuade",),
        riders=(
            Rider(("persuade",), "Either your word spreads, or someone comes to hear more.", tiers=("strong", "weak")),
        ),
    ),
)
MOVES = of_playbook(
    "lightbearer",
    Trait(
        "A Candle Against the Dark",
        "Armor of 2, while a holy light is your only weapon.",
        when="state",
        needs_light=True,
        effects=(Effects(armor_of=2),),
    ),
    Trait(
        "All is Illuminated",
        "Look into someone's soul, +WIS. Their player answers truly.",
        roll=MoveRoll(
            ("wis",),
            TierResult("Ask one thing, and also learn what would make them feel cherished.", picks=1),
            TierResult("Ask one thing.", picks=1),
            options=(
                Option("shame", "Their deepest shame"),
                Option("desire", "Their strongest desire"),
                Option("hope", "The hope that they gave up"),
                Option("treasure", "What they hold dearest"),
            ),
        ),
    ),
    Trait(
        "And Behold a Pale Horse",
        "Watch a flame all night, and the GM shows a coming doom, and how it might be stopped.",
    ),
    Trait(
        "Consecrated Flame",
        "Bless one flame at a time, and its light is holy. Creatures of darkness shy from it, unhurt.",
        starts=True,
    ),
    Trait(
        "Fire Within",
        "You see in the dark, and fire and cold deal you 2 less.",
        effects=(Effects(takes="-2", against=("fire", "cold")),),
    ),
    Trait(
        "Guiding Light",
        "Bring NPCs through peril, +CHA.",
        roll=MoveRoll(
            ("cha",),
            TierResult("Everyone comes through."),
            TierResult("The GM says what it will take to bring them all through."),
        ),
    ),
    Trait(
        "Helior's Unblinking Eye",
        "Blind yourself on the sun, +WIS, to see a person or a place that you know from far above.",
        id="heliors-unblinking-eye",
        roll=MoveRoll(
            ("wis",),
            TierResult("You see them.", picks=2),
            TierResult("You see them.", picks=1),
            options=(
                Option("long", "For as long as you like"),
                Option("close", "From close by"),
                Option("sight", "Your sight soon returns"),
            ),
        ),
    ),
    Trait("Lamplighter", "A whisper sets alight anything that would burn."),
    Trait(
        "Light, More Light",
        "Your holy flames shine farther: a candle to reach, a lamp or torch to near, a bullseye lantern to far.",
        id="light-more-light",
        requires=Requires(level=6, moves=("consecrated-flame",)),
    ),
    LuminousShield(
        RaiseTheLight.title,
        "Meet a blow with your holy light, +CHA. A hit turns it aside, and a miss puts the light out.",
        requires=Requires(moves=("a-candle-against-the-dark",)),
        when="reaction",
        reactions=(RaiseTheLight(),),
        roll=MoveRoll(
            ("cha",),
            TierResult("It is turned aside, and an attacker in the light is blinded for a moment."),
            TierResult("It is turned aside, and the light dims."),
            TierResult("It isn't turned aside."),
        ),
    ),
    Trait(
        "Piety",
        "An hour's worship holds 1 Blessing, for you and for each of the faithful who joins in.",
        pool=Pool("Blessing"),
        button=fills("Worship", "Blessing", 1),
    ),
    Trait(
        "Radiant Countenance",
        "Dote on someone for advantage to Persuade them, or for a follower's Loyalty.",
        when="offered",
        effects=(Effects(during=PERSUADING, roll_edge="advantage"),),
    ),
    Trait(
        "Rise Like the Sun",
        "Make a spectacle of yourself, +CHA.",
        roll=MoveRoll(
            ("cha",),
            TierResult("All eyes are on you, for as long as you give them cause."),
            TierResult("All eyes turn to you."),
        ),
    ),
    Trait(
        "Spring's First Thaw",
        "Spend an hour or more on softening an NPC's heart, +CHA.",
        id="springs-first-thaw",
        roll=MoveRoll(
            ("cha",),
            TierResult("They are changed for good."),
            TierResult("They are kinder, until they slip back."),
            TierResult("They harden, and this will never work on them."),
        ),
    ),
)
BLESSING = Trait(
    "Blessing",
    "In a righteous cause, spend 1 to add 1 to a roll just made.",
    sort="state",
    when="offered",
    offered_on=("boost",),
    cost=Cost("Blessing"),
    effects=(Effects(roll_bonus=1),),
)
