"""Making a character a step at a time."""

from random import Random

import pytest

from deathsdoor import Refused
from deathsdoor.games.stonetop.characters.playbooks import playbook_facts
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.state import PLAYBOOKS
from deathsdoor.games.stonetop.traits import TRAITS, listed_in
from deathsdoor.moves import Add, FillIn, LevelUp, Pool, Set

# playbook, background: how many moves and special possessions they start with, and the moves that are fixed
BY_THE_BOOK = {
    ("blessed", "initiate"): (4, 3, "spirit-tongue call-the-spirits rites-of-the-land"),
    ("blessed", "raised-by-wolves"): (4, 3, "spirit-tongue call-the-spirits trackless-step"),
    ("blessed", "vessel"): (4, 3, "spirit-tongue call-the-spirits danus-grasp"),
    ("fox", "the-natural"): (3, 2, ""),
    ("fox", "a-life-of-crime"): (4, 3, ""),
    ("fox", "the-prodigal-returned"): (3, 2, ""),
    ("heavy", "sheriff"): (3, 2, "dangerous hard-to-kill"),
    ("heavy", "blood-soaked-past"): (3, 2, "dangerous hard-to-kill"),
    ("heavy", "storm-marked"): (3, 2, "dangerous hard-to-kill"),
    ("judge", "legacy"): (4, 3, "censure chronicler-of-stonetop"),
    ("judge", "missionary"): (4, 4, "censure chronicler-of-stonetop"),
    ("judge", "prophet"): (4, 3, "censure chronicler-of-stonetop"),
    ("lightbearer", "auspicious-birth"): (3, 2, "consecrated-flame invoke-the-sun-god"),
    ("lightbearer", "itinerant-mystic"): (3, 2, "consecrated-flame invoke-the-sun-god"),
    ("lightbearer", "soul-on-fire"): (3, 2, "consecrated-flame invoke-the-sun-god"),
    ("marshal", "scion"): (4, 2, "crew logistics veteran-crew"),
    ("marshal", "penitent"): (3, 2, "crew logistics"),
    ("marshal", "luminary"): (4, 2, "crew logistics we-happy-few"),
    ("ranger", "mighty-hunter"): (4, 3, "home-on-the-range expert-tracker stalker"),
    ("ranger", "wide-wanderer"): (3, 3, "home-on-the-range mental-map"),
    ("ranger", "beast-bonded"): (3, 3, "home-on-the-range animal-companion"),
    ("seeker", "patriot"): (3, 3, "well-versed work-with-what-youve-got lets-make-a-deal"),
    ("seeker", "antiquarian"): (3, 3, "well-versed work-with-what-youve-got polyglot"),
    ("seeker", "witch-hunter"): (3, 3, "well-versed work-with-what-youve-got everything-bleeds"),
    ("would-be-hero", "impetuous-youth"): (4, 2, "anger-is-a-gift potential-for-greatness"),
    ("would-be-hero", "driven"): (4, 2, "anger-is-a-gift potential-for-greatness"),
    ("would-be-hero", "destined"): (4, 2, "anger-is-a-gift potential-for-greatness"),
}


def answer_all(play, pick=lambda options, count: options[:count]):
    """Answers whatever Cai and their followers are asked, from the lists alone where there are any."""
    while asked := [choice for who in play.campaign.show().characters for choice in play.campaign.choices(who.name)]:
        choice = asked[0]
        listed = [each.id for each in choice.options if each.text != "required" and each.id not in ("other", "none")]
        play.choose(choice.character, *pick(listed, choice.pick), text="" if listed else "Bracken")


def make(play, playbook, background, **how):
    play(Add("Cai", guided=True, pools=True))
    play.choose("Cai", playbook)
    play.choose("Cai", background)
    answer_all(play, **how)


def held(play, sort="move"):
    return [id for id in play["Cai"].moves if TRAITS[id].sort == sort]


def possessions(play):
    return play.view.find("Cai").inventory.possessions


def level_card(play):
    return next(card for title, card in play.cards("Cai").items() if title.startswith("Level"))


def test_every_background_is_checked_here_and_every_id_in_the_data_is_known():
    backgrounds = {(book, trait.id) for book in PLAYBOOKS for trait in listed_in(book, "background")}
    assert backgrounds == set(BY_THE_BOOK)
    for book in PLAYBOOKS:
        facts = playbook_facts(book)
        assert {(book, id) for id in facts.backgrounds} <= backgrounds
        assert all(TRAITS[id].is_in(book) for pair in facts.moves.either for id in pair)
        for kit in (facts.possessions, *(extras.possessions for extras in facts.backgrounds.values())):
            assert {*kit.given, *kit.among, *(id for each in kit.either for id in each)} <= set(POSSESSIONS)


@pytest.mark.parametrize(("playbook", "background"), BY_THE_BOOK)
def test_a_character_made_by_the_steps_is_right_by_the_playbook(play, playbook, background):
    make(play, playbook, background)
    moves, owned, fixed = BY_THE_BOOK[playbook, background]
    cai = play["Cai"]
    assert (len(held(play)), len(possessions(play)), held(play, "background")) == (moves, owned, [background])
    assert set(fixed.split()) <= set(cai.moves)
    assert len(held(play, "invocation")) == (2 if playbook == "lightbearer" else 0)
    assert sorted(cai.stats.values()) == ([-1, 0, 0, 0, 0, 1] if playbook == "would-be-hero" else [-1, 0, 0, 1, 1, 2])
    assert cai.hp == cai.max_hp == PLAYBOOKS[playbook]
    assert cai.instinct and cai.look and cai.origin
    assert level_card(play).text.endswith(". The next level takes 8 XP.")


@pytest.mark.parametrize(("playbook", "background"), list(BY_THE_BOOK)[::3])
def test_a_character_made_and_levelled_at_random_breaks_no_rule(play, playbook, background):
    pick = Random(playbook).sample
    make(play, playbook, background, pick=pick)
    play(Pool("Cai", "xp", set=200))
    for _ in range(8):
        play(LevelUp("Cai"))
        answer_all(play, pick)
    assert "Note" not in level_card(play).text and "moves" not in level_card(play).text


def test_adding_a_character_gives_nothing_unasked(play):
    play(Add("Cai", "ranger"))
    assert (play["Cai"].moves, play["Cai"].weapons, play.asked("Cai")) == ((), (), [])


def test_what_the_playbook_fixes_is_filled_in_even_if_the_rest_is_left(play):
    play(Add("Cai", "ranger", guided=True))
    play(FillIn("Cai", stop=True))
    assert (held(play), [each.name for each in play["Cai"].weapons]) == (["home-on-the-range"], ["composite bow"])
    assert play.asked("Cai") == []
    assert "Still to fill in: background, stats, moves" in level_card(play).text


def test_a_judges_shield_gives_armor_and_a_heavy_picks_up_to_three_weapons_of_war(play):
    play(Add("Cai", "judge"))
    play(FillIn("Cai", ("possessions",)))
    play.choose("Cai", "makerglass-shield")
    assert play["Cai"].armor == 1
    play(Add("Dov", "heavy"))
    play(FillIn("Dov", ("possessions",)))
    for pick in ("weapons-of-war", "smithy", "sword", "crossbow", "flail"):
        play.choose("Dov", pick)
    assert ([each.name for each in play["Dov"].weapons], play.asked("Dov")) == (["sword", "crossbow", "flail"], [])


def test_a_seeker_has_their_backgrounds_topic_one_more_and_two_for_each_further_taking(play):
    make(play, "seeker", "antiquarian")
    assert play.cards("Cai")["Topics"].text == "The Makers. The Last Door and the dead."
    play(Pool("Cai", "xp", set=8))
    play(LevelUp("Cai", "well-versed"))
    play.choose("Cai", "fae")
    play.choose("Cai", "wild")
    assert (play.cards("Cai")["Topics"].text.count("."), play.asked("Cai")) == (4, [])
    assert play.cards("Cai")["Taken more than once"].text == "Well Versed ×2."


def test_a_beast_bonded_ranger_gains_a_way_to_their_companion_at_each_odd_level(play):
    make(play, "ranger", "beast-bonded")
    play(Pool("Cai", "xp", set=18))
    play(LevelUp("Cai", "stalker"))
    assert play.asked("Cai") == []
    play(LevelUp("Cai", "expert-tracker"))
    assert play.options("Cai") == ["call", "mood", "senses", "strength"]


def followers(play):
    return [(who.name, who.max_hp) for who in play.campaign.show().characters if who.follower_of == "Cai"]


def test_a_scions_crew_is_six_strong_and_has_its_veterans_pick(play):
    make(play, "marshal", "scion")
    assert followers(play) == [(f"Cai's crew {number}", 8) for number in range(1, 7)]


@pytest.mark.parametrize(("third", "count"), [("seren", 3), ("none", 2)])
def test_an_initiate_has_two_or_three_fellows(play, third, count):
    play(Add("Cai", "blessed", moves=("initiate",)))
    play(FillIn("Cai", ("initiates",)))
    for pick in ("enfys", "afon", third):
        assert ("none" in play.options("Cai")) == (pick == third)
        play.choose("Cai", pick)
    assert (len(followers(play)), play.asked("Cai")) == (count, [])


def test_a_companion_that_comes_with_a_level_is_chosen_at_once(play):
    play(Add("Cai", "ranger"))
    play(LevelUp("Cai", "animal-companion"))
    play.choose("Cai", "brute")
    assert (followers(play), play["Cai's brute"].moves) == ([("Cai's brute", 12)], ("loyal-to-the-end",))


def test_any_step_can_be_skipped_and_is_asked_again_later(play):
    play(Add("Cai", "fox", guided=True))
    play(FillIn("Cai", skip=True))
    assert play.asked("Cai") == ["fill-in-stats"]
    answer_all(play)
    play(FillIn("Cai"))
    play.choose("Cai", "a-life-of-crime")
    assert play.options("Cai")[0] in ("burgle", "catlike", "all-in-the-wrist")
    answer_all(play)
    assert len(held(play)) == 4
    play.refuses(FillIn("Cai"), saying="all filled in")
    play.refuses(FillIn("Cai", skip=True), saying="isn't filling in")


def test_a_broken_rule_gets_a_note_and_stands(play):
    play(Add("Cai", "judge", stats={"str": 3}))
    play(FillIn("Cai", ("moves",)))
    assert "Note: Barkskin isn't a move of the Judge's. It stands." in play.choose("Cai", "other", text="barkskin")
    assert "Note: The playbook's scores are +2, +1, +1, +0, +0, -1." in level_card(play).text
    play(Set("Cai", moves=("bulwark", "break-bread")))
    assert "1 move more than level 1 gives" in level_card(play).text


def test_a_possession_of_the_players_own_counts_as_a_pick(play):
    play(Add("Cai", "fox"))
    play(FillIn("Cai", ("possessions",)))
    play.choose("Cai", "other", text="a tame raven")
    play.choose("Cai", "tannery")
    assert play.asked("Cai") == []
    play(FillIn("Cai", ("possessions",)))
    play.choose("Cai", "a tame raven")
    play.choose("Cai", "distillery")
    assert (possessions(play), play.asked("Cai")) == (("tannery", "distillery"), [])


def test_a_chosen_move_can_be_swapped_and_a_fixed_one_cannot(play):
    make(play, "heavy", "sheriff")
    play(FillIn("Cai", ("moves",)))
    assert play.options("Cai") == ["armored"]
    play.choose("Cai", "armored")
    play.choose("Cai", "uncanny-reflexes")
    assert sorted(held(play)) == ["dangerous", "hard-to-kill", "uncanny-reflexes"]


def test_another_background_takes_back_what_the_old_one_gave(play):
    make(play, "seeker", "patriot")
    play(FillIn("Cai", ("background",)))
    play.choose("Cai", "antiquarian")
    play.choose("Cai", "mindgem")
    assert "lets-make-a-deal" not in held(play) and "polyglot" in held(play)
    assert "Mindgem" in play.cards("Cai") and "Hec'tumel Codex" not in play.cards("Cai")


def test_another_playbook_starts_afresh_but_for_stats_and_text(play):
    make(play, "heavy", "storm-marked", pick=lambda options, count: options[-count:])
    play(FillIn("Cai", ("playbook",)))
    play.choose("Cai", "fox")
    cai = play["Cai"]
    assert (cai.moves, cai.weapons, possessions(play), cai.max_hp) == ((), (), (), 16)
    assert cai.instinct and play.asked("Cai") == ["fill-in-background"]


def test_an_older_sheet_keeps_all_that_it_had_and_is_filled_in_a_piece_at_a_time(play):
    play(Add("Cai", max_hp=21, hp=9, stats={"str": 2}, moves=("payback",)))
    play(FillIn("Cai", ("instinct",)))
    play.choose("Cai", text="Keep the peace")
    assert (play["Cai"].instinct, play["Cai"].moves, play.asked("Cai")) == ("Keep the peace", ("payback",), [])
    play(Set("Cai", level=3))
    play(FillIn("Cai"))
    play.choose("Cai", "heavy")
    answer_all(play)
    cai = play["Cai"]
    assert (cai.hp, cai.max_hp, cai.stats["str"], len(held(play)), "payback" in cai.moves) == (9, 21, 2, 5, True)


def test_a_player_fills_in_only_their_own_sheet_and_a_follower_has_none(play):
    play(Add("Dog", max_hp=6, follower_of="Ana"))
    play.refuses(FillIn("Dog"), saying="is a follower")
    play.campaign.as_player("Ana").play(FillIn("Ana"))
    with pytest.raises(Refused, match="isn't yours"):
        play.campaign.as_player("Ana").play(FillIn("Bram"))


def test_the_last_step_says_so_and_offers_to_outfit(play):
    make(play, "ranger", "mighty-hunter")
    assert "That was the last step." in play.story and list(play.offered) == ["Outfit"]


def test_a_possession_that_is_a_carried_item_has_one_card(play):
    make(play, "ranger", "mighty-hunter")
    (bow,) = (card for title, card in play.cards("Cai").items() if title.startswith("Composite bow"))
    assert bow.text == "d8+1 (far, iron, x piercing). A bow of war, with a long reach."


def test_the_box_for_a_crews_name_asks_for_a_name(play):
    play(Add("Cai", "marshal", moves=("crew",)))
    play(FillIn("Cai", ("crew",)))
    assert play.campaign.choices("Cai")[0].text_label == "Their name, if you like"
    play.choose("Cai", "crew", text="The Wolves")
    assert play.campaign.choices("Cai")[0].text_label == "In your own words"
