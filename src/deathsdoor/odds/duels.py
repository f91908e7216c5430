"""A duel: one character makes the game's own melee move against one foe, again and again."""

from typing import Any

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.play import IDS_PER_ENTRY, Play
from deathsdoor.core.references import ref
from deathsdoor.core.state import CampaignState, Character, Group
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import foes_of
from deathsdoor.games.common.targets import find_foe
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.odds.bout import Bout, repeated
from deathsdoor.odds.forecasts import Forecast
from deathsdoor.odds.limits import ROUNDS, Work
from deathsdoor.odds.rolls import Watching
from deathsdoor.odds.validation import allowed, require_in_sight


class Duel(Forecast):
    """Its outcomes are `won`, `fighting`, and the character's condition where that isn't `up`."""

    foe: str


def duel(
    game: AnyGame, campaign: CampaignState[Character], move: Move, rounds: int, arriving: moves.Foe | None = None
) -> Duel:
    """Up to so many rounds of a move against the foe that it names, or else one that is yet to be brought in."""
    if arriving:
        campaign, newcomer = _with(game, campaign, arriving)
        move = replace(move, foe=newcomer) if name_of(move) == game.forecasting.melee else move
    attack: Any = allowed(game, move)
    _require_duels(game)
    if name_of(attack) != game.forecasting.melee:
        raise Refused(f"A duel repeats the {game.forecasting.melee} move, and no other.")
    if type(rounds) is not int or not 1 <= rounds <= ROUNDS:
        raise Refused(f"The rounds must be from 1 to {ROUNDS:,}.")
    if attack.also:
        raise Refused("A duel is against one foe, so leave the others out.")
    if attack.joined_by:
        raise Refused("A duel is one against one, so leave out those who join in.")
    play = trial(game, campaign)
    who: Character | Group[Character] = campaign.named(attack.name)
    if isinstance(who, Group):
        raise Refused(f"A duel is one against one, and {who.name} is a group. Name one, such as {who.front.name}.")
    foe = find_foe(play, attack.foe)
    require_in_sight(foe)
    if foe.hp:
        foe = game.forecasting.singled_out(play, who, foe)
    attack = replace(attack, name=ref(who), foe=ref(foe))
    game.book.apply(trial(game, play.campaign), attack)
    found = Duel(who.name, rounds, Bout(game, play.campaign, (who, foe), repeated(game, attack)), Work())
    found.foe = foe.name
    return found


def duel_policy(game: AnyGame) -> str:
    return (
        f"{game.forecasting.duel_policy} Whoever drops rolls at once, and fights on if they get up. "
        f"{game.forecasting.policy} Any other choice ends the duel as it stands."
    )


def _require_duels(game: AnyGame) -> None:
    if not game.forecasting.melee:
        raise Refused(f"{game.book.title} has no move for trading blows, so it has no duels.")


def trial(game: AnyGame, campaign: CampaignState[Character]) -> AnyPlay:
    """A trial, whose new ids are nobody else's."""
    last_id = max((each.id for each in (*campaign.characters, *foes_of(campaign))), default=0)
    return Play(campaign, Watching(), book=game.book, entry=last_id // IDS_PER_ENTRY + 1, forecast=True)


def _with(game: AnyGame, campaign: CampaignState[Character], move: moves.Foe) -> tuple[CampaignState[Character], str]:
    """The campaign with one such foe in the scene, and a name for it."""
    play = trial(game, campaign)
    described = {name: getattr(move, name) for name in moves.Foe.__struct_fields__ if name != "count"}
    game.book.play(play, allowed(game, moves.Foe(**described)))
    return play.campaign, ref(foes_of(play.campaign)[-1])
