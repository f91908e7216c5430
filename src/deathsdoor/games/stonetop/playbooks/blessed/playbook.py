"""The Blessed's backgrounds, and the moves that are only data. Source: the Blessed's playbook."""

from deathsdoor.games.stonetop.playbooks.blessed.lightning_rod import Ground
from deathsdoor.games.stonetop.playbooks.blessed.stock import STOCK, VESSEL
from deathsdoor.games.stonetop.playbooks.buttons import fills, marks_xp
from deathsdoor.games.stonetop.state import Effects, Pool
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import PERSUADING, MoveRoll, Requires, TierResult
from deathsdoor.games.stonetop.traits.trait import Button, of_playbook

BACKGROUNDS = of_playbook(
    "blessed",
    Trait(
        "Initiate",
        "You belong to Danu's order, and two or three fellow initiates follow you.",
        sort="background",
        grants=("rites-of-the-land",),
    ),
    Trait(
        "Raised by Wolves",
        "Forage has advantage. Once a night, mark XP if your feral manners put someone off.",
        sort="background",
        grants=("trackless-step",),
        effects=(Effects(during=("forage",), roll_edge="advantage"),),
        button=marks_xp("Mark XP", once_a_night=True),
    ),
)
MOVES = of_playbook(
    "blessed",
    Trait(
        "Borrow Power",
        "A beast or spirit lends you a tag or a move, which fills 1 Stock's room in the pouch. Using it is +WIS.",
        requires=Requires(moves=("spirit-tongue",)),
        roll=MoveRoll(
            ("wis",), TierResult("It works, and the power stays yours."), TierResult("It works, and the power is gone.")
        ),
    ),
    Trait(
        "Call the Spirits",
        "For 1 Stock and a brief rite, whatever spirits dwell in a spot or a thing appear, and listen.",
        starts=True,
        requires=Requires(moves=("spirit-tongue",)),
        button=Button("Call them", cost=STOCK),
    ),
    Trait(
        "Heed My Words",
        "Advantage to Persuade with good sense, or with a warning against folly.",
        when="offered",
        effects=(Effects(during=PERSUADING, roll_edge="advantage"),),
    ),
    Trait(
        "Into the Lion's Den",
        "No beast hurts you if you come calm and unafraid, and your gentle touch soothes it.",
        id="into-the-lions-den",
    ),
    Trait(
        Ground.title,
        "While you touch the earth, spend 1 Readiness to send a magical blow into it.",
        when="reaction",
        reactions=(Ground(),),
    ),
    Trait(
        "Nature's Wrath",
        "Danu's Grasp can seize any creature, and several at once. A mortal at 0 HP is subdued or slain, as you wish.",
        id="natures-wrath",
        requires=Requires(level=6, moves=("danus-grasp",)),
    ),
    Trait(
        "Rites of the Land",
        "Lead a season's rites for 1 Boon, or 4 if a Surplus is given up. Boon pays in Stock's place. A public "
        "sacrifice of something dear clears a steading's debility, or gives its next +Fortunes advantage.",
        when="offered",
        offered_on=VESSEL.offered_on,
        cost=Cost("Boon"),
        pays_for=STOCK.pool,
        pool=Pool("Boon"),
        button=fills("Lead the rites", "Boon", 1),
    ),
    Trait(
        "Shared Souls",
        "For 1 Stock, steer a beast and share its senses from anywhere. It is a follower until its 3 Loyalty is spent.",
        requires=Requires(level=6, moves=("into-the-lions-den",)),
        button=Button("Mark a beast", cost=STOCK),
    ),
    Trait(
        "Spirit Tongue",
        "Beasts and spirits can talk with you, and the GM will say truly which spirits are about.",
        starts=True,
    ),
    Trait(
        "Trackless Step",
        "Going slowly in the wild, you are silent, leave no trail and aren't hindered. 1 Stock marks up to level + "
        "INT others to do the same.",
        button=Button("Mark others", cost=STOCK),
    ),
    Trait(
        "Veil",
        "For 1 Stock, someone goes unnoticed by one kind of being, or passes for another person. Under scrutiny, "
        "roll +INT.",
        button=Button("Weave a veil", cost=STOCK),
        roll=MoveRoll(
            ("int",),
            TierResult("Nobody sees through it."),
            TierResult("It holds, but they look harder, or something goes awry."),
        ),
    ),
    Trait(
        "Voice of the Earth Mother",
        "Speak for Danu, and all but the most wilful of beasts and wild spirits obey.",
        requires=Requires(level=6, moves=("spirit-tongue",)),
    ),
    Trait(
        "Wards & Bindings",
        "For 1 Stock, draw a line that repels or traps whatever you name, in a word for each level. Its first test "
        "is +INT.",
        id="wards-and-bindings",
        button=Button("Draw the signs", cost=STOCK),
        roll=MoveRoll(
            ("int",),
            TierResult("The signs hold until they are marred, and what they bind can't touch them."),
            TierResult("The signs hold, though strength or will could break through."),
        ),
    ),
    Trait(
        "Wild Soul",
        "Each taking gives you a Ranger's move.",
        requires=Requires(level=2, own_playbook=True),
        takes=2,
        borrows_from=("ranger",),
    ),
)
