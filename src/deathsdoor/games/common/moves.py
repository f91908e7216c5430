"""The commands that any game can take as they are, or add fields to in a subclass of the same name."""

from __future__ import annotations

from typing import Annotated

from msgspec import field

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import AT_HAND, HARM, ROLLS, THEIR_FATE, THEIR_SHEET, WOUNDS


class Add(Move, frozen=True):
    """Add a character."""

    info = MoveInfo("Add a character", "The party", players=True, for_table=True, tucked=("hp",))

    name: Annotated[str, FieldInfo("Name", "NAME")]
    max_hp: f.MaxHp = None
    hp: f.Hp = None
    armor: f.Armor = None
    stats: f.Stats = field(default_factory=dict)
    pronouns: f.Pronouns = None


class Set(Move, frozen=True):
    """Correct a character's sheet, without triggering any rule.

    Changing the condition clears their choices; `dying` means 0 HP.
    """

    info = MoveInfo(
        "Edit the sheet",
        "The party",
        players=True,
        menu=THEIR_SHEET,
        gm_only=("hp", "condition", "away"),
        tucked=("drop",),
    )

    name: f.Anyone
    max_hp: f.MaxHp = None
    hp: f.Hp = None
    armor: f.Armor = None
    stats: f.Stats = field(default_factory=dict)
    pronouns: f.Pronouns = None
    rename: Annotated[str | None, FieldInfo("A new name", label="Name", flag="--name", never_blank=True)] = None
    condition: Annotated[
        str | None, FieldInfo("A new condition", label="Condition", of="condition", never_blank=True)
    ] = None
    away: Annotated[bool | None, FieldInfo("Away, and so missing the party's rests", flag="--away/--present")] = None
    drop: Annotated[
        tuple[str, ...],
        FieldInfo(
            "Gear, a weapon, a move, a mark, a skill or a bargain to take off", label="Take off the sheet", of="held"
        ),
    ] = ()


class Remove(Move, frozen=True):
    """Take a character out of the campaign, or a foe out of the scene. The story keeps them."""

    info = MoveInfo("Take out of the campaign", "The party", menu=THEIR_FATE)

    name: f.Anyone


class Dismiss(Move, frozen=True):
    """Take every foe out of the scene."""

    info = MoveInfo("Clear the foes", "Fights", for_table=True)


class Damage(Move, frozen=True):
    """Deal a blow: a number or dice, less armor."""

    info = MoveInfo(
        "Deal a blow",
        "Harm",
        players=True,
        rolls=True,
        menu=HARM,
        gm_only=("wound", "harms_anyway"),
        foes=("name", "also"),
        tucked=("tags", "adv", "dis", "half", "reduce", "armor", "also", "wound"),
    )

    name: f.Anyone
    dice: Annotated[
        str, FieldInfo("Damage, such as 7 or d8+2 (messy, 1 piercing)", "DICE", label="Damage, such as 7 or d8+2")
    ]
    piercing: Annotated[int, FieldInfo("Armor that it goes through", least=0)] = 0
    ignores_armor: Annotated[bool, FieldInfo("It ignores armor")] = False
    tags: f.BlowTags = ()
    adv: f.DamageAdv = False
    dis: f.DamageDis = False
    half: Annotated[bool, FieldInfo("Halve it, rounding up")] = False
    reduce: Annotated[int, FieldInfo("Reduce it by this much", least=0)] = 0
    armor: Annotated[int | None, FieldInfo("Use this armor, this once", least=0)] = None
    source: Annotated[str, FieldInfo("Who or what deals it")] = ""
    wound: Annotated[str, FieldInfo("A problematic wound that it leaves")] = ""
    also: f.OtherTargets = ()
    attack: Annotated[str, FieldInfo("Which of a line's attacks, by name or by number", hidden=True)] = ""
    harms_anyway: Annotated[bool, FieldInfo("Set a foe's special qualities aside, this once", hidden=True)] = False


class Foe(Move, frozen=True):
    """Bring foes into the scene: by name, by stat block or by their numbers.

    With neither HP nor a block, it is the campaign's own foe of that name, or else the bestiary's.
    """

    info = MoveInfo("Bring in foes", "Fights", for_table=True, tucked=("tags", "instinct", "moves"))

    name: Annotated[str, FieldInfo("What kind of foe", "NAME", of="creature", open_ended=True)]
    count: Annotated[int, FieldInfo("How many", least=1)] = 1
    hp: Annotated[int | None, FieldInfo("HP, for each", least=1)] = None
    armor: Annotated[str, FieldInfo("Armor, such as 1 or 4, 0 vs. bronze")] = ""
    attacks: Annotated[
        tuple[str, ...],
        FieldInfo("An attack, such as bite d8 (messy)", label="Attacks, such as bite d8", flag="--attack"),
    ] = ()
    tags: Annotated[tuple[str, ...], FieldInfo("A tag, such as large", label="Tags, such as large", flag="--tag")] = ()
    block: Annotated[str, FieldInfo("A whole stat block, pasted", lines=True)] = ""
    instinct: Annotated[str, FieldInfo("Its instinct, for the GM", label="Its instinct")] = ""
    moves: Annotated[tuple[str, ...], FieldInfo("One of its moves, for the GM", label="Its moves", flag="--move")] = ()
    keep: Annotated[bool, FieldInfo("Only keep it for later, and bring none in", hidden=True)] = False


class Strike(Move, frozen=True):
    """Deal someone's damage to someone, with no roll to hit."""

    info = MoveInfo("Deal damage", "Fights", players=True, rolls=True, foes=("target", "also"), tucked=("tags",))

    attacker: Annotated[str, FieldInfo("Who strikes", "ATTACKER", of="target")]
    target: Annotated[str, FieldInfo("Who is struck", "TARGET", of="target")]
    weapon: f.With = ""
    also: f.OtherTargets = ()
    adv: f.DamageAdv = False
    dis: f.DamageDis = False
    tags: f.BlowTags = ()


class Heal(Move, frozen=True):
    """Heal by magic, or anything else from outside these rules."""

    info = MoveInfo("Heal", "Harm", rolls=True, menu=AT_HAND)

    name: f.Anyone
    dice: f.Amount


class Wound(Move, frozen=True):
    """Note a problematic wound, openly or in secret."""

    info = MoveInfo("Note a wound", "Harm", menu=AT_HAND)

    name: f.Who
    text: Annotated[str, FieldInfo("The wound", "TEXT")]
    kind: Annotated[str, FieldInfo("Its kind; if other, it is guessed from the words", of="wound-kind")] = "other"
    permanent: Annotated[bool, FieldInfo("It is an old injury that cannot heal")] = False
    secret: Annotated[bool, FieldInfo("Only the GM knows of it", label="Only the {gm} knows of it")] = False
    never_heals: Annotated[bool, FieldInfo("It is fresh, and needs tending, but will never heal")] = False


class Reveal(Move, frozen=True):
    """Make a secret wound known."""

    info = MoveInfo("Reveal a wound", "Harm", menu=WOUNDS)

    name: f.Who
    wound: Annotated[str, FieldInfo("Which wound", "WOUND", of="secret-wound")]


class Conceal(Move, frozen=True):
    """Hide a known wound from the players. Players also lose what the story has said of it."""

    info = MoveInfo("Make a wound secret", "Harm", menu=WOUNDS)

    name: f.Who
    wound: Annotated[str, FieldInfo("Which wound", "WOUND", of="known-wound")]


class Amend(Move, frozen=True):
    """Correct a wound: its words, kind or state."""

    info = MoveInfo("Correct a wound", "Harm", menu=WOUNDS)

    name: f.Who
    wound: f.WhichWound
    text: Annotated[str, FieldInfo("New words for it", label="The wound", never_blank=True)] = ""
    kind: Annotated[str, FieldInfo("A new kind", label="Its kind", of="wound-kind", never_blank=True)] = ""
    state: Annotated[str, FieldInfo("A new state", label="Its state", of="wound-state", never_blank=True)] = ""
    remove: Annotated[bool, FieldInfo("Take it off the sheet altogether")] = False


class Roll(Move, frozen=True):
    """Roll for whatever has no move of its own."""

    info = MoveInfo("Roll", "Rolls and the Door", players=True, rolls=True, menu=ROLLS, tucked=("tags",))

    name: f.Who
    stat: Annotated[
        str, FieldInfo("The stat or attribute, or nothing where the game allows", "STAT", label="Roll with", of="stat")
    ]
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Door(Move, frozen=True):
    """Roll Death's Door, or whatever they roll instead."""

    info = MoveInfo("Face Death's Door", "Rolls and the Door", players=True, rolls=True, menu=ROLLS)

    name: f.Who
    adv: f.Adv = False
    dis: f.Dis = False
    ignore: f.Ignore = ()


class Boost(Move, frozen=True):
    """Raise a character's latest roll by a bonus or a tier, keeping its dice."""

    info = MoveInfo(
        "Boost the last roll",
        "Rolls and the Door",
        players=True,
        rolls=True,
        gm_only=("by", "tier"),
        anybody=("name",),
        menu=ROLLS,
    )

    name: f.Who
    by: Annotated[int | None, FieldInfo("The bonus; 1 unless the tier is raised")] = None
    tier: Annotated[bool, FieldInfo("One tier better")] = False
    why: Annotated[str, FieldInfo("The move or arcanum that bends the roll")] = ""
    use: Annotated[str, FieldInfo("A move that says what is added, and has a cost", of="boost", hidden=True)] = ""
    damage: Annotated[bool, FieldInfo("Their damage roll, and not their 2d6")] = False


class Choose(Move, frozen=True):
    """Answer a character's pending choice. With no answer, show their choices."""

    info = MoveInfo("Choose", "Rolls and the Door", players=True, rolls=True, looks=True, gm_only=("also",))

    name: f.Who
    options: Annotated[tuple[str, ...], FieldInfo("The options picked", "OPTION", of="option")] = ()
    text: Annotated[str, FieldInfo("The words that the choice asks for")] = ""
    choice: Annotated[str, FieldInfo("Which kind of choice, if not their first", of="choice")] = ""
    key: Annotated[str, FieldInfo("Answer only if the choice with this key still stands", hidden=True)] = ""
    also: Annotated[
        tuple[str, ...], FieldInfo("Another who has the same kind of choice, and the same answer", of="character")
    ] = ()
    on: Annotated[
        tuple[str, ...], FieldInfo("Whom a foe's attack falls on, of several who fought", of="character")
    ] = ()


class Ask(Move, frozen=True):
    """Ask the GM to make or allow a move that was refused."""

    info = MoveInfo("Ask for a ruling", "Rolls and the Door", players=True)

    name: Annotated[str, FieldInfo("Whose player asks", "NAME", label="Who asks", of="character")]
    move: Annotated[str, FieldInfo("The move that they ask for, as JSON", hidden=True)] = ""
    why: Annotated[str, FieldInfo("What stands in their way")] = ""


class Wake(Move, frozen=True):
    """Bring someone who is out back into the action."""

    info = MoveInfo("Wake", "Rolls and the Door", menu=AT_HAND)

    name: f.Who


class Die(Move, frozen=True):
    """Let someone who is doomed or dying die."""

    info = MoveInfo("Let them die", "Rolls and the Door", menu=HARM)

    name: f.Who


class Epitaph(Move, frozen=True):
    """Write the words by which someone is remembered."""

    info = MoveInfo("Write an epitaph", "Rolls and the Door", players=True, menu=THEIR_FATE)

    name: f.Who
    text: Annotated[str, FieldInfo("The epitaph", "TEXT")]


class Scene(Move, frozen=True):
    """End the scene."""

    info = MoveInfo("End the scene", "The evening", for_table=True)


class Night(Move, frozen=True):
    """Start a game night, with a recap. Once-a-night moves are ready again."""

    info = MoveInfo("Start a game night", "The evening", for_table=True)


class Rule(Move, frozen=True):
    """Set a house rule. With no name, list every ruling."""

    info = MoveInfo("Set a house rule", "The evening", looks=True)

    name: Annotated[str, FieldInfo("The house rule", "NAME", of="rule")] = ""
    value: Annotated[str, FieldInfo("Its new value", "VALUE", of="rule-value")] = ""


class Undo(Move, frozen=True):
    """Take back the latest command, or an earlier one that nothing later builds on."""

    info = MoveInfo("Undo", "The evening", players=True)

    entry: Annotated[int | None, FieldInfo("Its entry in the log", "ENTRY", least=1, most=2**53)] = None


class Redo(Move, frozen=True):
    """Put back the command last undone."""

    info = MoveInfo("Redo", "The evening")
