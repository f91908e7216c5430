"""A table's own moves that roll, and bring results about."""

import pytest

from deathsdoor.moves import Boost, Damage, Debility, Foe, Make, OwnMove, OwnResult, Pool, Roll, Set, Strike, Use, Wound
from tests.rules.sitting import MISS, STRONG, WEAK


def test_each_tier_of_its_own_roll_has_its_own_result(play):
    play(OwnMove("Ana", "Laying On", stat="WIS", debility_cost=True))
    play(OwnResult("Ana", "laying", "strong", heals="Half", for_anyone=True))
    play(OwnResult("Ana", "laying", "weak", suffers="2 (ignores armor)", pool="Grace", holds="2"))
    assert play.cards("Ana")["Laying On"].text == (
        "It costs a debility. Roll +WIS. On a 10+, regain half your max HP (you or another). "
        "On a 7-9, take 2 damage (ignores armor); hold 2 Grace."
    )
    play(Set("Bram", hp=1))
    play(Make("Ana", "laying"), *STRONG)
    play.choose("Ana", "weakened")
    play.choose("Ana", "Bram")
    play(Make("Ana", "laying"), *WEAK)
    assert (play["Bram"].hp, play["Ana"].hp, play["Ana"].pools["grace"]) == (9, 14, 2)


def test_it_clears_a_debility_or_a_known_wound(play):
    play(OwnMove("Ana", "Balm", when="offered"))
    play(Debility("Ana", "dazed"))
    play(Wound("Ana", "gash"))
    play(Wound("Ana", "curse", secret=True))
    for clears in ("a debility", "a wound"):
        play(OwnResult("Ana", "balm", clears=clears))
        play(Use("Ana", "balm"))
        (only,) = play.options("Ana")
        play.choose("Ana", only)
    assert (play["Ana"].debilities, play.wounds("Ana")) == ((), {"gash": "healed", "curse": "open"})


def test_damage_dealt_can_turn_on_the_foes_tags_with_an_exception(play):
    for name, tags in (("Ghoul", ("undead",)), ("Shade", ("undead", "spirit")), ("Boar", ())):
        play(Foe(name, hp=20, tags=tags))
    play(OwnMove("Ana", "Grave Iron", deals="+3", given=("undead except spirit",)))
    for name in play.foes:
        play(Strike("Ana", name), 1)
    assert play.foes == {"Ghoul": 16, "Shade": 19, "Boar": 19}


def test_only_the_unignored_armor_meets_a_blow_that_ignores_armor(play):
    play(Set("Ana", armor=2))
    play(OwnMove("Ana", "Ward", armor=1, unignored=True))
    play(Damage("Ana", "5 (ignores armor)"))
    play(Damage("Ana", "5"))
    assert play["Ana"].hp == 16 - 4 - 2


def test_a_friend_pays_to_raise_a_miss_to_a_weak_hit_and_no_further(play):
    play(OwnMove("Ana", "Nudge", when="reaction", roll_raises="miss", for_others=True, pool="Luck"))
    play(Pool("Ana", "Luck", set=2))
    for faces in (MISS, WEAK):
        play(Roll("Bram", "str"), *faces)
        assert play.roll(Boost("Bram", use="nudge"))[1] == "weak"
    assert play["Ana"].pools["luck"] == 0


def test_it_calls_a_follower(play):
    play(OwnMove("Ana", "Whistle", when="offered"))
    play(OwnResult("Ana", "whistle", calls="Grey", calls_hp=9, calls_damage="d8 (hand)"))
    play(Use("Ana", "whistle"))
    assert (play["Grey"].hp, play["Grey"].damage, play["Grey"].follower_of) == (9, "d8", "Ana")


@pytest.mark.parametrize(
    ("fields", "saying"),
    [
        ({"on": "weak", "loses": "1"}, "needs a roll"),
        ({"begins": True}, "Only a state"),
        ({"holds": "2"}, "Give a pool"),
        ({"for_anyone": True}, "someone else"),
        ({"calls_hp": 3}, "Name the follower"),
    ],
)
def test_a_result_that_could_never_come_about_is_refused(play, fields, saying):
    play(OwnMove("Ana", "Trinket", when="offered"))
    play.refuses(OwnResult("Ana", "trinket", **fields), saying=saying)
