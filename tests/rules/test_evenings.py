"""Random evenings of both games, with every move, and what must hold whatever is played."""

import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from deathsdoor import moves
from deathsdoor.games.stonetop.arcana.cards import arcana
from tests.rules.evening import NAMES, Evening


class Evenings(RuleBasedStateMachine):
    game = ""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.evening = Evening(self.game, self.folder / "evening.campaign")

    def teardown(self):
        self.evening.table.close()
        shutil.rmtree(self.folder)

    @initialize(seed=st.integers(0, 2**32))
    def gather(self, seed):
        self.evening.gather(seed)

    @rule(seed=st.integers(0, 2**32))
    def play_a_little(self, seed):
        self.evening.play_a_little(seed)

    @rule(seed=st.integers(0, 2**32))
    def play_undo_and_redo(self, seed):
        self.evening.play_undo_and_redo(seed)

    @invariant()
    def nobody_is_stuck(self):
        self.evening.check_nobody_is_stuck()

    @invariant()
    def every_view_can_be_read_and_players_see_no_secret(self):
        self.evening.check_views()

    @invariant()
    def the_file_holds_the_live_state(self):
        self.evening.check_reopened()


class StonetopEvenings(Evenings):
    game = "stonetop"


class AdventumEvenings(Evenings):
    game = "adventum"


TestStonetop = StonetopEvenings.TestCase
TestStonetop.settings = settings(max_examples=12, stateful_step_count=30)
TestAdventum = AdventumEvenings.TestCase
TestAdventum.settings = settings(max_examples=6, stateful_step_count=25)


def evenings(game, count, steps):
    for seed in range(count):
        evening = Evening(game)
        evening.gather(seed)
        for step in range(steps):
            evening.play_a_little(seed * steps + step)
        evening.table.close()
        yield evening


def test_random_stonetop_evenings_reach_the_door_the_inserts_and_followers():
    answered = {kind for evening in evenings("stonetop", 15, 40) for kind in evening.answered}
    assert answered >= {"mark", "fate", "undying", "tether", "succor", "follower", "camp"}


def test_random_evenings_make_characters_level_them_and_leave_nobody_stuck():
    answered = set()
    for seed in range(3):
        evening = Evening("stonetop")
        evening.gather_by_the_playbooks(seed)
        for step in range(25):
            evening.play(moves.LevelUp(evening.random.choice(evening.campaign.characters).name))
            evening.play_a_little(seed * 100 + step)
        evening.check_views()
        evening.check_nobody_is_stuck()
        evening.table.close()
        answered |= set(evening.answered)
    assert answered >= {"fill-in-background", "fill-in-moves", "fill-in-possessions", "new-move", "end-of-session"}


def test_random_evenings_use_every_arcanum_and_leave_nobody_stuck():
    answered, ids = set(), list(arcana())
    for seed, start in enumerate(range(0, len(ids), 12)):
        evening = Evening("stonetop")
        evening.gather(seed)
        for place, id in enumerate(ids[start : start + 12]):
            evening.play(moves.Arcanum(NAMES[place % 3], id, unlocked=True))
        for step in range(15):
            evening.use_arcana(seed * 100 + step)
        evening.check_views()
        evening.check_nobody_is_stuck()
        evening.table.close()
        answered |= set(evening.answered)
    assert answered >= {"arcanum-consequence", "arcanum-mystery", "own-picks", "own-target"}


def test_random_adventum_evenings_reach_the_door_and_its_bargains():
    answered = {kind for evening in evenings("adventum", 6, 30) for kind in evening.answered}
    assert answered >= {"death-skill", "bargain"}
