import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from deathsdoor import Refused
from deathsdoor.core.attack import Attack
from deathsdoor.core.stat_blocks import Armor, ArmorException, Quality, StatBlock
from deathsdoor.games.stonetop.fights import bestiary
from deathsdoor.reading.armor_text import read_armor
from deathsdoor.reading.attack_text import read_attack
from deathsdoor.reading.stat_block_text import read_block

PLAIN = """Mill hag
Solitary, large, sly
HP 14; Armor 3 (flour, spite), 1 vs. salt or cold iron
Damage millstone d10+2 w/disadvantage (close, forceful) or nails d6 (hand, ignores armor)
Special qualities harmed only by silver or magical weapons; takes +1d6 damage from fire; smells of bread
Instinct to grind the Miller's kin
• Stop the wheel
• Offer a loaf that nobody should eat"""
MARKDOWN = """> [!monster] ## **Mill hag**
>
> *Solitary*, *large*, *sly*
>
> **HP** 14; **Armor** 3 (flour, spite), 1 vs. salt or cold iron
>
> **Damage:** millstone d10+2 w/disadvantage (_close_, _forceful_) or nails d6 (*hand*, ignores armor)
>
> **[[Rules#Hags|Special qualities]]** harmed only by silver or magical weapons; takes +1d6 damage from fire;
> smells of bread
>
> **Instinct** to grind the Miller's kin
> - Stop the wheel
> * Offer a loaf that nobody should eat"""
COLUMN = """Mill hag\r
Solitary, large,
sly
HP 14; Armor 3 (ﬂour,
spite), 1 vs. salt or
cold iron
Damage mill\xad
stone d10+2 w/disad-
vantage (close, force-
ful) or nails d6
(hand, ignores
armor)
212
Special qualities harmed only by silver
or magical weapons; takes +1d6
damage from fire; smells of bread
Instinct to grind the
Miller's kin
ä Stop the wheel
ä Offer a loaf that
nobody should eat"""
HAG = StatBlock(
    "Mill hag",
    14,
    Armor(3, (ArmorException("salt", 1), ArmorException("cold iron", 1))),
    tags=("solitary", "large", "sly"),
    qualities=(Quality("only", ("silver", "magic")), Quality("extra", ("fire",), dice="d6")),
    attacks=(
        Attack("millstone", "d10+2", edge="disadvantage", tags=("close", "forceful")),
        Attack("nails", "d6", ignores_armor=True, tags=("hand",)),
    ),
    special="harmed only by silver or magical weapons; takes +1d6 damage from fire; smells of bread",
    instinct="to grind the Miller's kin",
    moves=("Stop the wheel", "Offer a loaf that nobody should eat"),
)


@pytest.mark.parametrize(
    "text",
    [PLAIN, MARKDOWN, COLUMN, " ".join(PLAIN.split()), " ".join(MARKDOWN.split())],
    ids=["plain", "Markdown", "a narrow column", "one line", "Markdown on one line"],
)
def test_a_block_reads_the_same_however_it_was_copied(text):
    assert replace(read_block(text), description=(), unread=()) == HAG
    assert read_block(text).unread == (("212",) if text is COLUMN else ())


@pytest.mark.parametrize("width", range(12, 60, 3))
def test_a_columns_width_changes_no_number(width):
    block = read_block("\n".join(textwrap.fill(line, width, break_long_words=False) for line in PLAIN.splitlines()))
    assert replace(block, instinct="", moves=()) == replace(HAG, instinct="", moves=())


@pytest.mark.parametrize(
    "text",
    [
        "Gander (loud, mean); HP 4 each; Armor 1; Damage beak d4 (hand); Instinct: to hiss; Cost grain",
        "Gander, a follower — loud, mean\nHP: 4\nARMOR: 1\nDAMAGE: beak d4 (hand)\nFarmyard instinct to hiss",
        "Gander (loud, mean) hp 4 armor 1 damage beak d4 (hand) instinct to hiss",
        "Gander\nLoud, mean\n- beak (d4 damage, hand)\n4 HP 1 Armor\nInstinct: to hiss",
        "# Gander\nTags: loud, mean\n| HP 2/4 | Armor 1 |\nDamage\n- beak d4 (hand)\n---\nInstinct to hiss",
    ],
)
def test_short_blocks_and_typed_ones_are_read(text):
    beak = Attack("beak", "d4", tags=("hand",))
    gander = StatBlock("Gander", 4, Armor(1), ("loud", "mean"), attacks=(beak,), instinct="to hiss")
    assert replace(read_block(text), description=(), unread=()) == gander


def test_a_block_needs_only_hp():
    assert read_block("HP 3") == read_block("HP 3; Armor none; Damage none") == StatBlock("", 3)


def test_a_name_may_hold_a_label_and_a_number():
    assert read_block("Empty Armor\nHP 9; Armor 3") == StatBlock("Empty Armor", 9, Armor(3))
    assert read_block("Rat 2 HP 3; Armor 1") == StatBlock("Rat 2", 3, Armor(1))


def test_what_could_change_a_number_and_does_not_is_listed():
    block = read_block("Imp\nHP 3 (6 at night); Armor by gear\nDamage pin d4 (+2 vs. cats) or lasso (thrown)")
    assert block.unread == ("HP 3 (6 at night)", "Armor by gear", "Damage lasso (thrown)", "+2 vs. cats")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Imp\nArmor 1", "has no HP"),
        ("Imp\nHP 0", "from 1 to 10000"),
        ("Imp\nHP 2d6", "as HP"),
        ("Imp\nHP 3; Damage d6 twice", "“twice” is left over"),
        ("Imp\nHP 3; Armor 1\nElf\nHP 4; Armor 0", "one at a time"),
        pytest.param("HP 3\n" + "x" * 8000, "the limit is 8000", id="long"),
    ],
)
def test_a_block_that_cannot_be_trusted_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_block(text)


PIECES = [*"\n\n()[],;:-*>•|", "HP", "hp", "3", "0", "Armor", "Damage", "d6", "vs.", "or", "Instinct", "Moves:", "Imp"]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map(" ".join), st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_any_text_is_read_or_refused(before, after):
    try:
        block = read_block(f"{before} HP 5 {after}")
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert block.hp > 0
        assert all(attack.dice for attack in block.attacks)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("2", "2"),
        ("", "0"),
        ("Armor 2 (wool, luck).", "2"),
        ("4 (bark), 0 vs. fire", "4, 0 vs. fire"),
        ("4 (bark, 0 vs fire)", "4, 0 vs. fire"),
        ("4 (0 against fire, bark)", "4, 0 vs. fire"),
        ("4, but 1 versus axes, saws (sap); 0 v. *fire*", "4, 1 vs. axes, 1 vs. saws, 0 vs. fire"),
        ("1 (slime), 3 when curled up", "1, 3 vs. curled up"),
        ("1 (slime) or 3 in mud", "1, 3 vs. in mud"),
        ("4 (bark), 1 (sap) vs. fire", "4, 1 vs. fire"),
        ("up to 2", "0 to 2"),
        ("0–2 (by gear)", "0 to 2"),
        ("1 (hides) or 2 with a shield", "1 to 2"),
    ],
)
def test_armor_is_read_with_its_exceptions_and_prints_as_it_means(text, read):
    assert str(read_armor(text)) == read
    assert read_armor(read) == read_armor(text)


@pytest.mark.parametrize(
    "text", ["thick", "-1", "1.5", "2d4", "2 banana", "2 (+1 at night)", "3 (none vs. fire)", "10001"]
)
def test_armor_that_cannot_be_read_is_refused(text):
    with pytest.raises(Refused, match=r"(?i)armor"):
        read_armor(text)


def test_every_creature_is_found_by_its_name_and_its_numbers_read_back():
    assert len(bestiary.creatures()) == 250
    for creature in bestiary.creatures():
        assert bestiary.look_up(creature.name.upper()) is creature
        assert read_armor(str(creature.armor)) == creature.armor
        for attack in creature.attacks:
            assert read_attack(str(attack)) == replace(attack, carries=None)
        assert creature.chapter
        assert not (creature.instinct or creature.moves or creature.special)


@pytest.mark.parametrize(
    ("typed", "name"), [("crombil", "The Crombil"), ("bandit flats", "Bandit (Flats)"), ("wight", "Barrow wight")]
)
def test_a_creature_is_found_by_part_of_its_name(typed, name):
    assert bestiary.look_up(typed).name == name


@pytest.mark.parametrize(
    ("typed", "cause"), [("bandit", "could be"), ("crinwen", "Did you mean “Crinwin”"), ("", "No")]
)
def test_a_name_that_fits_several_creatures_or_none_is_refused(typed, cause):
    with pytest.raises(Refused, match=cause):
        bestiary.look_up(typed)


def test_a_search_needs_every_word_and_puts_names_first():
    assert bestiary.search() == bestiary.creatures()
    assert [creature.name for creature in bestiary.search("undead wight")] == ["Barrow wight"]
    named = ["spirit" in creature.name.lower() for creature in bestiary.search("spirit")]
    assert named == sorted(named, reverse=True)
    assert set(named) == {True, False}


@pytest.mark.parametrize(("typed", "found"), [("wolves", "Wolf"), ("crinwins", "Crinwin"), ("cave bears", "Cave bear")])
def test_a_search_in_the_plural_finds_the_creature(typed, found):
    assert bestiary.search(typed)[0].name == found
