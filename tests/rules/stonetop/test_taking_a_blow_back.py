"""A reaction changes what its blow did, and leaves all that has happened since."""

import random

import pytest
from msgspec.structs import replace

from deathsdoor import Refused, moves
from deathsdoor.core.dice import RandomDice
from deathsdoor.core.play import Play
from deathsdoor.moves import Aid, Amend, Conceal, Damage, Defend, Door, Foe, React, Set, State, Strike
from deathsdoor.table.viewers import Viewer
from tests.rules.sitting import MISS, STRONG, Sitting

HALVE, TAKE = (React("Ana", how, target="Bram") for how in ("halve", "take"))


@pytest.fixture
def play(play):
    play(Foe("Ogre", hp=30, attacks=("fists d10",)))
    play(Defend("Ana"), *STRONG)
    return play


def test_aid_that_was_given_after_the_blow_stands(play):
    play(Damage("Bram", "40"))
    play(Aid("Ana", "Bram"))
    play(HALVE)
    assert play["Bram"].aided_by == ("Ana",)


def test_aid_that_was_spent_after_the_blow_stays_spent(play):
    play(Aid("Bram", "Ana"))
    play(Damage("Ana", "6"))
    play(moves.Roll("Ana", "str"), 4, 5, 6)
    play(React("Ana", "halve"))
    assert (play["Ana"].hp, play["Ana"].aided_by) == (13, ())


def test_aid_that_the_reactions_own_roll_used_stays_spent(play):
    play(Set("Bram", moves=("amulets-and-talismans",)))
    play(moves.Charm("Bram", "Bram", "fire"))
    play(Aid("Ana", "Bram"))
    play(Damage("Bram", "40"))
    play(React("Bram", "amulets"), 6, 6, 6)
    assert (play.state("Bram"), play["Bram"].aided_by) == (("up", 16), ())


@pytest.mark.parametrize(
    "since",
    [
        Conceal("Bram", "bite"),
        Amend("Bram", "bite", text="a nip"),
        Amend("Bram", "bite", state="stabilized"),
        Amend("Bram", "bite", remove=True),
    ],
)
@pytest.mark.parametrize("reaction", [HALVE, TAKE])
def test_a_wound_that_has_changed_since_the_blow_stays_as_it_is(play, since, reaction):
    play(Damage("Bram", "8", wound="cursed bite"))
    play(since)
    wounds = play["Bram"].wounds
    play(reaction)
    assert (play["Bram"].wounds, play["Ana"].wounds) == (wounds, ())
    assert "bite" not in play.aloud


def test_a_halved_blow_still_takes_its_untouched_wound_to_whoever_takes_it(play):
    play(Damage("Bram", "8", wound="cursed bite"))
    play(HALVE)
    play(TAKE)
    assert (play.wounds("Bram"), play.wounds("Ana"), play["Ana"].hp) == ({}, {"cursed bite": "open"}, 12)


def test_the_gm_is_asked_about_a_changed_wound_whose_blow_is_taken_away(play):
    play(Damage("Bram", "8", wound="cursed bite"))
    play(Conceal("Bram", "bite"))
    play(TAKE)
    assert list(play.offered) == ["Take it off Bram", "Give it to Ana"]
    play.follow("Give it to Ana")
    assert [wound.secret for wound in play["Ana"].wounds] == [True]


def test_an_open_blow_keeps_no_concealed_wound_in_a_players_view(play):
    play(Damage("Bram", "8", wound="cursed bite"))
    play(Conceal("Bram", "bite"))
    play(Damage("Ana", "2"))
    assert "cursed" not in repr(play.campaign._table.view(Viewer(character=play.view.find("Ana").id)).campaign)


def test_a_companions_roll_for_its_fall_ends_the_chance(play):
    play.add("Dog", max_hp=4, follower_of="Bram", moves=("loyal-to-the-end",))
    play(Damage("Dog", "12"))
    play(Door("Dog"), *MISS)
    play.refuses(React("Ana", "halve", target="Dog"), saying="no blow")


def test_a_revenants_roll_for_its_fall_ends_the_chance(play):
    play.rise("Bram", "revenant")
    play.door("Bram", *MISS)
    play.refuses(HALVE, saying="no blow")


def test_a_ghosts_consequence_for_its_fall_ends_the_chance(play):
    play.rise("Bram", "ghost")
    play.fell("Bram")
    assert play.reactions("Ana")
    play.choose("Bram", play.options("Bram")[0])
    play.refuses(TAKE, saying="no blow")


@pytest.mark.parametrize("ruling", ["fading", "door"])
def test_the_gms_ruling_on_a_followers_fall_ends_the_chance(play, ruling):
    play.add("Dog", max_hp=4, follower_of="Bram")
    play(Damage("Dog", "12"))
    play.campaign.play(moves.Choose("Dog", (ruling,)))
    play.refuses(React("Ana", "halve", target="Dog"), saying="no blow")


def test_inspiration_that_was_kept_is_not_asked_for_again(play):
    play(moves.Pool("Bram", "Inspiration", set=1))
    play(Damage("Bram", "40"))
    play.choose("Bram", "keep")
    play(HALVE)
    assert (play.state("Bram"), play.asked("Bram")) == (("dying", 0), [])


def test_inspiration_that_was_gained_after_a_ghosts_fall_is_no_help_when_the_blow_lands_again(play):
    play.rise("Bram", "ghost")
    play.fell("Bram")
    play(moves.Pool("Bram", "Inspiration", add=1))
    play(HALVE)
    assert (play["Bram"].condition, play.asked("Bram")) == ("out", ["consequence"])


def test_inspiration_that_was_gained_after_a_blow_is_no_help_to_whoever_takes_it(play):
    play.fell("Bram")
    play(moves.Pool("Ana", "Inspiration", add=1))
    play(TAKE)
    assert (play.state("Ana"), play.asked("Ana")) == (("dying", 0), [])


def test_a_circle_that_healing_cleared_ends_the_chance(play):
    play(Set("Bram", moves=("unstoppable",)))
    for _ in range(3):
        play(Damage("Bram", "40"))
    assert play.reactions("Ana")
    play(moves.Heal("Bram", "3"))
    play.refuses(HALVE, saying="no blow")


@pytest.mark.parametrize("on_at_first, hp", [(True, 15), (False, 13)])
def test_the_targets_armor_is_as_it_was_when_the_blow_landed(play, on_at_first, hp):
    play(Set("Bram", moves=("barkskin",)))
    play(State("Bram", "barkskin", off=not on_at_first))
    play(Damage("Bram", "6"))
    play(State("Bram", "barkskin", off=on_at_first))
    play(HALVE)
    assert play["Bram"].hp == hp


def test_the_defenders_armor_is_as_it_was_when_the_blow_landed(play):
    play(Damage("Bram", "6"))
    play(Set("Ana", armor=3))
    play(TAKE)
    assert play["Ana"].hp == 10


@pytest.mark.parametrize("time_passing", [moves.Travel(3), moves.Camp(), moves.Convalesce(weeks=True)])
def test_time_passing_ends_what_lasts_for_the_scene_but_is_no_scene(play, time_passing):
    play(Set("Ana", supplies=9))
    play(moves.Clash("Bram", "Ogre"), *MISS)
    play(Damage("Ogre", "30"))
    play(Damage("Bram", "8"))
    play(time_passing)
    play.refuses(HALVE, saying="no blow")
    assert "Readiness" not in play.cards("Ana")
    assert "enemy-attack" not in play.asked("Bram")
    assert (play.foes, play.view.campaign.clock.scenes) == ({"Ogre": 0}, 0)


def test_inspiration_outlasts_a_camp_but_not_convalescing(play):
    play(Set("Ana", supplies=9))
    play(moves.Pool("Bram", "Inspiration", set=2))
    play(moves.Camp(("Ana",)))
    assert "Inspiration" in play.cards("Bram")
    play(moves.Convalesce(("Bram",)))
    assert "Inspiration" not in play.cards("Bram")


@pytest.mark.parametrize("condition", ["dying", "out", "dead"])
def test_someone_who_has_fallen_since_makes_no_reaction_and_no_roll_for_a_charm(play, condition):
    play(Set("Ana", moves=("amulets-and-talismans",)))
    play(moves.Charm("Ana", "Bram", "fire"))
    play(Damage("Bram", "8"))
    play(Set("Ana", hp=0, condition=condition))
    assert (play.reactions("Ana"), play.reactions("Bram")) == ([], [])


def test_a_blow_that_did_no_harm_can_only_be_struck_back_at(play):
    play(Set("Bram", armor=3))
    play(Damage("Bram", "2"))
    assert play.reactions("Ana") == []
    play(Strike("Ogre", "Bram"), 2)
    assert play.reactions("Ana") == ["Strike back for Bram (1 Readiness)"]


def test_a_blow_on_someone_who_is_already_dying_offers_nothing(play):
    play(Set("Bram", hp=0, condition="dying"))
    play(Damage("Bram", "5"))
    assert play.reactions("Ana") == []


def test_a_harmless_blow_leaves_the_chance_to_take_back_the_fall(play):
    play(Damage("Bram", "20"))
    play(Damage("Bram", "5"))
    play(HALVE)
    assert play.state("Bram") == ("up", 6)


def between(pick):
    """Moves that mean the same whether or not Bram has been hurt."""
    who, other = pick([("Ana", "Bram"), ("Bram", "Ana"), ("Cora", "Bram")])
    return pick(
        [
            Aid(who, other),
            moves.Roll(who, "str"),
            moves.Hold(other, dis=pick([True, False])),
            moves.Wound(other, pick(["gash", "burn"])),
            Conceal(other, pick(["gash", "burn", "scar"])),
            Amend(other, pick(["gash", "scar"]), state="stabilized"),
            Amend(other, pick(["burn", "scar"]), remove=True),
            moves.Debility(other, pick(["dazed", "weakened"])),
            moves.Pool(other, "Luck", add=1),
            moves.Pool(other, "Inspiration", add=1),
            State("Bram", "barkskin", off=pick([True, False])),
            Set(other, armor=pick([0, 2]), supplies=pick([1, 5])),
            moves.Describe(other, lady="tall"),
            moves.Night(),
            Damage(pick(["Cora", "Ogre"]), "2"),
        ]
    )


def played(view, entries):
    """The campaign after some numbered moves, each on dice of its own, and the moves that were allowed."""
    campaign, allowed = view.campaign, []
    for number, move in entries:
        play = Play(campaign, RandomDice(number), book=view.game.book, entry=number)
        try:
            view.game.book.play(play, move)
        except Refused:
            continue
        campaign = play.campaign
        allowed.append((number, move))
    return campaign, allowed


def sheets(campaign):
    return replace(campaign, characters=tuple(replace(who, struck=None, asked=0) for who in campaign.characters))


@pytest.mark.parametrize("seed", range(40))
def test_a_reaction_leaves_all_that_later_moves_did(seed):
    """Reacting late comes to the same as reacting at once, whatever is played in between."""
    pick, play = random.Random(seed).choice, Sitting("stonetop")
    for name in ("Ana", "Bram", "Cora"):
        play.add(name, moves=("barkskin", pick(["unstoppable", "a-mighty-rampart"])))
    play(Foe("Ogre", hp=30))
    play(moves.Wound("Bram", "old scar"))
    if insert := pick(["", "", "ghost", "revenant"]):
        play.rise("Bram", insert)
    play(moves.Pool("Bram", "Inspiration", set=pick([0, 1])))
    play(Defend("Ana"), *STRONG)
    blow = Damage("Bram", pick(["6", "14", "40"]), tags=("silver",), nonlethal=pick([True, False]))
    reaction = (900, pick([HALVE, TAKE]))

    _, late = played(play.view, [(500, blow), *((number, between(pick)) for number in range(501, 513)), reaction])
    _, early = played(play.view, [late[0], reaction, *late[1:-1]])
    both = [entry for entry in early if entry != reaction]

    after_all, allowed = played(play.view, [*both, reaction])
    assert reaction in allowed
    assert sheets(after_all) == sheets(played(play.view, early)[0])
