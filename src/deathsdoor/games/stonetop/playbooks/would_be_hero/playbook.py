"""The Would-be Hero's backgrounds, and the moves that are mostly data. Source: the Would-be Hero's playbook."""

from deathsdoor.core.notation import parse
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.stonetop.harm.damage import strike
from deathsdoor.games.stonetop.making.advantage import gives_advantage
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import earns, fills, marks_xp
from deathsdoor.games.stonetop.playbooks.would_be_hero.potential import PotentialForGreatness, mark_a_box
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character, Effects, Pool
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import DEFYING, PERSUADING, Requires, Rider
from deathsdoor.games.stonetop.traits.trait import Button, of_playbook
from deathsdoor.games.stonetop.traits.values import Growth


def _shrug_off(play: Play, who: Character, trait: Trait) -> None:
    strike(play, who, Blow(parse("d4"), ignores_armor=True, source="shrugging off a compulsion"))


BACKGROUNDS = of_playbook(
    "would-be-hero",
    Trait("Driven", "You can Burn Brightly with as little as 2 XP.", sort="background"),
)
MOVES = of_playbook(
    "would-be-hero",
    Trait(
        "A Force to Be Reckoned With",
        "Any thinking creature can tell that you are dangerous. A 12+ to defy harm or capture puts you on top.",
        requires=Requires(level=6, replaces="underestimated"),
        riders=(Rider(DEFYING, "If it meant to hurt or hold you, you come out on top.", at_least=12),),
    ),
    Trait(
        "Anger is a Gift",
        "Righteous anger holds 2 Resolve. Spend 1 on a blow for +1d4 damage, and it is forceful. Or spend 1 to "
        "master fear, act first, rally others or stand firm.",
        starts=True,
        when="offered",
        cost=Cost("Resolve"),
        effects=(Effects(deals="d4", deals_tags=("forceful",)),),
        pool=Pool("Resolve"),
        button=fills("Get angry", "Resolve"),
    ),
    Trait(
        "Better Part of Valor",
        "Advantage to hide, flee or sneak, when the foe is bigger or more.",
        when="offered",
        effects=(Effects(roll_edge="advantage"),),
    ),
    Trait("In Over Your Head", "Mark XP whenever a friend has to rescue you.", button=marks_xp("Rescued: mark XP")),
    Trait(
        "Inquiring Minds",
        "Ask for honest advice, and following it has advantage.",
        button=gives_advantage("Take advice", "self"),
    ),
    Trait(
        "Iron Will",
        "Shrug off a compulsion by taking 1d4 damage, past your armor.",
        button=Button("Shrug it off (1d4 damage)", _shrug_off),
    ),
    PotentialForGreatness(
        "Potential for Greatness",
        "Once a level, a strong hit with a stat marks a box. Four raise that stat, up to +2. One gives 4 max HP, and "
        "one a d8 for damage.",
        starts=True,
        requires=Requires(own_playbook=True),
        boxes=6,
        button=Button("Mark a box", mark_a_box),
        growths=(
            Growth("hp", "+4 max HP", max_hp=4, times=1),
            Growth("damage", "d8 damage", die_up_to="d8", times=1),
            *(Growth(stat, f"+1 {stat.upper()}", stat=stat, box="stat", times=4) for stat in STATS),
        ),
    ),
    Trait(
        "Resourceful",
        "A miss to Defy Danger earns one of Seek Insight's questions.",
        when="offered",
        offered_on=DEFYING,
        riders=(
            Rider(
                DEFYING,
                "Once the GM has spoken, ask one of Seek Insight's questions.",
                tiers=("miss",),
                advantage="self",
            ),
        ),
    ),
    Trait(
        "Something to Remember Me By",
        "+1d4 damage when you strike back, and it leaves a mark.",
        effects=(Effects(during=("strike-back",), deals="d4"),),
    ),
    Trait(
        "Speak Truth to Power",
        "Advantage to Persuade someone to do the plainly right thing. A refusal gives you 1 Resolve.",
        requires=Requires(moves=("anger-is-a-gift",)),
        when="offered",
        effects=(Effects(during=PERSUADING, roll_edge="advantage"),),
        button=earns("They refuse", "Resolve"),
    ),
    Trait(
        "Tough Love",
        "Tell a friend that they are wrong, and their rolls against you have disadvantage until it is settled.",
    ),
    Trait(
        "Undaunted",
        "+1 armor and +1d6 damage, while you are outnumbered or your foe is the bigger.",
        requires=Requires(level=6, replaces="better-part-of-valor"),
        when="state",
        effects=(Effects(armor=1, deals="d6"),),
    ),
    Trait(
        "Underestimated",
        "No enemy minds you until you turn hostile, and your first move against one has advantage.",
        button=gives_advantage("Make your move", "self"),
    ),
    Trait(
        "Up With People",
        "In a talk, hold 2 Rapport and give them 1. Each buys a true answer: a burden, a drive, a lesson, or what "
        "they make of the asker.",
        pool=Pool("Rapport"),
        button=fills("Have a talk", "Rapport"),
    ),
    Trait(
        "Versatile",
        "Each taking gives you a move of any other playbook.",
        requires=Requires(level=2, own_playbook=True),
        takes=4,
        borrows_from=tuple(each for each in PLAYBOOKS if each != "would-be-hero"),
    ),
    Trait(
        "Voice of Experience",
        "A friend who seeks your counsel has advantage to follow it. Seek Insight always tells you what comes next.",
        requires=Requires(level=6, replaces="inquiring-minds"),
        riders=(Rider(("seek-insight",), "Also learn what comes next."),),
        button=gives_advantage("Give counsel", "anyone"),
    ),
)
