"""The Marshal's backgrounds, and the moves that are only data. Source: the Marshal's playbook."""

from deathsdoor.games.stonetop.making.advantage import gives_advantage
from deathsdoor.games.stonetop.playbooks.buttons import fills
from deathsdoor.games.stonetop.playbooks.growth import grows
from deathsdoor.games.stonetop.playbooks.marshal.tactics import COMMAND, Stentorian
from deathsdoor.games.stonetop.state import Effects, Pool
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import MoveRoll, Requires, Rider, TierResult
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Growth

BACKGROUNDS = of_playbook(
    "marshal",
    Trait(
        "Scion",
        "You come of an old Stonetop line, and your crew is respected.",
        sort="background",
        grants=("veteran-crew",),
    ),
    Trait(
        "Penitent",
        "Your crew are warriors. Know Things from your violent years is +STR, if you then say whom you wronged.",
        sort="background",
        riders=(Rider(("know-things",), stat="str"),),
    ),
    Trait("Luminary", "You were born to lead, and your crew is devoted.", sort="background", grants=("we-happy-few",)),
)
MOVES = of_playbook(
    "marshal",
    Trait(
        "Arts of War",
        "Each taking gives you a move of any Fox, Heavy, Judge, Ranger or Seeker.",
        requires=Requires(level=2, own_playbook=True),
        takes=2,
        borrows_from=("fox", "heavy", "judge", "ranger", "seeker"),
    ),
    Trait(
        "Battlefield Grace",
        "While you lead allies in battle, damage against you has disadvantage.",
        requires=Requires(level=6, moves=("front-line-leader",)),
        when="state",
        effects=(Effects(takes_edge="disadvantage"),),
    ),
    Trait("Crew", "About six hardy villagers follow you, as a group.", starts=True),
    Trait(
        "Heroes to the Last",
        "Each taking makes your crew exceptional or fearless, or gives them 4 max HP or a larger die, up to d10.",
        requires=Requires(level=6, moves=("veteran-crew",)),
        takes=2,
        button=grows(),
        growths=(
            Growth("hp", "+4 max HP each", max_hp=4, of="crew"),
            Growth("damage", "A larger die", die_up_to="d10", of="crew"),
            Growth("exceptional", "Exceptional", exceptional=True, of="crew", times=1),
            Growth("fearless", "Proof against terror and horror", tag="inured to terror", of="crew", times=1),
        ),
    ),
    Trait(
        "Like an Open Book",
        "Take the Measure's second question may be any at all.",
        requires=Requires(level=6, moves=("take-the-measure",)),
    ),
    Trait(
        "Logistics",
        "Advantage to Muster, Pull Together and Requisition.",
        starts=True,
        effects=(Effects(during=("muster", "pull-together", "requisition"), roll_edge="advantage"),),
    ),
    Trait(
        "Noble Mien",
        "An NPC whom you bring safely home asks to join your crew, or promises help.",
        requires=Requires(level=6),
    ),
    Trait(
        "Peace Through Strength",
        "When you and your allies square up together, whatever can feel fear takes you seriously.",
        requires=Requires(level=6, moves=("speak-softly",)),
    ),
    Trait(
        "Prepare a Welcome",
        "Dig in for 1 Surprise, or 2 given time. In the fight, spend 1 to spring a trick, +INT.",
        requires=Requires(moves=("read-the-land",)),
        pool=Pool("Surprise"),
        button=fills("Dig in", "Surprise", 1),
        roll=MoveRoll(
            ("int",),
            TierResult("The trick works, and you have another.", gains=1),
            TierResult("The trick works."),
            cost=Cost("Surprise"),
        ),
    ),
    Trait(
        "Read the Land",
        "Look over new ground, and learn one: the best route, ambush site or defense, or what doesn't belong. Acting "
        "on it has advantage.",
        button=gives_advantage("Look it over", "self"),
    ),
    Trait(
        "Shake It Off",
        "Order an ally past their fear, pain, doubt or delusion, +CHA.",
        roll=MoveRoll(
            ("cha",),
            TierResult("They master it."),
            TierResult("A player's character has advantage to master it. An NPC does, but late, resentful or shamed."),
        ),
    ),
    Trait(
        "Speak Softly",
        "If an enemy spurns your offer of peace, your next roll against them has advantage.",
        button=gives_advantage("They refuse", "self"),
    ),
    Stentorian(
        "Stentorian",
        "A fight's start gives you 2 Command. 1 buys an order: those who follow it have advantage, as do your "
        "followers and Deploy.",
        pool=Pool(COMMAND),
        button=fills("Go into battle", COMMAND),
    ),
    Trait(
        "Take the Measure",
        "Size someone up once, and learn one: if they can be trusted, their intent, their use or danger, or their "
        "weakness. Learn two if they fear or respect you.",
    ),
    Trait(
        "Veteran Crew",
        "Each taking gives your crew 2 more tags, 2 max HP, or a d8 for damage. Their instinct and cost may change.",
        requires=Requires(moves=("crew",)),
        takes=2,
        button=grows(),
        growths=(
            Growth("hp", "+2 max HP each", max_hp=2, of="crew"),
            Growth("damage", "d8 damage", die_up_to="d8", of="crew", times=1),
            Growth("tags", "2 more tags", picks=2, of="crew"),
        ),
    ),
)
