import pytest

from deathsdoor.moves import Add, Damage, LevelUp, Pool, Set, Undo


def hero(play, playbook, level=1, **sheet):
    play(Add("Cai", playbook, pools=True, level=level, **sheet))
    play(Pool("Cai", "xp", set=200))


def test_a_level_costs_6_and_twice_the_level_in_xp_and_gives_a_move(play):
    hero(play, "heavy", 5)
    play(Pool("Cai", "xp", set=15))
    play.refuses(LevelUp("Cai", "payback"), saying="Level 6 takes 16 XP, and Cai has 15")
    play(Pool("Cai", "xp", set=19))
    assert play(LevelUp("Cai", "payback")).startswith("Level Up: Cai reaches level 6.")
    assert (play["Cai"].level, play["Cai"].pools["xp"], "payback" in play["Cai"].moves) == (6, 3, True)
    play(Undo())
    assert (play["Cai"].level, play["Cai"].pools["xp"], "payback" in play["Cai"].moves) == (5, 19, False)


def test_xp_that_is_kept_on_paper_is_not_checked(play):
    play(Add("Cai", "heavy"))
    assert "spends 8 XP" in play(LevelUp("Cai", "payback"))


def test_a_move_can_be_taken_with_the_very_level_that_it_needs(play):
    hero(play, "blessed", 4, moves=("healers-arts",))
    play.refuses(LevelUp("Cai", "suck the poison out"), saying="needs level 6")
    play(LevelUp("Cai", "veil"))
    play(LevelUp("Cai", "suck the poison out"))


@pytest.mark.parametrize(
    ("move", "saying"),
    [
        ("cheap-shot", "needs level 6 and Ambush"),
        ("payback", "isn't in Cai's playbook"),
        ("burgle", "has Burgle already"),
        ("the-natural", "a background"),
    ],
)
def test_a_level_gives_only_a_move_that_they_qualify_for(play, move, saying):
    hero(play, "fox", moves=("burgle",))
    play.refuses(LevelUp("Cai", move), saying=saying)
    play(LevelUp("Cai"))
    assert move not in play.options("Cai") and "catlike" in play.options("Cai")


def test_the_gms_correction_checks_nothing(play):
    hero(play, "fox")
    play(Set("Cai", moves=("cheap-shot",)))
    assert "Note: Cheap Shot needs level 6 and Ambush." in play.cards("Cai")["Level 1 Fox"].text


def test_a_move_waits_as_a_choice_and_comes_before_the_next_level(play):
    hero(play, "heavy", stats={"str": 2})
    play(LevelUp("Cai"))
    play.refuses(LevelUp("Cai"), saying="still has a choice")
    play.choose("Cai", "payback")
    assert play.asked("Cai") == []


def test_a_move_adds_the_max_hp_that_it_gives(play):
    hero(play, "heavy")
    play(LevelUp("Cai", "carved out of wood"))
    assert (play["Cai"].hp, play["Cai"].max_hp) == (24, 24)


def test_improved_stat_stops_at_2_and_can_be_taken_three_times(play):
    hero(play, "fox", stats={"dex": 2})
    play.refuses(LevelUp("Cai", "improved-stat", "dex"), saying="isn't an option")
    for stat in ("str", "str", "wis"):
        play(LevelUp("Cai", "improved-stat", stat))
    assert (play["Cai"].stats["str"], play["Cai"].stats["wis"]) == (2, 1)
    play.refuses(LevelUp("Cai", "improved-stat", "con"), saying="as often as it can be taken")


def test_superior_stat_reaches_3(play):
    hero(play, "fox", 5, stats={"dex": 2})
    play(LevelUp("Cai", "superior-stat"))
    play.choose("Cai", "dex")
    assert play["Cai"].stats["dex"] == 3


def test_a_would_be_heros_superior_stat_needs_every_box_of_their_potential(play):
    hero(play, "would-be-hero", 9, moves=("potential-for-greatness",))
    play.refuses(LevelUp("Cai", "superior-stat"), saying="all 6 boxes of Potential for Greatness")


def test_a_stat_or_an_invocation_that_the_level_does_not_give_is_refused(play):
    hero(play, "lightbearer", 2)
    play.refuses(LevelUp("Cai", "piety", stat="wis"), saying="Only Improved Stat")
    play.refuses(LevelUp("Cai", "piety", invocation="blinding light"), saying="at an even level")


def test_a_move_that_replaces_another_needs_it_and_takes_it_away_for_good(play):
    hero(play, "judge", 5)
    play.refuses(LevelUp("Cai", "a-mighty-rampart"), saying="needs Bulwark")
    play(LevelUp("Cai", "bulwark"))
    assert "in place of Bulwark" in play(LevelUp("Cai", "a-mighty-rampart"))
    assert "bulwark" not in play["Cai"].moves
    play.refuses(LevelUp("Cai", "bulwark"), saying="took Bulwark's place")


def test_a_borrowed_move_is_never_a_stat_or_one_that_is_kept_to_its_playbook(play):
    hero(play, "fox")
    play(LevelUp("Cai", "dabbler"))
    assert {"dangerous", "improved-stat", "seasoned-warrior", "barkskin"}.isdisjoint(play.options("Cai"))
    play.choose("Cai", "stalker")
    assert {"dabbler", "stalker"} <= set(play["Cai"].moves)
    assert "Note" not in play.cards("Cai")["Level 2 Fox"].text


def max_stock(play):
    return next(pool.most for pool in play.view.find("Cai").pools if pool.name == "Stock")


def test_each_even_level_adds_1_to_a_pouch_and_big_magic_2(play):
    hero(play, "blessed")
    sizes = []
    for move in ("veil", "barkskin", "big-magic", "big-magic"):
        play(LevelUp("Cai", move))
        sizes.append(max_stock(play))
    assert (sizes, play["Cai"].pools["stock"]) == ([4, 4, 7, 9], 3)


def test_a_pouch_that_comes_with_an_even_level_grows_at_once(play):
    hero(play, "seeker")
    play(LevelUp("Cai", "initiate-of-the-secret-arts"))
    play.choose("Cai", "barkskin")
    assert max_stock(play) == 4


def test_one_who_invokes_learns_an_invocation_at_each_even_level(play):
    hero(play, "lightbearer")
    play(LevelUp("Cai", "piety", invocation="blinding light"))
    assert "blinding-light" in play["Cai"].moves
    play(LevelUp("Cai", "improved-stat", "wis"))
    assert play.asked("Cai") == []
    play(LevelUp("Cai", "improved-stat", "wis"))
    assert play.asked("Cai") == ["new-invocation"] and "blinding-light" not in play.options("Cai")


def test_a_move_for_the_crew_asks_what_it_raises(play):
    hero(play, "marshal", moves=("crew",))
    play(Add("Crew", max_hp=6, count=2, follower_of="Cai"))
    play(LevelUp("Cai", "veteran-crew"))
    play.choose("Cai", "hp")
    assert play["Crew 2"].max_hp == 8


def test_neither_a_follower_nor_the_dying_can_level_up(play):
    hero(play, "heavy")
    play(Add("Dog", max_hp=6, follower_of="Cai"))
    play.refuses(LevelUp("Dog"), saying="followers have no levels")
    play(Damage("Cai", "99"))
    play.refuses(LevelUp("Cai"), saying="is dying")
