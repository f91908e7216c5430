"""A forecast of a fight: the same blow again and again."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref
from deathsdoor.core.state import CampaignState, Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target, find_targets
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.odds.aiming import AnyBlow, aimed_at, first_target
from deathsdoor.odds.bout import Bout, repeated
from deathsdoor.odds.forecasts import Forecast
from deathsdoor.odds.limits import HITS, Work
from deathsdoor.odds.rolls import Watching
from deathsdoor.odds.validation import allowed, require_in_sight


def forecasts(game: AnyGame, campaign: CampaignState[Character], move: AnyBlow, hits: int) -> list[Forecast]:
    """A forecast for each target of plain damage, or of a foe's strike. They share one limit of work."""
    move = allowed(game, move)
    if type(hits) is not int or not 1 <= hits <= HITS:
        raise Refused(f"The hits must be from 1 to {HITS:,}.")
    trial: AnyPlay = Play(campaign, Watching(), book=game.book, forecast=True)
    targets = find_targets(trial, [first_target(move), *move.also])
    require_in_sight(*targets)
    if isinstance(move, moves.Strike):
        attacker = find_target(trial, move.attacker)
        if not isinstance(attacker, Foe):
            raise Refused(f"A forecast repeats a foe's attack, or plain damage. For {attacker.name}'s, see a duel.")
        require_in_sight(attacker)
        move = replace(move, attacker=ref(attacker))
    if getattr(move, "use", ()) and (move.also or len(targets) > 1):
        raise Refused("A move that is used on a blow is one character's. Ask about them alone.")
    game.book.play(trial, move)
    work = Work()

    def bout(target: Character | Foe) -> Bout:
        pair = (None, target) if isinstance(target, Foe) else (target, None)
        return Bout(game, campaign, pair, repeated(game, aimed_at(move, ref(target))))

    return [Forecast(target.name, hits, bout(target), work) for target in targets]


def forecast(game: AnyGame, campaign: CampaignState[Character], move: AnyBlow, hits: int) -> Forecast:
    """The forecast for the character or foe whom a blow names first."""
    return forecasts(game, campaign, replace(move, also=()), hits)[0]


def policy(game: AnyGame) -> str:
    return (
        f"Blows go on while they are up, and whoever drops rolls at once. {game.forecasting.policy} "
        "Any other choice ends the fight, with their condition as it stands."
    )
