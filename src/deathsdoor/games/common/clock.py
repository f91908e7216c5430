"""Scenes and game nights."""

from msgspec.structs import replace

from deathsdoor.core.play import K, Play
from deathsdoor.core.state import C, Visit, Wound
from deathsdoor.core.text import counted, roll_call, series
from deathsdoor.games.common.foes import clear_the_fallen
from deathsdoor.games.common.state import WithFoes, foes_of


def end_scene(play: Play[K, C]) -> None:
    clock = play.campaign.clock
    play.change(clock=replace(clock, scenes=clock.scenes + 1))
    play.say("The scene ends.")
    clear_the_fallen(play)
    for who in play.party:
        drop_scene_choices(play, who)
        if who.condition == "dying":
            play.update(who, door_due=True)
            play.say(f"{who.name} is still dying, and the roll is due.")


def drop_scene_choices(play: Play[K, C], who: C) -> None:
    if over := [pending for pending in who.pending if play.book.questions[pending.kind].ends_with_scene]:
        play.update(who, pending=tuple(pending for pending in who.pending if pending not in over))
        play.say(f"What was left unanswered for {who.name} in this scene is dropped.")


def remember_visit(play: Play[K, C], who: C, told: str) -> None:
    if not play.skips_aftermath:
        play.update(who, last_visit=Visit(play.campaign.clock.night, told))


def start_night(play: Play[K, C], troubles: dict[int, list[str]]) -> None:
    """Opens a game night with a recap to read aloud, and after it the GM's own choices.

    `troubles` has what else each character is: dazed, say.
    """
    clock = play.campaign.clock
    play.change(clock=replace(clock, night=clock.night + 1))
    play.say(f"Game night {clock.night + 1} begins.")
    visits = [who.last_visit for who in play.party if who.last_visit]
    if isinstance(play.campaign, WithFoes) and (fight := play.campaign.last_fight) and fight.night == clock.night:
        visits.insert(0, fight)
    latest = max((visit.night for visit in visits), default=0)
    for visit in visits:
        if visit.night == latest:
            when = "Last time" if latest == clock.night else f"{counted(clock.night + 1 - latest, 'night')} ago"
            play.say(f"{when}, {visit.told}")
    well = []
    for who in (who for who in play.party if who.in_play):
        if ailments := _ailments(who) + troubles.get(who.id, []):
            play.say(f"{who.name} is {series(ailments)}.", wounds=((who.id, wound.id) for wound in _borne(who)))
        else:
            well.append(who.name)
    if well:
        play.say(f"{roll_call(well)} {'is' if len(well) == 1 else 'are'} unhurt.")
    if foes := [foe.name for foe in foes_of(play.campaign) if foe.hp]:
        play.say(f"Still in the scene: {roll_call(foes)}.")
    for who in play.party:
        if who.condition == "dying":
            play.say(f"Still owed: {who.name}'s roll against death.")
        _tell_choices(play, who, by_gm=False)
    for who in play.party:
        _tell_choices(play, who, by_gm=True)


def _tell_choices(play: Play[K, C], who: C, by_gm: bool) -> None:
    """A prompt may name a wound, so its line is tied to each that they bear."""
    for choice in play.book.choices(play.campaign, who):
        if (choice.by == "gm") == by_gm:
            play.say(f"Still owed: {choice.prompt}", secret=by_gm, wounds=((who.id, w.id) for w in _borne(who)))


def _borne(who: C) -> list[Wound]:
    return [wound for wound in who.wounds if not wound.secret and wound.state not in ("healed", "adapted")]


def _ailments(who: C) -> list[str]:
    state: list[str] = [] if who.condition == "up" else [who.condition]
    if who.hp < who.max_hp and (who.hp or who.condition != "dying"):
        state.append(f"at {who.hp} of {who.max_hp} HP")
    wounds = [f"“{w.text}” ({w.state})" for w in _borne(who)]
    return ([" ".join(state)] if state else []) + ([f"suffering from {series(wounds)}"] if wounds else [])
