"""A random evening that is nearly all fighting, with most of the playbooks' moves, and players making their own."""

from collections import Counter

from deathsdoor import Refused, moves, transfer
from deathsdoor.core.dice import RandomDice
from deathsdoor.core.move import name_of
from deathsdoor.table.viewers import Viewer
from tests.offers import move_from
from tests.rules.evening import CANARY, NAMES, Evening

OWN_MOVES = (
    {"armor_of": 3, "unpierced": True},
    {"when": "offered", "deals": "d4", "hp_cost": "d4"},
    {"when": "offered", "roll_bonus": 1, "heals": "d4", "pool": "Luck"},
    {"when": "state", "max_hp": 4, "heals": "2", "hp_cost": "3", "takes_edge": "disadvantage"},
    {"when": "reaction", "takes": "-d6", "hp_cost": "1"},
    {"when": "reaction", "takes_share": "half", "heals": "d4", "pool": "Luck"},
    {"when": "reaction", "roll_tiers": 1, "hp_cost": "d6"},
)
POOLS = ("Luck", "XP", "Stock", "Resolve", "Command", "Presence", "Protection", "Readiness", "Inspiration")


class Brawl(Evening):
    def __init__(self, path=None):
        super().__init__("stonetop", path)
        self.played = Counter()

    def gather(self, seed):
        super().gather(seed)
        self.play(moves.Foe("Witch", hp=40, tags=("large", "magical"), attacks=(f"{CANARY} d10 (1 piercing)",)))
        for name in NAMES[:3]:
            self.play(moves.Set(name, moves=self._some(self.game.words("move")), weapons=("bow", "knife")))
            for number, effects in self._some(enumerate(OWN_MOVES), 0.3):
                self.play(moves.OwnMove(name, f"Relic {number}", **effects))
            for pool in self._some(POOLS):
                self.play(moves.Pool(name, pool, set=2))

    def play_as_a_player(self, seed):
        """A player's move costs nobody else HP or anything from a pool, and its refusal tells no secret."""
        self.random.seed(seed)
        move, before = self._next_move(), self.campaign
        named = getattr(move, "name", "")
        players = [who for who in before.characters if who.leader is None]
        me = next((who for who in players if who.name == named), self.random.choice(players))
        try:
            self.table.play(move, RandomDice(seed), viewer=Viewer(character=me.id))
        except Refused as refusal:
            assert CANARY in repr(move).lower() or CANARY not in f"{refusal} {refusal.way}".lower(), move
            return
        if not isinstance(move, moves.Undo | moves.Boost):
            for was, now in zip(before.characters, self.campaign.characters, strict=False):
                if was.id == now.id and me.id not in (was.id, was.leader):
                    assert (now.hp >= was.hp, now.pools) == (True, was.pools), move

    def check_offered_reactions_can_be_made(self):
        """Each that a player is offered is allowed, and leaves the HP that it promised."""
        for who in self.campaign.characters:
            viewer = Viewer(character=who.run_by)
            view = self.table.view(viewer)
            for chance in self.game.fighting.reactions(view.reading(), view.find(who.name)):
                trial = self.table.view().reading()
                trial.by_gm, trial.player = False, who.run_by
                self.game.book.play(trial, move_from(chance.offer.move))
                self.game.check(trial.campaign)
                assert [(name, trial.find(name).hp) for name, _ in chance.leaves] == list(chance.leaves)

    def check_exported(self):
        with transfer.restore(transfer.read(transfer.export(self.table)), None) as copy:
            assert copy.view().campaign == self.campaign

    def play(self, move):
        if entry := super().play(move):
            self.played[move.how if isinstance(move, moves.React) else name_of(move)] += 1
        return entry

    def _any_move(self):
        campaign, pick, chance = self.campaign, self.random.choice, self.random.random()
        who = pick(campaign.characters)
        if chance < 0.25 or not who.in_play:
            return super()._any_move()
        if chance < 0.35 and who.condition != "up":
            return moves.Set(who.name, condition="up", hp=who.max_hp)
        if chance < 0.42:
            own = [moves.Boost(who.name, use=use) for use in ("burn-brightly", "impetuous-youth", "relic-6")]
            return pick([*own, *(moves.Boost(who.name, by=by) for by in (-3, 1, 3))])
        if chance < 0.46 and (states := self.table.view().candidates("state-move", who)):
            state = pick(states)
            return moves.State(who.name, state, off=state in who.states)
        offers = [each for card in self.game.cards(campaign, who) for each in card.offers]
        if chance < 0.6 and offers:
            return self._filled(pick(offers), who)
        if chance < 0.72 and (choices := list(self.game.book.choices(campaign, who))):
            return self._answer(pick(choices))
        return self._fight(campaign, who)
