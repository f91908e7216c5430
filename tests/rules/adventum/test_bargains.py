import pytest

from deathsdoor.moves import Choose, Damage, Die, Door, Heal, Learn, Lie, Night, Roll, Rule, Set, Xp

BARGAINS = {
    "clever": "brain-drain",
    "dextrous": "paralyzing-fear",
    "holy": "reverent-promise",
    "irreverent": "unlucky",
    "magical": "arcane-exposure",
    "martial": "overexerted",
    "natural": "natures-price",
    "strong": "grave-injury",
}
SNAG = 10
DREAD = ("feared", "defending", "deadly")


def strike(play, bargain, *faces, text=""):
    """Ana's attributes are all tied, so any bargain is open to her. She ends with 10 HP and 3 armor."""
    play.door("Ana", SNAG)
    play.choose("Ana", bargain, text=text, faces=faces)
    play(Set("Ana", hp=10, armor=3))


@pytest.mark.parametrize("attribute", BARGAINS)
def test_the_highest_attributes_bargain_is_offered_beside_the_standard_one(play, attribute):
    play(Set("Ana", stats={attribute: 1}))
    play.door("Ana", SNAG)
    assert play.options("Ana") == ["standard", BARGAINS[attribute]]


def test_a_tie_opens_each_as_the_attributes_stand_now(play):
    play.door("Ana", SNAG)
    assert play.options("Ana") == ["standard", *BARGAINS.values()]
    play(Set("Ana", stats={"holy": 2, "strong": 2, "clever": 1}))
    assert play.options("Ana") == ["standard", "reverent-promise", "grave-injury"]


def test_a_used_bargain_opens_no_other_and_standard_alone_is_still_asked(play):
    play(Set("Ana", stats={"strong": 2, "clever": 1}))
    strike(play, "grave-injury")
    play.door("Ana", SNAG)
    assert play.options("Ana") == ["standard"]


@pytest.mark.parametrize(("face", "attribute"), list(enumerate(BARGAINS, 1)))
def test_standard_drops_the_attribute_of_a_d8_by_2_again_and_again(play, face, attribute):
    strike(play, "standard", face)
    strike(play, "standard", face)
    assert play["Ana"].stats == dict.fromkeys(BARGAINS, 0) | {attribute: -4}
    assert play["Ana"].bargains == ("standard", "standard")


def test_brain_drain_lowers_the_cap_by_2d10_and_keeps_xp_earned(play):
    play(Xp("Ana", 190))
    strike(play, "brain-drain", 10, 7)
    play(Xp("Ana", 5))
    assert (play["Ana"].xp, play["Ana"].xp_cap) == (190, 183)


@pytest.mark.parametrize(("text", "fear"), [("", "wolves"), ("teeth", "teeth")])
def test_the_dread_is_the_text_given_or_else_the_source_of_the_blow(play, text, fear):
    play.fell("Ana", source="wolves")
    play(Door("Ana"), SNAG)
    play.choose("Ana", "paralyzing-fear", text=text)
    assert play["Ana"].fear == fear


def test_with_neither_it_is_refused_and_asked_for_and_a_bargain_is_no_source(play):
    strike(play, "grave-injury")
    play(Set("Ana", hp=1))
    play(Roll("Ana", "strong"), SNAG)
    play(Door("Ana"), SNAG)
    play.refuses(Choose("Ana", ("paralyzing-fear",)), saying="What do they now dread?")


def test_fear_takes_all_three_tags(play):
    strike(play, "paralyzing-fear", text="wolves")
    for missing in DREAD:
        assert play.roll(Roll("Ana", "martial", tags=tuple(set(DREAD) - {missing})), 18)[0] == 18
    assert play.roll(Roll("Ana", "martial", tags=("Feared, defending", "deadly")), 18, 3)[0] == 3
    assert play.roll(Roll("Ana", "martial", tags=DREAD, adv=True), 18)[0] == 18


def test_by_house_rule_fear_only_denies_leverage(play):
    strike(play, "paralyzing-fear", text="wolves")
    play(Rule("without-leverage", "plain"))
    assert play.roll(Roll("Ana", "martial", tags=DREAD), 18)[0] == 18
    assert play.roll(Roll("Ana", "martial", tags=DREAD, adv=True), 18)[0] == 18
    assert play.roll(Roll("Ana", "martial", tags=DREAD, adv=True, dis=True), 18, 3)[0] == 3


def test_only_someone_up_who_made_the_promise_can_break_it(play):
    play.refuses(Lie("Ana"), saying="no Reverent Promise")
    strike(play, "reverent-promise")
    play(Learn("Ana", "Last Word", on_death=True))
    play(Lie("Ana"))
    assert (play.state("Ana"), play.asked("Ana")) == (("dying", 10), ["death-skill"])
    play.refuses(Lie("Ana"), saying="while up")


@pytest.mark.parametrize(
    ("rule", "die", "state"),
    [("keep", 17, ("up", 10)), ("keep", SNAG, ("up", 10)), ("one", 17, ("up", 1)), ("keep", 6, ("doomed", 0))],
)
def test_a_liar_rolls_as_usual_and_keeps_hp_as_the_house_rules(play, rule, die, state):
    strike(play, "reverent-promise")
    play(Rule("hp-after-lie", rule))
    play(Lie("Ana"))
    play(Door("Ana"), die)
    assert play.state("Ana") == state


def test_after_a_lie_hp_moves_healing_spares_nobody_and_a_survivor_has_1(play):
    strike(play, "reverent-promise")
    play(Lie("Ana"))
    for move, hp in ((Damage("Ana", "7"), 6), (Heal("Ana", "2"), 8), (Damage("Ana", "99"), 0)):
        play(move)
        assert play.state("Ana") == ("dying", hp)
    play(Door("Ana"), 17)
    assert play.state("Ana") == ("up", 1)
    play.fell("Ana")
    play(Heal("Ana", "2"))
    assert play.state("Ana") == ("up", 2)


@pytest.mark.parametrize(
    ("hp", "risk", "state"),
    [(1, "is sure to", ("dying", 0)), (2, "can", ("dying", 0)), (10, "can", ("dying", 0)), (11, "won't", ("up", 1))],
)
def test_the_promise_again_is_1d10_past_armor_and_its_risk_is_told_first(play, hp, risk, state):
    strike(play, "reverent-promise")
    play.door("Ana", SNAG)
    play(Set("Ana", hp=hp))
    (again,) = (option for option in play.choice("Ana").options if option.id == "reverent-promise")
    assert f"that {risk} put you back" in again.effect
    play.choose("Ana", "reverent-promise", faces=[10])
    assert (play.state("Ana"), play["Ana"].bargains) == (state, ("reverent-promise",))


def test_the_unlucky_number_on_an_irreverent_die_costs_the_next_roll_of_any_kind(play):
    strike(play, "unlucky")
    play(Roll("Ana", "holy"), 1)
    play(Roll("Ana", "irreverent", bonus=-1), 2)
    play(Roll("Ana", "irreverent", adv=True), 1, 9)
    play(Roll("Ana", "irreverent", bonus=9), 1)
    play.fell("Ana")
    assert play.roll(Door("Ana"), 20, 17) == (17, "success")
    assert play["Ana"].held == ()


def test_the_unlucky_number_is_a_house_rule_and_a_held_loss_is_spent_even_where_it_cancels(play):
    strike(play, "unlucky")
    play(Rule("unlucky-number", "13"))
    play(Roll("Ana", "irreverent"), 1)
    play(Roll("Ana", "irreverent", dis=True), 13, 15)
    assert play["Ana"].held == ("unlucky",)
    play(Roll("Ana", "holy", adv=True), 9)
    assert play["Ana"].held == ()


@pytest.fixture
def mage(play):
    for skill in ("Spark", "Ward", "Mend"):
        play(Learn("Ana", skill, magical=True))
    play(Learn("Ana", "Cooking"))
    return play


def test_arcane_exposure_forgets_1d4_magical_skills_that_only_a_grant_brings_back(mage):
    strike(mage, "arcane-exposure", 2)
    mage.refuses(Choose("Ana", ("Spark", "Cooking")), saying="Pick 2 of: Spark, Ward, Mend")
    mage.choose("Ana", "spark", "mend")
    assert mage["Ana"].skills == ("Ward", "Cooking")
    mage(mage.refuses(Learn("Ana", "SPARK"), saying="XP can't buy it back"))
    assert (mage["Ana"].skills, mage["Ana"].forgotten) == (("Ward", "Cooking", "SPARK"), ("Mend",))


@pytest.mark.parametrize("face", [3, 4])
def test_with_no_more_magic_than_that_it_all_goes_at_once(mage, face):
    strike(mage, "arcane-exposure", face)
    assert (mage["Ana"].skills, mage.asked("Ana")) == (("Cooking",), [])


@pytest.mark.parametrize(
    ("attribute", "die", "asks"), [("martial", 16, 1), ("martial", 1, 1), ("martial", 17, 0), ("strong", 9, 0)]
)
def test_overexerted_asks_after_a_martial_snag_or_failure(play, attribute, die, asks):
    strike(play, "overexerted")
    play(Roll("Ana", attribute), die)
    assert play.asked("Ana") == ["overexerted"] * asks


def test_overexerted_costs_1d4_past_armor_or_leverage_on_the_next_martial_roll(play):
    strike(play, "overexerted")
    play(Roll("Ana", "martial"), SNAG)
    play.choose("Ana", "damage", faces=[4])
    assert play["Ana"].hp == 6
    play(Roll("Ana", "martial"), SNAG)
    play.choose("Ana", "leverage")
    play(Roll("Ana", "holy"), SNAG)
    assert play.roll(Roll("Ana", "martial"), 20, 17)[0] == 17
    assert play["Ana"].held == ()


@pytest.mark.parametrize(
    ("tags", "faces", "total"),
    [("animals", (3, 18), 18), ("social", (3, 18), 3), ("animals,social", (9,), 9), ("x", (9,), 9)],
)
def test_natures_price_helps_with_animals_and_hinders_with_people(play, tags, faces, total):
    strike(play, "Nature's Price")
    assert play.roll(Roll("Ana", "clever", tags=(tags,)), *faces)[0] == total


@pytest.mark.parametrize(
    ("attribute", "die", "hp"),
    [("strong", 7, 9), ("strong", 16, 9), ("strong", 6, 10), ("strong", 17, 10), ("martial", 9, 10)],
)
def test_a_grave_injury_costs_1_hp_on_a_strong_snag_alone(play, attribute, die, hp):
    strike(play, "grave-injury")
    play(Roll("Ana", attribute), die)
    assert play["Ana"].hp == hp


def test_a_bargain_taken_off_the_sheet_takes_its_held_loss_with_it(play):
    strike(play, "unlucky")
    play(Roll("Ana", "irreverent"), 1)
    play(Set("Ana", drop=("unlucky",)))
    assert (play["Ana"].bargains, play["Ana"].held) == ((), ())


def test_brain_drain_cannot_take_the_cap_below_0(play):
    for _ in range(11):
        strike(play, "brain-drain", 10, 9)
        play(Set("Ana", drop=("brain-drain",)))
    assert play["Ana"].xp_cap == 0


def test_a_first_promise_is_not_offered_as_a_repeat(play):
    play.door("Ana", SNAG)
    assert "Reverent Promise" in [option.label for option in play.choice("Ana").options]


def test_a_liar_who_loses_every_hp_and_lives_has_1(play):
    strike(play, "reverent-promise")
    play(Lie("Ana"))
    play.fell("Ana", source="a wolf")
    play(Door("Ana"), SNAG)
    assert play.state("Ana") == ("up", 1)


def test_one_who_dies_for_a_lie_has_no_hp(play):
    strike(play, "reverent-promise")
    play(Lie("Ana"))
    play(Die("Ana"))
    assert play.state("Ana") == ("dead", 0)


def test_the_recap_names_bargains_only_for_those_who_have_them(play):
    play.add("Bram")
    strike(play, "unlucky")
    story = play(Night())
    assert "bound by Unlucky" in story
    assert "Bram is unhurt" in story


def test_overexerteds_choice_comes_before_another_martial_roll(play):
    strike(play, "overexerted")
    play(Roll("Ana", "martial"), SNAG)
    assert play.refuses(Roll("Ana", "martial"), SNAG, saying="must choose") == Choose("Ana", choice="overexerted")
    assert play.roll(Roll("Ana", "holy"), SNAG) == (SNAG, "snag")
