"""Campaigns for the odds' tests: generated ones, and ones set up by playing moves."""

from hypothesis import strategies as st
from msgspec.structs import replace

from deathsdoor import moves
from deathsdoor.core.dice import TypedDice
from deathsdoor.core.play import Play
from deathsdoor.core.state import Edge
from deathsdoor.games import game_named
from deathsdoor.games.adventum import state as adventum
from deathsdoor.games.stonetop import state as stonetop

STONETOP, ADVENTUM = game_named("stonetop"), game_named("adventum")
NEVER = "never-gonna-keep-me-down"


def played(game, *steps):
    """The game and its campaign after these moves. A step that rolls is a move followed by its faces."""
    campaign = game.campaign_type(name="Test")
    for entry, step in enumerate(steps, 1):
        move, *faces = step if isinstance(step, tuple) else (step,)
        play = Play(campaign, TypedDice(faces), book=game.book, entry=entry)
        game.book.play(play, move)
        campaign = play.campaign
    return game, campaign


def changed(state, **changes):
    """The same, with the first character's sheet written over."""
    game, campaign = state
    return game, replace(campaign, characters=(replace(campaign.characters[0], **changes), *campaign.characters[1:]))


def some_of(*things):
    return st.tuples(*(st.sampled_from([(), (), (thing,)]) for thing in things)).map(lambda picks: sum(picks, ()))


def rarely(thing, otherwise=False):
    return st.sampled_from([otherwise, otherwise, otherwise, thing])


INSERTS = st.one_of(
    st.just(stonetop.Insert("revenant")),
    st.builds(stonetop.Insert, st.just("ghost"), tether_destroyed=st.booleans()),
    st.builds(
        stonetop.Insert,
        st.just("thrall"),
        favor=st.integers(0, 3),
        marked=st.just(("death-mask", "festering-rot")),
        unmasked=st.booleans(),
    ),
)


@st.composite
def stonetop_campaigns(draw, conditions=("up",) * 6 + ("dying", "out"), most_hp=14):
    """Ash, who is asked about, and Bo, who may be Aiding or leading them."""
    sort = draw(st.sampled_from(["living"] * 4 + ["insert", "insert", "follower"]))
    condition = draw(st.sampled_from(conditions))
    held = draw(some_of("hard-to-kill", "destined", "unstoppable", NEVER))
    ash = stonetop.Character(
        id=1,
        name="Ash",
        hp=draw(st.integers(1, most_hp)) if condition == "up" else 0,
        max_hp=most_hp,
        armor=draw(st.integers(0, 3)),
        condition=condition,
        stats=stonetop.Stats(*(draw(st.integers(-2, 3)) for _ in range(6))),
        debilities=draw(some_of("weakened", "dazed", "miserable")),
        held=draw(some_of(Edge("held-advantage", "luck", True), Edge("held-disadvantage", "dreams", False))),
        aid=draw(some_of(stonetop.Help(2, effect=draw(rarely(True))))),
        moves=draw(some_of("loyal-to-the-end")) if sort == "follower" else held,
        circles=draw(st.integers(0, 5)) if condition == "dying" and sort == "living" and "unstoppable" in held else 0,
        inspiration=draw(st.sampled_from([0, 0, 1, 2])),
        leader=2 if sort == "follower" else None,
        loyalty=draw(st.integers(0, 1)),
        insert=draw(INSERTS) if sort == "insert" else None,
    )
    return stonetop.StonetopState(name="Test", characters=(stonetop.Character(id=2, name="Bo", hp=9, max_hp=9), ash))


@st.composite
def adventum_campaigns(draw, conditions=("up",) * 4 + ("dying", "lied", "out"), most_hp=14):
    condition = draw(st.sampled_from(conditions))
    bargains = draw(some_of("standard", "unlucky", "overexerted", "natures-price", "paralyzing-fear", "grave-injury"))
    ash = adventum.Character(
        id=1,
        name="Ash",
        hp=draw(st.integers(1, most_hp)) if condition in ("up", "lied") else 0,
        max_hp=most_hp,
        armor=draw(st.integers(0, 3)),
        condition="dying" if condition == "lied" else condition,
        lied=condition == "lied",
        stats=adventum.Attributes(*(draw(st.integers(-4, 6)) for _ in range(8))),
        bargains=bargains,
        held=tuple(id for id in ("unlucky", "overexerted") if id in bargains and draw(st.booleans())),
        skills=draw(some_of(adventum.Skill("Last Stand", on_death=True))),
    )
    rules = draw(some_of(("hp-after-lie", "one"), ("without-leverage", "plain")))
    return adventum.AdventumState(name="Test", characters=(ash,), house_rules=rules)


def attacks(game, dice=("3", "d4", "d6+1", "d10+2", "2d4", "d8-2", "d6+d4", "2d6-d4+1", "5-d4")):
    own = {
        "nonlethal": rarely(True),
        "attackers": rarely(3, 1),
        "tags": st.sampled_from([(), ("silver",), ("silver", "fire"), ("poison",), ("messy",)]),
    }
    return st.builds(
        moves.Damage,
        st.just("Ash"),
        st.sampled_from(dice),
        piercing=rarely(2, 0),
        ignores_armor=rarely(True),
        adv=rarely(True),
        dis=rarely(True),
        half=rarely(True),
        reduce=rarely(1, 0),
        armor=rarely(1, None),
        **(own if game is STONETOP else {}),
    )
