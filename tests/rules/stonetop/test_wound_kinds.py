"""A wound's kind: guessed from its words, and deciding whether it heals and what is suggested for it."""

import pytest

from deathsdoor.core.decks import Decks, data
from deathsdoor.games.common.wound_kinds import guess_kind
from deathsdoor.games.common.wounds import KINDS
from deathsdoor.moves import Amend, Convalesce, Damage, Debility, Press, Scene, Set, Tend, Undo, Wound
from tests.offers import move_from
from tests.rules.sitting import STRONG


def offered(play, thread):
    dealt = play.view.game.suggestions(Decks(), play.view.find("Ana"), thread, 99)
    return [offer for offers in dealt.values() for offer in offers]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("a snake bite", "venom"),
        ("Snakebite on the hand", "venom"),
        ("festering gash", "infection"),
        ("gashed thigh", "bleeding"),
        ("three cracked ribs", "broken"),
        ("cracked skull", "head"),
        ("scalded arm", "burn"),
        ("severed hand", "severed"),
        ("two fingers torn off", "severed"),
        ("severed artery in the leg", "bleeding"),
        ("a nearly severed thumb", "other"),
        ("severe bruising of the arm", "other"),
        ("foot gone black", "other"),
        ("arrowhead in the shoulder", "bleeding"),
        ("twisted ankle", "other"),
    ],
)
def test_a_kind_is_guessed_from_the_words(text, kind):
    assert guess_kind(text) == kind


def test_a_guess_is_told_and_never_overrules_the_gm(play):
    assert "its kind is venom" in play(Damage("Ana", "1", wound="a snake bite"))
    assert "its kind" not in play(Wound("Bram", "a snake bite", kind="infection"))
    play(Amend("Ana", "snake", kind="other"))
    assert [play[name].wounds[0].kind for name in ("Ana", "Bram")] == ["other", "infection"]


def test_a_severed_hand_is_tended_and_becomes_permanent_where_another_wound_heals(play):
    assert "will never heal" in play(Wound("Ana", "severed hand"))
    play(Wound("Ana", "gash"))
    play(Tend("Ana", "hand", "a tourniquet"))
    assert play.wounds("Ana")["severed hand"] == "stabilized"
    play(Convalesce(weeks=True, healer=True))
    assert play.wounds("Ana") == {"severed hand": "permanent", "gash": "healed"}
    assert play.asked("Ana") == ["injury"]


def test_a_stump_that_festers_still_never_grows_back(play):
    play(Wound("Ana", "severed hand"))
    play(Press("Ana", "hand", kind="infection"))
    play(Wound("Ana", "ruined knee", never_heals=True))
    play(Convalesce(weeks=True, healer=True))
    assert play.wounds("Ana") == {"severed hand": "permanent", "ruined knee": "permanent"}


def test_two_wounds_with_the_same_words_are_tended_one_at_a_time(play):
    play(Wound("Ana", "bite"))
    play(Wound("Ana", "bite"))
    for states in (["stabilized", "open"], ["stabilized", "stabilized"]):
        play(Tend("Ana", "bite"))
        assert [wound.state for wound in play["Ana"].wounds] == states


def test_a_fresh_severed_hand_is_no_old_scar(play):
    play(Wound("Ana", "severed hand"))
    labels = " ".join(offer.label for offer in offered(play, "hand"))
    assert "stump" in labels and " old " not in labels


@pytest.mark.parametrize("lethal", [True, False])
@pytest.mark.parametrize("kind", KINDS)
def test_someone_who_is_down_has_suggestions_of_their_own_and_each_plays(play, kind, lethal):
    play(Wound("Ana", "hurt", kind))
    afoot = {offer.label for offer in offered(play, "hurt")}
    play.fell("Ana", nonlethal=not lethal)
    down = offered(play, "hurt")
    assert len(down) >= 6 and not afoot & {offer.label for offer in down}
    for offer in down:
        assert "danger" not in offer.move and not (lethal and "damage" in offer.move)
        play.campaign.play(move_from(offer.move), seed=1)
        play(Undo())


def test_every_sort_of_thread_has_suggestions_for_someone_who_is_down():
    sorts = {*KINDS, "permanent", "undead", "mark", "purpose", "impulse", "deprivation"}
    assert set(data("deathsdoor.games.stonetop", "press_down")) == sorts


def test_nothing_is_suggested_that_would_be_refused_or_change_nothing(play):
    play(Wound("Ana", "gash, torn wider"))
    play(Set("Ana", supplies=1))
    play(Debility("Ana", "weakened"))
    moves = [offer.move for offer in offered(play, "gash")]
    assert {move.get("supplies") for move in moves} == {None, 1}
    assert {move.get("offer") for move in moves} == {None, "dazed"}
    assert not any(move.get("worsen", "").count("torn wider") > 1 for move in moves)


@pytest.mark.parametrize("insert", ["revenant", "ghost"])
def test_the_undead_neither_bleed_nor_sicken(play, insert):
    play(Wound("Ana", "gash"))
    living = {offer.label for offer in offered(play, "gash")}
    play.rise("Ana", insert)
    assert {offer.label for offer in offered(play, "gash")}.isdisjoint(living)


def test_torments_blessing_is_never_asked_to_defy_pain(play):
    play.rise("Ana", "thrall", "torments-blessing")
    play(Wound("Ana", "gash"))
    calls = [offer.label for offer in offered(play, "gash") if offer.move.get("danger")]
    assert calls and not any("Black specks" in label for label in calls)


def test_a_label_shows_its_die_or_cost(play):
    play(Wound("Ana", "gash"))
    play(Scene())
    for label, move in [*play.offered.items(), *((offer.label, offer.move) for offer in offered(play, "gash"))]:
        shown = label.removeprefix(move["say"]).lower()
        assert all(str(move[cost]) in shown for cost in ("damage", "supplies", "debility", "offer") if cost in move)


def test_every_suggested_mark_has_suggestions_that_play_and_most_have_their_own(play):
    marks = data("deathsdoor.games.stonetop", "prompts")["marks"]
    played, sizes = set(), []
    for mark in marks:
        play.door("Ana", *STRONG)
        play.choose("Ana", text=mark)
        sizes.append(len(ways := offered(play, mark)))
        for offer in (offer for offer in ways if offer.label not in played):
            assert "Ana" in offer.label
            played.add(offer.label)
            play.campaign.play(move_from(offer.move), seed=1)
            play(Undo())
    assert sum(size > min(sizes) for size in sizes) >= len(marks) - 2
