"""End of Session: the group's four questions, and each player's own two."""

from collections import Counter
from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import counted, listed, one_of, series
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.levels.level_up import level_up_offers
from deathsdoor.games.stonetop.levels.moves import EndSession
from deathsdoor.games.stonetop.levels.xp import XP, xp_for_level, xp_of
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character

GROUPS_QUESTIONS = {
    "lore": "found out something of the world or its past",
    "threat": "overcame a danger to Stonetop or the lands around",
    "neighbors": "rose in our neighbors' esteem",
    "village": "made Stonetop better for good, or came nearer to it",
}
OWN_QUESTIONS = 2


def _earns_xp(who: Character) -> bool:
    return who.in_play and who.leader is None


def earners(play: Play) -> list[Character]:
    return list(filter(_earns_xp, play.party))


@rule(EndSession, candidates={"mark": earners})
def end_session(play: Play, move: EndSession) -> None:
    """Everyone marks 1 XP for each of the group's four questions that is a yes, and up to 2 for their own.

    Source: Player Moves, End of Session. Ruling: those who are away get nothing unless the GM says so.
    """
    did = dict.fromkeys(one_of(each, GROUPS_QUESTIONS, "a question of the group's") for each in listed(move.did))
    yes = len(did) if move.yes is None else move.yes
    if did and yes != len(did):
        raise Refused(f"That names {counted(len(did), 'question')}, and counts {yes}. Give one or the other.")
    own = _own_marks(play, move.mark)
    deeds = f" We {series(GROUPS_QUESTIONS[id] for id in did)}." if did else ""
    play.say(f"End of Session: the group says yes to {yes} of its {len(GROUPS_QUESTIONS)} questions.{deeds}")
    for who in earners(play):
        if who.away and not (move.away_too or own[who.id]):
            play.say(f"{who.name} was away, and marks no XP.")
            continue
        share = f", with {own[who.id]}" if yes else ""
        _mark(play, who, yes + own[who.id], f"{share} of {who.voice.their} own" if own[who.id] else "")
        if move.ask_players and not own[who.id]:
            play.ask(who, Pending(OwnQuestions.id))
    play.hint("Last, go round the table: what did each of you enjoy tonight, and what would you like next time?")


def _own_marks(play: Play, names: Sequence[str]) -> Counter[int]:
    marks: Counter[int] = Counter()
    for who in map(play.find, names):
        if not _earns_xp(who):
            raise Refused(f"{who.name} is {'a follower' if who.in_play else who.condition}, and marks no XP.")
        marks[who.id] += 1
        if marks[who.id] > OWN_QUESTIONS:
            raise Refused(f"{who.name} has only {OWN_QUESTIONS} questions of {who.voice.their} own to mark XP for.")
    return marks


def _mark(play: Play, who: Character, amount: int, why: str) -> None:
    xp = pools.gain(play, who, XP, amount)
    making = "" if xp is None else f": {xp} in all" + (", enough to Level Up" if xp >= xp_for_level(who) else "")
    play.say(f"{who.name} marks {amount or 'no'} XP{why}{making}.", about=who.id)


class OwnQuestions(Question):
    """1 XP for their instinct, and 1 for a change in how they stand with someone (Player Moves: End of Session)."""

    id = "end-of-session"
    known_as = "End of Session"
    asks = "End of Session: which can {who} tell the table about?"
    listed = (
        Option("both", "Both", "2 XP."),
        Option("instinct", "My instinct", "You followed it, or fought it. 1 XP."),
        Option("relationship", "A change of heart", "You see someone, or some group, in a new way. 1 XP."),
        Option("neither", "Neither", "No more XP."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        told = {"instinct": f"{who.voice.their} instinct", "relationship": "a change of heart"}
        earned = [words for id, words in told.items() if answer.pick in (id, "both")]
        _mark(play, who, len(earned), f" for {series(earned)}" if earned else f" of {who.voice.their} own")
        if xp_of(who) is not None and (ways := list(level_up_offers(play.now(who)))):
            play.hint("It takes a quiet time at home.", *ways)
