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
