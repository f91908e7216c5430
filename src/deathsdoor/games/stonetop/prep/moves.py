"""Stonetop's commands for hazards and afflictions."""

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.prep import moves as shared
from deathsdoor.games.common.prep.moves import SECTION, Rename, ThrowAway

__all__ = ["Advance", "Afflict", "Affliction", "Waive"]


class Hazard(shared.Hazard, frozen=True):
    info = shared.Hazard.info.with_more(tucked=("climbs_to", "after_fall"))

    affliction: Annotated[str | None, FieldInfo("An affliction that it brings", of="affliction")] = None
    debilities: Annotated[int | None, FieldInfo("Debilities that it costs", least=0, most=3)] = None
    defy: Annotated[bool | None, FieldInfo("It calls for Defy Danger", flag="--defy/--no-defy")] = None
    climbs_to: Annotated[int | None, FieldInfo("Its die grows each time, up to these sides", least=0, most=12)] = None
    after_fall: Annotated[str | None, FieldInfo("An affliction for those whom it fells", of="affliction")] = None


class Affliction(Move, frozen=True):
    """Write an affliction of the campaign's own, or change one. Those who have it already keep it as it was."""

    info = MoveInfo("Write an affliction", SECTION, tucked=("days", "repeats", "until", "secret"))

    name: Annotated[str, FieldInfo("Its name", "NAME", label="Name")]
    rename: Rename = None
    steps: Annotated[
        tuple[str, ...],
        FieldInfo(
            "A step, such as: The arm swells (d4 damage, a debility). The first comes at once",
            label="Steps, such as: The arm swells (d4 damage, a debility, no healing, -4 max HP, Death's Door)",
            flag="--step",
        ),
    ] = ()
    kind: Annotated[str, FieldInfo("Its kind of wound", of="wound-kind", never_blank=True)] = ""
    pace: Annotated[str, FieldInfo("What moves it on", of="pace", never_blank=True)] = ""
    days: Annotated[int | None, FieldInfo("Days from step to step", least=1)] = None
    treatment: Annotated[str | None, FieldInfo("What treats it")] = None
    repeats: Annotated[bool | None, FieldInfo("Its last step repeats", flag="--repeats/--no-repeats")] = None
    until: Annotated[str, FieldInfo("It lasts until its wound is", of="cure", never_blank=True)] = ""
    secret: Annotated[bool | None, FieldInfo("It begins as a secret", flag="--secret/--known")] = None
    remove: ThrowAway = False
    whole: f.Whole = False


class Afflict(Move, frozen=True):
    """Give someone an affliction: a wound that runs a course."""

    info = MoveInfo("Afflict", "Harm", rolls=True, menu=f.HARM)

    name: f.Who
    affliction: Annotated[str, FieldInfo("Which affliction", "AFFLICTION", of="affliction")]
    secret: Annotated[bool, FieldInfo("Only the GM knows of it")] = False


class Advance(Move, frozen=True):
    """Move an affliction on to its next step."""

    info = MoveInfo("Move an affliction on", "Harm", rolls=True)

    name: f.Who
    wound: f.WhichWound
    hold: Annotated[bool, FieldInfo("Not yet: ask again when it is next due")] = False
    step: Annotated[int | None, FieldInfo("Only if this is the step that comes next", hidden=True, least=1)] = None


class Waive(Move, frozen=True):
    """Strike off something that came with a blow and still waits. For a wound, use `amend`."""

    info = MoveInfo("Strike it off", "Harm")

    name: f.Who
    what: Annotated[str, FieldInfo("debility, danger or fall", "WHAT", of="rider")]
