"""The steps that say who a character is: playbook, background, stats, instinct, look and origin (the playbooks)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import asdict, replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.core.text import capital, sentence, series, slug
from deathsdoor.games.stonetop.characters import possessions
from deathsdoor.games.stonetop.characters.playbooks import background_of, extras_of, playbook_facts
from deathsdoor.games.stonetop.characters.steps import Step, give_all, go_on, steps_in
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.gear.cards import to_outfit
from deathsdoor.games.stonetop.harm.max_hp import add_max_hp
from deathsdoor.games.stonetop.levels.taking import erase_move, held, write_move
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.growth import marked_boxes
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character, Stats, StonetopState, playbook_title
from deathsdoor.games.stonetop.state.questions import FillingIn
from deathsdoor.games.stonetop.traits import TRAITS, Trait, listed_in, traits_of

HP_UNTIL_CHOSEN = min(PLAYBOOKS.values())
"""The max HP of a new character who has no playbook yet."""
STATS_ARE_FOR = {
    "str": "Force. You Clash with it.",
    "dex": "Speed and aim. You Let Fly with it.",
    "int": "Wits and learning. You Know Things with it.",
    "wis": "Senses and will. You Seek Insight with it.",
    "con": "Stamina. You Defend with it.",
    "cha": "Presence. You Persuade with it.",
}


class ChoosePlaybook(Step):
    """A new playbook takes the old one's moves and possessions away, and opens every step left undone (ruling)."""

    id = "fill-in-playbook"
    title = "Playbook"
    asks = "Which playbook is {who}'s?"

    @override
    def applies(self, who: Character) -> bool:
        return True

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        return bool(who.playbook)

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        def option(id: str) -> Option:
            die = damage_of(replace(who, playbook=id, damage=None)).dice
            told = f"{playbook_facts(id).about} {PLAYBOOKS[id]} HP, {die} damage."
            return Option(id, f"The {playbook_title(id)}", told)

        return [option(id) for id in sorted(PLAYBOOKS)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if who.playbook not in ("", answer.pick):
            _put_playbook_down(play, who)
        who = play.now(who)
        usual = PLAYBOOKS.get(who.playbook, HP_UNTIL_CHOSEN)
        if who.max_hp - sum(trait.max_hp for trait in traits_of(who)) == usual:
            add_max_hp(play, who, PLAYBOOKS[answer.pick] - usual)
        who = play.update(who, playbook=answer.pick)
        numbers = f"{who.max_hp} max HP and {damage_of(who).dice} damage"
        play.say(f"{who.name} is the {playbook_title(who.playbook)}, with {numbers}.", about=who.id)
        give_all(play, who)
        go_on(play, who, list(steps_in(play)), answer.pending.about_as(FillingIn).again)


def _put_playbook_down(play: Play, who: Character) -> None:
    if background := background_of(who):
        _put_background_down(play, who, background)
    who = play.now(who)
    moves = [trait for trait in map(TRAITS.__getitem__, who.moves) if trait.is_in(who.playbook)]
    _lose(play, who, moves, who.inventory.possessions)


def _lose(play: Play, who: Character, moves: Sequence[Trait], owned: Sequence[str]) -> None:
    if moves:
        play.say(f"{who.name} gives up {series(trait.title for trait in moves)}.")
    for trait in moves:
        erase_move(play, who, trait)
    for id in owned:
        possessions.give_up(play, play.now(who), id)


class ChooseBackground(Step):
    """Another background takes the old one's place, and whatever the old one gave goes with it (ruling)."""

    id = "fill-in-background"
    title = "Background"
    asks = "What is {who}'s background?"

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        return bool(background_of(who))

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        def option(trait: Trait) -> Option:
            gives = f" You start with {series(TRAITS[id].title for id in trait.grants)}." if trait.grants else ""
            return Option(trait.id, trait.title, trait.reminder + gives)

        return [option(trait) for trait in listed_in(who.playbook, "background")] if who.playbook else []

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        new, old, filling = TRAITS[answer.pick], background_of(who), answer.pending.about_as(FillingIn)
        if old and old is not new:
            _put_background_down(play, who, old)
        play.say(f"{who.name}'s background is {new.title}.", about=who.id)
        if new.id not in who.moves:
            write_move(play, who, new)
        give_all(play, who)
        touched = ("moves", "possessions", "arcana", "topics", "companion", "bond", "initiates") if old else ()
        go_on(play, who, [name for name in steps_in(play) if name in (*touched, *filling.ahead)], filling.again)


def _put_background_down(play: Play, who: Character, old: Trait) -> None:
    """Of two things between which it gave a choice, the first that they hold goes."""
    extras, has = extras_of(who), who.inventory.possessions
    moves = [*old.grants, *[id for id in who.moves if id in old.grants_one_of][:1]]
    owned = [*extras.possessions.given]
    owned += [id for group in extras.possessions.either for id in [id for id in has if id in group][:1]]
    _lose(
        play,
        who,
        [old, *(TRAITS[id] for id in moves if id in who.moves)],
        [id for id in owned if id in has],
    )
    for title in possessions.arcana_from(who, extras.arcana):
        possessions.give_up_arcanum(play, play.now(who), title)


class AssignStats(Step):
    """The playbook's scores are placed one at a time, and the stats left over are at 0 (Getting Started)."""

    id = "fill-in-stats"
    title = "Stats"

    def _to_place(self, who: Character) -> list[int]:
        return [score for score in playbook_facts(who.playbook).scores if score]

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        return who.stats != Stats()

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        scores, placed = playbook_facts(who.playbook).scores, pending.about_as(FillingIn).placed
        score = next(iter(self._to_place(who)[len(placed) :]), 0)
        return f"{who.name}'s scores are {', '.join(f'{each:+}' for each in scores)}. Which stat gets {score:+}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        placed = pending.about_as(FillingIn).placed
        return [Option(stat, stat.upper(), use) for stat, use in STATS_ARE_FOR.items() if stat not in placed]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        filling, scores = answer.pending.about_as(FillingIn), self._to_place(who)
        placed = (*(stat for stat in filling.placed if stat in STATS_ARE_FOR), answer.pick)
        if len(placed) < len(scores):
            play.say(f"{who.name} puts {scores[len(placed) - 1]:+} in {answer.pick.upper()}.")
            play.ask(who, Pending(self.id, replace(filling, placed=placed)), first=True)
            return
        raised = sum(who.scores.values()) - sum(scores) if who.stats != Stats() and who.level > 1 else 0
        who = play.update(who, stats=Stats(**dict(zip(placed, scores, strict=False))))
        told = ", ".join(f"{stat.upper()} {score:+}" for stat, score in who.scores.items())
        play.say(f"{who.name}'s stats are {told}.", about=who.id)
        if raised > 0:
            play.hint(f"Note: they had been raised by {raised} in all. Edit the sheet to put that back.")
        go_on(play, who, filling.ahead, filling.again)

    @override
    def notes(self, who: Character) -> Iterator[str]:
        scores = playbook_facts(who.playbook).scores
        raisers = (each for each in held(who) if each.raises_stat_to or any(growth.stat for growth in each.growths))
        can_have_risen = who.level > 1 or any(each.raises_stat_to or marked_boxes(who, each) for each in raisers)
        if who.stats != Stats() and not can_have_risen and sorted(asdict(who.stats).values()) != sorted(scores):
            yield f"The playbook's scores are {', '.join(f'{score:+}' for score in scores)}."


class TextStep(Step):
    """A line of text on the sheet, under the step's name. Any words will do (Getting Started)."""

    text_label = "In your own words"
    ideas_from: ClassVar[str]

    def _ideas(self, who: Character) -> dict[str, str]:
        ideas = getattr(playbook_facts(who.playbook), self.ideas_from)
        return {slug(idea.partition(":")[0]): idea for idea in ideas}

    @override
    def applies(self, who: Character) -> bool:
        return True

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        return bool(getattr(who, self.name))

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        parts = ((id, *idea.partition(": ")[::2]) for id, idea in self._ideas(who).items())
        ideas = [Option(id, label, sentence(capital(rest)) if rest else "") for id, label, rest in parts]
        return [*ideas, Option("other", "Something else", text="required")]

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        words = answer.text or self._ideas(who)[answer.pick]
        play.update(who, **{self.name: words})
        play.say(sentence(f"{who.name}'s {self.name} is “{words}”"), about=who.id)


class ChooseInstinct(TextStep):
    id = "fill-in-instinct"
    title = "Instinct"
    asks = "What is {who}'s instinct? Following it, or fighting it, earns XP."
    ideas_from = "instincts"


class ChooseLook(TextStep):
    id = "fill-in-look"
    title = "Look"
    asks = "How does {who} look?"
    ideas_from = "looks"


class ChooseOrigin(TextStep):
    id = "fill-in-origin"
    title = "Origin"
    asks = "Stonetop is home now. Where does {who}'s family come from?"
    ideas_from = "origins"

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        """It is the last step, so the first answer to it says what comes next."""
        super().take(play, who, answer)
        if not (who.origin or who.inventory.keeps_load):
            play.hint(f"That was the last step. {who.name} can Outfit before setting out.", to_outfit(who))
