"""The steps that give a character the followers of their insert: a crew, an animal companion, or initiates."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.references import ref
from deathsdoor.core.state import Pending
from deathsdoor.core.text import fold
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.characters.steps import Step, go_on
from deathsdoor.games.stonetop.levels import taking
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.growth import marked_boxes
from deathsdoor.games.stonetop.state import Character, State
from deathsdoor.games.stonetop.state.questions import FillingIn


class Recruit(NamedTuple):
    label: str
    about: str
    max_hp: int
    damage: str
    armor: int = 0
    members: int = 1

    @property
    def told(self) -> str:
        return f"{self.about} {self.max_hp} HP, {self.armor} armor, {self.damage} damage."


class Recruiting(Step):
    """Adds a follower with the insert's starting numbers."""

    asked_at_level_up = True
    given_by: ClassVar[str]
    recruits: ClassVar[Mapping[str, Recruit]]
    has_moves: ClassVar[tuple[str, ...]] = ()

    def name_for(self, who: Character, id: str) -> str:
        return f"{who.name}'s {id}"

    @override
    def applies(self, who: Character) -> bool:
        return self.given_by in who.moves

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        taken = {fold(each.acting_name) for each in campaign.characters}
        free = ((id, each) for id, each in self.recruits.items() if fold(self.name_for(who, id)) not in taken)
        return [Option(id, each.label, each.told) for id, each in free]

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        recruit = self.recruits[answer.pick]
        joining = moves.Add(
            self.name_for(who, answer.pick),
            max_hp=recruit.max_hp,
            armor=recruit.armor,
            damage=recruit.damage,
            count=recruit.members,
            moves=self.has_moves,
            follower_of=ref(who),
        )
        play.book.apply(play, joining)


def _followers(campaign: State, who: Character) -> list[Character]:
    return [each for each in campaign.characters if each.leader == who.id]


class RaiseCrew(Recruiting):
    """Source: the Crew insert."""

    id = "fill-in-crew"
    title = "Crew"
    asks = "Who follows {who}?"
    given_by = "crew"
    recruits: ClassVar = {
        "crew": Recruit("A crew of six", "Villagers who take your orders. Each has", 6, "d6", members=6)
    }

    @override
    def is_done(self, campaign: State, who: Character) -> bool:
        return any(each.group for each in _followers(campaign, who))

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        super().take(play, who, answer)
        for trait in taking.held(who):
            if any(each.of == "crew" for each in trait.growths) and not marked_boxes(who, trait):
                taking.grow_with(play, who, trait)


class ChooseCompanion(Recruiting):
    """Source: the Animal Companion insert."""

    id = "fill-in-companion"
    title = "Animal companion"
    asks = "What sort of beast is {who}'s companion?"
    given_by = "animal-companion"
    has_moves = ("loyal-to-the-end",)
    recruits: ClassVar = {
        "bird": Recruit("A bird", "Such as a hawk or an owl.", 5, "d4 (hand)", armor=1),
        "critter": Recruit("A critter", "Such as a cat or a weasel.", 5, "d4 (hand)", armor=1),
        "brute": Recruit("A brute", "Such as a bear or a boar.", 12, "d6 (hand)"),
        "predator": Recruit("A predator", "Such as a wolf or a cougar.", 8, "d8 (hand, grabby)"),
        "steed": Recruit("A steed", "Such as a horse or a mule.", 12, "d6+1 (hand, close)"),
    }

    @override
    def is_done(self, campaign: State, who: Character) -> bool:
        return any(set(self.has_moves) <= set(each.moves) for each in _followers(campaign, who))


class ChooseInitiates(Recruiting):
    """Two or three of the five follow a Blessed who is an Initiate (the Initiates of Danu insert)."""

    id = "fill-in-initiates"
    title = "Initiates"
    asks = "Two or three fellow initiates follow {who}. Who is one?"
    given_by = "initiate"
    recruits: ClassVar = {
        "enfys": Recruit("Enfys", "Your pupil, who talks with birds.", 6, "d4 (hand, bronze)"),
        "afon": Recruit("Afon", "Fey and sly. Iron ignores Afon's armor.", 8, "d6 (hand, bronze)", armor=2),
        "gwendyl": Recruit("Gwendyl", "Your teacher, who knows herbs and healing.", 6, "d6 (hand, iron)"),
        "olwin": Recruit("Olwin", "Your lover, who reads fates.", 6, "d6 (close, thrown, iron)", armor=1),
        "seren": Recruit("Seren", "The oldest: frail, stern and exceptional.", 3, "d4 (close)"),
    }

    def _count(self, campaign: State, who: Character) -> int:
        return sum(not each.group for each in _followers(campaign, who))

    @override
    def name_for(self, who: Character, id: str) -> str:
        return self.recruits[id].label

    @override
    def is_done(self, campaign: State, who: Character) -> bool:
        return self._count(campaign, who) >= 2

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        enough = [Option("none", "That is all of them")] if self.is_done(campaign, who) else []
        return [*super().options(campaign, who, pending), *enough]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        filling = answer.pending.about_as(FillingIn)
        if answer.pick == "none":
            play.say(f"No more initiates follow {who.name}.")
        else:
            self.take(play, who, answer)
        may_have_a_third = answer.pick != "none" and self._count(play.campaign, who) == 2
        go_on(play, who, (self.name, *filling.ahead), (*filling.again, *([self.name] if may_have_a_third else [])))
