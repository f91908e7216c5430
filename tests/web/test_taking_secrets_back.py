"""Wounds are made known and secret again in a random order, and every byte that a player can get is searched.

Each wound has a canary word of its own. Players may meet it only while the GM's sheet shows that wound as known, or
after the GM has openly taken it off.
"""

import json
import re
from itertools import count
from random import Random

import pytest

from deathsdoor import moves
from tests.web.stand_ins import eventually
from tests.web.test_discord import WEBHOOK

NAMES = ("Osric", "Maelis")


def canaries_in(text):
    return set(re.findall(r"zz[a-z]*[0-9]+z", text.lower()))


def letters(text):
    return re.sub(r"[\W_]", "", text)


class ForgetfulGm:
    def __init__(self, table, seed):
        self.gm, self.campaign = table.gm, table.campaign
        self.random, self.numbers = Random(seed), count(1)
        self.taken_off_openly = set()

    @property
    def wounds(self):
        return [(who.name, wound) for who in self.campaign.show().characters for wound in who.wounds]

    @property
    def known(self):
        on_sheets = {word: wound.secret for _, wound in self.wounds for word in canaries_in(wound.text)}
        gone = self.taken_off_openly - set(on_sheets)
        return gone | {word for word, secret in on_sheets.items() if not secret}

    @property
    def last_entry(self):
        return self.campaign.log()[-1].entry

    def act(self):
        """Tries a few moves that belong together, and yields after each that is played."""
        for move in self._some_moves():
            known = self.known
            rolls = isinstance(move, moves.Defend) or getattr(move, "defy", "")
            if self.gm.play(move, **{"faces": "3,3"} if rolls else {}).status_code != 200:
                continue
            if isinstance(move, moves.Amend):
                self.taken_off_openly |= known & {move.wound}
            if isinstance(move, moves.Undo):
                self.taken_off_openly -= {word for _, wound in self.wounds for word in canaries_in(wound.text)}
            yield

    def _some_moves(self):
        pick, fresh = self.random.choice, f"zz{next(self.numbers)}z"
        name, friend = self.random.sample(NAMES, 2)
        blow = moves.Damage(name, "4", wound=f"a {fresh} bite")
        ready = [moves.Heal(name, "20"), moves.Defend(name, bonus=9), moves.Defend(friend, bonus=9)]
        reaction = pick([moves.React(name, "halve"), moves.React(friend, "take", target=name)])
        undo_the_first = moves.Undo(self.last_entry + 1)
        options = [
            [moves.Wound(name, f"a {fresh} fever", secret=pick([True, False]))],
            [moves.Wound(name, f"a {fresh} fever"), moves.Night(), undo_the_first],
            [*ready, blow, reaction, moves.Conceal(name, fresh), moves.Conceal(friend, fresh)],
            [*ready, blow, moves.Conceal(name, fresh), reaction],
            [moves.Undo(self.last_entry - self.random.randrange(4))],
            [moves.Undo(), moves.Undo(), moves.Redo()],
            [pick([moves.Night(), moves.Scene()])],
        ]
        if self.wounds:
            name, wound = pick(self.wounds)
            (word,) = canaries_in(wound.text)
            turn = moves.Reveal(name, word) if wound.secret else moves.Conceal(name, word)
            press = moves.Press(name, word, say=f"{word} throbs")
            options += [
                [turn],
                [turn, press, undo_the_first],
                [turn, moves.Undo(), moves.Redo()],
                [moves.Press(name, word, defy="con"), moves.Boost(name), turn],
                [moves.Tend(name, word, needs=(f"{word} herb", "camp")), turn],
                [moves.Amend(name, word, remove=True)],
            ]
        return pick(options)


def all_that_they_can_get(person, last_entry):
    person.received.clear()
    with person.watching() as update:
        update()
    person.get()
    person.get("chronicle")
    for before in range(last_entry + 1, 0, -20):
        person.post("earlier", before=before)
    for name in NAMES:
        person.post("form", offer=json.dumps({"do": "ask-to-tend", "name": name}))
        person.play(moves.AskToTend(name, "no such wound"))
    person.play(moves.Undo(last_entry))
    return "".join(person.received)


def wait_for_discord(channel, gm):
    """Until the latest entry is posted, and whatever is no longer known has gone."""
    latest = gm.campaign.as_player().log()[-1]
    if latest.entry == gm.last_entry and not re.search(" is (un|re)done", latest.story[-1]):
        eventually(lambda: letters(latest.story[-1]) in letters("".join(list(channel.messages.values()))))
    known = gm.known
    eventually(lambda: canaries_in("".join(list(channel.messages.values()))) <= known)


@pytest.mark.parametrize("seed", range(3))
def test_players_can_read_of_a_wound_only_while_it_is_known(channel, host, seed):
    table = host()
    table.gm.post("discord", webhook=WEBHOOK)
    gm = ForgetfulGm(table, seed)
    people = [table.player("Osric"), table.person("play"), table.person("screen")]
    for turn in range(15):
        for _ in gm.act():
            assert canaries_in(repr(table.campaign.as_player("Osric").log())) == gm.known
            wait_for_discord(channel, gm)
        assert canaries_in(all_that_they_can_get(people[turn % 3], gm.last_entry)) <= gm.known
