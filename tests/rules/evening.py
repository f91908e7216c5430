"""A table that plays at random: it answers what is owed, presses the buttons that it is offered, and improvises."""

from collections import Counter
from random import Random

from deathsdoor import Refused, moves
from deathsdoor.core.dice import RandomDice
from deathsdoor.core.move import Offer, fields_of
from deathsdoor.core.play import Play
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, Viewer
from tests.offers import move_from

CANARY = "canary"
NAMES = ("Ana", "Bram", "Cora", "Dov", "Esk", "Fen")
WORDS = ("gash", "cracked rib", "the old gate", "crows", "marrow", "Hlad", "{name}", "-")
DICE = ("0", "1", "3", "d4", "d8+2 (messy)", "2d6 (1 piercing)", "d10 (silver)", "d6 (poison)", "30", "d")
CREATURES = ("Fflur", "Crinwin", "Fire drake", "Andras", "no such thing")
TAGS = ("silver", "fire", "menace", "social", "animals", "feared,defending,deadly", "messy")


class Evening:
    def __init__(self, game, path=None):
        self.path = path
        self.table = Table.create(path, "Spring", game)
        self.game = self.table.game
        self.kinds = list(self.game.commands.values())
        self.fields = {field.info.of for kind in self.kinds for field in fields_of(kind)}
        self.random = Random(0)
        self.offers = []
        self.answered = Counter()

    @property
    def campaign(self):
        return self.table.view().campaign

    def gather(self, seed):
        self.random.seed(seed)
        for name in NAMES[:3]:
            self.play(self._newcomer(name))
        if self.game.book.id == "stonetop":
            self.play(moves.Add("Dov", max_hp=4, follower_of="Ana", moves=self._some(["loyal-to-the-end"])))
            self.play(moves.Insert("Cora", self.random.choice(["revenant", "ghost", "thrall"])))
            self.play(moves.Threat(f"The {CANARY}", new=True, type="beast"))
            self.play(moves.Add("Crew", max_hp=3, follower_of="Bram", count=3, loyalty=2))
            self.play(moves.Follower("Crew", "archers, reckless", "to brawl", "ale", "Track", "1, 0 vs. silver", True))
            self.play(moves.Possession("Ana", self.random.choice(self.game.words("possession"))))
            for name in ("Bram", "Crew"):
                packed = self._some(["supplies", "shield", "thick hides", "bow", "torch", "oil lamp", "whisky"])
                self.play(moves.Outfit(name, packed, "heavy"))
            self._hand_out_arcana()
            self.play(moves.Foe("Mob", 8, as_one=True, hp=6, attacks=(f"{CANARY} d4",), moves=(CANARY,)))
        else:
            for skill in ("Ward", "Spark", "Last Word"):
                self.play(moves.Learn("Ana", skill, magical=True, on_death=self.random.random() < 0.5))
        self.play(moves.Foe("Ogre", 2, hp=9, armor="1", attacks=(f"{CANARY} d6 ({CANARY})",), instinct=CANARY))
        self.play(moves.Hazard("Pit", damage="d6", note=CANARY))
        self.play(moves.Encounter(CANARY, foes=("2 Ogre",), hazards=("Pit",), note=CANARY))
        if self.game.has(moves.Afflict):
            steps = ("gash (no healing)", "crows (d4 damage, -2 max HP, a debility)", "marrow (Death's Door)")
            self.play(moves.Affliction("Rot", steps=steps, pace="scene", treatment=CANARY))
            self.play(moves.Hazard("Pit", affliction="Rot", defy=True, climbs_to=10, after_fall="Wounded soul"))
            self.play(moves.Foe("Cwisarff"))
        self.play(moves.Wound("Bram", f"{CANARY} bite", kind="infection", secret=True))

    def _hand_out_arcana(self):
        for name in NAMES[:3]:
            for id in self.random.sample(self.game.words("arcanum"), 2):
                assert self.play(moves.Arcanum(name, id, unlocked=self.random.random() < 0.8))
        self.play(moves.OwnMove("Ana", "Hex", stat="int", debility_cost=True))
        self.play(moves.OwnResult("Ana", "Hex", "weak", deals="d6 (area)", heals="half", for_anyone=True))

    def gather_by_the_playbooks(self, seed):
        """A party who begin at their first step, with the XP for a few levels."""
        self.random.seed(seed)
        for name in NAMES[:3]:
            self.play(moves.Add(name, guided=True, pools=True))
            self.play(moves.Pool(name, "XP", set=30))
        while owed := [each for each in self.game.owed(self.campaign) if each.choice and self.random.random() < 0.97]:
            self.play(self._answer(owed[0].choice))
        self.play(moves.EndSession(2, ask_players=True))

    def play(self, move):
        """Plays a move, and holds it to what is true of every move. Any error but a refusal fails the test."""
        before, entries = self.campaign, self.table.journal.next_id()
        try:
            entry = self.table.play(move, RandomDice(self.random.getrandbits(32)))
        except Refused as refusal:
            assert str(refusal)
            assert (self.campaign, self.table.journal.next_id()) == (before, entries), move
            return None
        assert entry.story, move
        assert CANARY not in repr([line for line in entry.story if not line.secret]).lower(), move
        self.offers = [offer for line in entry.story for offer in line.offers] or self.offers
        for who in self.game.party(self.campaign).characters:
            assert 0 <= who.hp <= who.max_hp
            assert min(getattr(who, "supplies", 0), getattr(who, "provisions", 0)) >= 0
            if inventory := getattr(who, "inventory", None):
                assert min(inventory.undefined, inventory.small_undefined) >= 0
                assert {weapon.name for weapon in self.table.view().find(who.name).weapons} <= {
                    item.name for item in inventory.carried
                }
        return entry

    def play_a_little(self, seed):
        self.random.seed(seed)
        for _ in range(4):
            self.play(self._next_move())

    def use_arcana(self, seed):
        """Each holder presses a button of an arcanum's, with other play between."""
        self.random.seed(seed)
        for who in (who for who in self.campaign.characters if who.arcana and who.in_play):
            if offers := [each for card in self.game.cards(self.campaign, who) if card.part_of for each in card.offers]:
                self.play(self._filled(self.random.choice(offers), who))
        for _ in range(3):
            self.play(self._next_move())

    def play_undo_and_redo(self, seed):
        self.random.seed(seed)
        before, move = self.campaign, self._next_move()
        if self.play(move) and not isinstance(move, moves.Undo | moves.Redo):
            after = self.campaign
            assert self.play(moves.Undo())
            assert self.campaign == before, move
            assert self.play(moves.Redo())
            assert self.campaign == after, move

    def check_nobody_is_stuck(self):
        """On a copy of the campaign, settles whatever is owed until nothing is."""
        campaign, game = self.campaign, self.game
        for turn in range(200):
            owed = next(game.owed(campaign), None)
            if not owed:
                return
            play = Play(campaign, RandomDice(turn), book=game.book, entry=10**6 + turn)
            game.book.play(
                play, self._answer(owed.choice, safe=True) if owed.choice else move_from(owed.offers[0].move)
            )
            game.check(campaign := play.campaign)
        raise AssertionError(f"Never settled: {owed}")

    def check_views(self):
        for viewer in (GM, *(Viewer(character=who.id) for who in self.campaign.characters[:1])):
            game, campaign, _ = self.table.view(viewer)
            seen = [game.party(campaign), list(game.owed(campaign)), game.threads(campaign), game.standing(campaign)]
            for who in campaign.characters:
                seen += [list(game.cards(campaign, who)), game.summary(campaign, who), game.switches(who)]
                seen += [list(game.fighting.pools(who)), list(game.fighting.actions(campaign, who))]
                seen += [game.at_the_door(campaign, who), [game.candidates(campaign, of, who) for of in self.fields]]
            assert viewer.gm or CANARY not in repr([seen, self.table.story(viewer, last=8)]).lower()

    def check_reopened(self):
        with Table.open(self.path) as reopened:
            assert reopened.view().campaign == self.campaign

    def _next_move(self):
        """A secret may be made known only on purpose, so the canary is never revealed, nor typed as public text."""
        while True:
            move = self._any_move()
            if isinstance(move, moves.Rule) and move.name == "foe-stats":
                continue
            if isinstance(move, moves.Recruit):
                return moves.Recruit(move.name, self.random.choice(CREATURES), move.called, move.cost, move.count)
            if not isinstance(move, moves.Reveal) or CANARY not in self._meant(move):
                return move

    def _meant(self, reveal):
        wounds = [wound.text for who in self.campaign.characters for wound in who.wounds]
        return " ".join(text for text in wounds if reveal.wound.strip("-") in text)

    def _any_move(self):
        campaign, pick, chance = self.campaign, self.random.choice, self.random.random()
        owed = list(self.game.owed(campaign))
        able = [who for who in campaign.characters if who.in_play]
        if len(able) < 2:
            free = [name for name in NAMES if all(who.name != name for who in campaign.characters)]
            return self._newcomer(free[0]) if free else moves.Remove(pick(campaign.characters).name)
        who = pick(able)
        if owed and chance < 0.45:
            due = pick(owed)
            return self._answer(due.choice) if due.choice else self._filled(pick(due.offers), who)
        if chance < 0.55 and (not owed or self.random.random() < 0.6):
            return moves.Damage(who.name, pick(["30", "d10", "d10"]), tags=("silver",), source="a wolf")
        if self.random.random() < 0.3 and (move := self._fight(campaign, who)):
            return move
        offers = [*self.offers, *(offer for card in self.game.cards(campaign, who) for offer in card.offers)]
        if offers and chance < 0.68:
            return self._filled(pick(offers), who)
        if chance < 0.72 and self.game.has(moves.Camp):
            return self._camp([other for other in able if other.condition in ("up", "out")])
        if chance < 0.76 and self.game.has(moves.Debility):
            return moves.Debility(who.name, pick(self.game.words("debility")))
        if chance < 0.8:
            stated = [tag for each in self.game.switches(who) for tag in (each.tag, each.against) if tag]
            return moves.Roll(who.name, pick(self.game.stats), tags=(pick(TAGS), *self._some(stated)))
        kind = pick(self.kinds)
        wanted = [field for field in fields_of(kind) if field.required or self.random.random() < 0.2]
        fields = list(wanted)
        return kind(**{field.name: self._value(field, who) for field in fields})

    def _fight(self, campaign, who):
        """Reacts to a blow if anyone can, and otherwise attacks or is attacked."""
        pick, fighting, reading = self.random.choice, self.game.fighting, self.table.view().reading()
        if chances := [chance for each in campaign.characters for chance in fighting.reactions(reading, each)]:
            return move_from(pick(chances).offer.move)
        foes, actions = [foe.name for foe in campaign.foes if foe.hp], list(fighting.actions(campaign, who))
        if not foes:
            return pick([moves.Foe("Ogre", 2), moves.Begin(CANARY)])
        if self.random.random() < 0.1:
            return moves.Unleash("Pit", who.name)
        if not actions or self.random.random() < 0.3:
            return moves.Strike(pick(foes), pick([who, who.group or who]).name)
        action = pick(actions)
        move = action.offer.move | ({action.aim: pick(foes)} if action.aim else {})
        if offered := fighting.offered(campaign, who, move["do"]):
            move["use"] = self._some([each.word for each in offered])
        return self._filled(Offer("", move), who)

    def _camp(self, party):
        living = [who for who in party if not who.insert or who.insert.kind == "thrall"]
        names, hungry = [who.name for who in living], [who.name for who in living if not who.supplies]
        return moves.Camp(tuple(names), hungry=tuple(hungry), own_die=self._some(names), peaceful=len(names) > 2)

    def _newcomer(self, name):
        pick = self.random.choice
        stats = {stat: self.random.randint(-1, 3) for stat in self.game.stats}
        common = {"max_hp": self.random.randint(1, 16), "stats": stats, "pronouns": pick(["", "she", "he", "xe/xem"])}
        if self.game.book.id == "adventum":
            return moves.Add(name, **common)
        held = self._some(self.game.words("move"), 0.2)
        return moves.Add(name, **common, supplies=pick([0, 3, 9]), gear=self._some(self.game.words("gear")), moves=held)

    def _some(self, things, share=0.5):
        return tuple(thing for thing in things if self.random.random() < share)

    def _answer(self, choice, safe=False):
        """Any answer, or with `safe` the first option and then the last, which a choice that is due must take."""
        options = choice.options
        if options:
            ends = [options[0], *reversed(options[1:])]
            options = ends[: choice.pick] if safe else self.random.sample(options, choice.pick)
        text = "marrow" if not options or any(option.text for option in options) else ""
        self.answered[choice.id] += not safe
        return moves.Choose(choice.character, tuple(option.id for option in options), text, key=choice.key)

    def _filled(self, offer, who):
        fields = {field.name: field for field in fields_of(self.game.commands[offer.move["do"]])}
        return move_from(offer.move | {name: self._value(fields[name], who) for name in offer.blanks})

    def _value(self, field, who):
        pick = self.random.choice
        if field.name == "entry":
            return max(self.table.journal.next_id() - self.random.randint(1, 6), 1)
        if field.type is bool:
            return self.random.random() < 0.7
        if field.type is int:
            return pick([0, 1, 1, 2, 3, 12, -1])
        if field.type is dict:
            return {pick(self.game.stats): self.random.randint(-2, 4)}
        if field.name == "name" and field.info.of in ("character", "target"):
            return who.name
        plain = {"dice": DICE, "damage": DICE, "tags": TAGS, "requirement": self.game.words("need"), "rename": NAMES}
        words = self.table.view().candidates(field.info.of, who) or plain.get(field.name) or WORDS
        return pick(words) if field.type is str else tuple(pick(words) for _ in range(self.random.randint(1, 2)))
