from deathsdoor.moves import Damage, Foe, React, Roll, Scene, Set, Strike, Use


def test_everything_bleeds_adds_1d6_when_invoked(play):
    play(Set("Ana", moves=("everything-bleeds",)))
    play(Foe("Wight", hp=20))
    play(Strike("Ana", "Wight"), 2)
    play(Strike("Ana", "Wight", use=("everything-bleeds",)), 2, 6)
    assert play.foes == {"Wight": 10}


def test_preparing_holds_2_protection_and_no_more(play):
    play(Set("Ana", moves=("safety-first",)))
    play.button("Ana", "Safety First", "Prepare: hold 2 Protection")
    play(Use("Ana", "safety-first"))
    play(Scene())
    assert (play["Ana"].pools["protection"], play.cards("Ana")["Safety First"].offers) == (2, ())


def test_1_protection_halves_a_magical_blow_on_them_and_no_other(play):
    play(Set("Ana", moves=("safety-first",), armor=1))
    play(Use("Ana", "safety-first"))
    play(Damage("Ana", "2"))
    play.refuses(React("Ana", "safety-first"), saying="no blow")
    play(Damage("Bram", "2", tags=("magic",)))
    play.refuses(React("Ana", "safety-first", target="Bram"), saying="no blow")
    play(Damage("Ana", "9", tags=("magic",)))
    play(React("Ana", "safety-first"))
    assert (play["Ana"].hp, play["Ana"].pools["protection"]) == (15 - 4, 1)


def test_1_protection_is_advantage_to_resist(play):
    play(Set("Ana", moves=("safety-first",)))
    play.refuses(Roll("Ana", "wis", use=("safety-first",)), saying="has no Protection to spend")
    play(Use("Ana", "safety-first"))
    assert play.roll(Roll("Ana", "wis", use=("safety-first",)), 1, 4, 6) == (10, "strong")
    assert play["Ana"].pools["protection"] == 1
