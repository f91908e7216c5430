"""The Ranger's backgrounds, and the moves that need no more than a button. Source: the Ranger's playbook."""

from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.stonetop.harm.hp import pay_hp, regain_hp
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import fills
from deathsdoor.games.stonetop.playbooks.growth import companion_of, grows
from deathsdoor.games.stonetop.playbooks.spare_box import SpareBox
from deathsdoor.games.stonetop.state import Character, Effects, Pool
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import DEFYING, STRUGGLING, MoveRoll, Requires, Rider, TierResult
from deathsdoor.games.stonetop.traits.trait import Button, of_playbook
from deathsdoor.games.stonetop.traits.values import Growth, Spending


def _give_strength(play: Play, who: Character, trait: Trait) -> None:
    companion = companion_of(play, who)
    require_not_doomed(companion)
    if companion.hp == companion.max_hp:
        raise Refused(f"{companion.name} is at full HP.")
    regain_hp(play, companion, pay_hp(play, who, parse("d6"), trait.title), trait.title)


BACKGROUNDS = of_playbook(
    "ranger",
    Trait(
        "Mighty Hunter",
        "You know the Great Wood for two days' walk in any direction.",
        sort="background",
        grants=("expert-tracker", "stalker"),
    ),
    Trait(
        "Wide Wanderer",
        "Know Things of far places may be +WIS. Back somewhere that you once were, learn what has changed.",
        sort="background",
        grants=("mental-map",),
        riders=(Rider(("know-things",), stat="wis"),),
    ),
    Trait(
        "Beast-Bonded",
        "Each odd level gives a way to reach your companion from afar: find it, call it, feel its mood, share its "
        "senses, or lose 1d6 HP for it to regain as much.",
        sort="background",
        grants=("animal-companion",),
        button=Button("Give your strength (1d6 HP)", _give_strength),
    ),
)
MOVES = of_playbook(
    "ranger",
    Trait(
        "A Safe Place",
        "Pick and ready the camp for 1 Precaution, or 2 in country that you know.",
        pool=Pool("Precaution"),
        button=fills("Ready the camp", "Precaution", 1),
        spendings=(Spending("Reveal a safeguard", "Precaution", "a safeguard laid in advance"),),
    ),
    Trait(
        "Alpha",
        "Face down a beast, spirit, Fae or person, +WIS.",
        requires=Requires(level=6, one_of=("wild-speech", "spirit-tongue")),
        roll=MoveRoll(
            ("wis",),
            TierResult("They submit, leave or fight you, as they choose.", advantage="self"),
            TierResult("They submit, leave or fight you, as they choose."),
        ),
    ),
    Trait("Animal Companion", "A clever and faithful beast follows you."),
    Trait(
        "Beast of Legend",
        "Each taking makes your companion exceptional, or gives it a unique gift, or 4 max HP and 1 armor.",
        requires=Requires(level=6, moves=("magnificent-specimen",)),
        takes=2,
        button=grows(),
        growths=(
            Growth("hardy", "+4 max HP and +1 armor", max_hp=4, armor=1, of="companion"),
            Growth("exceptional", "Exceptional", exceptional=True, of="companion", times=1),
            Growth("gift", "A gift of its own", in_words=True, of="companion"),
        ),
    ),
    Trait(
        "Constant Vigilance",
        "Nothing surprises you unless you are dazed. Advantage to head off a sudden threat.",
        requires=Requires(level=6),
        when="offered",
        effects=(Effects(roll_edge="advantage"),),
    ),
    Trait(
        "Expert Tracker",
        "Reading tracks to Seek Insight always tells you what went on. Following a trail is +WIS.",
        riders=(Rider(("seek-insight",), "If you are reading tracks, also learn what went on here."),),
        roll=MoveRoll(
            ("wis",),
            TierResult("You follow until the ground or the trail changes, and may ask one thing of your quarry."),
            TierResult("You follow until the ground or the trail changes."),
        ),
    ),
    Trait(
        "Home on the Range",
        "On a journey, a miss counts as a weak hit, in Defy Danger or in Struggle as One.",
        starts=True,
        when="offered",
        effects=(Effects(during=(*DEFYING, STRUGGLING), roll_raises="miss"),),
    ),
    Trait(
        "Magnificent Specimen",
        "Each taking gives your companion 2 more of its options.",
        requires=Requires(moves=("animal-companion",)),
        takes=2,
    ),
    Trait("Mental Map", "You never lose the way back, and can Seek Insight of a place from memory."),
    Trait(
        "Naturalist",
        "Advantage to Know Things of animals, wild places and their spirits.",
        when="offered",
        effects=(Effects(during=("know-things",), roll_edge="advantage"),),
    ),
    Trait(
        "Pack Horse",
        "Your loads are light up to 4, normal up to 7 and heavy up to 10.",
        effects=(Effects(more_load=1),),
    ),
    Trait(
        "Pathfinder",
        "Away from home, advantage to lead a Pull Together or a Deploy.",
        when="offered",
        effects=(Effects(during=("pull-together", "deploy"), roll_edge="advantage"),),
    ),
    Trait(
        "Predator",
        "Seek Insight can find the easiest prey, or a weakness. Acting on either deals +1d4 damage.",
        when="offered",
        effects=(Effects(deals="d4"),),
        riders=(
            Rider(
                ("seek-insight",),
                options=(Option("prey", "The easiest prey"), Option("weakness", "Where something is weak")),
            ),
        ),
    ),
    Trait(
        "Sniff Out Corruption",
        "Seek Insight always tells you what is unnatural.",
        riders=(Rider(("seek-insight",), "Also learn what is unnatural."),),
    ),
    Trait(
        "Stalker",
        "Careful and not heavily loaded, you pass without sound or trace. Hidden in the wild, you stay so until you "
        "move, strike or show yourself.",
    ),
    Trait(
        "Survivalist",
        "Forage has one more pick, even on a miss, and a useful item is among the options.",
        effects=(Effects(forage_picks=1),),
        forage_options=(Option("item", "A useful item", "You find it, or make it from what is there."),),
    ),
    Trait(
        "Trailblazer",
        "On a journey, a strong hit against a danger, alone or as one, also turns up something useful.",
        requires=Requires(level=6, replaces="home-on-the-range"),
        when="offered",
        offered_on=(*DEFYING, STRUGGLING),
        riders=(Rider((*DEFYING, STRUGGLING), "The GM says what you come across.", tiers=("strong",)),),
    ),
    SpareBox(
        "Walk It Off",
        "Mark this in place of any debility. It clears as a debility does.",
        requires=Requires(level=6),
        like_a_debility=True,
    ),
    Trait(
        "Warden of the Wild",
        "Beat an unnatural thing, and learn two: if it will return, if its taint will spread, what can be harvested, "
        "or more of its kind.",
    ),
    Trait(
        "Wild Speech",
        "You and natural beasts can share simple meanings, and Persuading one may be +WIS.",
        riders=(Rider(("persuade",), stat="wis"),),
    ),
    Trait(
        "Worldly",
        "Each taking gives you a move of any Blessed, Fox, Heavy, Marshal or Seeker.",
        requires=Requires(level=2, own_playbook=True),
        takes=2,
        borrows_from=("blessed", "fox", "heavy", "marshal", "seeker"),
    ),
)
