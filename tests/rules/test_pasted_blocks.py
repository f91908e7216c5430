"""Stat blocks in other games' and fans' forms, their qualities, and the promise that nothing is dropped in silence."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deathsdoor import Refused
from deathsdoor.core.stat_blocks import Quality
from deathsdoor.moves import Damage, Foe, Strike
from deathsdoor.reading.attack_text import read_attacks
from deathsdoor.reading.quality_text import read_qualities
from deathsdoor.reading.stat_block_text import read_block
from tests.rules.sitting import Sitting

NUMBER_FIRST = """Bog Lamprey Group, Small
Rasp (b[2d8+2] damage, 1 piercing) 12 HP 3 Armor
Close, Messy, Ignores Armor
Special Qualities: Slippery, immune to cold
It lies in the ditch all winter. Nobody who has met one wades there twice over. Instinct: To cling
• Latch on
• Slip through a grate"""


def numbers(text):
    block = read_block(text)
    return "; ".join([block.name, str(block.hp), str(block.armor), *map(str, (*block.attacks, *block.qualities))])


@pytest.mark.parametrize("width", [*range(18, 50), 200, None])
def test_a_block_with_its_numbers_first_reads_the_same_wherever_its_lines_break(width):
    lines = NUMBER_FIRST.splitlines()
    text = "\n".join(textwrap.fill(line, width) for line in lines) if width else " ".join(lines)
    read = "Bog Lamprey; 12; 3; Rasp d8+2 (close, messy, 1 piercing, ignores armor, advantage); unharmed by cold"
    assert numbers(text) == read
    assert read_block(text).moves == ("Latch on", "Slip through a grate")


def test_a_description_is_no_move():
    (description,) = read_block(NUMBER_FIRST).description
    assert description.startswith("It lies in the ditch")
    block = read_block("Imp\nHP 3\nInstinct to pry\n- Pinch\nIt lives in the thatch. It is never seen by day.")
    assert (block.moves, len(block.description)) == (("Pinch",), 1)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Imp • Jab (d8 damage) 12 HP 1 • Armor", "Imp; 12; 1; Jab d8"),
        (
            "Imp\nJab (2d8•w damage) 12\nHP 1\nArmor\nHand, Ignores\nArmor",
            "Imp; 12; 1; Jab d8 (hand, ignores armor, disadvantage)",
        ),
        ("Imp - Group, small. HP 12, Armor 1. jab d8 (hand).", "Imp; 12; 1; jab d8 (hand)"),
        ("Imp\nHP 12\nAttack: poke d8", "Imp; 12; 0; poke d8"),
        ("Imp\nHP: 12\nArmor: 2\nAttack: poke\nDamage: d8\nTags: close, messy", "Imp; 12; 2; poke d8 (close, messy)"),
        ("imp\nhp 3\narmor 1\nbite d6\nimmune to fire", "imp; 3; 1; bite d6; unharmed by fire"),
        ("Imp (3 HP, 1 armor, d6 close)", "Imp; 3; 1; d6 (close)"),
        ("Imp: 3hp, 1 armour, pin d6 (hand), fireproof", "Imp; 3; 1; pin d6 (hand); unharmed by fire"),
        ("Cave imp bite d6 4 hp no armor", "Cave imp; 4; 0; bite d6"),
        ("Imp [Group]\nPin (d6) 3 HP, 1 Armor [Close, Reach]", "Imp; 3; 1; Pin d6 (close, reach)"),
        ("Imp\n8 HP, 2 Armor, 5 damage", "Imp; 8; 2; 5"),
        ("Walking Armor\n12 HP 3 Armor", "Walking Armor; 12; 3"),
        ("Imp Horde\nHorde, tiny\nArmor up to 2\nHP 12", "Imp Horde; 12; 0 to 2"),
        ("# Imp\n| HP | Armor | Damage |\n|---|---|---|\n| 10 | 1 | pin d8+5 |", "Imp; 10; 1; pin d8+5"),
        ("Imp\nIt regains 2 HP a day.\nHP 7; Armor 1", "Imp; 7; 1"),
        ("Imp\nHP 7; Armor 1 (smoke), harmed only by salt", "Imp; 7; 1; harmed only by salt"),
        ("Imp\nHP 7\nInstinct to pry\n- Manifest as soot (harmed only by salt)", "Imp; 7; 0; harmed only by salt"),
        (
            "Imp\nHP 7\nInstinct to pry\n- Spit, d6 damage (near)\n- Mend (1d4)\n- Call 1d4 imps",
            "Imp; 7; 0; Spit d6 (near)",
        ),
        ("Imp\nHP 7\nIn daylight it takes d6 damage.", "Imp; 7; 0"),
        ("Imp\nHP 7\njab d8 (hand) plus venom", "Imp; 7; 0; jab d8 (hand, plus venom)"),
    ],
)
def test_each_form_of_block_is_read(text, read):
    assert numbers(text) == read


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("only harmed by salt", "harmed only by salt"),
        ("can only be hurt by silver, salt, or magical weapons, flies", "harmed only by silver, salt or magic"),
        ("only cold iron can harm it", "harmed only by cold iron"),
        ("invulnerable except to bronze", "harmed only by bronze"),
        ("immune to all damage except silver, salt", "harmed only by silver or salt"),
        ("unharmed by iron", "unharmed by iron"),
        ("cold-proof, blind", "unharmed by cold"),
        ("Immunities: fire, poison", "unharmed by fire and poison"),
        ("immune to fire, hops and sings", "unharmed by fire"),
        ("impervious to normal weaponry", "unharmed by normal weapons"),
        ("immune to most harm", "unharmed by ordinary blows"),
        ("unharmed by cutting or stabbing, unless bronze", "unharmed by cutting and stabbing, except bronze"),
        ("resistant to fire", "half damage from fire"),
        ("half damage from weapons (unless magical)", "half damage from weapons, except magic"),
        ("takes +1d4 damage from bronze", "+d4 damage from bronze"),
        ("burnt by silver (+1d6 damage)", "+d6 damage from silver"),
        ("immune to fire and takes an extra d6 from cold", "unharmed by fire | +d6 damage from cold"),
    ],
)
def test_each_form_of_quality_counts(text, read):
    qualities, unread = read_qualities(text)
    assert (" | ".join(map(str, qualities)), unread) == (read, [])


@pytest.mark.parametrize(
    ("text", "touches"),
    [
        ("vulnerable to fire", ("fire",)),
        ("immune to fire while it is wet", ("fire",)),
        ("takes double damage from silver", ("silver",)),
        ("takes 1d6 damage from salt", ("salt",)),
        ("immune to ranged attacks", ()),
        ("immune to fire mostly", ("fire",)),
        ("harmed only by silver at night", ("silver",)),
    ],
)
def test_a_quality_that_is_not_wholly_understood_is_a_reminder_and_is_listed(text, touches):
    assert read_qualities(text) == ([Quality("reminder", touches, words=text)], [text])


@pytest.mark.parametrize(
    ("line", "read"),
    [
        *(
            (form, "d8+2 (advantage)")
            for form in ("b[2d8+2]", "b(2d8+2)", "(b[2d8+2] damage)", "2d8•b+2", "best of 2d8+2")
        ),
        *((form, "d8+2 (disadvantage)") for form in ("w[2d8+2]", "W[2D8] + 2", "2d8+2·w")),
        ("jab (d8 damage + venom)", "jab d8 (plus venom)"),
        ("jab d8, plus numbing venom, messy", "jab d8 (messy, plus numbing venom)"),
        ("d8 (armor piercing 2)", "d8 (2 piercing)"),
    ],
)
def test_other_games_attacks_are_read(line, read):
    assert [str(attack) for attack in read_attacks(line)] == [read]
    assert read_attacks(read) == read_attacks(line)


@pytest.fixture(params=["stonetop", "adventum"])
def play(request):
    sitting = Sitting(request.param)
    sitting.add("Ana")
    with sitting.campaign:
        yield sitting


def test_an_attack_that_brings_a_wound_leaves_it_on_a_character_and_not_on_a_foe(play):
    play(Foe("Imp", 2, block="HP 9\njab d8 (hand) plus venom"))
    play(Strike("Imp 1", "Ana"), 3)
    play(Strike("Imp 1", "Imp 2"), 3)
    assert (list(play.wounds("Ana")), play.foes["Imp 2"]) == (["venom"], 6)


def test_the_part_of_an_attack_line_that_deals_nothing_is_named(play):
    assert "“grab (no damage)” changed nothing" in play(Damage("Ana", "bite d8 or grab (no damage)"), 3)
    assert "“2 claws” changed nothing" in play(Damage("Ana", "2 claws d4"), 3)
    assert "grab (no damage)" in play(Foe("Imp", hp=3, attacks=("bite d8 or grab (no damage)",)))
    assert "grab" not in play(Strike("Imp", "Ana"), 3)


def test_the_gm_alone_is_told_what_was_not_read(play):
    assert "Not read, so it changes no number: “Call 1d4 imps”" in play(Foe("Imp", block="HP 9\n- Call 1d4 imps"))
    assert "1d4" not in play.aloud


# Each number and each word of harm appears in only one of these, so that none can hide behind its twin.
PARTS = [
    ["Armor 11", "11 Armor", "armor: 11 (bark), 12 vs. fire", "Armor 11 (+13 at night)", "11 armor (immune to acid)"],
    ["Damage jab d14 (hand)", "Jab (d14+15 damage, 16 piercing)", "Attack: b[2d14+15]", "17 jabs d14", "jab d14 twice"],
    ["Close, Messy", "[Reach, Forceful]", "Tags: near, 18 ammo"],
    ["Special qualities flies, takes +1d19 damage from salt", "Special: resistant to cold when 20 feet up"],
    ["unharmed by iron", "vulnerable to silver", "fireproof", "Solitary (21), ignores pain"],
    ["Instinct to halve 22 cows", "Instinct: to pry", "Moves: bite, call 1d23 rats", "Cost 24 coins"],
    ["It is 25 years old. Nothing hurts it.", "Spit, d26 damage (near, 27 uses)", "28", "or grab (disadvantage)"],
]
COUNTABLE = re.compile(
    r"(?i)[1-9][0-9]|messy|forceful|piercing|immune|twice|resistant|unharmed|vulnerable|fireproof|halve|hurts"
    r"|ignores|disadvantage"
)


@st.composite
def blocks(draw):
    parts = [draw(st.sampled_from(options)) for options in PARTS if draw(st.booleans())]
    parts = draw(st.permutations([*parts, draw(st.sampled_from(["HP 10", "10 HP", "Hit Points: 10 (29 by day)"]))]))
    gaps = st.sampled_from(["\n", "\n", "\n- ", " ", "; ", ", ", ". ", " • "])
    text = "Imp" + draw(st.sampled_from(["\n", ": ", " - "])) + "".join(part + draw(gaps) for part in parts)
    return "\n".join(textwrap.fill(line, draw(st.sampled_from([14, 30, 500]))) for line in text.splitlines())


def what_counts(block):
    """All that can change a blow, and none of the words that are only kept."""
    attacks = [
        (a.dice, a.edge, a.piercing, a.ignores_armor, "messy" in a.tags, "forceful" in a.tags) for a in block.attacks
    ]
    armor = block.armor.value, block.armor.up_to, [exception.armor for exception in block.armor.exceptions]
    return block.hp, armor, attacks, [(each.effect, each.dice) for each in block.qualities if not each.words]


@settings(max_examples=200)
@given(blocks())
def test_every_die_number_and_word_of_harm_is_used_or_shown_as_unread(text):
    """A thing is used if the creature's numbers change without it."""
    try:
        block = read_block(text)
    except Refused:
        return
    for found in COUNTABLE.finditer(text):
        if found[0].lower() in " ".join(block.unread).lower():
            continue
        other = str(int(found[0]) + 40) if found[0].isdigit() else "zzz"
        try:
            changed = what_counts(read_block(text[: found.start()] + other + text[found.end() :]))
        except Refused:
            continue
        assert changed != what_counts(block), f"{found[0]} was dropped"
