"""Duels, and the chance that a blow drops its target, beside icepool and beside whole moves played on every face."""

from collections import Counter
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d
from msgspec.structs import replace

from deathsdoor import Campaign, Refused, moves, odds
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.traits import TRAITS, Trait
from tests.odds import models
from tests.odds.parties import ADVENTUM, STONETOP, changed, played, stonetop_campaigns
from tests.odds.test_against_play import POLICY, every_face

ASH, RAT = moves.Add("Ash", max_hp=10, damage="d4"), moves.Foe("Rat", hp=3, attacks=("bite d4",))
CLASH = moves.Clash("Ash", "Rat")
HOOKS = [name for name in vars(Trait) if name.startswith(("modify_", "on_", "try_"))]
IN_FORCE = [
    id
    for id, trait in PLAYBOOK_MOVES.items()
    if trait.when in ("always", "state")
    and (trait.effects or any(getattr(type(trait), hook) is not getattr(Trait, hook) for hook in HOOKS))
]


def next_move(campaign, clash):
    """What the stated policy does next, if anything."""
    ash = campaign.character("Ash")
    choices = [choice for choice in STONETOP.book.choices(campaign, ash) if choice.id != "mark"]
    for choice in choices:
        options = [option.id for option in choice.options]
        if wanted := (POLICY | {"clash": ["avoid"], "enemy-attack": options}).get(choice.id):
            return moves.Choose("Ash", (next(id for id in wanted if id in options),), choice=choice.id)
    if ash.condition == "dying" and not ash.fading and not STONETOP.book.before_door(ash):
        return moves.Door("Ash")
    return clash if ash.condition == "up" and not choices and campaign.foes[0].hp else None


def brute_force(campaign, clash, rounds):
    going, ends = Counter({(campaign, rounds): F(1)}), Counter()
    while going:
        before, going = going, Counter()
        for (campaign, left), chance in before.items():
            if move := next_move(campaign, clash if left else None):
                for result, further in every_face(STONETOP, campaign, move).items():
                    going[result, left - (move is clash)] += chance * further
            elif (condition := campaign.character("Ash").condition) != "up":
                ends[condition] += chance
            else:
                ends["fighting" if campaign.foes[0].hp else "won"] += chance
    return ends


def test_one_round_wins_on_a_hit_that_deals_enough():
    assert odds.duel(*played(STONETOP, ASH, RAT), CLASH, 1).after(1) == {"won": F(7, 24), "fighting": F(17, 24)}


def test_the_foe_answers_even_as_it_falls():
    state = played(STONETOP, ASH, moves.Foe("Rat", hp=1, attacks=("bite 99", "nip 1")))
    falls = F(5, 6) * F(5, 12)
    won = F(1, 6) + F(5, 12) * F(1, 6)
    assert odds.duel(*state, CLASH, 1).after(1) == {"won": won, "fighting": F(5, 72), "out": falls, "doomed": falls}


@pytest.mark.parametrize("id", IN_FORCE)
def test_a_duel_with_a_move_in_force_is_what_every_face_gives(id):
    add = moves.Add("Ash", max_hp=3, damage="d2", moves=(id,), weapons=("sword",))
    state = played(STONETOP, add, moves.Foe("Rat", hp=6, attacks=("bite 2",), tags=("large",)))
    _, campaign = changed(state, hp=3, states=(id,) if TRAITS[id].when == "state" else ())
    assert odds.duel(STONETOP, campaign, CLASH, 2).after(2) == brute_force(campaign, CLASH, 2)


def test_what_a_move_carries_from_round_to_round_is_what_every_face_gives():
    add = moves.Add("Ash", max_hp=4, damage="d2", moves=("relentless", "nemesis"))
    _, campaign = played(STONETOP, add, moves.Foe("Rat", hp=5, attacks=("bite 2",)))
    assert odds.duel(STONETOP, campaign, CLASH, 2).after(2) == brute_force(campaign, CLASH, 2)


def test_a_move_that_reads_the_dice_themselves_is_shown_every_fall(monkeypatch):
    def heal_on_doubles(self, play, who, result):
        if len(set(result.kept)) == 1:
            play.update(who, hp=who.max_hp)

    monkeypatch.setattr(type(TRAITS["dangerous"]), "after_roll", heal_on_doubles, raising=False)
    add = moves.Add("Ash", max_hp=4, hp=1, damage="1", moves=("dangerous",))
    _, campaign = played(STONETOP, add, moves.Foe("Rat", hp=5, attacks=("bite 2",)))
    assert odds.duel(STONETOP, campaign, CLASH, 1).after(1) == brute_force(campaign, CLASH, 1)


@settings(max_examples=5)
@given(stonetop_campaigns(conditions=["up"], most_hp=2))
def test_a_generated_duel_is_what_every_face_gives(campaign):
    foes = played(STONETOP, moves.Foe("Rat", hp=2, attacks=("bite 4",)))[1].foes
    bo, ash = campaign.characters
    campaign = replace(
        campaign, foes=foes, characters=(bo, replace(ash, damage=replace(foes[0].kind.attacks[0], dice="1")))
    )
    assert odds.duel(STONETOP, campaign, CLASH, 2).after(2) == brute_force(campaign, CLASH, 2)


@settings(max_examples=15)
@given(
    st.integers(1, 7), st.integers(1, 7), st.integers(0, 2), st.integers(0, 2), st.integers(-1, 2), st.integers(1, 6)
)
def test_a_duel_has_the_odds_of_a_model_of_both_sides_hp(hp, foe_hp, armor, foe_armor, bonus, rounds):
    dealt, taken = (d(4) - foe_armor).clip(0, None), (d(6) - armor).clip(0, None)

    def a_round(state):
        hp, foe_hp = state
        if hp < 0 or not foe_hp:
            return state
        door = (2 @ d(6)).map(lambda total: 1 if total >= 10 else -1 if total >= 7 else -2)
        hurt, hit = taken.map(lambda lost: hp - lost if lost < hp else door), (foe_hp - dealt).clip(0, None)
        tiers = Die([(hurt, foe_hp)]), Die([(hurt, hit)]), Die([(hp, hit)])
        return (2 @ d(6) + bonus).map(lambda total: tiers[(total >= 7) + (total >= 10)])

    ends = Die([(hp, foe_hp)]).map(a_round, repeat=rounds, star=False)
    model = ends.map(lambda hp, foe_hp: {-1: "out", -2: "doomed"}.get(hp, "fighting" if foe_hp else "won"))
    rat = moves.Foe("Rat", hp=foe_hp, armor=str(foe_armor), attacks=("bite d6",))
    state = played(STONETOP, replace(ASH, hp=hp, armor=armor), rat)
    assert odds.duel(*state, replace(CLASH, bonus=bonus), rounds).after(rounds) == models.chances(model)


def test_a_foe_that_is_yet_to_come_has_the_odds_that_it_will_have():
    ahead = odds.duel(*played(STONETOP, ASH), moves.Clash("Ash", ""), 4, replace(RAT, count=6))
    assert (ahead.foe, ahead.after(4)) == ("Rat", odds.duel(*played(STONETOP, ASH, RAT), CLASH, 4).after(4))


def test_a_duel_with_foes_run_as_one_is_with_the_one_drawn_off():
    many = played(STONETOP, ASH, replace(RAT, count=6, as_one=True), moves.Damage("Rat", "1"))
    assert odds.duel(*many, CLASH, 4).after(4) == odds.duel(*played(STONETOP, ASH, RAT), CLASH, 4).after(4)


def test_twenty_rounds_with_moves_that_carry_over_are_within_the_limits():
    heavy = moves.Add("Ash", playbook="heavy", armor=3, moves=("relentless", "nemesis", "unstoppable"))
    found = odds.duel(*played(STONETOP, heavy, moves.Foe("Rat", hp=30, armor="4", attacks=("bite d8",))), CLASH, 20)
    assert sum(found.after(20).values()) == 1


@pytest.mark.parametrize(
    ("steps", "move", "rounds", "message"),
    [
        ((), CLASH, 0, "from 1 to 100"),
        ((), CLASH, 101, "from 1 to 100"),
        ((), replace(CLASH, also=("Rat",)), 1, "one foe"),
        ((), moves.LetFly("Ash", "Rat"), 1, "no other"),
        ((moves.Damage("Rat", "9"),), CLASH, 1, "down already"),
        ((moves.Damage("Ash", "99"),), CLASH, 1, "Ash is dying"),
        ((moves.Add("Crew", follower_of="Ash", max_hp=6, count=3),), moves.Clash("Crew", "Rat"), 1, "such as Crew 1"),
        ((moves.Hold("Ash"),), replace(CLASH, ignore=("held-advantage",)), 2, "again and again"),
    ],
)
def test_a_duel_that_cant_be_told_is_refused_with_the_reason(steps, move, rounds, message):
    with pytest.raises(Refused, match=message):
        odds.duel(*played(STONETOP, ASH, RAT, *steps), move, rounds)


def test_a_game_with_no_melee_move_has_no_duels():
    with pytest.raises(Refused, match="no duels"):
        odds.duel(*played(ADVENTUM, moves.Add("Ash", max_hp=9)), moves.Roll("Ash", "str"), 1)


@pytest.mark.parametrize("game", [STONETOP, ADVENTUM])
def test_blows_on_a_foe_leave_it_up_or_down(game):
    state = played(game, replace(RAT, hp=5, armor="1"))
    found = odds.forecast(*state, moves.Damage("Rat", "axe d4, or maul d12", attack="axe"), 2)
    assert (found.after(1), found.after(2)) == ({"up": 1}, {"up": F(13, 16), "down": F(3, 16)})


@pytest.mark.parametrize(
    ("move", "chance"),
    [
        (moves.Strike("Ash", "Rat"), F(1, 2)),
        (moves.Strike("Ash", "Rat", adv=True, also=("Bo",)), F(3, 4)),
        (moves.Strike("Rat", "Bo"), F(1, 2)),
        (moves.Strike("Rat", "Ash"), 0),
        (moves.Strike("Ash", "Mob"), F(1, 4)),
        (moves.Damage("Bo", "2d6", half=True), F(5, 6)),
        (moves.Damage("Mob", "d4"), F(3, 4)),
    ],
)
def test_the_chance_that_one_blow_drops_its_target(move, chance):
    mob = moves.Foe("Mob", hp=4, count=6, as_one=True), moves.Damage("Mob", "2")
    state = played(STONETOP, ASH, moves.Add("Bo", max_hp=2, armor=1), RAT, *mob)
    assert odds.drop_chance(*state, move) == chance


@pytest.mark.parametrize(
    "ask",
    [
        lambda *state: odds.duel(*state, CLASH, 1),
        lambda *state: odds.Battle(*state, odds.Setup()),
        lambda *state: odds.forecast(*state, moves.Damage("Rat", "d4"), 1),
        lambda *state: odds.drop_chance(*state, moves.Strike("Ash", "Rat")),
        lambda *state: odds.drop_chance(*state, moves.Strike("Rat", "Ash")),
    ],
)
def test_players_get_a_foes_odds_only_when_its_numbers_are_shown(ask):
    _, hidden = played(STONETOP, ASH, RAT)
    with pytest.raises(Refused, match="GM's to know"):
        ask(STONETOP, hidden.without_secrets())
    assert ask(STONETOP, replace(hidden, house_rules=(("foe-stats", "shown"),)).without_secrets()) is not None


def test_the_api_tells_a_duel_round_by_round(tmp_path):
    with Campaign.new("Duel", "stonetop", tmp_path / "duel") as campaign:
        campaign.play(ASH)
        assert campaign.duel(CLASH, 1, RAT) == ({"fighting": 1}, {"won": F(7, 24), "fighting": F(17, 24)})
        with pytest.raises(Refused, match="Only the GM"):
            campaign.as_player("Ash").duel(CLASH, 1, RAT)
