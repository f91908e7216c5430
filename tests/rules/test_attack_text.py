import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from deathsdoor import Refused
from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.reading.attack_tags import with_tags
from deathsdoor.reading.attack_text import read_attack, read_attacks, read_line, read_weapon

NAMES = [
    "",
    "hook",
    "barbed tail",
    "hook or crook",
    "peck, scratch, flap",
    "fist/foot",
    "ox-horn & rope",
    "Old Nan’s pin",
]
EDGES = {
    None: [""],
    "advantage": ["w/advantage", "w/ adv", "with advantage", "advantage", "ADV", "w/ad- vantage"],
    "disadvantage": ["w/disadvantage", "at disadvantage", "disadv", "dis", "with dis- advantage"],
}


@st.composite
def attacks(draw):
    """One attack drawn from the grammar, with what it means."""

    def one(*options):
        return draw(st.sampled_from(options))

    name, edge = one(*NAMES), one(*EDGES)
    count, sides, plus, bonus = one(1, 1, 2, 3), one(4, 6, 8, 10, 12), one(0, 0, 1, 5, -2), one(0, 0, 1, 2)
    piercing, ignores_armor = one(0, 0, 1, 3, "x"), draw(st.booleans())
    tags = draw(
        st.lists(st.sampled_from(["hand", "close", "messy", "grabby", "reeks of eel"]), min_size=1, unique=True)
    )
    notes = [one("{}", "*{}*", "_{}_").format(tag) for tag in tags]
    if piercing:
        notes.append(one("{} piercing", "pierce {}", "Piercing: {}", "{} pierc- ing").format(piercing))
    if ignores_armor:
        notes.append(one("ignores armor", "ignoring armour", "*Ignore Armor*", "ig- nores armor"))
    if bonus:
        notes.append(one("+{} damage", "+{}", "+ {} dmg").format(bonus))
    text = f"{name} {count if count > 1 else one('', '1')}{one('d', 'D')}{sides}"
    if plus:
        text += one("+", " + ") + str(plus) if plus > 0 else one("-", "−", " – ") + str(-plus)
    text += one("", " damage")
    if edge and draw(st.booleans()):
        notes.append(one(*EDGES[edge]))
    else:
        text += " " + one(*EDGES[edge])
    dice = f"{count if count > 1 else ''}d{sides}" + (f"{plus + bonus:+}" if plus + bonus else "")
    meaning = Attack(name, dice, "", edge, 0 if piercing == "x" else piercing, piercing == "x", ignores_armor, (*tags,))
    return text, ", ".join(notes), meaning


@settings(derandomize=True, max_examples=150)
@given(
    st.lists(attacks(), min_size=1, max_size=3),
    st.sampled_from(["", "Damage ", "**Damage:** ", "DAMAGE\n"]),
    st.sampled_from([" or ", ", ", ", or ", "; ", "\nor\n"]),
    st.sampled_from(["", "."]),
)
def test_a_line_from_the_grammar_is_read_as_it_means(drawn, label, separator, stop):
    line = label + separator.join(f"{text} ({notes})" for text, notes, _ in drawn) + stop
    assert read_attacks(line) == tuple(meaning for *_, meaning in drawn)


@settings(derandomize=True)
@given(attacks())
def test_tags_after_commas_mean_what_they_do_in_brackets_and_an_attack_prints_as_it_means(drawn):
    text, notes, meaning = drawn
    assert read_attack(f"{text}, {notes}") == read_attack(str(meaning)) == meaning


WORDS = "d6 2d8 1 20 kh1 b[ or and damage piercing adv dis w/ armor ignores hook messy vs."
PIECES = [*"()[],;.+-*_/ xİ²", *WORDS.split()]


@settings(derandomize=True, max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | st.lists(st.sampled_from(PIECES)).map(" ".join))
@example("(" * 1000 + ")" * 1000)
@example("1+" * 999 + "x")
@example("d6 (" + "9" * 1980 + " piercing)")
def test_any_text_is_refused_or_read_into_attacks_whose_numbers_read_back(text):
    try:
        read = read_attacks(text)
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        for attack in read:
            bare = Attack(dice=attack.dice, edge=attack.edge, piercing=attack.piercing, x_piercing=attack.x_piercing)
            assert read_attack(str(bare)) == bare


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("7", "7"),
        ("-d4", "-d4"),
        ("falling slates 5", "falling slates 5"),
        ("nip 1 damage (hand) or rake d4", "nip 1 (hand) | rake d4"),
        ("hook – d6", "hook d6"),
        ("take d6 damage that ignores armor", "d6 (ignores armor)"),
        ("1d4 of damage, ignoring armor", "d4 (ignores armor)"),
        ("3d6 forceful damage", "3d6 (forceful)"),
        ("2d6 fire damage", "2d6 (fire)"),
        ("2d8kh1+1", "d8+1 (advantage)"),
        ("2d8kl1", "d8 (disadvantage)"),
        ("b[2d10]+2 damage 1 piercing", "d10+2 (1 piercing, advantage)"),
        ("w[2d6] (close)", "d6 (close, disadvantage)"),
        ("Hook (d8+1 damage, 1 piercing)", "Hook d8+1 (1 piercing)"),
        ("d8 (close) w/advantage", "d8 (close, advantage)"),
        ("d8 w/ad-vantage (ignores ar mor, force-ful)", "d8 (forceful, ignores armor, advantage)"),
        ("d8 (+1d4)", "d8+d4"),
        ("d8 (messy², 1 piercing¹)", "d8 (messy, 1 piercing)"),
        ("d8 (hand) +1d4", "d8+d4 (hand)"),
        ("d8, -1 damage", "d8-1"),
        ("d8 (1 piercing, 2 piercing, +1 piercing)", "d8 (3 piercing)"),
        ("d8 (adv, dis)", "d8 (advantage, disadvantage)"),
        ("d8 (magical, messy and forceful, hand or close)", "d8 (magic, messy, forceful, hand, close)"),
        ("[[/r d10+2]] [messy]", "d10+2 (messy)"),
        ("d6 damage, burning (ignores armor)", "d6 (burning, ignores armor)"),
        ("hook d6, messy, kick d8", "hook d6 (messy) | kick d8"),
        ("hook d6 (hand), ignores armor, kick d4", "hook d6 (hand, ignores armor) | kick d4"),
        ("hook d6 (hand) kick d8 (close)", "hook d6 (hand) | kick d8 (close)"),
        ("hook d6 (hand), lasso (thrown), stamp, kick d4", "hook d6 (hand) | stamp, kick d4"),
    ],
)
def test_each_form_is_read(line, read):
    assert " | ".join(map(str, read_attacks(line))) == read


@pytest.mark.parametrize(
    "tag", ["+1d4 vs. fae", "3 uses", "ignores armor unless bronze", "1 piercing or ignores armor", "double damage"]
)
@pytest.mark.parametrize("form", ["d8 (smoky, {})", "d8, smoky, {}"])
def test_an_unknown_tag_is_kept_and_one_that_sounds_like_a_number_is_marked(form, tag):
    assert read_attack(form.format(tag)) == Attack(dice="d8", tags=("smoky", tag), unused=(tag,))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "has no dice"),
        ("lasso (thrown)", "has no dice"),
        ("d6 banana", "“banana” is left over"),
        ("d6 2", "“2” is left over"),
        ("d6+STR", "“+str” is left over"),
        ("d6+1 piercing", "“piercing” is left over"),
        ("d6*2", "“×2” is left over"),
        ("2*d6", "“2×” can't be part of a name"),
        ("half of d6", "can't be part of a name"),
        ("+1 sword d8", "“+1” can't be part of a name"),
        ("wolf 2 d6", "one die or several"),
        ("1,000", "“000” is left over"),
        ("d6 or more", "“or more” is left over"),
        ("hook d6 and kick d8", "“kick d8” is left over"),
        ("4d6kh3", "keep one of two dice"),
        ("d6²", "raised digit"),
        ("d6 (hand", "don't pair up"),
        ("d6 (very piercing)", "how much"),
        ("100d6 (+1d4)", "at most 100 dice"),
        ("d6 (10001 piercing)", "from 0 to 10000"),
        pytest.param("d6" + " " * 2000, "the limit is 2000", id="long"),
    ],
)
def test_a_refusal_names_the_part_that_is_wrong(line, cause):
    with pytest.raises(Refused) as refusal:
        read_attacks(line)
    assert cause in str(refusal.value)


def test_tags_given_apart_from_the_line_are_read_the_same_way():
    tags = ["*Messy*", "ignores_armor", "with fire", "−1 damage"]
    assert str(with_tags(read_attack("d8+2"), tags)) == "d8+1 (messy, fire, ignores armor)"


CLAWS = read_attacks("claw d4 (hand), big claw d8 (close), or tail-sweep d6 (reach), clawing pounce d10")


@pytest.mark.parametrize(
    ("which", "dice"), [("2", "d8"), ("claw", "d4"), ("BIG", "d8"), ("big-claw", "d8"), ("sweep", "d6"), ("pou", "d10")]
)
def test_an_attack_is_picked_by_its_place_its_name_or_a_word_of_it(which, dice):
    assert pick(CLAWS, which).dice == dice


@pytest.mark.parametrize(("which", "cause"), [("", "4 attacks"), ("5", "No attack"), ("0", "No"), ("cl", "more than")])
def test_a_pick_that_fails_lists_the_attacks(which, cause):
    with pytest.raises(Refused, match=f"{cause}.*1 for “claw d4”, 2 for “big claw d8”"):
        pick(CLAWS, which)


@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        ("cleaver", Attack("cleaver")),
        ("cleaver (close, +1 damage)", Attack("cleaver", bonus="+1", tags=("close",))),
        ("cleaver, close, +1 damage", Attack("cleaver", bonus="+1", tags=("close",))),
        ("cleaver +1d4", Attack("cleaver", bonus="+d4")),
        ("bent pin -1 (hand)", Attack("bent pin", bonus="-1", tags=("hand",))),
        ("fire pot d10 (area, +1 damage)", Attack("fire pot", "d10+1", tags=("area",))),
        ("bow (x piercing, ○ low ammo, ○ out)", Attack("bow", x_piercing=True, tags=("low ammo", "all out"))),
    ],
)
def test_a_weapon_needs_no_dice_and_prints_as_it_means(text, weapon):
    assert read_weapon(text) == read_weapon(str(weapon)) == weapon


@pytest.mark.parametrize(("text", "cause"), [("", "a name"), ("d8", "a name"), ("axe (close), bow (far)", "more than")])
def test_a_weapon_is_one_thing_with_a_name(text, cause):
    with pytest.raises(Refused, match=cause):
        read_weapon(text)


def test_a_weapon_adds_to_its_wielders_die_unless_it_has_its_own():
    assert [weapon.dice_with("d8") for weapon in read_line("axe (+1 damage) or pot d10")] == ["d8+1", "d10"]


@pytest.mark.parametrize(("x", "piercing"), [(-2, 1), (0, 1), (2, 3)])
def test_x_piercing_is_never_below_0(x, piercing):
    assert read_attack("d6 (x piercing, +1 piercing)").piercing_with(x) == piercing


@pytest.mark.parametrize("line", ["d8 + luck", "d8 + Prosperity", "d8 plus STR", "jab d8 (hand) + level"])
def test_a_score_that_is_added_to_the_dice_is_refused_and_never_taken_for_a_wound(line):
    with pytest.raises(Refused, match="left over"):
        read_attacks(line)
