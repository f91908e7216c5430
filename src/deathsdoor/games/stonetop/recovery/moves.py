"""Stonetop's commands for rest, care and the stores."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import REST, THEIR_FATE, WOUNDS

SECTION = "Stonetop: recovery"


class Recover(Move, frozen=True):
    """Spend a use of supplies to regain 4 + Prosperity HP."""

    info = MoveInfo("Recover", SECTION, players=True, rolls=True, menu=REST, for_table=True, anybody=("names",))

    names: Annotated[tuple[str, ...], FieldInfo("Who", "NAME", of="character")]
    paid_by: f.PaidBy = ""
    carer: Annotated[str, FieldInfo("Who looks after them, which matters with Healer's Arts", of="character")] = ""
    stock: Annotated[bool, FieldInfo("The carer spends Stock")] = False
    use: Annotated[tuple[str, ...], FieldInfo("A move of the carer's that pays for the Stock", hidden=True)] = ()


class Give(Move, frozen=True):
    """Hand supplies or provisions to someone."""

    info = MoveInfo("Give from a pack", SECTION, players=True, menu=REST, anybody=("to",))

    name: Annotated[str, FieldInfo("Who gives", "NAME", of="character")]
    to: Annotated[str, FieldInfo("To whom", "TO", of="character")]
    uses: Annotated[int, FieldInfo("How many uses", least=1)] = 1
    provisions: Annotated[bool, FieldInfo("Provisions, in place of supplies")] = False


class AskForHelp(Move, frozen=True):
    """Ask everyone who could give it for help to Recover, or for supplies."""

    info = MoveInfo("Ask the others for help", SECTION, players=True)

    name: f.Who
    supplies: Annotated[int, FieldInfo("Uses of supplies to be handed over, in place of a Recover", least=0)] = 0


class AskToTend(Move, frozen=True):
    """Ask the GM whether a debility or wound can be tended."""

    info = MoveInfo("Ask to tend", SECTION, players=True)

    name: f.Who
    what: Annotated[str, FieldInfo("The debility or wound", "WHAT", of="hurt")]
    how: Annotated[str, FieldInfo("How it is tended")] = ""


class Tend(Move, frozen=True):
    """Tend a debility or an open wound: at once, or when its requirements are met."""

    info = MoveInfo("Tend", SECTION, menu=WOUNDS)

    name: f.Who
    what: Annotated[str, FieldInfo("The debility or wound", "WHAT", of="hurt")]
    how: Annotated[str, FieldInfo("How it is tended")] = ""
    needs: f.Needs = ()
    any: f.AnyOne = False
    whole: f.Whole = False


class Tick(Move, frozen=True):
    """Tick off one thing that a tending or a plan needs."""

    info = MoveInfo("Tick off a requirement", SECTION)

    name: f.Who
    what: Annotated[str, FieldInfo("The debility or wound", "WHAT", of="cared-for")]
    requirement: Annotated[str, FieldInfo("The requirement", "REQUIREMENT", of="requirement")]
    paid_by: f.PaidBy = ""


class Camp(Move, frozen=True):
    """Make Camp: eat, sleep and mend a little."""

    info = MoveInfo("Make Camp", SECTION, rolls=True)

    names: f.Party = ()
    no_fire: Annotated[bool, FieldInfo("No fire or water, so no mess kit")] = False
    peaceful: Annotated[bool, FieldInfo("A rare night: peaceful, snug or merry")] = False
    hungry: Annotated[tuple[str, ...], FieldInfo("Who goes without food", of="character")] = ()
    sleepless: Annotated[tuple[str, ...], FieldInfo("Who goes without sleep", of="character")] = ()
    use: Annotated[tuple[str, ...], FieldInfo("A playbook move that its holder invokes", of="move")] = ()
    own_die: Annotated[
        tuple[str, ...], FieldInfo("Who will roll their bedroll die later", of="character", hidden=True)
    ] = ()


class Convalesce(Move, frozen=True):
    """Rest for days or weeks in safety and comfort."""

    info = MoveInfo("Convalesce", SECTION, for_table=True)

    names: f.Party = ()
    weeks: Annotated[bool, FieldInfo("For a few weeks")] = False
    healer: Annotated[bool, FieldInfo("In a healer's care")] = False
    days: Annotated[int | None, FieldInfo("How many days pass, if not 3 (or 21 for weeks)", least=1, most=365)] = None


class Plan(Move, frozen=True):
    """Make or change a plan for living with a permanent wound. New requirements replace the old."""

    info = MoveInfo("Make a Plan", SECTION, players=True, gm_only=("needs", "any"), menu=WOUNDS)

    name: f.Who
    wound: Annotated[str, FieldInfo("Which wound", "WOUND", of="permanent-wound")]
    goal: Annotated[str, FieldInfo("What the plan is for")] = ""
    needs: f.Needs = ()
    any: f.AnyOne = False
    whole: f.Whole = False


class Retire(Move, frozen=True):
    """Retire a character from adventuring."""

    info = MoveInfo("Retire", SECTION, players=True, menu=THEIR_FATE)

    name: f.Who


class Village(Move, frozen=True):
    """Set the village's Prosperity, whether it is lacking, and what it has built. With no options, show it."""

    info = MoveInfo("Set Prosperity", SECTION, for_table=True, looks=True)

    prosperity: Annotated[int | None, FieldInfo("Prosperity, from -1 to +3")] = None
    lacking: Annotated[bool | None, FieldInfo("It counts as one lower", flag="--lacking/--no-lacking")] = None
    mill: Annotated[bool | None, FieldInfo("A Mill: 1 more use to a bundle", flag="--mill/--no-mill")] = None
    weapons_of_war: Annotated[
        bool | None, FieldInfo("Weapons of War: they are common items", flag="--weapons-of-war/--no-weapons-of-war")
    ] = None


class Restock(Move, frozen=True):
    """Take fresh bundles of supplies."""

    info = MoveInfo("Restock", SECTION, menu=REST)

    name: f.Who
    bundles: Annotated[int, FieldInfo("How many bundles", least=1)] = 1
