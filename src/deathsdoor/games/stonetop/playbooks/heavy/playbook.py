"""The Heavy's backgrounds, and the moves that are only data. Source: the Heavy's playbook."""

from deathsdoor.core.choices import Option
from deathsdoor.games.stonetop.gear.unburdened import Unarmored
from deathsdoor.games.stonetop.playbooks.buttons import for_a_debility
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Trait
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

BACKGROUNDS = of_playbook(
    "heavy",
    Trait(
        "Sheriff",
        "Shout a command or a warning, +CHA.",
        sort="background",
        roll=MoveRoll(
            ("cha",),
            TierResult(
                "They obey, take cover or attack. You see which is coming, and may act first.", advantage="self"
            ),
            TierResult("They obey, take cover or attack, as they choose."),
        ),
    ),
    Trait(
        "Blood-Soaked Past",
        "+1d4 damage when you mean to kill, and hold nothing back. Threats are +STR to those who know your past, and "
        "Formidable may be +CON.",
        sort="background",
        when="offered",
        effects=(Effects(deals="d4"),),
        riders=(Rider(PERSUADING, stat="str"), Rider(("formidable",), stat="con")),
    ),
    Trait("Storm-Marked", "Tor has touched you. You begin with the Storm Markings, one box marked.", sort="background"),
)
MOVES = of_playbook(
    "heavy",
    Trait(
        "Bringer of Ruin",
        "If a foe lives through your 12+ to Clash, it loses something that you name.",
        requires=Requires(level=6),
        riders=(Rider(("clash",), "If the foe lives, name something of theirs to ruin.", at_least=12),),
    ),
    Trait("Carved Out of Wood", "+4 max HP, already counted.", max_hp=4),
    Trait(
        "Cut from Granite",
        "+2 max HP and +1 armor, already counted.",
        requires=Requires(level=6, moves=("carved-out-of-wood",)),
        max_hp=2,
        armor=1,
    ),
    Trait(
        "Dangerous",
        "Your own damage die has advantage.",
        starts=True,
        requires=Requires(own_playbook=True),
        effects=(Effects(given=("own die",), deals_edge="advantage"),),
    ),
    Trait(
        "Formidable",
        "As you stride into a fight, you may roll +CHA.",
        roll=MoveRoll(
            ("cha",),
            TierResult("The weak shrink from you, and the strong single you out."),
            TierResult("Some of them take notice.", picks=1),
            TierResult("Some of them take notice. The GM says what you overlooked.", picks=1),
            options=(Option("lesser", "The weak shrink from you"), Option("doughty", "The strong single you out")),
        ),
    ),
    Trait(
        "Frosty",
        "Defy Danger with a cool head, and a strong hit also earns one of Seek Insight's questions.",
        when="offered",
        offered_on=DEFYING,
        riders=(Rider(DEFYING, "Ask one of Seek Insight's questions.", tiers=("strong",), advantage="self"),),
    ),
    Trait(
        "Intimidating",
        "Advantage to Persuade by force, or the threat of it.",
        when="offered",
        effects=(Effects(during=PERSUADING, roll_edge="advantage"),),
    ),
    Trait(
        "Mighty Thews",
        "A great feat of strength works, but costs time, damage that you didn't mean, or a debility.",
        requires=Requires(level=6, moves=("musclebound",)),
        button=for_a_debility("Pay for a feat"),
    ),
    Trait(
        "Musclebound",
        "Whatever you swing or throw is forceful and messy.",
        requires=Requires(stat=("str", 2)),
        effects=(Effects(given=("melee", "thrown"), deals_tags=("forceful", "messy")),),
    ),
    Trait("Payback", "+1d4 damage to a foe who has hurt you or yours.", when="offered", effects=(Effects(deals="d4"),)),
    Trait(
        "Seasoned Warrior",
        "Each taking gives you a move of the Fox, Marshal, Ranger or Seeker.",
        requires=Requires(level=2, own_playbook=True),
        takes=3,
        borrows_from=("fox", "marshal", "ranger", "seeker"),
    ),
    Trait(
        "Situational Awareness",
        "Seek Insight has three more questions to pick from, and any fight's start earns you one question.",
        riders=(
            Rider(
                ("seek-insight",),
                options=(
                    Option("threat", "The worst threat"),
                    Option("position", "Where the enemy really is"),
                    Option("weapon", "What could serve as a weapon"),
                ),
            ),
        ),
    ),
    Trait(
        "Stone Cold",
        "With a cool head, a miss counts as a weak hit, in Defy Danger or in Struggle as One.",
        requires=Requires(level=6, moves=("frosty",)),
        when="offered",
        effects=(Effects(during=(*DEFYING, STRUGGLING), roll_raises="miss"),),
    ),
    Trait("Terror on the Field", "Fell a foe in some brutal or splendid way, and its allies are shaken."),
    Unarmored(
        "Uncanny Reflexes",
        "With no armor and no heavy load, damage that you could dodge has disadvantage.",
        when="state",
        effects=(Effects(takes_edge="disadvantage"),),
    ),
    Trait(
        "Unfettered",
        "Mark a debility to throw off whatever binds your body or mind.",
        button=for_a_debility("Break free"),
    ),
)
