"""Bath of Healing Light: an Invocation that heals one patient, pick by pick."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK
from deathsdoor.core.state import NOT_DOOMED, Pending, Wound
from deathsdoor.core.text import capital, counted, sentence
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.stonetop.harm.debilities import clear_picked, options_to_clear
from deathsdoor.games.stonetop.harm.hp import regain_hp, require_living, rests
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks.lightbearer.invoke import Invocation, Invoke
from deathsdoor.games.stonetop.recovery.convalesce import heal_wound
from deathsdoor.games.stonetop.recovery.tending import mend
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import Bathed

HP = {"hp": 5, "more-hp": 10}
WOUNDS_FOR = {"stabilize": ("open",), "heal": ("open", "stabilized")}
"""The states of the wounds that each pick can help."""
TOLD = {"condition": "is rid of a minor condition", "cure": "is cured of an affliction"}
ONCE = (*WOUNDS_FOR, *TOLD)


class BathOfHealingLight(Invocation):
    @override
    def targets(self, play: Play, move: Invoke) -> tuple[int, ...]:
        if not move.target or move.also:
            raise Refused(f"{self.title} is for one patient. Say who.", replace(move, target=BLANK, also=()))
        patient = play.find(move.target)
        require_not_doomed(patient)
        require_living(patient, self.title)
        return (patient.id,)

    @override
    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        for patient in targets:
            play.ask(who, Pending(Healing.id, Bathed(patient, 1 if reduced else 2, empowered)), first=True)


BATH_OF_HEALING_LIGHT = BathOfHealingLight(
    "Bath of Healing Light",
    "An Invocation. 2 picks for a patient, such as 5 HP, a debility cleared or a wound stabilized.",
    playbook="lightbearer",
    aimed=True,
    if_reduced="1 pick.",
    if_empowered="It can also give 10 HP, heal a wound, or cure an affliction.",
)


def _patient(campaign: StonetopState, pending: Pending) -> Character | None:
    fit = (who for who in campaign.characters if who.condition in NOT_DOOMED and rests(who))
    return next((who for who in fit if who.id == pending.about_as(Bathed).patient), None)


def _wounds(patient: Character, pick: str) -> dict[str, Wound]:
    """By option: the pick's own id for the first, and then with a number."""
    wounds = [wound for wound in patient.wounds if wound.state in WOUNDS_FOR[pick] and not wound.secret]
    return {pick if n == 1 else f"{pick}-{n}": wound for n, wound in enumerate(wounds, 1)}


def _wound_options(patient: Character, pick: str) -> list[Option]:
    wounds = _wounds(patient, pick).items()
    return [Option(id, f"{capital(pick)} a wound", sentence(capital(wound.text))) for id, wound in wounds]


def _regain(pick: str, patient: Character) -> Option:
    return Option(pick, f"Regain {HP[pick]} HP", f"Up to {HP[pick]} HP, from {patient.hp} of {patient.max_hp}.")


class Healing(Question):
    """2 picks, one at a time, or 1 if reduced. HP and debilities may be picked twice (the Lightbearer's playbook)."""

    id = "healing-light"
    known_as = "Bath of Healing Light"
    lapses = "{who}'s healing light has nothing more to mend."

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        bath = pending.about_as(Bathed)
        return f"What does the light do for {campaign.name_of(bath.patient)}? ({counted(bath.picks_left, 'pick')} left)"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        bath, patient = pending.about_as(Bathed), _patient(campaign, pending)
        if not patient:
            return ()
        hurt = patient.hp < patient.max_hp
        options = [_regain("hp", patient)] if hurt else []
        options += options_to_clear(patient)
        options += _wound_options(patient, "stabilize")
        options.append(
            Option("condition", "End a minor condition", "Such as being drunk. Pick this if nothing else is wanted.")
        )
        if bath.empowered:
            options += [_regain("more-hp", patient)] if hurt else []
            options += _wound_options(patient, "heal")
            options.append(Option("cure", "Cure an affliction", "Even a dire one, a poison or a disease."))
        taken = tuple(pick for pick in ONCE if pick in bath.taken)
        return [option for option in options if not option.id.startswith(taken)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        bath, patient = answer.pending.about_as(Bathed), _patient(play.campaign, answer.pending)
        if not patient:
            return
        pick = next((pick for pick in ONCE if answer.pick.startswith(pick)), answer.pick)
        if bath.picks_left > 1:
            play.ask(who, Pending(self.id, replace(bath, picks_left=bath.picks_left - 1, taken=(pick,))), first=True)
        if pick in HP:
            regain_hp(play, patient, HP[pick], BATH_OF_HEALING_LIGHT.title)
        elif pick == "stabilize":
            mend(play, patient, _wounds(patient, pick)[answer.pick])
        elif pick == "heal":
            heal_wound(play, patient, _wounds(patient, pick)[answer.pick])
        elif pick in TOLD:
            play.say(f"{patient.name} {TOLD[pick]}.")
        else:
            clear_picked(play, patient, pick)
