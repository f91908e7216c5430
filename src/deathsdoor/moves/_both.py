"""The moves of both games."""

from __future__ import annotations

from typing import Annotated

from msgspec import field

from deathsdoor.core.move import Move, Says
from deathsdoor.moves import _fields as f


class Add(Move, frozen=True):
    """Add a character."""

    name: Annotated[str, Says("Name", "NAME")]
    playbook: f.Playbook = None
    max_hp: f.MaxHp = None
    hp: f.Hp = None
    armor: f.Armor = None
    stats: f.Stats = field(default_factory=dict)
    supplies: f.Supplies = None
    provisions: f.Provisions = None
    gear: f.Gear = ()
    moves: f.Moves = ()
    follower_of: f.FollowerOf = None
    loyalty: f.Loyalty = None
    pronouns: f.Pronouns = None


class Set(Move, frozen=True):
    """Correct a character's sheet, without triggering any rule.

    Gear and moves are added to those held. A new condition drops pending choices, and `dying` sets HP to 0.
    """

    name: f.Who
    playbook: f.Playbook = None
    max_hp: f.MaxHp = None
    hp: f.Hp = None
    armor: f.Armor = None
    stats: f.Stats = field(default_factory=dict)
    supplies: f.Supplies = None
    provisions: f.Provisions = None
    gear: f.Gear = ()
    moves: f.Moves = ()
    follower_of: f.FollowerOf = None
    loyalty: f.Loyalty = None
    pronouns: f.Pronouns = None
    rename: Annotated[str | None, Says("A new name", flag="--name")] = None
    condition: Annotated[str | None, Says("A new condition", of="condition")] = None
    away: Annotated[bool | None, Says("Away, and so missing the party's rests", flag="--away/--present")] = None
    drop: Annotated[tuple[str, ...], Says("Gear, a move, a mark, a skill or a bargain to take off", of="held")] = ()


class Remove(Move, frozen=True):
    """Take a character out of the campaign. The story keeps them."""

    name: f.Who


class Damage(Move, frozen=True):
    """Deal a blow."""

    name: f.Who
    dice: Annotated[str, Says("Damage, such as 7 or d8+2 (messy, 1 piercing)", "DICE")]
    piercing: Annotated[int, Says("Armor that it goes through", least=0)] = 0
    ignores_armor: Annotated[bool, Says("It ignores armor")] = False
    nonlethal: Annotated[bool, Says("It can't kill", game="stonetop")] = False
    tags: Annotated[tuple[str, ...], Says("A tag, such as messy, fire or silver", flag="--tag")] = ()
    attackers: Annotated[int, Says("How many attack together", game="stonetop", least=1)] = 1
    adv: Annotated[bool, Says("Roll the first dice twice and keep the higher")] = False
    dis: Annotated[bool, Says("Roll the first dice twice and keep the lower")] = False
    half: Annotated[bool, Says("Halve it, rounding up")] = False
    reduce: Annotated[int, Says("Reduce it by this much", least=0)] = 0
    armor: Annotated[int | None, Says("Use this armor, this once", least=0)] = None
    source: Annotated[str, Says("Who or what deals it")] = ""
    wound: Annotated[str, Says("A problematic wound that it leaves")] = ""
    also: Annotated[tuple[str, ...], Says("Another target, with a roll of their own", of="character")] = ()


class Heal(Move, frozen=True):
    """Heal by magic, or anything else from outside these rules."""

    name: f.Who
    dice: f.Amount


class Wound(Move, frozen=True):
    """Note a problematic wound."""

    name: f.Who
    text: Annotated[str, Says("The wound", "TEXT")]
    kind: Annotated[str, Says("Its kind, which chooses the suggestions", of="wound-kind")] = "other"
    permanent: Annotated[bool, Says("It cannot heal")] = False
    secret: Annotated[bool, Says("Only the GM knows of it")] = False


class Reveal(Move, frozen=True):
    """Make a secret wound known."""

    name: f.Who
    wound: Annotated[str, Says("Which wound", "WOUND", of="secret-wound")]


class Amend(Move, frozen=True):
    """Correct a wound: its words, kind or state."""

    name: f.Who
    wound: f.WhichWound
    text: Annotated[str, Says("New words for it")] = ""
    kind: Annotated[str, Says("A new kind", of="wound-kind")] = ""
    state: Annotated[str, Says("A new state", of="wound-state")] = ""
    remove: Annotated[bool, Says("Take it off the sheet altogether")] = False


class Roll(Move, frozen=True):
    """Roll with a stat or attribute."""

    name: f.Who
    stat: Annotated[str, Says("The stat or attribute; in Stonetop it may be nothing", "STAT", of="stat")]
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: Annotated[int, Says("Add this much")] = 0
    difficulty: Annotated[str, Says("basic, normal, impossible or a number", of="difficulty", game="adventum")] = ""
    tags: Annotated[tuple[str, ...], Says("A fact that may sway it, such as social", flag="--tag")] = ()
    ignore: f.Ignore = ()


class Door(Move, frozen=True):
    """Roll Death's Door, or the move that takes its place."""

    name: f.Who
    stat: Annotated[str, Says("con or nothing, for those who may pick", game="stonetop")] = ""
    adv: f.Adv = False
    dis: f.Dis = False
    ignore: f.Ignore = ()
    use: Annotated[str, Says("A playbook move to invoke in place of the roll", of="move", game="stonetop")] = ""


class Choose(Move, frozen=True):
    """Answer a character's pending choice. With no answer, show their choices."""

    name: f.Who
    options: Annotated[tuple[str, ...], Says("The options picked", "OPTION", of="option")] = ()
    text: Annotated[str, Says("The words that the choice asks for")] = ""
    choice: Annotated[str, Says("Which kind of choice, if not their first", of="choice")] = ""
    key: Annotated[str, Says("Answer only if the choice with this key still stands")] = ""


class Wake(Move, frozen=True):
    """Bring someone who is out back into the action."""

    name: f.Who


class Die(Move, frozen=True):
    """Let someone who is doomed or dying die."""

    name: f.Who


class Epitaph(Move, frozen=True):
    """Write the words by which someone is remembered."""

    name: f.Who
    text: Annotated[str, Says("The epitaph", "TEXT")]


class Scene(Move, frozen=True):
    """End the scene."""


class Night(Move, frozen=True):
    """Start a game night, with a recap. Once-a-night moves are ready again."""


class Rule(Move, frozen=True):
    """Set a house rule. With no name, list every ruling."""

    name: Annotated[str, Says("The house rule", "NAME", of="rule")] = ""
    value: Annotated[str, Says("Its new value", "VALUE", of="rule-value")] = ""


class Undo(Move, frozen=True):
    """Take back the latest command, or an earlier one that nothing later builds on."""

    entry: Annotated[int | None, Says("Its entry in the log", "ENTRY", least=1)] = None


class Redo(Move, frozen=True):
    """Put back the command last undone."""
