"""Going without food or sleep, camp after camp (Expeditions: Make Camp, in the box on deprivation)."""

from deathsdoor.core.text import counted, series
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Deprivation

THREAD_FROM = 2
"""The first camp without costs only that night's pick. From this many running, it is a thread."""


def lacks(run: Deprivation) -> list[str]:
    return [lack for lack, without in (("food", run.hungry), ("sleep", run.sleepless)) if without]


def told(run: Deprivation) -> str:
    """A run that was saved before each lack was counted has only its length."""
    hungry, sleepless = run.hungry_camps, run.sleepless_camps
    if hungry == sleepless == run.camps or hungry + sleepless < run.camps:
        return f"{counted(run.camps, 'camp')} without food or sleep"
    counts = (("food", hungry), ("sleep", sleepless))
    return series(f"{counted(camps, 'camp')} without {lack}" for lack, camps in counts if camps)


def note_camp(play: Play, who: Character, *, hungry: bool, sleepless: bool) -> None:
    """A camp without food or sleep adds to the run. A fed and rested one ends it."""
    if not (hungry or sleepless):
        end(play, who)
        return
    before = play.now(who).deprivation or Deprivation(0)
    run = Deprivation(
        camps=before.camps + 1,
        hungry=hungry,
        sleepless=sleepless,
        idle=before.idle,
        hungry_camps=before.hungry_camps + hungry,
        sleepless_camps=before.sleepless_camps + sleepless,
    )
    play.update(who, deprivation=run)
    if run.camps >= THREAD_FROM:
        play.say(f"{who.name} is deprived: {told(run)}.")


def end(play: Play, who: Character) -> None:
    if run := play.now(who).deprivation:
        play.update(who, deprivation=None)
        if run.camps >= THREAD_FROM:
            play.say(f"{who.name} has eaten and slept, and is no longer deprived.")
