"""The steps that give a character the followers of their insert: a crew, an animal companion, or initiates."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.core.text import capital, fold, quoted, series, slug
from deathsdoor.games.stonetop.characters.steps import Step, go_on
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.followers import inserts, picking
from deathsdoor.games.stonetop.followers.describing import plain_tags, retag, update_nature
from deathsdoor.games.stonetop.followers.enlisting import adopt, enlist, unused_name
from deathsdoor.games.stonetop.followers.inserts import CREW, Printed
from deathsdoor.games.stonetop.followers.leading import LOYAL, crew_of, followers_of
from deathsdoor.games.stonetop.gear.cards import to_outfit
from deathsdoor.games.stonetop.levels import taking
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.growth import marked_boxes
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import FillingIn
from deathsdoor.games.stonetop.traits import TRAITS

Stage = Literal["kind", "picks", "instinct", "cost", "done"]

WRITE_IN = Option("other", "Something else", text="required")
OPTIONS_PER_SPECIMEN = 2


def _told(printed: Printed) -> str:
    return f"{printed.about} {printed.max_hp} HP, armor {printed.armor}, damage {printed.damage}."


class Raising(Step):
    """Makes one follower, a tap at a time: its kind, its picks, its instinct and its cost. Then any can be changed.

    A follower that was written by hand is taken for it, and keeps its numbers.
    """

    asked_at_level_up = True
    text_label = "In your own words"
    given_by: ClassVar[str]
    has_moves: ClassVar[tuple[str, ...]] = ()
    pick_is: ClassVar[str]
    """What its insert calls a pick."""

    def kinds(self) -> Mapping[str, Printed]:
        raise NotImplementedError

    def insert(self) -> inserts.CrewInsert | inserts.CompanionInsert:
        raise NotImplementedError

    def theirs(self, campaign: StonetopState, who: Character) -> Character | None:
        """The follower, or one who stands for the group. It is out of play only if none is left."""
        raise NotImplementedError

    def on_offer(self, follower: Character) -> Sequence[str]:
        raise NotImplementedError

    def picks_due(self, who: Character, origin: str) -> int:
        raise NotImplementedError

    @override
    def applies(self, who: Character) -> bool:
        return self.given_by in who.moves

    def _left(self, who: Character, follower: Character) -> int:
        return self.picks_due(who, follower.nature.origin) - len(follower.nature.picks)

    def _stage(self, who: Character, follower: Character | None) -> Stage:
        if not (follower and follower.in_play and follower.nature.origin in self.kinds()):
            return "kind"
        if self._left(who, follower) > 0:
            return "picks"
        return "instinct" if not follower.instinct else "done" if follower.nature.cost else "cost"

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        follower = self.theirs(campaign, who)
        return bool(follower and not follower.in_play) or self._stage(who, follower) == "done"

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        follower = self.theirs(campaign, who)
        stage = self._stage(who, follower)
        if not follower or stage == "kind":
            return super().prompt(campaign, who, pending)
        name, left = follower.acting_name, self._left(who, follower)
        return {
            "picks": f"{name}: which {self.pick_is}?" + (f" {left} to go." if left > 1 else ""),
            "instinct": f"{name}: which instinct gets them into trouble?",
            "cost": f"{name}: which cost keeps them following?",
            "done": f"{name}: what changes?",
        }[stage]

    @override
    def label_for_text(self, campaign: StonetopState, who: Character) -> str:
        is_new = self._stage(who, self.theirs(campaign, who)) == "kind"
        return "Their name, if you like" if is_new else self.text_label

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        follower = self.theirs(campaign, who)
        stage = self._stage(who, follower)
        if not (follower and follower.in_play):
            return [Option(id, each.name, _told(each), "optional") for id, each in self.kinds().items()]
        if stage == "kind":
            keeps = f"That is {follower.acting_name}, whose numbers stay as they are."
            return [Option(id, each.name, keeps) for id, each in self.kinds().items()]
        if stage in ("instinct", "cost"):
            lines = self.insert().instincts if stage == "instinct" else self.insert().costs
            return [*(Option(slug(line.replace(",", "")), capital(line)) for line in lines), WRITE_IN]
        nature = follower.nature
        labels = {
            pick: picking.improvement_of(follower, pick).label for pick in (*self.on_offer(follower), *nature.picks)
        }
        if stage == "picks":
            free = (pick for pick in self.on_offer(follower) if pick not in (*nature.picks, nature.granted))
            return [*(Option(pick, capital(labels[pick])) for pick in free), WRITE_IN]
        return [
            Option("instinct", "The instinct", capital(follower.instinct)),
            Option("cost", "The cost", capital(nature.cost)),
            *(Option(f"swap-{place}", f"Swap: {labels[pick]}") for place, pick in enumerate(nature.picks, 1)),
        ]

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        follower = self.theirs(play.campaign, who)
        stage = self._stage(who, follower)
        if not (follower and follower.in_play):
            name = answer.text or unused_name(play, f"{who.name}'s {answer.pick}")
            enlist(play, who, name, self.kinds()[answer.pick], answer.pick, self.has_moves)
            self._grow(play, who)
        elif stage == "kind":
            self._adopt(play, who, follower, answer.pick)
        elif stage == "picks":
            self._pick(play, follower, answer)
        elif stage == "done":
            self._take_back(play, follower, answer.pick)
        else:
            label = {each.id: each.label for each in self.options(play.campaign, who, answer.pending)}[answer.pick]
            words = answer.text or label[0].lower() + label[1:]
            _set_line(play, follower, stage, words)
            play.say(f"The {stage} of {follower.acting_name}: {words.rstrip('.')}.")
            if stage == "cost" and follower.group and not (follower.weapons or follower.inventory.keeps_load):
                play.hint(f"{follower.acting_name} can Outfit with arms, shields and hides.", to_outfit(follower))

    def _grow(self, play: Play, who: Character) -> None:
        """Plays the moves that were waiting for this follower."""
        for trait in taking.held(who):
            if any(each.of == self.name for each in trait.growths) and not marked_boxes(who, trait):
                taking.grow_with(play, who, trait)

    def _adopt(self, play: Play, who: Character, follower: Character, origin: str) -> None:
        printed, due = self.kinds()[origin], self.picks_due(who, origin)
        picks = tuple(tag for tag in follower.nature.tags if tag not in printed.tags)
        for each in play.campaign.with_their_group(follower):
            adopt(play, each, printed, origin)
            update_nature(play, each, picks=picks, picks_counted=max(due - len(picks), 0))
        play.say(f"{follower.acts('is')} {who.name}'s {self.called}.")

    def _pick(self, play: Play, follower: Character, answer: Answer) -> None:
        picks = plain_tags(answer.text.split(",")) if answer.pick == WRITE_IN.id else [answer.pick]
        if len(picks) != 1 or picks[0] in (*follower.nature.picks, follower.nature.granted):
            raise Refused(f"Write one tag that {follower.acts('lacks')}, in place of {quoted(answer.text)}.")
        for each in play.campaign.with_their_group(follower):
            picking.take(play, each, picks[0])
        gained = picking.improvement_of(follower, picks[0]).label
        play.say(f"Picked for {follower.acting_name}: {gained}.{_new_numbers(play, follower)}")

    def _take_back(self, play: Play, follower: Character, what: str) -> None:
        if what in ("instinct", "cost"):
            _set_line(play, follower, what, "")
            play.say(f"The {what} of {follower.acting_name} is to change.")
            return
        pick = follower.nature.picks[int(what.removeprefix("swap-")) - 1]
        for each in play.campaign.with_their_group(follower):
            picking.give_up(play, each, pick)
        lost = picking.improvement_of(follower, pick).label
        play.say(f"{follower.acts('gives')} up: {lost}.{_new_numbers(play, follower)}")


def _set_line(play: Play, follower: Character, line: str, words: str) -> None:
    for each in play.campaign.with_their_group(follower):
        if line == "instinct":
            play.update(each, instinct=words)
        else:
            update_nature(play, each, cost=words)


def _new_numbers(play: Play, was: Character) -> str:
    now = play.now(was)
    if (now.max_hp, now.armor, now.damage) == (was.max_hp, was.armor, was.damage):
        return ""
    return f" That makes {now.max_hp} max HP, {now.armor} armor and {damage_of(now)} damage."


class RaiseCrew(Raising):
    """Six followers with two tags, and one more from the Marshal's background (the Crew insert; Veteran Crew)."""

    id = "fill-in-crew"
    title = "Crew"
    asks = "Who follows {who}? Give them a name, if you like."
    given_by = "crew"
    pick_is = "tag"

    @override
    def kinds(self) -> Mapping[str, Printed]:
        return {CREW: inserts.crew().each}

    @override
    def insert(self) -> inserts.CrewInsert:
        return inserts.crew()

    @override
    def theirs(self, campaign: StonetopState, who: Character) -> Character | None:
        return next(iter(crew_of(campaign, who)), None)

    @override
    def on_offer(self, follower: Character) -> Sequence[str]:
        return inserts.crew().tags

    @override
    def picks_due(self, who: Character, origin: str) -> int:
        grown = (each for move, box, _ in who.boxes for each in TRAITS[move].growths if each.id == box)
        return inserts.crew().picks + sum(each.picks for each in grown)

    @override
    def give(self, play: Play, who: Character) -> None:
        """A tag that the background gives is no longer one of their picks."""
        tag = next((tag for background, tag in inserts.crew().granted.items() if background in who.moves), "")
        due = [each for each in crew_of(play.campaign, who) if each.nature.origin and each.nature.granted != tag]
        for each in due:
            retag(play, each, filter(None, [tag]), [each.nature.granted])
            update_nature(play, each, granted=tag, picks=tuple(pick for pick in each.nature.picks if pick != tag))
        if due and tag:
            play.say(f"{due[0].acting_name}: {tag}, for {who.name}'s background.")


class ChooseCompanion(Raising):
    """One of five kinds of beast, with that kind's options (the Animal Companion insert; Magnificent Specimen)."""

    id = "fill-in-companion"
    title = "Animal companion"
    asks = "What sort of beast is {who}'s companion? Give it a name, if you like."
    given_by = "animal-companion"
    has_moves = (LOYAL,)
    pick_is = "option"

    @override
    def kinds(self) -> Mapping[str, Printed]:
        return inserts.companion().kinds

    @override
    def insert(self) -> inserts.CompanionInsert:
        return inserts.companion()

    @override
    def theirs(self, campaign: StonetopState, who: Character) -> Character | None:
        return next((each for each in followers_of(campaign, who) if LOYAL in each.moves), None)

    @override
    def on_offer(self, follower: Character) -> Sequence[str]:
        return self.kinds()[follower.nature.origin].options

    @override
    def picks_due(self, who: Character, origin: str) -> int:
        specimens = taking.times_taken(who, TRAITS["magnificent-specimen"])
        return self.kinds()[origin].picks + OPTIONS_PER_SPECIMEN * specimens


class ChooseInitiates(Step):
    """Two or three of the five follow a Blessed who is an Initiate (the Initiates of Danu insert)."""

    id = "fill-in-initiates"
    title = "Initiates"
    asks = "Two or three fellow initiates follow {who}. Pick them one at a time."

    def _theirs(self, campaign: StonetopState, who: Character) -> dict[str, Character]:
        """By id. One who was written by hand is known by their name."""
        known_as = ((each.nature.origin or fold(each.name).split()[0], each) for each in followers_of(campaign, who))
        return {id: each for id, each in known_as if id in inserts.initiates()}

    @override
    def applies(self, who: Character) -> bool:
        return "initiate" in who.moves

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        return len(self._theirs(campaign, who)) >= 2

    @override
    def give(self, play: Play, who: Character) -> None:
        by_hand = {id: each for id, each in self._theirs(play.campaign, who).items() if not each.nature.origin}
        for id, each in by_hand.items():
            adopt(play, each, inserts.initiates()[id], id)
        if by_hand:
            play.say(f"The insert fills in the rest for {series(each.name for each in by_hand.values())}.")

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        theirs = self._theirs(campaign, who)
        has_room = sum(each.in_play for each in theirs.values()) < 3
        free = [Option(id, each.name, _told(each)) for id, each in inserts.initiates().items() if id not in theirs]
        enough = [Option("none", "That is all of them")] if len(theirs) >= 2 else []
        return [*(free if has_room else ()), *enough]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        filling = answer.pending.about_as(FillingIn)
        if printed := inserts.initiates().get(answer.pick):
            enlist(play, who, unused_name(play, printed.name), printed, answer.pick)
        else:
            play.say(f"No more initiates follow {who.name}.")
        may_have_a_third = printed and len(self._theirs(play.campaign, who)) == 2
        go_on(play, who, (self.name, *filling.ahead), (*filling.again, *([self.name] if may_have_a_third else [])))
