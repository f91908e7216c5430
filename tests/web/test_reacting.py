"""Reacting from the pages when many blows are open: they ask who, and then what."""

from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from deathsdoor.games.stonetop.fights import fighting
from tests.web.hosting import LAPTOP
from tests.web.test_phone_in_browser import seated


def strike_many_defenders(play, count, *others):
    names = [f"Guard {number}" for number in range(1, count + 1)]
    for name in names:
        play(moves.Add(name, max_hp=20))
    for name in (*names, *others):
        play(moves.Pool(name, "Readiness", set=3))
    play(moves.Damage(names[0], "8", also=tuple(names[1:])))


def test_the_gms_page_tries_no_reaction_and_has_a_button_a_target_when_there_are_many(host, monkeypatch):
    table = host()
    strike_many_defenders(table.campaign.play, 30)
    tried, trial = [], fighting._tried
    monkeypatch.setattr(fighting, "_tried", lambda *given: tried.append(given) or trial(*given))
    table.campaign.play(moves.Damage("Guard 1", "2"))
    page = table.gm.get().text
    assert (page.count('hx-post="reactions"'), "Halve it" in page, tried) == (30, False, [])


def test_a_reaction_among_many_blows_is_made_by_tapping_who_and_then_what(evening):
    phone = seated(evening, "stonetop", "Maelis")
    gm = evening.screen(evening.gm, LAPTOP)
    with Campaign.open(evening.path) as campaign:
        strike_many_defenders(campaign.play, 10, "Maelis")
        phone.tap("Halve it for Guard 1 ")
        phone.sees("Maelis reacts for Guard 1")
        phone.pick("React for Guard 10")
        phone.tap("Halve it for Guard 10 (1 Readiness) Leaves Guard 10 at 16 HP")
        phone.sees("Maelis reacts for Guard 10")

        gm.tap("React for Guard 9", "#reactors")
        gm.sees("The blow on Guard 9", "dialog[open]")
        gm.tap("Guard 2: Take the blow")
        expect(gm.page.locator("dialog[open]")).to_have_count(0)
        gm.sees("The blow does nothing to Guard 9")
        hp = {who.name: who.hp for who in campaign.show().characters}
    assert [hp[f"Guard {number}"] for number in (1, 10, 2, 9)] == [16, 16, 4, 20]


def test_with_few_blows_open_the_gm_reacts_for_a_player_in_one_tap(evening):
    seated(evening, "stonetop", "Maelis")
    gm = evening.screen(evening.gm, LAPTOP)
    with Campaign.open(evening.path) as campaign:
        strike_many_defenders(campaign.play, 2)
        gm.sees("Leaves Guard 1 at 16 HP")
        gm.tap("Guard 2: Halve it for Guard 1")
        gm.sees("Guard 2 reacts for Guard 1")
        assert campaign.show().character("Guard 1").hp == 16
