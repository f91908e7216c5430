"""Is this too deadly? The party's forecast, and what the GM can change about the fight."""

from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.games.common.state import in_a_fight
from deathsdoor.odds import party_wording as wording
from deathsdoor.odds.lineups import Setup, able_to_fight, hardest, kinds_of, standing_foes
from deathsdoor.odds.party import FEW_FIGHTS, FIGHTS, Battle, Endings, PartyForecast
from deathsdoor.odds.wording import percent
from deathsdoor.presenters.chances import Chance, Chances
from deathsdoor.table.viewers import View

SQUARES = 100


class Ending(NamedTuple):
    """One way for the fight to end, as a part of the picture."""

    id: str
    label: str
    percent: str
    squares: range


class Lot(NamedTuple):
    """What the fight holds for one fighter."""

    name: str
    figures: tuple[tuple[str, str], ...]
    """Each number, with what it is of."""
    bar: Chances


class Answer(NamedTuple):
    verdict: str
    sentence: str
    figures: tuple[tuple[str, str], ...]
    endings: tuple[Ending, ...]
    lots: tuple[Lot, ...]
    what_ifs: tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
    precision: str
    is_rough: bool


class FoeKind(NamedTuple):
    name: str
    number: int
    attacks: tuple[str, ...]
    hardest: int
    """The place, from 1, of the attack that it uses unless the GM picks another."""


class Controls(NamedTuple):
    kinds: tuple[FoeKind, ...]
    fighters: tuple[tuple[int, str, bool], ...]
    """Each one's id and name, and whether they hang back."""
    way_of_fighting: tuple[str, ...]


def has_forecast(view: View) -> bool:
    return bool(view.game.forecasting.melee)


def has_scene(view: View) -> bool:
    """Whether the scene as it stands has a fight to forecast."""
    return has_forecast(view) and in_a_fight(view.campaign)


def controls(view: View, setup: Setup) -> Controls:
    game, campaign = view.game, view.campaign
    fighters = tuple((each.id, each.name, each.hangs_back) for each in able_to_fight(game, campaign))
    kinds = tuple(
        FoeKind(
            kind.name,
            kind.number,
            tuple(f"{attack.name} {attack.dice}".strip() for attack in kind.attacks),
            hardest(game, campaign, kind.attacks) + 1,
        )
        for kind in kinds_of(standing_foes(game, campaign, setup))
    )
    return Controls(kinds, fighters, wording.way_of_fighting(game))


def rough_answer(view: View, setup: Setup) -> Answer:
    """To show while the whole answer is worked out."""
    return answer_for(view, _battle(view, setup).forecast(FEW_FIGHTS), [])


def whole_answer(view: View, setup: Setup) -> Answer:
    """This can take seconds."""
    battle = _battle(view, setup)
    return answer_for(view, battle.forecast(), battle.what_ifs())


def _battle(view: View, setup: Setup) -> Battle:
    if not view.viewer.gm:
        raise Refused(f"The party's forecast is the {view.game.gm_title}'s to know.")
    return Battle(view.game, view.campaign, setup)


def answer_for(view: View, found: PartyForecast, what_ifs: list[tuple[str, PartyForecast]]) -> Answer:
    door = view.game.door_in_short

    def figures(forecast: PartyForecast) -> tuple[tuple[str, str], ...]:
        chances = (forecast.won, "won"), (forecast.door, f"at {door}"), (forecast.doomed, "doomed")
        return tuple((_percent(chance), what) for chance, what in chances)

    lots = [
        Lot(
            name,
            ((_percent(risk.door), f"at {door}"), (_percent(risk.doomed), "doomed"), _hp(risk.hp_lost)),
            _bar(risk.door, risk.doomed),
        )
        for name, risk in found.characters.items()
    ]
    lots += [
        Lot(name, ((_percent(risk.down), "to fall"), _hp(risk.hp_lost)), _bar(risk.down, 0))
        for name, risk in found.followers.items()
    ]
    return Answer(
        wording.verdict(found),
        wording.summary(found, view.game.door_name),
        figures(found),
        _endings(found, door),
        tuple(lots),
        tuple((label, figures(forecast)) for label, forecast in what_ifs),
        wording.precision(found),
        found.fights < FIGHTS,
    )


def _endings(found: PartyForecast, door: str) -> tuple[Ending, ...]:
    labels = f"won, nobody at {door}", f"won, someone at {door}", "won, someone doomed", "not won"
    edges = [0, *(round(SQUARES * so_far) for so_far in accumulate(found.endings))]
    unseen = 1 / found.fights
    return tuple(
        Ending(id, label, _percent(min(max(share, unseen), 1 - unseen)), range(start, end))
        for id, label, share, start, end in zip(Endings._fields, labels, found.endings, edges, edges[1:], strict=False)
    )


def _bar(falls: float, doomed: float) -> Chances:
    return (
        Chance("stands", "", round(100 * (1 - falls), 1), "good"),
        Chance("falls", "", round(100 * (falls - doomed), 1), "mid"),
        Chance("doomed", "", round(100 * doomed, 1), "bad"),
    )


def _hp(lost: float) -> tuple[str, str]:
    return f"{lost:.0f}", "HP lost"


def _percent(chance: float) -> str:
    return percent(Fraction(chance))
