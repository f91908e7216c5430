"""Who is in the party's forecast, on each side."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.core.errors import Refused
from deathsdoor.core.references import find
from deathsdoor.core.rolls import lean, roll_amount
from deathsdoor.core.state import CampaignState, Character, Group
from deathsdoor.games.common import moves
from deathsdoor.games.common.blows import blow_from
from deathsdoor.games.common.foes import enter
from deathsdoor.games.common.prep.encounters import find_encounter
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.odds.branching import EveryWay
from deathsdoor.odds.duels import trial
from deathsdoor.odds.limits import FIGHTERS, FOES, TooMuchWork, Work
from deathsdoor.odds.validation import allowed, require_in_sight


class Setup(NamedTuple):
    """What the GM says of a fight. With nothing said, it is the scene as it stands."""

    encounter: str = ""
    """The name of an encounter, whose foes take the place of those in the scene."""
    arriving: tuple[moves.Foe, ...] = ()
    """Foes that join those in the scene."""
    back: tuple[str, ...] | None = None
    """Who hangs back. None leaves that to the game."""
    without: tuple[str, ...] = ()
    attacks: tuple[tuple[str, str], ...] = ()
    """By kind of foe, the attack that it uses: its place from 1, or a word of its name."""
    counts: tuple[tuple[str, int], ...] = ()
    """By kind of foe, how many there are to be."""


class Fighter(NamedTuple):
    """One character, or those of a group who are up."""

    id: int
    name: str
    members: tuple[Character, ...]
    hangs_back: bool = False

    @property
    def is_follower(self) -> bool:
        return self.members[0].run_by != self.members[0].id


class Kind(NamedTuple):
    """The foes that share a name."""

    id: int
    name: str
    attacks: tuple[Attack, ...]
    number: int
    picked: int | None = None
    """The place, from 0, of the attack that the GM has picked."""


class Lineup(NamedTuple):
    campaign: CampaignState[Character]
    """With whoever is left out marked as away."""
    fighters: tuple[Fighter, ...]
    foes: tuple[Foe, ...]
    kinds: tuple[Kind, ...]


def able_to_fight(game: AnyGame, campaign: CampaignState[Character]) -> list[Fighter]:
    """Those who are present and up, in party order, each where the game would have them stand."""
    if not game.forecasting.melee:
        raise Refused(f"{game.book.title} has no move for trading blows, so it has no forecast for the party.")
    sides: dict[tuple[int, str], list[Character]] = {}
    for who in campaign.characters:
        if who.condition == "up" and not who.away:
            sides.setdefault(((who.group or who).id, who.acting_name), []).append(who)
    return [
        Fighter(id, name, tuple(members), game.forecasting.hangs_back(members[0]))
        for (id, name), members in sides.items()
    ]


def line_up(game: AnyGame, campaign: CampaignState[Character], setup: Setup) -> Lineup:
    absent = _ids_of(campaign, setup.without)
    party = tuple(replace(who, away=True) if who.id in absent else who for who in campaign.characters)
    campaign = replace(campaign, characters=party)
    fighters = able_to_fight(game, campaign)
    if not fighters:
        raise Refused("Nobody is up to fight, so there is nothing to forecast.")
    if (people := sum(len(fighter.members) for fighter in fighters)) > FIGHTERS:
        raise TooMuchWork(f"A forecast takes at most {FIGHTERS} of the party, and that is {people}. Leave some out.")
    if setup.back is not None:
        back = _ids_of(campaign, setup.back)
        fighters = [each._replace(hangs_back=any(who.id in back for who in each.members)) for each in fighters]

    foes = standing_foes(game, campaign, setup)
    kinds = {kind.name: kind for kind in kinds_of(foes)}
    for name, word in setup.attacks:
        kind = find(name, list(kinds.values()), "kind of foe")
        kinds[kind.name] = kind._replace(picked=kind.attacks.index(pick(kind.attacks, word)))
    for name, number in setup.counts:
        kind = find(name, list(kinds.values()), "kind of foe")
        kinds[kind.name] = kind._replace(number=number)
        foes = recounted(foes, kind.name, number)
    if not foes:
        raise Refused("That leaves no foe to fight.")
    return Lineup(campaign, tuple(fighters), foes, tuple(kinds.values()))


def _ids_of(campaign: CampaignState[Character], names: Sequence[str]) -> set[int]:
    named: list[Character | Group[Character]] = [campaign.named(name) for name in names]
    return {who.id for each in named for who in (each.members if isinstance(each, Group) else [each])}


def standing_foes(game: AnyGame, campaign: CampaignState[Character], setup: Setup) -> tuple[Foe, ...]:
    """In their order. Foes that are run as one come singly, as lone characters would draw them off."""
    play = trial(game, campaign)
    if setup.encounter:
        play.change(foes=())
        for band in find_encounter(campaign, setup.encounter).bands:
            enter(play, band.kind, band.count, as_one=band.as_one)
    for move in setup.arriving:
        game.book.play(play, allowed(game, move))
    standing = [foe for foe in foes_of(play.campaign) if foe.hp]
    require_in_sight(*standing)
    if not standing:
        why = "That encounter has no foes" if setup.encounter else "No foe is standing"
        raise Refused(f"{why}, so there is no fight to forecast.")
    _require_few_enough(sum(foe.members for foe in standing))
    foes: list[Foe] = []
    for foe in standing:
        one = replace(foe, as_one=False, members=1)
        foes += [*[replace(one, hp=one.max_hp)] * (foe.members - 1), one]
    return tuple(foes)


def kinds_of(foes: Sequence[Foe]) -> list[Kind]:
    alike: dict[str, list[Foe]] = {}
    for foe in foes:
        alike.setdefault(foe.kind.name, []).append(foe)
    return [Kind(each[0].id, name, each[0].kind.attacks, len(each)) for name, each in alike.items()]


def recounted(foes: Sequence[Foe], kind: str, number: int) -> tuple[Foe, ...]:
    """With so many of one kind. The last ones go, and any more come unhurt, after the rest of their kind."""
    places = [place for place, foe in enumerate(foes) if foe.kind.name == kind]
    if not places:
        return tuple(foes)
    if number < 0:
        raise Refused("A count of foes can't be less than 0.")
    _require_few_enough(len(foes) - len(places) + number)
    last, gone = places[-1], places[number:]
    more = [replace(foes[last], id=0, hp=foes[last].max_hp)] * (number - len(places))
    return *(foe for place, foe in enumerate(foes[: last + 1]) if place not in gone), *more, *foes[last + 1 :]


def _require_few_enough(foes: int) -> None:
    if foes > FOES:
        raise TooMuchWork(f"A forecast takes at most {FOES} foes, and that is {foes:,}.")


def hardest(game: AnyGame, campaign: CampaignState[Character], attacks: Sequence[Attack]) -> int:
    """The place, from 0, of the attack with the highest mean damage: the first, among equals."""
    dice = EveryWay(game.book, Work())

    def mean(place: int) -> Fraction:
        blow = blow_from(campaign, attacks[place])
        totals = dice.chances(lambda: int(roll_amount(dice.play_on(campaign), blow.dice, "", lean(blow.edges)).total))
        return Fraction(sum(total * ways for total, ways in totals.weights.items()), totals.out_of)

    return max(range(len(attacks)), key=mean) if len(attacks) > 1 else 0
