"""Foraging, and tending a follower, by tapping in Chromium."""

from deathsdoor import Campaign, moves
from tests.web.hosting import LAPTOP
from tests.web.test_phone_in_browser import seated


def test_a_forager_sees_the_provisions_before_picking(evening):
    phone = seated(evening, "stonetop", "Maelis")
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Set("Maelis", provisions=0))
        phone.open("Character")
        phone.tap("Forage")
        phone.tap("Forage", "dialog[open]")
        phone.roll(6, 6)
        phone.roll(3)
        phone.pick("3 uses of provisions")
        phone.pick("More provisions")
        phone.tap("So be it")
        phone.roll(4)
        phone.sees("finds 7 uses of provisions")
        assert campaign.show().character("Maelis").provisions == 7


def test_someone_else_makes_the_roll_for_a_fading_follower(evening):
    seated(evening, "stonetop", "Maelis")
    gm = evening.screen(evening.gm, LAPTOP)
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Add("Pip", max_hp=6, follower_of="Maelis"))
        campaign.play(moves.Damage("Pip", "9"))
        campaign.play(moves.Choose("Pip", ("fading",)))
        campaign.play(moves.Tend("Pip", "fading", needs=("know-things",)))
        gm.tap("Roll Know Things")
        gm.pick("Osric", "dialog[open]")
        gm.tap("Roll")
        gm.sees("Osric rolls +INT")
