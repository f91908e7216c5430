"""A campaign in memory, with short ways to play it and read it."""

import pytest

from deathsdoor import Campaign, Refused, moves
from deathsdoor.table.viewers import Viewer
from tests.offers import move_from

STRONG, WEAK, MISS = (5, 5), (3, 4), (3, 3)


class Sitting:
    """Call it with a move and the faces of its dice. Every test thus states exactly which dice a rule rolls."""

    def __init__(self, game):
        self.campaign = Campaign.new("Spring", game)
        self.last = None

    def __call__(self, move, *faces):
        self.last = self.campaign.play(move, faces=faces)
        return self.story

    def __getitem__(self, name):
        return self.campaign.show().character(name)

    @property
    def story(self):
        return "\n".join(self.last.story)

    @property
    def lines(self):
        return self.campaign._table.story(last=1)[0].entry.story

    @property
    def aloud(self):
        """The last move's story as the players get it."""
        return "\n".join(line.text for line in self.lines if not line.secret)

    @property
    def offered(self):
        """The moves that the last move's story offers, by label."""
        return {offer.label: offer.move for line in self.lines for offer in line.offers}

    @property
    def threats(self):
        return [(threat.name, threat.type, threat.about) for threat in self.campaign.show().threats]

    @property
    def foes(self):
        return {foe.name: foe.hp for foe in self.campaign.show().foes}

    @property
    def view(self):
        """The game and its campaign, as front ends read them."""
        return self.campaign._table.view()

    def cards(self, name):
        view = self.view
        return {card.title: card for card in view.game.cards(view.campaign, view.find(name))}

    def attacks(self, name):
        """The ways to fight that lead a character's sheet."""
        view = self.view
        return [action.offer.label for action in view.game.fighting.actions(view.campaign, view.find(name))]

    def reactions(self, name):
        """The reactions that a character's own player is offered."""
        view = self.campaign._table.view(Viewer(character=self.view.find(name).id))
        return [chance.offer.label for chance in view.game.fighting.reactions(view.reading(), view.find(name))]

    def at_the_door(self, name):
        view = self.view
        return view.game.at_the_door(view.campaign, view.find(name))

    def button(self, name, card, label, /, *faces, **blanks):
        """Plays one of the moves that a card offers."""
        (offer,) = (offer for offer in self.cards(name)[card].offers if offer.label == label)
        assert offer.blanks == list(blanks)
        return self(move_from(offer.move | blanks), *faces)

    def follow(self, label, *faces, **blanks):
        """Plays one of the moves that the last story offers."""
        return self(move_from(self.offered[label] | blanks), *faces)

    def owed(self):
        view = self.view
        return [(due.text, due.by_gm, [way.label for way in due.offers]) for due in view.game.owed(view.campaign)]

    def add(self, name, max_hp=16, **sheet):
        return self(moves.Add(name, max_hp=max_hp, **sheet))

    def state(self, name):
        return self[name].condition, self[name].hp

    def wounds(self, name):
        return {wound.text: wound.state for wound in self[name].wounds}

    def roll(self, move, *faces):
        """Plays a move that rolls against tiers, and gives that roll's total and tier."""
        self(move, *faces)
        return next((roll.total, roll.tier) for roll in self.last.rolls if roll.tier)

    def refuses(self, move, *faces, saying):
        """Checks the refusal's words, and that it changed nothing. Gives the way on that it offers."""
        before = self.campaign.show()
        with pytest.raises(Refused) as refusal:
            self(move, *faces)
        assert saying in str(refusal.value)
        assert self.campaign.show() == before
        return refusal.value.way

    def asked(self, name):
        return [choice.id for choice in self.campaign.choices(name)]

    def choice(self, name):
        return self.campaign.choices(name)[0]

    def options(self, name):
        return [option.id for option in self.choice(name).options]

    def choose(self, name, *options, text="", faces=()):
        return self(moves.Choose(name, options, text), *faces)

    def fell(self, name, **blow):
        return self(moves.Damage(name, "99", tags=("silver",), **blow))

    def door(self, name, *faces):
        self.fell(name)
        return self(moves.Door(name), *faces)

    def rise(self, name, kind, first=""):
        """Takes someone through a miss at the Door and an insert's set-up, and wakes them."""
        self.door(name, *MISS)
        self.choose(name, kind)
        if kind == "thrall":
            self.choose(name, text="Hlad")
            self.choose(name, "despair")
            self.choose(name, "shame")
        else:
            self.choose(name, "duty", text="hold the ford")
            self.choose(name, "denial")
        self.choose(name, first or ("ravenous" if kind == "thrall" else "quarry"))
        if kind == "ghost":
            self.choose(name, text="a cairn")
        self(moves.Wake(name))

    def setback(self, name, *consequences):
        for consequence in consequences:
            self(moves.Purpose(name, "setback"))
            self.choose(name, consequence)
