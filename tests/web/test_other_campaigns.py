"""On a laptop, a campaign's phones keep working while the GM has another open."""

from deathsdoor import moves
from deathsdoor.web import site
from deathsdoor.web.guards import Limits
from tests.web.stand_ins import eventually

ROLL = moves.Roll("Osric", "str")


def test_a_phone_plays_on_and_sees_only_its_own_campaign(host):
    table = host()
    osric = table.player("Osric")
    with osric.watching() as update, table.gm.watching() as gms_update:
        update(), gms_update()
        table.gm.post("new", name="Fen", game="adventum")
        while "Fen" not in gms_update():
            pass
        assert osric.play(moves.Damage("Osric", "3", source="a rake")).status_code == 200
        assert "a rake" in update()
    assert table.room.now.last == 1 and "a rake" not in table.gm.get().text
    assert "Fen" not in "".join(osric.received)


def test_a_campaign_is_closed_when_idle_and_opened_by_its_next_phone(host, monkeypatch):
    monkeypatch.setattr(site, "TIDYING", 0.02)
    table = host(limits=Limits(idle=0.05))
    osric, link = table.player("Osric"), table.keys.seating.players_key
    table.gm.post("new", name="Fen", game="adventum")
    eventually(lambda: len(table.laptop.desks) == 1)
    assert osric.play(ROLL).status_code == 200
    eventually(lambda: len(table.laptop.desks) == 1)
    newcomer = table.person("play", enter=False)
    assert "Thaw" in newcomer.get(f"key/{link}", follow_redirects=True).text
    assert "Fen" in table.gm.get().text


def test_putting_a_campaign_away_shuts_its_phones_out_until_it_is_brought_back(host):
    table = host()
    osric, file = table.player("Osric"), table.laptop.path.as_uri()
    table.gm.post("new", name="Fen", game="adventum")
    table.gm.post("put-away", file=file)
    assert osric.play(ROLL).status_code == 401
    table.gm.post("bring-back", file=file)
    assert osric.play(ROLL).status_code == 200
