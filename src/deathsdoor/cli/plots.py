"""Odds for people at a terminal: percentages, and bars that read without colour."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from deathsdoor.cli.screen import Screen
from deathsdoor.core.text import clean, counted, series
from deathsdoor.games.common import moves
from deathsdoor.odds.duels import Duel
from deathsdoor.odds.forecasts import Forecast
from deathsdoor.odds.lineups import Lineup
from deathsdoor.odds.party import PartyForecast
from deathsdoor.odds.party_wording import way_of_fighting
from deathsdoor.odds.rolls import Odds
from deathsdoor.odds.wording import milestones, percent, standing
from deathsdoor.presenters.party_forecast import answer_for
from deathsdoor.table.viewers import View


class Ink(NamedTuple):
    """How an outcome is drawn in a bar."""

    block: str
    plain: str
    """Its stand-in where there is no Unicode."""
    colour: str


GOOD, MIXED, BAD = Ink("█", "#", "green"), Ink("▒", "=", "yellow"), Ink("░", ".", "red")
GONE = Ink("×", "x", "bright_black")
OUTCOME_INKS = {
    "won": GOOD,
    "fighting": Ink("·", "-", "default"),
    "up": GOOD,
    "dying": Ink("▓", "+", "dark_orange"),
    "out": MIXED,
    "doomed": BAD,
    "dead": GONE,
    "lost": Ink("~", "~", "cyan"),
    "down": BAD,
}
LONGEST_BAR, SHORTEST_BAR = 40, 10
MOST_ROWS = 20


def tier_inks(view: View) -> dict[str, Ink]:
    """The game's tiers, the best first."""
    worst, *middling, best = view.game.tiers
    return {best: GOOD, **dict.fromkeys(reversed(middling), MIXED), worst: BAD}


class Plots(Screen):
    def roll(self, view: View, move: moves.Roll, chances: Odds) -> None:
        self.say(f"If {view.find(move.name).name} rolls with {move.stat}", "bold")
        inks = tier_inks(view)
        for tier in inks:
            chance = chances.get(tier, Fraction())
            bar = self._bar({tier: chance}, inks, min(self.console.width - 18, LONGEST_BAR))
            self.say(Text(f"{tier:<8}{percent(chance):>5}" + ("  " if bar else "")) + bar, indent=2)

    def door(self, view: View, move: moves.Door, rows: Sequence[tuple[str, Odds]]) -> None:
        who = view.find(move.name)
        self.say(f"{who.name} facing {view.game.at_the_door(view.campaign, who).title}", "bold")
        self._table("", rows, tier_inks(view))

    def fight(self, move: moves.Damage, forecasts: Sequence[Forecast], policy: str, plot: Path | None) -> None:
        for each in forecasts:
            self.say(f"Against {move.dice}, {each.name} {standing(each)}", "bold")
            self._course(each, "blow")
        self.say(policy, "dim")
        if plot:
            self.say(f"The plot is in {plot}.")

    def duel(self, duel: Duel, policy: str) -> None:
        self.say(f"{duel.name} alone against {duel.foe}", "bold")
        self._course(duel, "round")
        self.say(policy, "dim")

    def party(
        self, view: View, lineup: Lineup, found: PartyForecast, what_ifs: list[tuple[str, PartyForecast]]
    ) -> None:
        answer = answer_for(view, found, what_ifs)
        self.say(f"{answer.verdict}. {answer.sentence}", "bold")
        for ending, ink in zip(answer.endings, (GOOD, MIXED, BAD, GONE), strict=True):
            bar = Text(self._block(ink) * round(LONGEST_BAR * len(ending.squares) / 100), ink.colour)
            self.say(Text(f"{ending.percent:>4} {ending.label:<26}") + bar, indent=2)
        self.say(answer.precision, "dim", 2)
        self.heading("Each one's risk")
        self._figures([(lot.name, lot.figures) for lot in answer.lots])
        if answer.what_ifs:
            self.heading("What would matter most")
            self._figures([("As it is", answer.figures), *answer.what_ifs])
        self.heading("The way of fighting")
        back = series(each.name for each in lineup.fighters if each.hangs_back) or "nobody"
        for step in f"Hanging back: {back}.", *way_of_fighting(view.game):
            self.say(step, "dim", 2)

    def _figures(self, rows: Sequence[tuple[str, Sequence[tuple[str, str]]]]) -> None:
        self.rows((label, ", ".join(f"{number} {what}" for number, what in figures)) for label, figures in rows)

    def _course(self, forecast: Forecast, unit: str) -> None:
        counts = sorted({*milestones(forecast.settled_by, MOST_ROWS), forecast.hits})
        rows = [(counted(count, unit), forecast.after(count)) for count in counts]
        seen = {outcome for _, odds in rows for outcome in odds}
        self._table("After", rows, {outcome: ink for outcome, ink in OUTCOME_INKS.items() if outcome in seen})
        if forecast.caveat:
            self.say(forecast.caveat, "yellow", 2)
        self.say()

    def _table(self, corner: str, rows: Sequence[tuple[str, Odds]], inks: Mapping[str, Ink]) -> None:
        """A row has each outcome's percentage, then one bar of them all. The heading is the bar's legend."""
        widths = {outcome: max(len(outcome) + 2, 4) for outcome in inks}
        label_width = max(len(corner), *(len(label) for label, _ in rows))
        room = self.console.width - 2 - label_width - sum(width + 2 for width in widths.values()) - 2
        heading = Text(corner.ljust(label_width))
        for outcome, width in widths.items():
            heading += Text(f"{self._block(inks[outcome])} {outcome}".rjust(width + 2), inks[outcome].colour)
        self.say(heading, indent=2)
        for label, odds in rows:
            numbers = (percent(odds.get(outcome, Fraction())).rjust(width + 2) for outcome, width in widths.items())
            line = Text(clean(label).ljust(label_width) + "".join(numbers))
            if room >= SHORTEST_BAR:
                line += Text("  ") + self._bar(odds, inks, min(room, LONGEST_BAR))
            self.say(line, indent=2)

    def _bar(self, odds: Odds, inks: Mapping[str, Ink], length: int) -> Text:
        bar, so_far = Text(), 0.0
        for outcome, chance in odds.items():
            so_far += float(chance)
            bar.append(self._block(inks[outcome]) * (round(so_far * length) - len(bar)), inks[outcome].colour)
        return bar

    def _block(self, ink: Ink) -> str:
        return ink.plain if self.console.options.ascii_only else ink.block
