"""Bath of Healing Light: an Invocation that heals one patient, pick by pick."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK
from deathsdoor.core.state import NOT_DOOMED, Pending, Wound
from deathsdoor.core.text import capital, counted, sentence, series
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.stonetop.harm.debilities import clear_picked, options_to_clear
from deathsdoor.games.stonetop.harm.hp import regain_hp, require_living, rests
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks.lightbearer.invoke import EMPOWERED, Invocation, Invoke
from deathsdoor.games.stonetop.recovery.convalesce import heal_wound
from deathsdoor.games.stonetop.recovery.tending import mend
from deathsdoor.games.stonetop.state import Character, State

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
        uses = (EMPOWERED,) if empowered else ()
        play.ask(who, Pending(Healing.id, others=tuple(targets), uses=uses, amount=1 if reduced else 2), first=True)


BATH_OF_HEALING_LIGHT = BathOfHealingLight(
    "Bath of Healing Light",
    "An Invocation. 2 picks for a patient, such as 5 HP, a debility cleared or a wound stabilized.",
    playbook="lightbearer",
    aimed=True,
)


def _patient(campaign: State, pending: Pending) -> Character | None:
    fit = (who for who in campaign.characters if who.condition in NOT_DOOMED and rests(who))
    return next((who for who in fit if who.id in pending.others), None)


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
    """2 picks, or 1 if reduced. HP and debilities may be picked twice (the Lightbearer's Invocations).

    They are asked one at a time: `amount` is how many are left, and `tags` holds those taken.
    """

    id = "healing-light"

    @override
    def prompt(self, campaign: State, who: Character, pending: Pending) -> str:
        patient = series(campaign.name_of(id) for id in pending.others)
        return f"What does the light do for {patient}? ({counted(pending.amount, 'pick')} left)"

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        patient = _patient(campaign, pending)
        if not patient:
            return ()
        hurt = patient.hp < patient.max_hp
        options = [_regain("hp", patient)] if hurt else []
        options += options_to_clear(patient)
        options += _wound_options(patient, "stabilize")
        options.append(
            Option("condition", "End a minor condition", "Such as being drunk. Pick this if nothing else is wanted.")
        )
        if EMPOWERED in pending.uses:
            options += [_regain("more-hp", patient)] if hurt else []
            options += _wound_options(patient, "heal")
            options.append(Option("cure", "Cure an affliction", "Even a dire one, a poison or a disease."))
        taken = tuple(pick for pick in ONCE if pick in pending.tags)
        return [option for option in options if not option.id.startswith(taken)]

    @override
    def run_out(self, play: Play, who: Character) -> None:
        play.say(f"{who.name}'s healing light has nothing more to mend.")

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        pending, patient = answer.pending, _patient(play.campaign, answer.pending)
        if not patient:
            return
        pick = next((pick for pick in ONCE if answer.pick.startswith(pick)), answer.pick)
        if pending.amount > 1:
            play.ask(who, replace(pending, amount=pending.amount - 1, tags=(pick,)), first=True)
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
