"""What a pending choice can be about."""

from deathsdoor.core.state import About, Count
from deathsdoor.games.common.state import OnSheet, Requested
from deathsdoor.games.stonetop.state.own_moves import Upshot


class HeldAttack(About, frozen=True, tag="attack"):
    """An attack by a character or a group, which waits for an answer."""

    attacker: int
    foes: tuple[int, ...]
    weapon: str = ""
    uses: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    tier: str = ""
    allies: tuple[int, ...] = ()
    """The ids of the others who take part, a group's own members included."""
    unnamed: Count = 0
    numbers: tuple[tuple[int, Count], ...] = ()
    """By id, how many there were of each foe that is run as one, as the attack began."""


class Someone(About, frozen=True, tag="someone"):
    """Another character, such as a helper or a patient."""

    id: int


class HelpAsked(About, frozen=True, tag="plea"):
    asker: int
    supplies: Count = 0


class DoorAided(About, frozen=True, tag="door-aided"):
    helped: int
    tier: str = ""
    name: str = ""
    """Format 1 kept their name, and not their id."""


class Pressed(OnSheet, frozen=True, tag="pressed"):
    """A pressed thread, with the tags for its Defy Danger, or else the debility that going ahead costs."""

    tags: tuple[str, ...] = ()
    price: str = ""


class Invoked(About, frozen=True, tag="invocation"):
    invocation: str
    targets: tuple[int, ...] = ()
    empowered: bool = False
    costs: tuple[str, ...] = ()
    """Those picked so far."""
    gm_picks: Count = 0
    second: str = ""
    second_targets: tuple[int, ...] = ()
    """With `second`, the other Invocation of Burn Twice as Bright."""


class Bathed(About, frozen=True, tag="healing-light"):
    patient: int
    picks_left: Count
    empowered: bool = False
    taken: tuple[str, ...] = ()


class Foraged(About, frozen=True, tag="foraged"):
    uses: Count = 0
    """The provisions that are there for the picking. Formats 1 and 2 had not rolled them yet, and leave this at 0."""


class Learning(About, frozen=True, tag="learning"):
    level: Count
    """The level that gives the move, or 0 on a sheet that is being filled in."""
    borrowed_by: str = ""
    """The move that gives it, from another playbook."""


class FillingIn(About, frozen=True, tag="filling-in"):
    """A step in making a character."""

    ahead: tuple[str, ...] = ()
    """The steps that follow it."""
    again: tuple[str, ...] = ()
    """Those of them to be asked although they are done."""
    placed: tuple[str, ...] = ()
    """The stats that have been given a score so far."""


class AlreadyBorne(About, frozen=True, tag="already-borne"):
    """A Mark that an imported sheet's numbers count already."""


class Unfolding(About, frozen=True, tag="upshot"):
    """What is still to come of an own move, or an arcanum's."""

    title: str
    upshot: Upshot
    arcanum: str = ""
    hit: tuple[str, ...] = ()
    """The names of those whom its damage has reached."""


AnyAbout = (
    Requested
    | Unfolding
    | OnSheet
    | HeldAttack
    | Someone
    | HelpAsked
    | DoorAided
    | Pressed
    | Invoked
    | Bathed
    | Foraged
    | AlreadyBorne
    | Learning
    | FillingIn
)
