"""A model of the party's forecast that shares no code with it: whole fights, played move by move with random dice."""

from collections import Counter

from deathsdoor import moves
from deathsdoor.core.dice import RandomDice
from deathsdoor.core.play import Play
from tests.odds.parties import STONETOP

PICKS = {
    "clash": ["avoid"],
    "let-fly": ["rush"],
    "inspiration": ["spend"],
    "hard-to-kill": ["weakened", "dazed", "miserable", "stay-down"],
}


class Fight:
    """Each foe has one attack, and each fighter at most one weapon."""

    def __init__(self, campaign, back, dice):
        self.campaign, self.back, self.dice = campaign, back, dice
        self.at_door = set()

    def play(self, move):
        play = Play(self.campaign, self.dice, book=STONETOP.book, entry=999)
        STONETOP.book.play(play, move)
        self.campaign = play.campaign
        return play.rolls

    def up(self, fighter=None):
        everyone = (who for who in self.campaign.characters if who.condition == "up")
        return [who for who in everyone if fighter in (None, who.acting_name)]

    def standing(self):
        return [foe.name for foe in self.campaign.foes if foe.hp]

    def choice(self, name, kinds):
        choices = STONETOP.book.choices(self.campaign, self.campaign.character(name))
        return next((choice for choice in choices if choice.id in kinds), None)

    def settle(self, name):
        while True:
            who = self.campaign.character(name)
            if choice := self.choice(name, PICKS):
                pick = next(id for id in PICKS[choice.id] if id in [option.id for option in choice.options])
                self.play(moves.Choose(name, (pick,), choice=choice.id))
            elif who.condition == "dying" and who.leader is None:
                self.at_door.add(name)
                self.play(moves.Door(name))
            else:
                return

    def turn(self, fighter, dealt):
        foe = next(name for name in dealt + self.standing() if name in self.standing())
        front = self.up(fighter)[0].name
        if fighter in self.back and not dealt:
            answered = self.play(moves.LetFly(fighter, foe))[0].tier == "miss"
            self.settle(front)
        else:
            self.play(moves.Clash(fighter, foe))
            self.settle(front)
            if answered := self.choice(front, ["enemy-attack"]):
                self.play(moves.Choose(front, ("story",), choice="enemy-attack"))
        if answered:
            pressing, members = max(len(set(dealt) & set(self.standing())), 1), self.up(fighter)
            for name, attackers in Counter(members[n % len(members)].name for n in range(pressing)).items():
                self.play(moves.Strike(foe, name, attackers=attackers))
                self.settle(name)

    def run(self):
        for _ in range(50):
            fighters, foes = list(dict.fromkeys(who.acting_name for who in self.up())), self.standing()
            front = [name for name in fighters if name not in self.back] or fighters
            for fighter in fighters:
                if self.standing():
                    self.turn(fighter, [foe for n, foe in enumerate(foes) if front[n % len(front)] == fighter])
        return self


def whole_fights(campaign, fights, back=()):
    """The mean of each figure over so many fights."""
    dice, sums = RandomDice(1), Counter()
    for _ in range(fights):
        fight = Fight(campaign, back, dice).run()
        party = fight.campaign.characters
        sums["won"] += bool(fight.up()) and not fight.standing()
        sums["door"] += bool(fight.at_door)
        sums["doomed"] += any(who.condition == "doomed" for who in party)
        for was, who in zip(campaign.characters, party, strict=True):
            sums[who.name, "door"] += who.name in fight.at_door
            sums[who.acting_name, "hp_lost"] += was.hp - who.hp
    return {figure: total / fights for figure, total in sums.items()}
