"""A forecast of a fight: the same blow again and again."""

from typing import Any

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref
from deathsdoor.core.state import CampaignState, Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.blows import blow_of
from deathsdoor.games.common.foe_blows import hurt_foe
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_targets
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.odds.bout import Bout, repeated
from deathsdoor.odds.forecasts import Forecast
from deathsdoor.odds.limits import HITS, Work
from deathsdoor.odds.rolls import Watching
from deathsdoor.odds.validation import allowed, require_in_sight


def forecasts(game: AnyGame, campaign: CampaignState[Character], move: moves.Damage, hits: int) -> list[Forecast]:
    """A forecast for each of a blow's targets. They share one limit of work."""
    move = allowed(game, move)
    if type(hits) is not int or not 1 <= hits <= HITS:
        raise Refused(f"The hits must be from 1 to {HITS:,}.")
    trial: Play[Any, Character] = Play(campaign, Watching(), book=game.book, quiet=True)
    targets = find_targets(trial, [move.name, *move.also])
    require_in_sight(*targets)
    if move.use and (move.also or len(targets) > 1):
        raise Refused("A move that is used on a blow is one character's. Ask about them alone.")
    game.book.play(trial, move)
    blow, strike, work = blow_of(move, campaign), game.forecasting.strike, Work()

    def bout(target: Character | Foe) -> Bout:
        if isinstance(target, Foe):
            return Bout(game, campaign, (None, target), lambda play: hurt_foe(play, play.campaign.foes[0], blow))
        if move.use:
            return Bout(game, campaign, (target, None), repeated(game, replace(move, name=ref(target))))
        return Bout(game, campaign, (target, None), lambda play: strike(play, play.campaign.characters[0], blow))

    return [Forecast(target.name, hits, bout(target), work) for target in targets]


def forecast(game: AnyGame, campaign: CampaignState[Character], move: moves.Damage, hits: int) -> Forecast:
    """The forecast for the character or foe whom a blow names first."""
    return forecasts(game, campaign, replace(move, also=()), hits)[0]


def policy(game: AnyGame) -> str:
    return (
        f"Blows go on while they are up, and whoever drops rolls at once. {game.forecasting.policy} "
        "Any other choice ends the fight, with their condition as it stands."
    )
