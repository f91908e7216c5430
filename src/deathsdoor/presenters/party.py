"""The party as everyone sees it: how each character stands, what they carry, and who is gone."""

from collections.abc import Container
from typing import Literal, NamedTuple

from deathsdoor.core.cards import Card, Track
from deathsdoor.core.state import Character, Group
from deathsdoor.games.common import moves
from deathsdoor.presenters.actions import Action, actions, form_button
from deathsdoor.table.viewers import View

LASTING = ("wound", "mark", "bargain")
"""The kinds of card that the whole table is reminded of."""
LEFT_ON_THE_SHEET = ("move", "skill", "note", "gear", "self")
"""The kinds that a summary of a character leaves out."""
_FATES = {"dead": "went through {door}", "lost": "was lost", "retired": "retired"}

Health = Literal["hale", "hurt", "low"]


class Badge(NamedTuple):
    text: str
    kind: str
    """A condition, `away`, `changed` for what someone has become, or `trouble`."""


class Vitals(NamedTuple):
    id: int
    name: str
    hp: int
    max_hp: int
    condition: str
    badges: tuple[Badge, ...]

    @property
    def share(self) -> float:
        """HP from 0 to 100, for the length of a bar."""
        return round(100 * self.hp / self.max_hp, 1)

    @property
    def health(self) -> Health:
        if 2 * self.hp > self.max_hp:
            return "hale"
        return "hurt" if 4 * self.hp > self.max_hp else "low"


class ShownCard(NamedTuple):
    """A card with only the actions that are open to its viewer."""

    kind: str
    title: str
    text: str
    actions: tuple[Action, ...]
    secret: bool
    cites: str = ""
    """The name of its own text in the book, if it has any."""
    track: Track | None = None


class Borne(NamedTuple):
    title: str
    kind: str
    secret: bool


class Row(NamedTuple):
    vitals: Vitals
    borne: tuple[str, ...]
    """The titles of their wounds, and of whatever else lasts."""


class GroupRow(NamedTuple):
    id: int
    name: str
    members: tuple[tuple[str, Vitals], ...]
    """Each with their `short_name`."""
    borne: tuple[str, ...]


class Title(NamedTuple):
    name: str
    facts: tuple[str, ...]


class Remembered(NamedTuple):
    id: int
    name: str
    fate: str
    epitaph: str
    write_epitaph: Action | None
    links_to_sheet: bool


class Claimable(NamedTuple):
    id: int
    name: str
    role: str
    taken: bool


class Lobby(NamedTuple):
    title: Title
    characters: tuple[Claimable, ...]
    make_one: Action


def vitals(view: View, who: Character) -> Vitals:
    badges = []
    if who.condition != "up":
        badges.append(Badge(who.condition, who.condition))
    if who.away:
        badges.append(Badge("away", "away"))
    if became := view.game.display.became(who):
        badges.append(Badge(became, "changed"))
    badges += [Badge(trouble, "trouble") for trouble in view.game.display.troubles(who)]
    return Vitals(who.id, who.name, who.hp, who.max_hp, who.condition, tuple(badges))


def facts(view: View, who: Character) -> tuple[str, ...]:
    return tuple(view.game.summary(view.campaign, who))


def group_facts(view: View, front: Character) -> tuple[str, ...]:
    return tuple(view.game.group_summary(view.campaign, front))


def shown_card(view: View, who: Character, card: Card) -> ShownCard:
    offered = actions(view, card.offers) if who.in_play else ()
    cites = view.game.citations.on_card(who, card)
    return ShownCard(card.kind, card.title, card.text, offered, card.secret, cites, card.track)


def lineup(view: View) -> list[Character | Group[Character]]:
    """Everyone in play: those who go alone, and then the groups."""
    alone = (who for who in view.campaign.characters if who.in_play and not who.group)
    return [*alone, *(group for group in view.campaign.groups if group.front.in_play)]


def short_name(member: Character) -> str:
    """What tells a member from the rest of their group, such as `3` for `Crew 3`."""
    return member.name.removeprefix(f"{member.group.name} ") if member.group else member.name


def borne(view: View, who: Character) -> tuple[Borne, ...]:
    """Their cards that last or press, or that are held for a roll. These change far less often than HP does."""
    cards = view.game.cards(view.campaign, who)
    return tuple(Borne(c.title, c.kind, c.secret) for c in cards if c.kind in (*LASTING, "held") or c.pressing)


def row(view: View, who: Character, cards: tuple[Borne, ...]) -> Row:
    return Row(vitals(view, who), tuple(card.title for card in cards if card.kind in LASTING))


def group_row(view: View, id: int) -> GroupRow:
    group = view.campaign.group(id)
    rows = [(who, row(view, who, borne(view, who))) for who in group.members if who.in_play]
    wounds = tuple(f"{who.name}: {title}" for who, shown in rows for title in shown.borne)
    return GroupRow(group.id, group.name, tuple((short_name(who), shown.vitals) for who, shown in rows), wounds)


def title(view: View) -> Title:
    return Title(view.campaign.name, (view.game.book.title, *view.game.standing(view.campaign)))


def memorial(view: View) -> tuple[Remembered, ...]:
    def remembered(who: Character) -> Remembered:
        label = "Change the epitaph" if who.epitaph else "Write an epitaph"
        write = form_button(view, label, moves.Epitaph(who.name, "")) if view.viewer.runs(view.game, who) else None
        return Remembered(
            who.id,
            who.name,
            _FATES[who.condition].format(door=view.game.door_in_short),
            who.epitaph,
            write,
            view.viewer.gm,
        )

    return tuple(remembered(who) for who in view.campaign.characters if not who.in_play)


def lobby(view: View, taken: Container[int]) -> Lobby:
    """Whom a newcomer could play."""
    playable = (who for who in view.campaign.characters if who.in_play and who.run_by == who.id)
    return Lobby(
        title(view),
        tuple(Claimable(who.id, who.name, view.game.display.role(who), who.id in taken) for who in playable),
        form_button(view, "Make a new character", moves.Add("")),
    )
