"""The Seeker's backgrounds, and the moves that are mostly data. Source: the Seeker's playbook."""

from deathsdoor.core.choices import Option
from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.fights.defend import AgainstMagic
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import halve
from deathsdoor.games.stonetop.making.advantage import gives_advantage
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import fills, for_a_debility
from deathsdoor.games.stonetop.playbooks.growth import grows
from deathsdoor.games.stonetop.state import Character, Effects, Pool, StonetopState, Struck
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import DEFYING, PERSUADING, MoveRoll, Requires, Rider, TierResult
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Growth, Moment

PROTECTION = Cost("Protection")


class Ward(AgainstMagic):
    """For 1 Protection, a magical blow on them is halved."""

    id, title, cost = "safety-first", "Safety First", PROTECTION

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        halve(play, target, struck)


class WhileProtected(Trait):
    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return bool(pools.held(who, PROTECTION.pool))


BACKGROUNDS = of_playbook(
    "seeker",
    Trait(
        "Patriot",
        "You took up a dark arcanum for the village's sake. One of your topics is the Things Below.",
        sort="background",
        grants=("lets-make-a-deal",),
    ),
    Trait(
        "Antiquarian",
        "Years of digging won you a major arcanum. One of your topics is the Makers.",
        sort="background",
        grants=("polyglot",),
    ),
    Trait(
        "Witch Hunter",
        "You hunt horrors, and have a major arcanum. One of your topics is the Last Door, the Fae or the Things Below.",
        sort="background",
        grants=("everything-bleeds",),
    ),
)
MOVES = of_playbook(
    "seeker",
    Trait(
        "Arcane Adept",
        "Make a Plan to devise new magic. You may ask for another way to meet one of its requirements.",
        requires=Requires(level=6),
    ),
    Trait(
        "Attuned",
        "Seek Insight always tells you what holds magic.",
        riders=(Rider(("seek-insight",), "Also learn what holds magic."),),
    ),
    Trait(
        "Conduit of Power",
        "Three times ever, mark a box here in place of a major arcanum's Consequence.",
        boxes=3,
        button=grows("Mark a box"),
        growths=(Growth("consequence", "A Consequence averted"),),
    ),
    Trait(
        "Countermeasures",
        "See magic at work, and learn how to stop it. You or an ally has advantage to try.",
        button=gives_advantage("Learn how", "anyone"),
    ),
    Trait(
        "Cryptologist",
        "Puzzle out a cipher or a lost script, +INT.",
        requires=Requires(moves=("polyglot",)),
        roll=MoveRoll(
            ("int",),
            TierResult("Minutes give you all of it."),
            TierResult("Minutes give you its drift, and an hour the rest."),
        ),
    ),
    Trait(
        "Deep Insight",
        "Seek Insight into magic always has one more question, of your own devising.",
        requires=Requires(level=6, moves=("attuned",)),
        riders=(Rider(("seek-insight",), "If it is magical, ask one more question, of any kind."),),
    ),
    Trait(
        "Everything Bleeds",
        "+1d6 damage when you turn an unnatural foe's own weakness on it.",
        when="offered",
        effects=(Effects(deals="d6"),),
    ),
    Trait(
        "Everything Burns",
        "Search something made, or magical, for its weak point, +INT.",
        roll=MoveRoll(
            ("int",),
            TierResult("Learn how best to wreck it.", advantage="anyone"),
            TierResult("Learn how best to wreck it."),
        ),
    ),
    Trait(
        "Improvise",
        "Try a part of an arcanum that is still locked, +INT, once the GM has named the risks.",
        requires=Requires(level=6, moves=("quick-study",)),
        roll=MoveRoll(
            ("int",),
            TierResult("It works, this time, and you are a step nearer to its mysteries."),
            TierResult("It works, this time."),
        ),
    ),
    Trait(
        "Initiate of the Secret Arts",
        "You have a plain sacred pouch of 3 Stock, and each taking gives you a Blessed's move.",
        requires=Requires(level=2, own_playbook=True),
        takes=3,
        borrows_from=("blessed",),
        pool=Pool("Stock", 3, 3),
    ),
    Trait(
        "Let's Make a Deal",
        "Seek Insight can find what someone wants. Persuade by offering it, and a weak hit is a strong one.",
        id="lets-make-a-deal",
        when="offered",
        effects=(Effects(during=PERSUADING, roll_raises="weak"),),
        riders=(Rider(("seek-insight",), options=(Option("want", "What they truly want"),)),),
    ),
    Trait(
        "Logbook",
        "A use makes the Know Things that you just rolled a strong hit. Each season restores both uses.",
        when="offered",
        offered_on=("boost",),
        cost=Cost("Logbook"),
        effects=(Effects(during=("know-things",), roll_tiers=2),),
        pool=Pool("Logbook", 2, 2),
    ),
    Trait(
        "Magpie",
        "Have What You Need can yield a curio. Say where it is from, and two of: its flaw, the trouble it made, the "
        "notice it draws, why it works only once.",
    ),
    Trait(
        "Mind Over Magic",
        "Any roll to study or work an arcanum may be +INT.",
        requires=Requires(level=6),
        when="offered",
        offered_on=("roll",),
        effects=(Effects(roll_stat="int"),),
    ),
    Trait(
        "Overchannel",
        "Mark a debility in place of a major arcanum's Consequence.",
        requires=Requires(level=6, moves=("conduit-of-power",)),
        button=for_a_debility("Take the strain"),
    ),
    Trait(
        "Polyglot",
        "Say how well you speak each living tongue that you meet. Advantage to Know Things of writing and signs.",
        when="offered",
        effects=(Effects(during=("know-things",), roll_edge="advantage"),),
    ),
    WhileProtected(
        "Proof Against Detection",
        "While you hold Protection, magic can't find you, and stealth has advantage to Defy Danger.",
        requires=Requires(level=6, moves=("safety-first",)),
        when="offered",
        effects=(Effects(during=DEFYING, roll_edge="advantage"),),
    ),
    Trait("Quick Study", "Studying magic takes you weeks for months, days for weeks, and hours for days."),
    Trait(
        Ward.title,
        "An hour's preparing holds 2 Protection. Spend 1 to halve a magical blow, or for advantage to resist it.",
        when="reaction",
        offered_on=("roll",),
        cost=PROTECTION,
        effects=(Effects(roll_edge="advantage"),),
        reactions=(Ward(),),
        pool=Pool(PROTECTION.pool),
        button=fills("Prepare: hold 2 Protection", PROTECTION.pool),
    ),
    Trait(
        "Sage Advice",
        "A friend who seeks your counsel has advantage to follow it.",
        button=gives_advantage("Give counsel", "anyone"),
    ),
    Trait(
        "Well Versed",
        "You have two topics, and two more for each further taking. Know Things of one always earns a follow-up "
        "question.",
        starts=True,
        takes=3,
        riders=(Rider(("know-things",), "If it is one of your topics, ask one more thing."),),
    ),
)
