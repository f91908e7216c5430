import pytest

from deathsdoor.moves import Camp, Damage, Recover, Restock, Set, Village

ANA = Recover(("Ana",))


@pytest.fixture
def hurt(play):
    play(Damage("Ana", "12", also=("Bram",)))
    return play


@pytest.mark.parametrize(("prosperity", "lacking", "hp"), [(0, False, 8), (3, False, 11), (-1, True, 6)])
def test_one_use_of_supplies_buys_4_plus_prosperity_hp(hurt, prosperity, lacking, hp):
    hurt(Village(prosperity, lacking))
    hurt(ANA)
    assert (hurt["Ana"].hp, hurt["Ana"].supplies) == (hp, 2)


def test_only_damage_that_costs_hp_lifts_the_lock(hurt):
    hurt(ANA)
    for move in (Camp(), Set("Ana", hp=3), Damage("Ana", "2", armor=2)):
        hurt(move)
        hurt.refuses(ANA, saying="until damage costs her HP")
    hurt(Damage("Ana", "1"))
    hurt(ANA)
    assert hurt["Ana"].hp == 6


def test_it_is_refused_only_at_full_hp(play):
    play.refuses(ANA, saying="full HP")
    play(Damage("Ana", "1"))
    play(ANA)
    assert play["Ana"].hp == 16


def test_it_brings_round_someone_who_is_out(play):
    play.fell("Ana", nonlethal=True)
    play(ANA)
    assert play.state("Ana") == ("up", 4)


def test_provisions_will_not_do_and_the_refusal_names_who_can_pay(hurt):
    hurt(Set("Ana", supplies=0, provisions=5))
    hurt(hurt.refuses(ANA, saying="no supplies (provisions won't do), and this takes 1. Bram has 3."))
    assert (hurt["Ana"].hp, hurt["Ana"].provisions, hurt["Bram"].supplies) == (8, 5, 2)


def test_with_no_supplies_anywhere_the_way_on_is_to_restock(hurt):
    hurt(Set("Ana", supplies=0))
    hurt(Set("Bram", supplies=0))
    assert hurt.refuses(ANA, saying="Nobody has enough") == Restock("Ana")


def test_several_recover_all_or_none_and_the_gm_gets_a_question(hurt):
    hurt(Set("Ana", supplies=1))
    way = hurt.refuses(Recover(("Ana", "Bram"), paid_by="Ana"), saying="only 1 use of supplies, and this takes 2")
    assert "While they rest, ask: Ana, " in hurt(way)
    assert [(hurt[name].hp, hurt[name].supplies) for name in ("Ana", "Bram")] == [(8, 1), (8, 1)]


def test_someone_must_be_named(hurt):
    hurt.refuses(Recover(()), saying="Say who")
    assert "While they rest" not in hurt(ANA)


@pytest.mark.parametrize(("hp", "locked"), [(1, False), (0, True)])
def test_a_fall_lifts_the_lock_only_if_it_costs_hp(hurt, hp, locked):
    hurt(ANA)
    hurt(Set("Ana", hp=hp))
    hurt.fell("Ana")
    assert hurt["Ana"].has_recovered is locked


def test_a_fall_at_0_hp_sets_no_lock(play):
    play(Set("Ana", hp=0))
    play.fell("Ana")
    assert not play["Ana"].has_recovered


def test_each_needs_only_their_own_use_of_supplies(hurt):
    hurt(Set("Ana", supplies=1))
    assert hurt(Recover(("Ana", "Bram"))).count("While they rest") == 1
    assert (hurt["Ana"].supplies, hurt["Bram"].supplies) == (0, 2)


def test_someone_with_just_enough_can_pay_and_the_dead_cannot(hurt):
    hurt(Set("Ana", supplies=0))
    hurt(Set("Bram", condition="dead"))
    hurt.add("Cora", supplies=1)
    assert hurt.refuses(ANA, saying="takes 1. Cora has 1.") == Recover(("Ana",), paid_by="Cora")


def test_a_carer_must_be_fit_and_stock_takes_one_with_healers_arts(hurt):
    hurt(Set("Bram", moves=("destined",)))
    hurt.refuses(Recover(("Ana",), stock=True), saying="Only a carer")
    hurt.refuses(Recover(("Ana",), carer="Bram", stock=True), saying="Only a carer")
    hurt.fell("Bram")
    hurt.refuses(Recover(("Ana",), carer="Bram"), saying="Bram is dying")


@pytest.mark.parametrize("absence", [{"away": True}, {"condition": "out"}])
def test_a_healer_who_cannot_help_is_not_suggested(hurt, absence):
    hurt(Set("Bram", moves=("healers-arts",), **absence))
    assert "Healer's Arts" not in hurt(ANA)
